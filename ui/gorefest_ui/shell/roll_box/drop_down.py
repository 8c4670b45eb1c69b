"""The roll box's list of named and recent rolls."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from gorefest_desktop.campaign.rolls.free_roll import forget_roll
from gorefest_desktop.campaign.rolls.roll_line import line_for
from gorefest_desktop.dice.figures import number_text
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.fonts import varied
from gorefest_ui.keyboard import DELETE_KEYS, ENTER_KEYS, claim_plain_key
from gorefest_ui.theme import following, icon
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_box, draw_text
from gorefest_ui.widgets.kit import GAP, MARGIN, column, label, set_role
from gorefest_ui.widgets.rows import RowList

_WIDTH = 56  # letters
_ROWS_IN_VIEW = 8  # of each list
_STEPS: dict[int, int] = {
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_PageUp: -_ROWS_IN_VIEW,
    Qt.Key.Key_PageDown: _ROWS_IN_VIEW,
}


class RollRow(NamedTuple):
    line: str  # what to type to roll it
    name: str
    expression: str
    total: str = ""  # a named roll has a cross here instead


class RollList(RowList[RollRow]):
    def __init__(self, owner: "DropDown", title: str) -> None:
        super().__init__()
        self._owner = owner
        self._pressed = -1
        self.heading = label(title, "muted")
        following(self, lambda: self.heading.setFont(varied(self.font(), 0.9, bold=True)))
        self.heading.setIndent(MARGIN)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMouseTracking(True)

    def fill(self, rows: list[RollRow], most: int) -> None:
        self.show_rows(rows)
        self.setFixedHeight(min(len(rows), most) * self.row_size.height())
        self.setVisible(bool(rows))
        self.heading.setVisible(bool(rows))

    def cross(self, rect: QRect) -> QRect:
        """The part of a named roll's row that forgets it."""
        return rect.adjusted(rect.width() - rect.height() - GAP, 0, 0, 0)

    def describe(self, row: RollRow) -> str:
        told = f"{row.name}: {row.expression}" if row.name else row.expression
        return f"{told} = {row.total}" if row.total else f"{told}\nThe cross forgets it."

    def paint_row(self, painter: QPainter, rect: QRect, row: RollRow, selected: bool) -> None:
        colour, line = self.colours, rect.adjusted(MARGIN, 0, -MARGIN, 0)
        if selected:
            draw_box(painter, rect, colour.selected)
        if row.total:
            painter.setFont(varied(self.font(), bold=True))
            draw_text(painter, line, row.total, colour.text, RIGHT)
            line.setRight(line.right() - painter.fontMetrics().horizontalAdvance(row.total) - MARGIN)
            painter.setFont(self.font())
        else:
            cross = self.cross(rect)
            icon("close", colour.text if selected else colour.muted).paint(painter, cross.adjusted(0, 4, 0, -4))
            line.setRight(cross.left())
        draw_text(painter, line, row.name or row.expression, colour.text)
        if row.name:
            line.setLeft(line.left() + self.fontMetrics().horizontalAdvance(row.name) + MARGIN)
            draw_text(painter, line, row.expression, colour.muted)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self._owner.point_at(self, index.row())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self.indexAt(event.position().toPoint()).row() if left else -1

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Not a second click, which would forget the roll that has just moved up under the pointer."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = event.position().toPoint()
        index, pressed, self._pressed = self.indexAt(spot), self._pressed, -1
        if index.isValid() and index.row() == pressed:
            row = self.rows[pressed]
            if not row.total and self.cross(self.visualRect(index)).contains(spot):
                self._owner.forget(row)
            else:
                self._owner.choose(row)


class DropDown(QFrame):
    """The two lists scroll apart, so that many names never bury the latest rolls, but the arrows run through both."""

    def __init__(self, desk: AnyDesk, box: QWidget, roll: Callable[[str], None]) -> None:
        super().__init__(box, Qt.WindowType.Popup)
        self._desk, self._box, self._roll = desk, box, roll
        self._current = 0
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # or a click on the arrow would close and reopen it
        set_role(self, "drop-down")
        self.named, self.recent = RollList(self, "Named rolls"), RollList(self, "Recent rolls")
        self.help = label(role="muted", wrap=True)
        self.help.setContentsMargins(MARGIN, 0, MARGIN, 0)
        parts = (self.named.heading, self.named, self.recent.heading, self.recent, self.help)
        self._layout = column(*parts, on=self, margin=GAP, gap=4)

    def drop(self) -> None:
        self._current = 0
        self._fill()
        self.show()

    def point_at(self, rolls: RollList, number: int) -> None:
        self._mark(number + (len(self.named.rows) if rolls is self.recent else 0))

    def choose(self, row: RollRow) -> None:
        self.close()
        self._roll(row.line)

    def forget(self, row: RollRow) -> None:
        if self._desk.do(forget_roll, row.name):
            self._desk.notify(self._desk.history.log.lines[-1].text)
            self._fill()

    def event(self, event: QEvent) -> bool:
        return claim_plain_key(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, rows = event.key(), [*self.named.rows, *self.recent.rows]
        if key in _STEPS:
            self._mark(self._current + _STEPS[key])
        elif key in ENTER_KEYS and rows:
            self.choose(rows[self._current])
        elif key in DELETE_KEYS:
            if self._current < len(self.named.rows) and not event.isAutoRepeat():
                self.forget(rows[self._current])
        elif event.matches(QKeySequence.StandardKey.Undo):  # the window's keys do not reach a pop-up
            self._desk.undo()
            self._fill()
        elif event.text() or key in (Qt.Key.Key_Escape, Qt.Key.Key_F4):
            self.close()
            if event.text() and event.text().isprintable():
                QApplication.sendEvent(self._box, event)

    def _fill(self) -> None:
        state, box = self._desk.state, self._box
        named = [RollRow(each.name, each.name, each.expression) for each in state.named_rolls]
        recent = [
            RollRow(line_for(state.named_rolls, each), each.name, each.expression, number_text(int(each.total)))
            for each in state.recent_rolls
        ]
        screen, corner = box.screen().availableGeometry(), box.mapToGlobal(QPoint(0, box.height() + 2))
        room = (screen.bottom() - corner.y()) // self.named.row_size.height() - 4  # headings and help take the rest
        most = max(2, min(_ROWS_IN_VIEW, room // 2))
        self.named.fill(named, most)
        self.recent.fill(recent, most)
        self.help.setText(
            "Click or Enter rolls · Delete forgets a name" if named else "To name a roll, type: fireball = 8d6"
        )
        width = self.fontMetrics().averageCharWidth() * _WIDTH
        self._layout.invalidate()
        self.setFixedSize(width, self._layout.totalHeightForWidth(width))
        right = min(screen.right(), box.window().geometry().right()) - MARGIN
        self.move(max(screen.left(), min(corner.x(), right - width)), corner.y())
        self._mark(self._current)

    def _mark(self, number: int) -> None:
        named = len(self.named.rows)
        self._current = max(0, min(number, named + len(self.recent.rows) - 1))
        for rolls, row in ((self.named, self._current), (self.recent, self._current - named)):
            rolls.setCurrentIndex(rolls.index_of(row))  # in the other list there is no such row, which clears it
