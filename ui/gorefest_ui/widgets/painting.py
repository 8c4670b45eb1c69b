"""Drawing shared by the hand-painted rows and cards."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.games.content import Meter
from gorefest_ui.theme import Colours, colours

LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextSingleLine)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextSingleLine)
CENTRE = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextSingleLine)

_ELIDE = Qt.TextElideMode.ElideRight


def varied(font: QFont, scale: float = 1, *, bold: bool = False) -> QFont:
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    return font


def draw_text(painter: QPainter, rect: QRect, text: str, colour: QColor, align: int = LEFT) -> None:
    """One line, shortened to fit."""
    painter.setPen(colour)
    if text:
        shown = text if len(text) < 4 else painter.fontMetrics().elidedText(text, _ELIDE, rect.width())
        painter.drawText(rect, align, shown)


def draw_box(painter: QPainter, rect: QRect, fill: QColor, outline: QColor | None = None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(outline or fill)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)


def meter_colour(colour: Colours, index: int) -> QColor:
    return (colour.health, colour.energy, colour.third)[index]


def meter_text(meter: Meter) -> str:
    return f"{meter.value}/{meter.maximum}" if meter.maximum else str(meter.value)


def draw_bar(painter: QPainter, rect: QRect, meter: Meter, fill: QColor, track: QColor) -> None:
    painter.fillRect(rect, track)
    if meter.value > 0:
        share = min(1, meter.value / meter.maximum) if meter.maximum > 0 else 1
        painter.fillRect(rect.x(), rect.y(), max(2, round(rect.width() * share)), rect.height(), fill)


def draw_meter(painter: QPainter, rect: QRect, meter: Meter, index: int, colour: Colours) -> None:
    """A bar with its numbers on it. `index` picks the colour: health first."""
    draw_bar(painter, rect, meter, meter_colour(colour, index), colour.raised)
    numbers = meter_text(meter)
    inner = rect.adjusted(4, 0, -4, 0)
    fits = painter.fontMetrics().horizontalAdvance(f"{meter.label} {numbers:0>5}") <= inner.width()
    if fits:
        draw_text(painter, inner, meter.label, colour.text)
    draw_text(painter, inner, numbers, colour.text, RIGHT if fits else CENTRE)


class Pictures:
    """Remembers small drawings by how they look. Copying one is ten times as quick as lettering it again."""

    def __init__(self, widget: QWidget, background: QColor, most: int = 300) -> None:
        self._widget, self._background, self._most = widget, background, most
        self._kept: dict[Hashable, tuple[QPixmap, object]] = {}

    def draw(self, painter: QPainter, rect: QRect, look: Hashable, paint: Callable[[QPainter, QRect], object]) -> None:
        """`look` must hold everything that `paint` goes by, apart from the size."""
        scale = self._widget.devicePixelRatioF()
        key = (look, rect.width(), rect.height(), scale)
        if key not in self._kept:
            if len(self._kept) >= self._most:
                self._kept.clear()
            picture = QPixmap(rect.size() * scale)
            self._kept[key] = (picture, paint)  # keeping `paint` keeps alive whatever the look names by id
            picture.setDevicePixelRatio(scale)
            picture.fill(self._background)
            with QPainter(picture) as fresh:
                fresh.setFont(self._widget.font())
                paint(fresh, QRect(0, 0, rect.width(), rect.height()))
        painter.drawPixmap(rect.topLeft(), self._kept[key][0])


class MeterBar(QWidget):
    def __init__(self, index: int = 0) -> None:
        super().__init__()
        self._index = index
        self.meter = Meter("", 0, 0)
        self.setFixedHeight(self.fontMetrics().height() + 6)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("HP 000/000"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_meter(self, meter: Meter) -> None:
        if meter != self.meter:
            self.meter = meter
            self.setAccessibleName(f"{meter.label} {meter.value} of {meter.maximum}")
            self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            draw_meter(painter, self.rect(), self.meter, self._index, colours())
