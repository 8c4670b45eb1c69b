"""The head of the Henshin panel: who the Mask is now, and what the form lives on."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.games.content import Likeness
from gorefest_ui.fonts import display, varied
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import draw_face, draw_text, side_colour
from gorefest_ui.widgets.kit import sized


class Identity(NamedTuple):
    name: str
    detail: str
    likeness: Likeness
    side: str


class MaskBanner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.identity: Identity | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        sized(self, lines=2.3)

    def show_identity(self, identity: Identity) -> None:
        if identity != self.identity:
            self.identity = identity
            self.setAccessibleName(f"{identity.name}: {identity.detail}")
            self.update()

    def paintEvent(self, event: object) -> None:
        if self.identity is None:
            return
        colour, (name, detail, likeness, side), height = colours(), self.identity, self.height()
        words = QRect(height + 4, 0, self.width() - height - 4, height * 3 // 5)
        with QPainter(self) as painter:
            draw_face(painter, QRect(0, 2, height - 4, height - 4), likeness, side_colour(side))
            painter.setFont(display(self.font(), 1.5, capitals=True))
            draw_text(painter, words, name, colour.text)
            painter.setFont(varied(self.font(), 0.85))
            draw_text(painter, words.adjusted(0, words.height(), 0, height - words.height()), detail, colour.muted)
