"""A strip of astral night, with a title and a few words on it."""

import random

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gorefest_ui.fonts import varied
from gorefest_ui.widgets.kit import MARGIN
from gorefest_ui.widgets.painting import draw_text

# The plane looks the same in both themes.
_NIGHT, _DUSK, _STARLIGHT = QColor("#150d33"), QColor("#5b2a7d"), QColor("#f1eaff")
_SCATTER = random.Random(9)
_STARS = [(_SCATTER.random(), _SCATTER.random(), _SCATTER.uniform(0.4, 1.2)) for _ in range(46)]
_WRAPPED = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop) | int(Qt.TextFlag.TextWordWrap)


class Sky(QWidget):
    def __init__(self, lines: int = 1, scale: float = 1) -> None:
        """It has room for `lines` of words, at `scale` times the usual size."""
        super().__init__()
        self.title = self.words = ""
        self._scale = scale
        self._heading = round(self.fontMetrics().height() * 2)
        self.setFixedHeight(self._heading + round(self.fontMetrics().lineSpacing() * lines * scale) + MARGIN)

    def show_words(self, title: str, words: str) -> None:
        if (title, words) != (self.title, self.words):
            self.title, self.words = title, words
            self.setAccessibleName(f"{title}. {words}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            dusk = QLinearGradient(0, 0, width, height)
            dusk.setColorAt(0, _NIGHT)
            dusk.setColorAt(1, _DUSK)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(dusk)
            painter.drawRoundedRect(self.rect(), 5, 5)
            painter.setBrush(_STARLIGHT)
            for across, down, size in _STARS:
                painter.setOpacity(0.6 * across * across)  # faint where the words are
                painter.drawEllipse(QPointF(across * width, down * height), size, size)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(_STARLIGHT, 1))
            for ripple in range(1, 6):
                painter.setOpacity(0.3 / ripple)
                painter.drawEllipse(QPointF(width - 36, 24), 13 * ripple, 7 * ripple)
            painter.setOpacity(1)
            inner = self.rect().adjusted(MARGIN + 2, 2, -MARGIN, 0)
            painter.setFont(varied(self.font(), 1.4, bold=True))
            draw_text(painter, QRect(inner.x(), inner.y(), inner.width(), self._heading - 2), self.title, _STARLIGHT)
            painter.setFont(varied(self.font(), self._scale))
            painter.drawText(inner.adjusted(0, self._heading - 2, 0, 0), _WRAPPED, self.words)
