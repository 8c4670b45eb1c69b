"""The parts of a plot. Every colour already has a meaning, so series differ by marker and dash, and hits by light."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.wording import percent
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import CENTRE, RIGHT, draw_text

MOST_SERIES = 4
MISS_AND_HIT = ("Miss", "Hit")
LIKELY_MISS_AND_HIT = ("Likely miss", "Likely hit")

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_CORNERS = ((), ((-1, -1), (1, -1), (1, 1), (-1, 1)), ((0, -1.3), (1.3, 1), (-1.3, 1)))
_DIAMOND = ((0, -1.4), (1.4, 0), (0, 1.4), (-1.4, 0))
_MOST_MARKERS = 20


def round_step(least: int) -> int:
    """The first of 1, 2, 5, 10, 20… that is at least `least`."""
    power: int = 10 ** (len(str(least)) - 1)
    return next(base * power for base in (1, 2, 5, 10) if base * power >= least)


def unlit() -> QColor:
    """The fill of whatever is a miss."""
    colour = QColor(colours().muted)
    colour.setAlpha(110)
    return colour


def draw_marker(painter: QPainter, centre: QPointF, radius: float, slot: int) -> None:
    """A dot, an open square, a triangle or an open diamond."""
    colour = colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour.text, 1.2))
    painter.setBrush(colour.panel if slot % 2 else colour.text)
    if corners := (*_CORNERS, _DIAMOND)[slot]:
        painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in corners])
    else:
        painter.drawEllipse(centre, radius, radius)


def mark_field(field: QLineEdit, slot: int) -> None:
    """Put a series' marker in the field that it is typed into."""
    action = field.addAction(QIcon(), QLineEdit.ActionPosition.LeadingPosition)

    def restyle() -> None:
        picture = QPixmap(48, 48)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.scale(3, 3)
            draw_marker(painter, QPointF(8, 8), 4, slot)
        action.setIcon(QIcon(picture))

    following(field, restyle)


def draw_line(painter: QPainter, points: Sequence[QPointF], slot: int) -> None:
    colour = colours()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour.muted if slot else colour.text, 1.5 if slot else 2, _DASHES[slot]))
    painter.drawPolyline(list(points))
    for point in points[:: len(points) // (_MOST_MARKERS + 1) + 1]:
        draw_marker(painter, point, painter.fontMetrics().height() / 5, slot)


def draw_bar(painter: QPainter, bar: QRectF, lit: float, chance: float | None = None) -> None:
    """`lit` is the share of it that is a hit. A `chance` is written over it."""
    painter.fillRect(bar, unlit())
    painter.fillRect(bar.adjusted(0, bar.height() * (1 - lit), 0, 0), colours().health)
    if chance:
        line = painter.fontMetrics().height()
        spot = QRect(round(bar.center().x()) - 2 * line, round(bar.top()) - line, 4 * line, line)
        draw_text(painter, spot, percent(chance), colours().text, CENTRE)


def draw_chance_axis(painter: QPainter, area: QRect, top: float, room: int) -> None:
    """Grid lines across `area`, whose height is the chance `top`. The figures and title take `room` to its left."""
    colour, metrics = colours(), painter.fontMetrics()
    line = metrics.height()
    millionths = round_step(max(1, round(top * 1e6 / max(2, min(6, area.height() // (line + 4))))))
    for mark in range(0, min(10**6, round(top * 1e6)) + 1, millionths):
        y = area.bottom() + 1 - round(area.height() * mark / 1e6 / top)
        painter.fillRect(area.x(), y, area.width(), 1, colour.raised if mark else colour.border)
        if mark and y - line // 3 >= area.y():
            spot = QRect(area.x() - room, y - line // 2, room - 4, line)
            draw_text(painter, spot, f"{mark / 1e4:g}%", colour.muted, RIGHT)
    painter.save()
    painter.translate(area.x() - room, area.center().y())
    painter.rotate(-90)
    draw_text(painter, QRect(-3 * line, 0, 6 * line, line), "Chance", colour.muted, CENTRE)
    painter.restore()


def draw_boundary(painter: QPainter, area: QRect, x: int, left: str, right: str) -> None:
    """A line down `area`, and at its head what lies on each side, where there is room to say it."""
    colour, metrics = colours(), painter.fontMetrics()
    painter.fillRect(x - 1, area.y(), 2, area.height(), colour.text)
    for text, before in ((left, True), (right, False)):
        width = metrics.horizontalAdvance(text) + 2
        spot = QRect(x - 4 - width if before else x + 4, area.y(), width, metrics.height())
        if text and spot.left() >= area.left() and spot.right() <= area.right():
            draw_text(painter, spot, text, colour.text, CENTRE)
