"""Bars or lines for up to four distributions. Importing this loads pyqtgraph."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from gorefest_desktop.dice.figures import number_text
from gorefest_desktop.wording import percent
from gorefest_ui.fonts import varied
from gorefest_ui.panels.odds.curves import Curve, Mode
from gorefest_ui.theme import colours
from gorefest_ui.widgets.painting import CENTRE, RIGHT, draw_text

MOST_SERIES = 4
_MOST_BARS = 64
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_BLUES = (QColor("#58a6e8"), QColor("#1c69ad"))  # on a dark ground and on a light one


def series_colour(slot: int) -> QColor:
    colour = colours()
    return (colour.harm, _BLUES[colour.field.lightness() > 127], colour.warning, colour.party)[slot]


def _round_step(least: int) -> int:
    """The first of 1, 2, 5, 10, 20… that is at least `least`."""
    power: int = 10 ** (len(str(least)) - 1)
    return next(base * power for base in (1, 2, 5, 10) if base * power >= least)


class OddsPlot(pg.PlotWidget):  # type: ignore[misc]
    """Outcomes are laid out from 0 to 1, because they may be too big, or too close together, for floats."""

    hovered = Signal(object)  # the outcome under the pointer, or None
    _places: Mapping[int, float] = {}  # the base class resizes before this class is set up

    def __init__(self, *, legend: bool = False) -> None:
        colour = colours()
        super().__init__(background=colour.field, enableMenu=False)
        self.curves: Sequence[Curve] = ()
        self._legend = legend
        self._mode: Mode = "exactly"
        self._names: Mapping[int, str] = {}
        self._gap = 1.0  # between the two nearest outcomes
        self._pointed: int | None = None
        self._small = varied(self.font(), 0.85)
        self.setAccessibleName("Plot of the odds")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(120, self.fontMetrics().height() * 6)
        # pyqtgraph asks for 600 by 480, which would make a dock scroll.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAntialiasing(True)
        plot = self.getPlotItem()
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        plot.disableAutoRange()
        plot.layout.setContentsMargins(0, 4, 8, 0)
        plot.showGrid(y=True, alpha=0.5)
        for side in ("left", "bottom"):
            axis = plot.getAxis(side)
            axis.setPen(colour.border)
            axis.setTextPen(colour.muted)
            axis.setStyle(tickFont=self._small, tickLength=0, hideOverlappingLabels=False)
            axis.setZValue(-1000)
        plot.getAxis("left").setWidth(self.fontMetrics().horizontalAdvance("0.005%"))
        plot.getAxis("bottom").setHeight(self.fontMetrics().height() + 4)
        self._bars = [pg.BarGraphItem(x=[0], height=[0], width=0) for _ in range(MOST_SERIES)]
        self._lines = [pg.PlotCurveItem(antialias=True) for _ in range(MOST_SERIES)]
        for slot, (bars, line) in enumerate(zip(self._bars, self._lines, strict=True)):
            bars.setOpts(brush=series_colour(slot), pen=series_colour(slot))
            line.setPen(pg.mkPen(series_colour(slot), width=2, style=_DASHES[slot]))
            plot.addItem(bars)
            plot.addItem(line)
        self.show_series(())

    def show_series(self, curves: Sequence[Curve], mode: Mode = "exactly", names: Mapping[int, str] = {}) -> None:
        """With `names`, the outcomes are grades, and are spaced evenly."""
        self.curves, self._mode, self._names, self._pointed = curves, mode, names, None
        points = sorted({point for curve in curves for point in curve.points})
        spots = range(len(points)) if names else points
        span = max(1, spots[-1] - spots[0]) if points else 1
        self._places = {point: (spot - spots[0]) / span for point, spot in zip(points, spots, strict=True)}
        self._gap = min((after - before for before, after in pairwise(spots)), default=1) / span
        as_bars = bool(names) or len(points) * len(curves) <= _MOST_BARS
        shown = [(self._bars if as_bars or len(curve.points) == 1 else self._lines)[curve.slot] for curve in curves]
        for item in (*self._bars, *self._lines):
            item.setVisible(item in shown)
        for number, (curve, item) in enumerate(zip(curves, shown, strict=True)):
            width = self._gap * 0.8 / len(curves)
            if item in self._bars:
                shift = (number - (len(curves) - 1) / 2) * width
                item.setOpts(
                    x=[self._places[point] + shift for point in curve.points], height=curve.heights[mode], width=width
                )
            else:
                line = curve.line(mode)
                item.setData([(point - points[0]) / span for point in line], list(line.values()))
        self._fit(max((max(curve.heights[mode]) for curve in curves), default=1.0))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._places:
            self._label_outcomes()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint())).x()
        self._point_at(min(self._places, key=lambda point: abs(self._places[point] - x), default=None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def position_of(self, outcome: int, height: float = 0) -> QPointF:
        position: QPointF = self.getViewBox().mapViewToScene(QPointF(self._places[outcome], height))
        return position

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        """Painted here, and not as text items, which are slow to move and would read names as markup."""
        painter.setFont(self._small)
        line = painter.fontMetrics().height()
        area = self.getViewBox().sceneBoundingRect()
        if self._pointed is not None:
            x = self.position_of(self._pointed).x()
            painter.setPen(colours().text)
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()))
        room = round(area.width() * self._gap / (1 + self._gap))
        if len(self.curves) == 1 and room > painter.fontMetrics().horizontalAdvance("100%"):
            for point, height in zip(self.curves[0].points, self.curves[0].heights[self._mode], strict=True):
                top = self.position_of(point, height).toPoint()
                spot = QRect(top.x() - room // 2, top.y() - line, room, line)
                draw_text(painter, spot, percent(height), colours().text, CENTRE)
        if self._legend:
            painter.setFont(self.font())
            for number, curve in enumerate(self.curves):
                spot = QRect(0, 6 + number * self.fontMetrics().height(), round(area.right()) - 6, line * 3 // 2)
                text = f"{curve.series.name} · {self._mode.replace('_', ' ')}"
                draw_text(
                    painter,
                    spot,
                    text if self._names else f"{text} · mean {curve.mean}",
                    series_colour(curve.slot),
                    RIGHT,
                )

    def _point_at(self, outcome: int | None) -> None:
        if outcome != self._pointed:
            self._pointed = outcome
            self.viewport().update()
            self.hovered.emit(outcome)

    def _fit(self, highest: float) -> None:
        millionths = _round_step(round(highest * 1e6 / 5))
        marks = range(0, round(highest * 1.05e6) + 1, millionths)
        self.getAxis("left").setTicks([[(mark / 1e6, f"{mark / 1e4:g}%") for mark in marks]])
        self._label_outcomes()
        margin = max(self._gap * 0.6, 0.02) if len(self._places) > 1 else 2
        right = max(self._places.values(), default=0) + margin
        self.getViewBox().setRange(xRange=(-margin, right), yRange=(0, highest * 1.2), padding=0)
        self.viewport().update()

    def _label_outcomes(self) -> None:
        points = list(self._places)
        if self._names or len(points) < 2:
            ticks = [(self._places[point], self._names.get(point) or number_text(point)) for point in points]
        else:
            low, high = points[0], points[-1]
            widest = max(self.fontMetrics().horizontalAdvance(f"{number_text(end)}0") for end in (low, high))
            step = _round_step(-(-(high - low) // max(2, self.width() * 3 // 4 // widest)))
            marks = range(-(-low // step) * step, high + 1, step)
            alike = len({number_text(mark) for mark in marks}) < len(marks)
            ticks = [
                ((mark - low) / (high - low), f"…{str(mark)[-8:]}" if alike else number_text(mark)) for mark in marks
            ]
        self.getAxis("bottom").setTicks([ticks])
