"""The head of the Henshin panel: who the Mask is now, and what the form lives on."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen
from PySide6.QtWidgets import QWidget

from gorefest_ui import theme
from gorefest_ui.fonts import varied
from gorefest_ui.widgets.painting import draw_box, draw_text

_STREAKS = 9


class Identity(NamedTuple):
    name: str = ""
    detail: str = ""
    masked: bool = False


class MaskBanner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.identity = Identity()
        self.setFixedHeight(round(self.fontMetrics().height() * 3.3))

    def show_identity(self, identity: Identity) -> None:
        if identity != self.identity:
            self.identity = identity
            self.setAccessibleName(f"{identity.name}: {identity.detail}")
            self.update()

    def paintEvent(self, event: object) -> None:
        colour, (name, detail, masked) = theme.colours(), self.identity
        side = self.height()
        ink = colour.on_now if masked else colour.text
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), colour.now if masked else colour.field, None if masked else colour.border)
            self._draw_streaks(painter, colour.on_now if masked else colour.now)
            emblem = theme.icon("domino-mask", ink if masked else colour.muted)
            emblem.paint(painter, QRect(8, 4, side - 8, side - 8))
            words = QRect(side + 8, 3, self.width() - side - 14, side * 11 // 20)
            painter.setFont(varied(self.font(), 1.5, bold=True))
            draw_text(painter, words, name, ink)
            painter.setFont(self.font())
            below = QRect(words.x(), words.bottom(), words.width(), side - words.bottom() - 5)
            draw_text(painter, below, detail, ink if masked else colour.muted)

    def _draw_streaks(self, painter: QPainter, tint: QColor) -> None:
        fade = QLinearGradient(self.width() * 0.55, 0, self.width(), 0)
        for stop, alpha in ((0, 0), (1, 70)):
            fade.setColorAt(stop, QColor(tint.red(), tint.green(), tint.blue(), alpha))
        painter.setClipRect(self.rect().adjusted(1, 1, -1, -1))
        for streak in range(_STREAKS):
            x = self.width() * (1 - streak / (2 * _STREAKS))
            painter.setPen(QPen(fade, _STREAKS - streak))
            painter.drawLine(QPointF(x + 8, -8), QPointF(x - self.height() / 2, self.height() + 8))
        painter.setClipping(False)
