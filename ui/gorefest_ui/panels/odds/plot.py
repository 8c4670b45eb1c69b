"""Bars for one distribution or lines for several, on labelled axes, with a line where a miss becomes a hit."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Signal
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.dice.figures import number_text
from gorefest_ui.fonts import varied
from gorefest_ui.panels.odds import drawing
from gorefest_ui.panels.odds.curves import MODES, Curve, Mode
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import CENTRE, Pictures, draw_text
from gorefest_ui.widgets.kit import sized

_MOST_BARS = 100
_HALF = Fraction(1, 2)


class Axis(NamedTuple):
    """What the outcomes are."""

    title: str = ""
    names: Mapping[int, str] = {}  # for grades, which are spaced evenly
    sides: tuple[str, str] = drawing.MISS_AND_HIT


class Boundary(NamedTuple):
    outcome: Fraction  # half way between two
    left: str
    right: str


class _Scale:
    """Places outcomes from 0 to 1, because they may be too big, or too close together, for floats."""

    def __init__(self, curves: Sequence[Curve], *, graded: bool) -> None:
        self.points = sorted({point for curve in curves for point in curve.points})
        self._graded = graded
        self._spots = range(len(self.points)) if graded else self.points
        self._step = min((after - before for before, after in pairwise(self._spots)), default=1)
        self._span = self._spots[-1] - self._spots[0] + self._step if self.points else 1
        self.gap = self._step / self._span

    def place(self, outcome: int | Fraction) -> float:
        """Anything beyond the outcomes lies on the edge."""
        if self._graded:
            outcome = sum(point < outcome for point in self.points) - (0 if outcome in self.points else _HALF)
        return float(max(0, min(1, (2 * (outcome - self._spots[0]) + self._step) / (2 * self._span))))

    @cached_property
    def places(self) -> dict[int, float]:
        return {point: self.place(point) for point in self.points}


class OddsPlot(QWidget):
    hovered = Signal(object)  # the outcome under the pointer, or None

    def __init__(self, *, legend: bool = False) -> None:
        super().__init__()
        self._legend = legend
        self._pictures = Pictures(self, most=24)
        self._pointed: int | None = None
        self.setAccessibleName("Plot of the odds")
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        sized(self, lines=5.7, least=True)
        self.show_series(())

    def show_series(self, curves: Sequence[Curve], mode: Mode = "exactly", axis: Axis | None = None) -> None:
        self.curves, self._mode, self.axis, self._pointed = curves, mode, axis or Axis(), None
        self._scale = _Scale(curves, graded=bool(self.axis.names))
        shapes = tuple((each.slot, each.hits, tuple(each.points), tuple(each.heights[mode])) for each in curves)
        self._look = (shapes, mode, self.axis.title, tuple(self.axis.names.items()), self.axis.sides)
        self.update()

    @property
    def boundaries(self) -> list[Boundary]:
        """They are worded only if the curves agree on them."""
        spans = dict.fromkeys(curve.hits for curve in self.curves if curve.hits)
        miss, hit = self.axis.sides if len(spans) == 1 else ("", "")
        found = []
        for low, high in spans:
            inside = hit if None in (low, high) else ""
            found += [Boundary(low - _HALF, miss, inside)] if low is not None else []
            found += [Boundary(high + _HALF, inside, miss)] if high is not None else []
        return found

    def position_of(self, outcome: int) -> QPointF:
        area = self._area()
        return QPointF(area.x() + area.width() * self._scale.place(outcome), area.center().y())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        area, places = self._area(), self._scale.places
        x = (event.position().x() - area.x()) / area.width()
        self._point_at(min(places, key=lambda point: abs(places[point] - x), default=None))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            self._pictures.draw(painter, self.rect(), self._look, self._paint)
            if self._pointed is not None:
                area = self._area()
                painter.fillRect(
                    round(self.position_of(self._pointed).x()), area.y(), 1, area.height(), colours().muted
                )

    def _point_at(self, outcome: int | None) -> None:
        if outcome != self._pointed:
            self._pointed = outcome
            self.update()
            self.hovered.emit(outcome)

    def _small(self) -> QFont:
        return varied(self.font(), 0.85)

    def _area(self) -> QRect:
        metrics = QFontMetrics(self._small())
        line = metrics.height()
        above = self.fontMetrics().height() * len(self.curves) + line if self._legend else 2
        return self.rect().adjusted(line + metrics.horizontalAdvance("0.005%") + 4, above, -4, -2 * line - 2)

    def _paint(self, painter: QPainter, rect: QRect) -> None:
        if self._legend:
            self._paint_legend(painter)
        painter.setFont(self._small())
        area, line = self._area(), painter.fontMetrics().height()
        highest = max((max(curve.heights[self._mode]) for curve in self.curves), default=1.0)
        headroom = line * (2 if self.boundaries else 1)
        top = highest * area.height() / max(1, area.height() - headroom)
        drawing.draw_chance_axis(painter, area, top, area.x())
        below = QRect(area.x(), area.bottom() + line + 2, area.width(), line)
        draw_text(painter, below, self.axis.title, colours().muted, CENTRE)
        if not self.curves:
            return
        self._paint_outcomes(painter, area)
        for curve in reversed(self.curves):
            if len(self.curves) == 1 and len(curve.points) <= _MOST_BARS:
                self._paint_bars(painter, area, curve, top)
            else:
                heights = self._line(curve)
                xs = (area.x() + area.width() * self._scale.place(point) for point in heights)
                ys = (area.bottom() + 1 - area.height() * height / top for height in heights.values())
                drawing.draw_line(painter, list(map(QPointF, xs, ys)), curve.slot)
        for outcome, left, right in self.boundaries:
            drawing.draw_boundary(
                painter, area, area.x() + round(area.width() * self._scale.place(outcome)), left, right
            )

    def _line(self, curve: Curve) -> dict[int, float]:
        """Nothing lies between two grades, but one curve may have a grade that another lacks."""
        if not self.axis.names:
            return curve.line(self._mode)
        return {point: float(getattr(curve.series.outcomes, self._mode)(point)) for point in self._scale.points}

    def _paint_bars(self, painter: QPainter, area: QRect, curve: Curve, top: float) -> None:
        room = area.width() * self._scale.gap
        width = max(1, min(room * 0.8, area.width() / 6))
        labelled = room >= painter.fontMetrics().horizontalAdvance("88% ")
        for point, chance in zip(curve.points, curve.heights[self._mode], strict=True):
            x, height = area.x() + area.width() * self._scale.places[point], area.height() * chance / top
            bar = QRectF(x - width / 2, area.bottom() + 1 - height, width, height)
            drawing.draw_bar(painter, bar, not curve.hits or curve.hits.holds(point), chance if labelled else None)

    def _paint_outcomes(self, painter: QPainter, area: QRect) -> None:
        metrics, free = painter.fontMetrics(), 0
        for outcome, text in self._ticks(metrics, area.width()):
            width = metrics.horizontalAdvance(text) + 2
            left = min(round(area.x() + area.width() * self._scale.place(outcome) - width / 2), self.width() - width)
            if left >= free:
                draw_text(
                    painter, QRect(left, area.bottom() + 2, width, metrics.height()), text, colours().muted, CENTRE
                )
                free = left + width

    def _ticks(self, metrics: QFontMetrics, width: int) -> list[tuple[int, str]]:
        points, names = self._scale.points, self.axis.names
        if names or len(points) < 2:
            return [(point, names.get(point) or number_text(point)) for point in points]
        low, high = points[0], points[-1]
        widest = max(metrics.horizontalAdvance(f"{number_text(end)}00") for end in (low, high))
        step = drawing.round_step(-(-(high - low) // max(2, width // widest)))
        marks = range(-(-low // step) * step, high + 1, step)
        alike = len({number_text(mark) for mark in marks}) < len(marks)
        return [(mark, f"…{str(mark)[-8:]}" if alike else number_text(mark)) for mark in marks]

    def _paint_legend(self, painter: QPainter) -> None:
        line = painter.fontMetrics().height()
        for number, curve in enumerate(self.curves):
            spot = QRect(2 * line, 4 + number * line, self.width() - 3 * line, line)
            text = f"{curve.series.name} · {MODES[self._mode].lower()}"
            drawing.draw_marker(painter, QPointF(line * 1.4, spot.center().y() + 1), line / 5, curve.slot)
            draw_text(painter, spot, text if self.axis.names else f"{text} · mean {curve.mean}", colours().text)
