"""A traveller's astral pools beside the body's, joined by a cord that frays as either runs low."""

import math

from PySide6.QtCore import QPointF, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.members import STATUS_TEXT
from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_ui.fonts import varied
from gorefest_ui.theme import colours
from gorefest_ui.widgets.kit import tooltip
from gorefest_ui.widgets.painting import draw_meter, draw_text

_CORD = 54


class Tether(QWidget):
    picked = Signal(str)  # the id of the half that was clicked

    def __init__(self) -> None:
        super().__init__()
        self.pair: tuple[GoreMember, ...] = ()  # the astral body, then the real one
        self._selected: tuple[bool, ...] = ()
        self._line = self.fontMetrics().height() + 3
        self.setFixedHeight(3 * self._line + 4)
        self.setToolTip(tooltip("Click either side to select it, for damage or healing."))

    def show_pair(self, double: GoreMember, body: GoreMember, selection: tuple[str, ...]) -> None:
        selected = (double.id in selection, body.id in selection)
        if ((double, body), selected) != (self.pair, self._selected):
            self.pair, self._selected = (double, body), selected
            self.setAccessibleName("; ".join(f"{p.name}: {p.stats.hp} HP, {p.stats.sp} SP" for p in self.pair))
            self.update()

    def half(self, index: int) -> QRect:
        width = (self.width() - _CORD) // 2
        return QRect(index * (width + _CORD), 0, width, self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self.pair[event.position().x() > self.width() / 2].id)

    def paintEvent(self, event: object) -> None:
        if not self.pair:
            return
        colour, (double, body) = colours(), self.pair
        mind = "Mind: gone" if double.status == "dead" else "Shade" if astral_plane.is_shade(double) else "Astral body"
        titles = (mind, f"Body: {STATUS_TEXT[body.status]}")
        with QPainter(self) as painter:
            for index, person in enumerate(self.pair):
                rect, stats, selected = self.half(index), person.stats, self._selected[index]
                rect.setHeight(self._line)
                painter.setFont(varied(self.font(), bold=selected))
                draw_text(painter, rect, "▸ " * selected + titles[index], colour.text if selected else colour.muted)
                painter.setFont(self.font())
                for pool, meter in enumerate(
                    (Meter("HP", stats.hp, stats.max_hp), Meter("SP", stats.sp, stats.max_sp))
                ):
                    draw_meter(painter, rect.translated(0, (pool + 1) * (self._line + 2) - 1), meter, pool)
            self._draw_cord(painter, cut=double.status == "dead", frayed=bool(astral_plane.danger(double, body)))

    def _draw_cord(self, painter: QPainter, *, cut: bool, frayed: bool) -> None:
        colour = colours()
        left, middle = self.half(0).right() + 4, 2 * self._line + 2
        points = [QPointF(left + x, middle + 7 * math.sin(x / (_CORD - 6) * math.tau)) for x in range(_CORD - 5)]
        style = Qt.PenStyle.DotLine if frayed else Qt.PenStyle.SolidLine
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour.harm if cut else colour.warning if frayed else colour.text, 2, style))
        third = len(points) // 3
        for strand in (points[:third], points[-third:]) if cut else (points,):
            painter.drawPolyline(QPolygonF(strand))
