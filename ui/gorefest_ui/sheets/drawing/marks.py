"""What a page is made of, measured in points. Its inks are black, greys and one red, so no theme can reach it."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

from gorefest_desktop.games.content import Likeness
from gorefest_ui.fonts import DISPLAY_FAMILY, TEXT_FAMILY, load_text_fonts
from gorefest_ui.widgets.drawn.painting import OUTLINES, draw_face
from gorefest_ui.widgets.drawn.pictures import fitted

# Fonts come in whole pixels only, so everything is measured and drawn this many times too large.
ZOOM = 10
# An ink is a level of grey, or this red, which a monochrome printer makes as dark as the muted grey.
BLACK, MUTED, FAINT, RED = 0, 85, 180, -1
PICTURE_PIXELS = QSize(1600, 1600)

_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(?:SP|HP|ft)\b)")
_WORD = re.compile(rf"(?:\S|{_BEFORE_A_UNIT.pattern})+")


class Style(NamedTuple):
    size: float
    bold: bool = False
    italic: bool = False
    poster: bool = False  # the condensed type, for names and numbers
    ink: int = BLACK
    struck: bool = False

    @property
    def leading(self) -> float:
        return self.size * (1.12 if self.poster else 1.25)

    @property
    def strong(self) -> "Style":
        return self._replace(bold=True)

    def smaller(self, ink: int = BLACK) -> "Style":
        return Style(max(min(self.size, 6.5), self.size * 0.86), ink=ink)

    def display(self, times: float = 1, ink: int = BLACK) -> "Style":
        return Style(self.size * times, bold=True, poster=True, ink=ink)

    @property
    def label(self) -> "Style":
        """For a word in capitals over or under a value."""
        return self.display(0.88, MUTED)


@cache
def _font(style: Style) -> QFont:
    load_text_fonts()
    font = QFont(DISPLAY_FAMILY if style.poster else TEXT_FAMILY)
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setPixelSize(round(style.size * ZOOM))
    font.setBold(style.bold)
    font.setItalic(style.italic)
    font.setStrikeOut(style.struck)
    font.setWordSpacing(style.size * ZOOM * 0.05)
    font.setKerning(False)  # readers take a wide pair for two words
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # a search of the PDF for "fight" would miss a ligature
    return font


@lru_cache(maxsize=512)
def _metrics(style: Style) -> QFontMetricsF:
    return QFontMetricsF(_font(style))


@lru_cache(maxsize=8192)
def text_width(text: str, style: Style) -> float:
    return _metrics(style).horizontalAdvance(text) / ZOOM


def elided(text: str, style: Style, width: float) -> str:
    return _metrics(style).elidedText(text, Qt.TextElideMode.ElideRight, width * ZOOM)


def words_in(text: str) -> list[str]:
    """What no line breaks. A number and its unit are one."""
    return _WORD.findall(text)


def wrapped(text: str, style: Style, width: float, indent: float = 0) -> list[str]:
    """The lines of a text. The first is shorter by `indent`."""
    lines: list[str] = []
    for paragraph in text.expandtabs(4).splitlines() or [""]:
        lines += _wrapped_paragraph(paragraph, style, width, 0 if lines else indent)
    return lines


@lru_cache(maxsize=2048)
def _wrapped_paragraph(text: str, style: Style, width: float, indent: float) -> tuple[str, ...]:
    if not text or text_width(text, style) <= width - indent:
        return (text,)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout = QTextLayout(_BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text), _font(style))
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "replace")  # Qt counts in these
    lines: list[str] = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth((width - (0 if lines else indent)) * ZOOM)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le", "replace").rstrip())
    layout.endLayout()
    return tuple(lines)


def _colour(ink: int) -> QColor:
    return QColor(179, 18, 28) if ink == RED else QColor(ink, ink, ink)


def _pen(ink: int, weight: float) -> QPen:
    pen = QPen(_colour(ink), weight * ZOOM)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


class Text(NamedTuple):
    """One line, placed by its top left corner."""

    text: str
    style: Style

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        painter.setFont(_font(self.style))
        painter.setPen(_colour(self.style.ink))
        painter.drawText(
            QPointF(x * ZOOM, (y + self.style.leading - self.style.size * (0.2 if self.style.poster else 0.28)) * ZOOM),
            self.text,
        )


class Folio(Text):
    """A page's number that is not known yet, placed by its right end. "{3}" is that of the page with bookmark 3."""

    __slots__ = ()

    def known(self, numbers: Sequence[int], x: float, y: float) -> tuple[float, float, Text]:
        text = self.text.format(*numbers)
        return x - text_width(text, self.style), y, Text(text, self.style)


class Shade(NamedTuple):
    """A filled rectangle; a thin one is a ruled line."""

    width: float
    height: float
    ink: int = BLACK

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        painter.fillRect(QRectF(x * ZOOM, y * ZOOM, self.width * ZOOM, self.height * ZOOM), _colour(self.ink))


class Frame(NamedTuple):
    width: float
    height: float
    weight: float = 0.6
    radius: float = 0

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(_pen(BLACK, self.weight))
        outline = QRectF(x * ZOOM, y * ZOOM, self.width * ZOOM, self.height * ZOOM)
        painter.drawRoundedRect(outline, self.radius * ZOOM, self.radius * ZOOM)


class Boxes(NamedTuple):
    """A run of touching squares or circles to tick, those after the first `empty` already crossed out."""

    total: int
    empty: int
    side: float
    circles: bool = False

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        left, top, side = x * ZOOM, y * ZOOM, self.side * ZOOM
        painter.setPen(_pen(BLACK, 0.45))
        edges = [left + side * index for index in range(self.total)]
        lines = []
        if self.circles:
            for edge in edges:
                painter.drawEllipse(QPointF(edge + side / 2, top + side / 2), side * 0.47, side * 0.47)
        else:
            painter.drawRect(QRectF(left, top, side * self.total, side))
            lines = [QLineF(edge, top, edge, top + side) for edge in edges[1:]]
        for edge in edges[self.empty :]:
            lines += QLineF(edge, top, edge + side, top + side), QLineF(edge, top + side, edge + side, top)
        if lines:
            painter.drawLines(lines)


class Die(NamedTuple):
    """The outline that the window gives a die."""

    sides: int
    side: float

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        corners, start = OUTLINES.get(self.sides, (12, 0))
        radius = self.side * ZOOM * {4: 0.6, 6: 0.56}.get(self.sides, 0.5)
        centre = QPointF(x + self.side / 2, y + self.side * (0.62 if self.sides == 4 else 0.5)) * ZOOM
        angles = [math.radians(start + 360 * corner / corners) for corner in range(corners)]
        painter.setPen(_pen(BLACK, self.side / 32))
        painter.drawPolygon([centre + QPointF(math.cos(angle), math.sin(angle)) * radius for angle in angles])


class Face(NamedTuple):
    likeness: Likeness
    side: float

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        side = round(self.side * ZOOM)
        draw_face(painter, QRect(round(x * ZOOM), round(y * ZOOM), side, side), self.likeness, _colour(RED))


class Picture(NamedTuple):
    file: str
    width: float
    height: float

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        if picture := fitted(self.file, PICTURE_PIXELS):
            target = QRectF(x * ZOOM, y * ZOOM, self.width * ZOOM, self.height * ZOOM)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawPixmap(target, picture, picture.rect().toRectF())


Mark = Text | Shade | Frame | Boxes | Die | Face | Picture
