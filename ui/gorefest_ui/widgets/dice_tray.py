"""Dice drawn as dice, before or after they are rolled."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRect, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from gorefest_desktop.campaign.results import Face
from gorefest_ui.theme import colours
from gorefest_ui.widgets.kit import tooltip
from gorefest_ui.widgets.painting import CENTRE, Pictures, draw_text, varied

# Corners, and the angle of the first, for each die's outline.
_OUTLINES = {4: (3, -90), 6: (4, 45), 8: (4, -90), 10: (5, 90), 12: (5, -90), 20: (6, -90)}


_ANY_WIDTH = 2**24 - 1  # Qt's QWIDGETSIZE_MAX, which PySide lacks


class DiceTray(QWidget):
    clicked = Signal(int)  # which die

    def __init__(self) -> None:
        super().__init__()
        self.dice: Sequence[Face] = ()
        self._pictures = Pictures(self, QColor(0, 0, 0, 0))
        self._line = self.fontMetrics().height()
        self._side = round(self._line * 3.1)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_dice(self, dice: Sequence[Face]) -> None:
        if dice != self.dice:
            self.dice = dice
            self.setAccessibleName(
                ", ".join(f"d{die.sides} {die.face or ''}{' by the app' * die.by_app}" for die in dice)
            )
            self._fit()
            self.update()

    def hold_to(self, dice: int | None) -> None:
        """Be as wide as so many dice, or with None take the width that there is."""
        least, most = (0, _ANY_WIDTH) if dice is None else [dice * (self._side + 4)] * 2
        if self.maximumWidth() != most:
            self.setMinimumWidth(least)
            self.setMaximumWidth(most)

    def cell(self, index: int) -> QRect:
        down, across = divmod(index, max(1, self.width() // (self._side + 4)))
        return QRect(across * (self._side + 4), down * (self._side + self._line), self._side, self._side + self._line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index in range(len(self.dice)):
            if self.cell(index).contains(event.position().toPoint()):
                self.clicked.emit(index)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            labels = (die.label for index, die in enumerate(self.dice) if self.cell(index).contains(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip("\n".join(filter(None, (*labels, self.statusTip())))), self)
            return True
        return super().event(event)

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            for index, die in enumerate(self.dice):
                self._pictures.draw(painter, self.cell(index), die, partial(self._paint_die, die))

    def _paint_die(self, die: Face, painter: QPainter, cell: QRect) -> None:
        colour = colours()
        body = QRect(0, 0, self._side, self._side)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(colour.accent if die.mark == "best" else colour.raised)
        painter.setPen(QPen(colour.warning, 2) if die.mark == "bad" else QPen(colour.muted, 1))
        painter.drawPolygon(_outline(body, die.sides))
        painter.setFont(varied(self.font(), 1.3, bold=True) if die.face else self.font())
        ink = colour.on_accent if die.mark == "best" else colour.text
        draw_text(painter, body, str(die.face or f"d{die.sides}"), ink, CENTRE)
        painter.setFont(varied(self.font(), 0.85))
        caption = f"d{die.sides}{' app' * die.by_app}" if die.face else die.label.split(" ")[0][:7]
        draw_text(painter, cell.adjusted(0, self._side, 0, 0), caption, colour.muted, CENTRE)

    def _fit(self) -> None:
        self.setFixedHeight(self.cell(max(0, len(self.dice) - 1)).bottom() + 1)


def _outline(rect: QRect, sides: int) -> QPolygonF:
    corners, start = _OUTLINES.get(sides, (12, 0))
    radius = rect.width() * (0.58 if sides in (4, 6) else 0.49)
    centre = rect.toRectF().center() + QPointF(0, radius / 6 if sides == 4 else 0)
    angles = (math.radians(start + 360 * corner / corners) for corner in range(corners))
    return QPolygonF([centre + QPointF(math.cos(angle), math.sin(angle)) * radius for angle in angles])
