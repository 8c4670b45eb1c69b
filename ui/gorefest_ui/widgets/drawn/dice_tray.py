"""Dice drawn as dice, before or after they are rolled."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRect, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from gorefest_desktop.campaign.results import Face
from gorefest_ui.fonts import display, varied
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import CENTRE, Pictures, draw_die, draw_text
from gorefest_ui.widgets.kit import tooltip

_ANY_WIDTH = 2**24 - 1  # Qt's QWIDGETSIZE_MAX, which PySide lacks


class DiceTray(QWidget):
    clicked = Signal(int)  # which die

    def __init__(self, *, small: bool = False) -> None:
        super().__init__()
        self._small = small
        self._zoom = 1.0
        self.dice: Sequence[Face] = ()
        self._pictures = Pictures(self, opaque=False)
        self._held: int | None = None
        following(self, self._measure)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def _measure(self) -> None:
        self._line = self.fontMetrics().height()
        self._side = round(self._line * (1.75 if self._small else 2.9) * self._zoom)
        self._caption = self._line * 4 // 5 if not self._small or any(die.by_app for die in self.dice) else 3
        self.hold_to(self._held)
        self._fit()

    def show_dice(self, dice: Sequence[Face]) -> None:
        if dice != self.dice:
            self.dice = dice
            self.setAccessibleName(
                ", ".join(f"d{die.sides} {die.face or ''}{' by the app' * die.by_app}" for die in dice)
            )
            self._measure()
            self.update()

    def set_small(self, small: bool) -> None:
        if small != self._small:
            self._small = small
            self._measure()
            self.update()

    def set_grand(self, grand: bool) -> None:
        if (zoom := 1.5 if grand else 1.0) != self._zoom:
            self._zoom = zoom
            self._measure()
            self.update()

    def hold_to(self, dice: int | None) -> None:
        """Be as wide as so many dice, or with None take the width that there is."""
        self._held = dice
        least, most = (0, _ANY_WIDTH) if dice is None else [dice * (self._side + 4)] * 2
        if self.maximumWidth() != most:
            self.setMinimumWidth(least)
            self.setMaximumWidth(most)

    def cell(self, index: int) -> QRect:
        down, across = divmod(index, max(1, self.width() // (self._side + 4)))
        return QRect(
            across * (self._side + 4), down * (self._side + self._caption), self._side, self._side + self._caption
        )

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
        colour, body = colours(), QRect(0, 0, self._side, self._side)
        painter.setFont(display(self.font(), (1.6 if die.face else 1.15) * (0.72 if self._small else self._zoom)))
        ink = {"best": colour.on_now, "bad": colour.harm}.get(die.mark, colour.text)
        draw_die(
            painter, body, die.sides, str(die.face or f"d{die.sides}"), ink, colour.now if die.mark == "best" else None
        )
        painter.setFont(varied(self.font(), 0.72 if self._small else 0.82))
        caption = f"d{die.sides}{' app' * die.by_app}" if die.face else die.label.split(" ")[0]
        caption = "app" * die.by_app if self._small else caption
        if not (die.face or self._small):
            painter.setFont(display(self.font(), 0.82))  # narrow enough for a whole word
        draw_text(painter, cell.adjusted(0, self._side, 0, 0), caption, colour.muted, CENTRE)

    def _fit(self) -> None:
        self.setFixedHeight(self.cell(max(0, len(self.dice) - 1)).bottom() + 1)
