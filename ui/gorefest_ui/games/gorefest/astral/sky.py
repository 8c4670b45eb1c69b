"""The astral night, as a ground for whatever belongs to the plane."""

import random

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QLinearGradient, QPainter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.core.phases import ASTRAL
from gorefest_ui.theme import Colours, look, theme_colours

_SCATTER = random.Random(9)
_STARS = [(_SCATTER.random(), _SCATTER.random(), _SCATTER.uniform(0.5, 1.3)) for _ in range(24)]


def _plane_colours(*, astral: bool) -> Colours:
    """Each plane keeps its own, whichever of them tints the window."""
    return theme_colours(look().theme, ASTRAL if astral else "")


def draw_ground(painter: QPainter, rect: QRect, *, astral: bool) -> None:
    colour = _plane_colours(astral=astral)
    dusk = QLinearGradient(rect.topLeft(), rect.bottomRight())
    dusk.setColorAt(0, colour.raised)
    dusk.setColorAt(1, colour.selected if astral else colour.raised)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(dusk)
    painter.drawRoundedRect(rect, 6, 6)
    painter.setBrush(colour.astral)
    for across, down, size in _STARS if astral else ():
        painter.setOpacity(0.5 * across * across)  # faint where the words are
        painter.drawEllipse(QPointF(rect.x() + across * rect.width(), rect.y() + down * rect.height()), size, size)
    painter.restore()


class Sky(QWidget):
    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            draw_ground(painter, self.rect(), astral=True)
