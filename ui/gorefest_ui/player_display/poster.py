"""The sheet that everything on the player display is drawn on, and its lettering and shapes."""

import math
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPolygon

from gorefest_desktop.games.public.persona import Persona
from gorefest_ui.fonts import DISPLAY_FAMILY, TEXT_FAMILY
from gorefest_ui.theme import DEFAULT_TEXT_SIZE, colours, look
from gorefest_ui.widgets.drawn.painting import draw_face, side_colour

LEFT, RIGHT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter
MARGIN, GAP = 20, 8

_AREA, _NARROWEST, _LOWEST = 1280 * 720, 790, 630  # of the sheet, in its own units, whatever the window's size
_ZOOMS = (0.85, 1.2)
_SMALLEST_TYPE = 8
_LEADING = 1.2  # Barlow's
_RAYS = 18
_UNCLIPPED = int(Qt.TextFlag.TextDontClip)  # without it, Qt stops measuring at the foot of the box


class Showing(Protocol):
    """One thing on the display. It is a value: the window repaints when one no longer equals the last."""

    @property
    def fills_screen(self) -> bool:
        """Whether it hides all that is behind it."""

    @property
    def spoken(self) -> str:
        """For screen readers."""

    def draw(self, poster: "Poster") -> None: ...


def cut_top(area: QRect, height: float, gap: int = 0) -> QRect:
    """Take a slice off `area`."""
    taken = QRect(area.x(), area.y(), area.width(), int(height))
    area.setTop(taken.bottom() + 1 + gap)
    return taken


def cut_bottom(area: QRect, height: float, gap: int = 0) -> QRect:
    taken = QRect(area.x(), area.bottom() + 1 - int(height), area.width(), int(height))
    area.setBottom(taken.top() - 1 - gap)
    return taken


def cut_left(area: QRect, width: float, gap: int = 0) -> QRect:
    taken = QRect(area.x(), area.y(), int(width), area.height())
    area.setLeft(taken.right() + 1 + gap)
    return taken


def cut_right(area: QRect, width: float, gap: int = 0) -> QRect:
    taken = QRect(area.right() + 1 - int(width), area.y(), int(width), area.height())
    area.setRight(taken.left() - 1 - gap)
    return taken


def square(area: QRect, share: float = 1) -> QRect:
    """In the middle of `area`."""
    side = int(min(area.width(), area.height()) * share)
    return QRect(area.x() + (area.width() - side) // 2, area.y() + (area.height() - side) // 2, side, side)


@lru_cache(maxsize=512)
def _font(pixels: int, plain: bool) -> QFont:
    font = QFont(TEXT_FAMILY if plain else DISPLAY_FAMILY)
    font.setPixelSize(max(1, pixels))
    font.setWeight(QFont.Weight.DemiBold if plain else QFont.Weight.Bold)
    font.setCapitalization(QFont.Capitalization.MixedCase if plain else QFont.Capitalization.AllUppercase)
    font.setWordSpacing(0.8)  # or a painter would add the window’s, after the text was measured without it
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so it measures the same at any scale
    return font


@lru_cache(maxsize=2048)
def _fitted(text: str, width: int, height: int, largest: int, plain: bool) -> tuple[int, int, str]:
    """The largest type at which the text fits, the flag that wraps it, and the text."""
    box, pixels = QRect(0, 0, width, height), max(_SMALLEST_TYPE, min(largest, height))
    while True:
        metrics = QFontMetrics(_font(pixels, plain))
        wraps = [Qt.TextFlag.TextSingleLine]
        if 2 * pixels * _LEADING <= height:
            wraps += [Qt.TextFlag.TextWordWrap, *[Qt.TextFlag.TextWrapAnywhere] * (pixels < 11)]
        for wrap in wraps[1:] if "\n" in text else wraps:
            needed = metrics.boundingRect(box, int(wrap) | _UNCLIPPED, text)
            if needed.width() <= width and (wrap is wraps[0] or needed.height() <= height):
                return pixels, int(wrap), text
        if pixels <= _SMALLEST_TYPE:
            return (
                pixels,
                int(wraps[0]),
                metrics.elidedText(text if plain else text.upper(), Qt.TextElideMode.ElideRight, width),
            )
        pixels = min(pixels - 1, pixels * 15 // 16)


class Poster:
    """About 1280 by 720 units, or as many in the window's own shape. Larger text makes it fewer."""

    def __init__(self, painter: QPainter, size: QSize) -> None:
        self.painter, self.colour = painter, colours()
        zoom = min(max(_ZOOMS[0], (look().text_size + 2) / (DEFAULT_TEXT_SIZE + 2)), _ZOOMS[1])
        width, height = size.width(), size.height()
        scale = min(zoom * math.sqrt(width * height / _AREA), width / _NARROWEST, height / _LOWEST)
        self._whole = QRect(0, 0, math.ceil(width / scale), math.ceil(height / scale))
        self.upright = height > width
        painter.scale(scale, scale)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    @property
    def whole(self) -> QRect:
        return QRect(self._whole)

    @property
    def inside(self) -> QRect:
        return self._whole.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)

    def width_of(self, text: str, pixels: float, *, plain: bool = False) -> int:
        metrics = QFontMetrics(_font(int(pixels), plain))
        return metrics.boundingRect(QRect(), int(Qt.TextFlag.TextSingleLine), text).width() + 1

    def text(
        self, rect: QRect, text: str, pixels: float, ink: QColor, align: Qt.AlignmentFlag = LEFT, *, plain: bool = False
    ) -> None:
        """It wraps and shrinks for as long as it can be read. In the poster's capitals unless `plain`."""
        if text and not rect.isEmpty():
            size, wrap, text = _fitted(text, rect.width(), rect.height(), int(pixels), plain)
            self.painter.setFont(_font(size, plain))
            self.painter.setPen(ink)
            placing = align | Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignAbsolute
            self.painter.drawText(rect, int(placing) | wrap | _UNCLIPPED, text)

    def box(self, rect: QRect, fill: QColor | None, outline: QColor | None = None, radius: float = 8) -> None:
        self.painter.setPen(QPen(outline, 2) if outline else QPen(Qt.PenStyle.NoPen))
        self.painter.setBrush(fill or Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(rect, radius, radius)

    def slab(self, rect: QRect, fill: QColor, lean: int) -> None:
        """A box that leans to the right, by `lean` either side of its edges."""
        left, top, right, bottom = rect.x(), rect.y(), rect.right() + 1, rect.bottom() + 1
        corners = ((left + lean, top), (right + lean, top), (right - lean, bottom), (left - lean, bottom))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(fill)
        self.painter.drawPolygon(QPolygon([QPoint(*corner) for corner in corners]))

    def ink_of(self, who: Persona) -> QColor:
        return side_colour(who.side, astral=who.astral)

    def face(self, area: QRect, who: Persona, ink: QColor | None = None) -> None:
        draw_face(self.painter, square(area), who.face, ink or self.ink_of(who))

    def medallion(self, area: QRect, who: Persona, ink: QColor | None = None) -> None:
        """A face in a ring."""
        ring, ink = square(area), ink or self.ink_of(who)
        thick = max(2, ring.width() // 26)
        self.painter.setPen(QPen(ink, thick))
        self.painter.setBrush(self.colour.field)
        self.painter.drawEllipse(ring.adjusted(thick // 2, thick // 2, -thick // 2, -thick // 2))
        self.face(square(ring, 0.66), who, ink)

    def sunburst(self, centre: QPoint, ground: QColor, rays: QColor, *, rings: bool = False) -> None:
        """Over the whole sheet."""
        painter, reach = self.painter, 2 * (self._whole.width() + self._whole.height())
        painter.fillRect(self._whole, ground)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # slow at 4K, and lost at so little contrast
        painter.translate(centre)
        if rings:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for ring in range(1, _RAYS):
                painter.setPen(QPen(rays, 4 * ring))
                painter.drawEllipse(QPoint(), 5 * ring * (ring + 6), 5 * ring * (ring + 6))
        else:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(rays)
            for _ in range(_RAYS):
                painter.drawPolygon([QPointF(), QPointF(reach, 0), QPointF(reach, reach * math.tan(math.pi / _RAYS))])
                painter.rotate(360 / _RAYS)
        painter.restore()


def blend(ground: QColor, tint: QColor, share: float) -> QColor:
    channels = ((ground.red(), tint.red()), (ground.green(), tint.green()), (ground.blue(), tint.blue()))
    red, green, blue = (round(old + (new - old) * share) for old, new in channels)
    return QColor(red, green, blue)
