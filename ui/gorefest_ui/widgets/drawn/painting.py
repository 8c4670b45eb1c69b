"""Drawing shared by the hand-painted rows and cards."""

import math
from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.games.content import Likeness, Meter
from gorefest_ui.fonts import display, glyph, icon_font, varied
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.pictures import face
from gorefest_ui.widgets.kit import isolated, sized

LEFT = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextSingleLine)
RIGHT = int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter) | int(Qt.TextFlag.TextSingleLine)
CENTRE = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextSingleLine)

_LOW_HEALTH = 0.4
# Corners, and the angle of the first, for each die's outline.
OUTLINES = {4: (3, -90), 6: (4, 45), 8: (4, -90), 10: (5, 90), 12: (5, -90), 20: (6, -90)}
_ELIDE = Qt.TextElideMode.ElideRight


def draw_text(painter: QPainter, rect: QRect, text: str, colour: QColor, align: int = LEFT) -> None:
    """One line, shortened to fit."""
    painter.setPen(colour)
    if text:
        shown = text if len(text) < 4 else painter.fontMetrics().elidedText(isolated(text), _ELIDE, rect.width())
        painter.drawText(rect, align, shown)


def draw_box(painter: QPainter, rect: QRect, fill: QColor, outline: QColor | None = None) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(outline or fill)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)


def meter_colour(meter: Meter, index: int) -> QColor:
    """`index` is its place among a member's meters: health first, which is bone until it is low."""
    colour = colours()
    low = meter.value <= meter.maximum * _LOW_HEALTH
    return (colour.harm_fill if low else colour.health, colour.sp, colour.third)[index]


def side_colour(side: str, *, astral: bool = False) -> QColor:
    colour = colours()
    return colour.astral if astral else colour.harm if side == "foe" else colour.party


def meter_text(meter: Meter) -> str:
    return f"{meter.value}/{meter.maximum}" if meter.maximum else str(meter.value)


def draw_bar(painter: QPainter, rect: QRect, meter: Meter, fill: QColor, track: QColor) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    radius = min(3, rect.height() / 2)
    share = min(1, meter.value / meter.maximum) if meter.maximum > 0 else 1
    for brush, width in ((track, rect.width()), (fill, max(3, round(rect.width() * share)) * (meter.value > 0))):
        painter.setBrush(brush)
        painter.drawRoundedRect(rect.x(), rect.y(), width, rect.height(), radius, radius)


def draw_meter(painter: QPainter, rect: QRect, meter: Meter, index: int) -> None:
    """Its label and numbers over a thin bar, in the painter's size of type."""
    colour, font, thick = colours(), painter.font(), max(3, rect.height() // 6)
    words, numbers = rect.adjusted(0, 0, 0, -thick), meter_text(meter)
    if meter.maximum:
        bar = QRect(rect.x(), words.bottom() + 1, rect.width(), thick)
        draw_bar(painter, bar, meter, meter_colour(meter, index), colour.border)
    painter.setFont(display(font, 1.1))
    draw_text(painter, words, numbers, colour.text, RIGHT)
    words.setRight(words.right() - painter.fontMetrics().horizontalAdvance(numbers) - (2 if meter.maximum else 4))
    painter.setFont(varied(font, 0.8))
    fits = painter.fontMetrics().horizontalAdvance(meter.label) <= words.width()
    draw_text(painter, words, meter.label if fits else meter.label[:1], colour.muted, LEFT if meter.maximum else RIGHT)
    painter.setFont(font)


def draw_glyph(painter: QPainter, rect: QRect, name: str, ink: QColor) -> None:
    """An icon from the icon font, as large as fits."""
    font = painter.font()
    painter.setFont(icon_font(min(rect.width(), rect.height())))
    painter.setPen(ink)
    painter.drawText(rect, CENTRE, glyph(name))
    painter.setFont(font)


def pixel_scale(painter: QPainter) -> float:
    """How many of the screen's pixels make one of the painter's units."""
    return math.sqrt(abs(painter.transform().determinant())) * painter.device().devicePixelRatioF()


def draw_face(painter: QPainter, rect: QRect, likeness: Likeness, ink: QColor) -> None:
    """Their picture, or without one their emblem in `ink`."""
    side = min(rect.width(), rect.height())
    if likeness.portrait and (picture := face(likeness.portrait, round(side * pixel_scale(painter)))):
        left, top = rect.x() + (rect.width() - side) // 2, rect.y() + (rect.height() - side) // 2
        painter.drawPixmap(left, top, side, side, picture)
    else:
        draw_glyph(painter, rect, likeness.emblem, ink)


def draw_die(painter: QPainter, rect: QRect, sides: int, text: str, ink: QColor, fill: QColor | None = None) -> None:
    """A die's shape with `text` on it in the painter's font: outlined in `ink`, or filled and lettered in it."""
    corners, start = OUTLINES.get(sides, (12, 0))
    radius = min(rect.width(), rect.height()) * (0.56 if sides in (4, 6) else 0.48)
    centre = rect.toRectF().center() + QPointF(0, radius / 6 if sides == 4 else 0)
    angles = [math.radians(start + 360 * corner / corners) for corner in range(corners)]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(fill or ink, 1.2))
    painter.drawPolygon([centre + QPointF(math.cos(angle), math.sin(angle)) * radius for angle in angles])
    draw_text(painter, rect, text, ink, CENTRE)


def draw_words(painter: QPainter, room: QRect, text: str, ink: QColor, *, right: bool = False, gap: int = 6) -> None:
    """Draw at one end of `room`, and take that much away from it. Where there is no room to be read, draw nothing."""
    metrics = painter.fontMetrics()
    width = metrics.horizontalAdvance(text) + 1
    if text and (width <= room.width() or (not right and room.width() > 2 * metrics.height())):
        draw_text(painter, room, text, ink, RIGHT if right else LEFT)
        room.adjust(0 if right else width + gap, 0, -(width + gap) * right, 0)


def pill_width(metrics: QFontMetrics, text: str) -> int:
    return metrics.horizontalAdvance(text) + metrics.height()


def draw_pills(painter: QPainter, room: QRect, texts: Sequence[str]) -> None:
    """Outlined words in a line, ending in a count of those that do not fit. Takes their room off `room`."""
    metrics, colour = painter.fontMetrics(), colours()
    pill = QRect(room.x(), room.center().y() - metrics.height() // 2 - 1, 0, metrics.height() + 4)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for number, text in enumerate(texts):
        more = min(pill_width(metrics, "+00"), sum(pill_width(metrics, each) + 4 for each in texts[number + 1 :]))
        fits = pill.x() + pill_width(metrics, text) + more <= room.right() + 1
        shown = text if fits else f"+{len(texts) - number}"
        pill.setWidth(pill_width(metrics, shown))
        if pill.right() <= room.right():
            painter.setPen(colour.border)
            painter.drawRoundedRect(pill.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), pill.height() / 2, pill.height() / 2)
            draw_text(painter, pill, shown, colour.text, CENTRE)
        pill.translate(pill.width() + 4, 0)
        if not fits:
            break
    room.setLeft(pill.x() + 4)


class Pictures:
    """Remembers small drawings by how they look. Copying one is ten times as quick as lettering it again."""

    def __init__(self, widget: QWidget, most: int = 300, *, opaque: bool = True) -> None:
        """An `opaque` drawing lies on a panel's colour, and is quicker to copy."""
        self._widget, self._opaque, self._most = widget, opaque, most
        self._kept: dict[Hashable, tuple[QPixmap, object]] = {}
        following(widget, lambda: self._kept.clear())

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
            picture.fill(colours().panel if self._opaque else Qt.GlobalColor.transparent)
            with QPainter(picture) as fresh:
                fresh.setFont(self._widget.font())
                paint(fresh, QRect(0, 0, rect.width(), rect.height()))
        painter.drawPixmap(rect.topLeft(), self._kept[key][0])


class MeterBar(QWidget):
    def __init__(self, index: int = 0) -> None:
        super().__init__()
        self._index = index
        self.meter = Meter("", 0, 0)
        sized(self, letters=7, least=True)
        sized(self, lines=1.4)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_meter(self, meter: Meter) -> None:
        if meter != self.meter:
            self.meter = meter
            self.setAccessibleName(f"{meter.label} {meter.value} of {meter.maximum}")
            self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            draw_meter(painter, self.rect(), self.meter, self._index)
