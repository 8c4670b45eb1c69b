"""One power's level as a row of slanted cells, set by mouse or keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPolygonF, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from gorefest_ui import theme
from gorefest_ui.fonts import display
from gorefest_ui.widgets.drawn.painting import CENTRE, draw_box, draw_glyph, draw_text

_CELLS = 6
_STEPS = {"+": 1, "=": 1, "-": -1}


class LevelDial(QAbstractSlider):
    """Left and right, + and − or a digit set the level; up and down go to the neighbouring dial."""

    def __init__(self, title: str, icon: str, top: int) -> None:
        super().__init__()
        self._title, self._icon = title.removeprefix("Super ").removesuffix(" Projection"), icon
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setRange(0, top)
        self.setPageStep(_CELLS)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        theme.following(self, self.updateGeometry)

    @property
    def _unit(self) -> int:
        return self.fontMetrics().height() + 6

    @property
    def _name_width(self) -> int:
        return self.fontMetrics().horizontalAdvance("Durability") + 2

    def minimumSizeHint(self) -> QSize:
        return QSize(self._name_width + 5 * self._unit, self._unit)

    def sizeHint(self) -> QSize:
        return QSize(self._name_width + 8 * self._unit, self._unit)

    def cell(self, level: int) -> QRect:
        start = self.less().right() + 3
        width = (self.more().left() - 2 - start) // _CELLS
        return QRect(start + (level - 1) * width, 0, width, self._unit)

    def less(self) -> QRect:
        return QRect(self._unit + self._name_width, 0, self._unit - 8, self._unit)

    def more(self) -> QRect:
        return QRect(self.width() - 2 * self._unit + 8, 0, self._unit - 8, self._unit)

    def event(self, event: QEvent) -> bool:
        # Digits are commands elsewhere in the window.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and _sets_level(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        if _sets_level(event):
            self.setValue(self.value() + _STEPS[text] if text in _STEPS else int(text))
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        targets = [(self.less(), self.value() - 1), (self.more(), self.value() + 1)]
        # Clicking the top lit cell puts it out, so that the mouse can reach 0.
        targets += [(self.cell(level), level - (level == self.value())) for level in range(1, _CELLS + 1)]
        self.setValue(next((level for rect, level in targets if rect.contains(spot)), self.value()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: object) -> None:
        colour, unit, level = theme.colours(), self._unit, self.value()
        ink = colour.text if level else colour.muted
        with QPainter(self) as painter:
            draw_box(painter, self.rect(), colour.field, colour.now_text if self.hasFocus() else None)
            draw_glyph(painter, QRect(3, 3, unit - 6, unit - 6), self._icon, ink)
            draw_text(painter, QRect(unit, 0, self._name_width, unit), self._title, ink)
            painter.setPen(Qt.PenStyle.NoPen)
            for each in range(1, _CELLS + 1):
                painter.setBrush(colour.health if each <= level else colour.hover)
                painter.drawPolygon(_slanted(self.cell(each)))
            painter.setFont(display(self.font(), 1.2))
            if self.isEnabled():
                draw_text(painter, self.less(), "−", colour.muted, CENTRE)
                draw_text(painter, self.more(), "+", colour.muted, CENTRE)
            draw_text(painter, QRect(self.width() - unit, 0, unit, unit), str(level), ink, CENTRE)


def _sets_level(event: QKeyEvent) -> bool:
    plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
    return plain and (event.text() in _STEPS or event.text().isdecimal())


def _slanted(rect: QRect) -> QPolygonF:
    box = rect.toRectF().adjusted(0, 6, 0, -6)
    slant = QPointF(3, 0)
    return QPolygonF([box.topLeft() + slant, box.topRight(), box.bottomRight() - slant * 2, box.bottomLeft() - slant])
