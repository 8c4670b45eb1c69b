"""The field itself: rolling a line, recalling earlier ones and completing names."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMoveEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from gorefest_desktop.campaign.rolls.free_roll import roll_line
from gorefest_desktop.campaign.rolls.roll_line import completion, has_nothing_to_roll, line_for
from gorefest_desktop.dice import DiceError
from gorefest_desktop.dice.foreign import remark
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice
from gorefest_ui.shell.roll_box.reading import ReadingNote, reading
from gorefest_ui.theme import colours, following, icon
from gorefest_ui.widgets.kit import LabelRole, tooltip
from gorefest_ui.widgets.line_field import BEGIN_WORDS, is_in_a_word

if TYPE_CHECKING:
    from gorefest_ui.shell.roll_box.drop_down import DropDown

_HELP = "Dice such as 3d6+2, or a name: fireball = 8d6\n↑ earlier rolls · ↓ the list"
_AWAY_FOR_A_MOMENT = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class RollBox(QLineEdit):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self.note: ReadingNote | None = None  # built when there is first something to say
        self._refused = False  # Enter has been pressed on this very text
        self._unwanted = ""  # why no roll took the digit that began this line
        self._caught_in: object = None  # the state in which none did
        self._walk: list[str] = []  # while recalling: what was being typed, then earlier lines
        self._steps_back = 0
        self.setPlaceholderText("Roll: 3d6+2  ( / )")
        self.setAccessibleName("Roll any dice")
        self.setToolTip(tooltip(f"{desk.stage.commands.tip('roll-box')}\n{_HELP}"))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        arrow = self.addAction(icon("chevron-down"), QLineEdit.ActionPosition.TrailingPosition)
        following(self, lambda: arrow.setIcon(icon("chevron-down", colours().muted)))
        arrow.setToolTip("Named and recent rolls (↓)")
        arrow.triggered.connect(self._drop)
        self.returnPressed.connect(self._roll)
        self.textEdited.connect(self._edited)

    @cached_property
    def drop_down(self) -> "DropDown":
        from gorefest_ui.shell.roll_box.drop_down import DropDown

        return DropDown(self._desk, self, self._roll_again)

    def refresh(self) -> None:
        """An undo can change the history and the names under the GM's fingers."""
        self._walk = []
        if self._caught_in is not self._desk.state and self._is_a_stray_call():
            self._drop_the_call()
        self._show_reading()

    def catch(self, digit: str, why: str) -> None:
        """A digit that no roll was waiting for. It may yet become dice, as in 2d6."""
        self.activateWindow()  # a floating panel may have the keyboard
        self.setFocus()
        if not self._is_a_stray_call():
            self.selectAll()
        self._unwanted, self._caught_in = why, self._desk.state
        self.insert(digit)
        if not self.hasFocus():
            self._desk.notify(Notice(why, "error"))

    def sizeHint(self) -> QSize:
        """Room for a name and its dice, which a crowded toolbar may take back."""
        return QSize(self.fontMetrics().horizontalAdvance("0") * 21, super().sizeHint().height())

    def event(self, event: QEvent) -> bool:
        tab = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Tab
        if tab and self._is_completing():
            self.end(False)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Up:
            self._recall(1)
        elif key == Qt.Key.Key_Down and self._walk and self._steps_back:
            self._recall(-1)
        elif key in (Qt.Key.Key_Down, Qt.Key.Key_F4):
            if not event.isAutoRepeat():
                self._drop()
        elif self._passes_the_turn(event):
            self._desk.run("next-turn")
        else:
            super().keyPressEvent(event)
            if event.text() and event.text().isprintable():  # so that Backspace can take a completion away
                self._complete()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._show_reading()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._walk = []
        if not self._is_a_stray_call():
            self._unwanted = ""
        elif event.reason() in _AWAY_FOR_A_MOMENT:
            self.selectAll()  # the next digit begins another line
        else:
            self._put("")
        self._say("")

    def moveEvent(self, event: QMoveEvent) -> None:
        if self.note:
            self.note.place()

    def _edited(self) -> None:
        self._refused = False
        if not self.text()[:1].isdigit():
            self._unwanted = ""
        self.refresh()

    def _put(self, line: str) -> None:
        self.setText(line)
        self._refused, self._unwanted = False, ""
        self._show_reading()

    def _recall(self, step: int) -> None:
        if not self._walk:
            state = self._desk.state
            earlier = list(dict.fromkeys(line_for(state.named_rolls, each) for each in state.recent_rolls))
            # The last roll stays in the field, and a key that brought it back would seem to do nothing.
            self._walk, self._steps_back = [self.text(), *earlier[earlier[:1] == [self.text()] :]], 0
        self._steps_back = min(self._steps_back + step, len(self._walk) - 1)
        self._put(self._walk[self._steps_back])

    def _complete(self) -> None:
        typed = self.text()
        if self.cursorPosition() == _units(typed) and (rest := completion(self._desk.state.named_rolls, typed)):
            self.insert(rest)
            self.setSelection(_units(typed), _units(rest))

    def _is_completing(self) -> bool:
        return self.selectionStart() > 0 and self.selectionEnd() == _units(self.text())

    def _drop(self) -> None:
        self.setFocus()
        self.selectAll()
        self._say("")
        self.drop_down.drop()

    def _roll_again(self, line: str) -> None:
        self._put(line)
        self._roll()

    def _roll(self) -> None:
        desk, text = self._desk, self.text()
        if self._is_a_stray_call():
            desk.notify(Notice(f"“{text.strip()}” was not used. {self._unwanted}", "error"))
            self._drop_the_call()
            return
        try:
            desk.apply(lambda move: roll_line(move, text))
        except DiceError as error:
            self._refused = True
            self.setCursorPosition(_units(text[: error.position]))
            self._say(str(error), "error")
            return
        desk.stage.stop_typing()
        rolled = desk.state.recent_rolls[0]
        self._put(line_for(desk.state.named_rolls, rolled))  # which also hands Ctrl+Z back to the campaign
        told, caution = desk.history.log.lines[-1].text, remark(rolled.expression)
        desk.notify(Notice(f"{told}\n{caution}", "warning") if caution else told)

    def _is_a_stray_call(self) -> bool:
        return bool(self._unwanted) and has_nothing_to_roll(self._desk.state.named_rolls, self.text())

    def _passes_the_turn(self, event: QKeyEvent) -> bool:
        """The note names that key."""
        keys = set(self._desk.stage.commands.letters("next-turn")) - set(BEGIN_WORDS)
        if event.text().lower() not in keys or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return False
        typed = self.text()[: self.selectionStart()] if self._is_completing() else self.text()
        begins_a_name = completion(self._desk.state.named_rolls, typed + event.text())
        return self._is_a_stray_call() and not (is_in_a_word(typed) or begins_a_name)

    def _drop_the_call(self) -> None:
        self._desk.stage.stop_typing()
        self._put("")

    def _show_reading(self) -> None:
        if not self.hasFocus():
            return
        if not self.text().strip():
            self._say(_HELP, "muted")
            return
        if self._is_a_stray_call():
            self._say(f"This box rolls dice, such as 2d6. Esc leaves it.\n{self._unwanted}", "warning")
            return
        try:
            self._say(*reading(self._desk.state.named_rolls, self.text()))
        except DiceError as error:
            self._say(str(error), "error" if self._refused else "muted")  # half a line is no mistake yet

    def _say(self, text: str, role: LabelRole = "plain") -> None:
        if text and self.note is None:
            self.note = ReadingNote(self)
        if self.note:
            self.note.show_text(text, role)
        self.setAccessibleDescription(text)


def _units(text: str) -> int:
    """Qt counts an emoji as two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
