"""A runner on the Chase panel's track."""

from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QFont, QPainter

from gorefest_desktop.games.content import Likeness
from gorefest_desktop.games.d100_horror.state import Runner
from gorefest_ui.fonts import display
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_box, draw_face, draw_glyph, draw_text, side_colour

_MOST_PIPS = 4


class Token(NamedTuple):
    member: str
    name: str
    face: Likeness
    side: str
    runner: Runner
    tip: str
    driving: bool
    acting: bool
    selected: bool
    out: bool


def draw_token(painter: QPainter, box: QRect, token: Token, font: QFont) -> None:
    """Their face and name, the movement actions they have left, and whether they flee or pursue."""
    colour, left = colours(), token.runner.left
    fill = colour.now if token.acting else colour.selected if token.selected else colour.raised
    ink = colour.on_now if token.acting else colour.muted if token.out else colour.text
    draw_box(painter, box, fill, colour.text if token.selected else None)
    inner = box.adjusted(4, 2, -4, -2)
    spot = QRect(inner.x(), inner.y(), inner.height(), inner.height())
    draw_face(painter, spot, token.face, ink if token.acting or token.out else side_colour(token.side))
    inner.setLeft(spot.right() + 4)
    small = inner.height() * 3 // 4
    for mark in ("run-fast" if token.runner.fleeing else "target", *["car-side"] * token.driving):
        spot = QRect(inner.right() - small, inner.y(), small, inner.height())
        draw_glyph(painter, spot, mark, ink if token.acting else colour.muted)
        inner.setRight(spot.left() - 3)
    painter.setFont(display(font, 1.5))
    pips = "" if token.out else "›" * left if 0 <= left <= _MOST_PIPS else f"{left}›"
    draw_text(painter, inner, pips, ink, RIGHT)
    inner.setRight(inner.right() - painter.fontMetrics().horizontalAdvance(pips) - 3)
    painter.setFont(display(font, 1.1))
    draw_text(painter, inner, token.name, ink)
