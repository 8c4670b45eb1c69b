"""What a page is made of, measured in points. No mark has a colour but black or a grey, so no theme can reach it."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

# Fonts come in whole pixels only, so everything is measured and drawn this many times too large.
ZOOM = 10
BLACK, FAINT = 0, 170
_FAMILIES = ["Arial", "Helvetica", "Liberation Sans", "Nimbus Sans", "DejaVu Sans"]


class Style(NamedTuple):
    size: float
    bold: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.28

    @property
    def strong(self) -> "Style":
        return Style(self.size, bold=True)


@cache
def _font(style: Style) -> QFont:
    font = QFont(_FAMILIES)
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setPixelSize(round(style.size * ZOOM))
    font.setBold(style.bold)
    font.setItalic(False)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # a search of the PDF for "fight" would miss a ligature
    return font


@lru_cache(maxsize=8192)
def text_width(text: str, style: Style) -> float:
    return QFontMetricsF(_font(style)).horizontalAdvance(text) / ZOOM


def elided(text: str, style: Style, width: float) -> str:
    return QFontMetricsF(_font(style)).elidedText(text, Qt.TextElideMode.ElideRight, width * ZOOM)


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
    layout = QTextLayout(text, _font(style))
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


def _grey(level: int) -> QColor:
    return QColor(level, level, level)


def _pen(level: int, weight: float) -> QPen:
    pen = QPen(_grey(level), weight * ZOOM)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


class Text(NamedTuple):
    """One line, placed by its top left corner."""

    text: str
    style: Style

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        painter.setFont(_font(self.style))
        painter.setPen(_grey(BLACK))
        painter.drawText(QPointF(x * ZOOM, (y + self.style.size * 0.98) * ZOOM), self.text)


class Shade(NamedTuple):
    """A filled rectangle; a thin one is a ruled line."""

    width: float
    height: float
    grey: int = BLACK

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        painter.fillRect(QRectF(x * ZOOM, y * ZOOM, self.width * ZOOM, self.height * ZOOM), _grey(self.grey))


class Frame(NamedTuple):
    width: float
    height: float
    dashed: bool = False

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        pen = _pen(120, 0.5)
        if self.dashed:
            pen.setDashPattern([6, 6])
        painter.setPen(pen)
        painter.drawRect(QRectF(x * ZOOM, y * ZOOM, self.width * ZOOM, self.height * ZOOM))


class Boxes(NamedTuple):
    """A run of touching tick boxes, those after the first `empty` already crossed out."""

    total: int
    empty: int
    side: float

    def draw(self, painter: QPainter, x: float, y: float) -> None:
        left, top, side = x * ZOOM, y * ZOOM, self.side * ZOOM
        painter.setPen(_pen(BLACK, 0.45))
        painter.drawRect(QRectF(left, top, side * self.total, side))
        edges = [left + side * index for index in range(self.total)]
        lines = [QLineF(edge, top, edge, top + side) for edge in edges[1:]]
        for edge in edges[self.empty :]:
            lines += QLineF(edge, top, edge + side, top + side), QLineF(edge, top + side, edge + side, top)
        if lines:
            painter.drawLines(lines)


Mark = Text | Shade | Frame | Boxes
