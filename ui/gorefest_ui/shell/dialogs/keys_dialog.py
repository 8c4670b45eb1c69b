"""Changing the keys of the open campaign's game."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QKeyCombination, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.errors import Refusal
from gorefest_desktop.wording import folded
from gorefest_ui import keyboard
from gorefest_ui.desk.commands import MENUS
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.desk.keymap import FIXED, clash, holders, keys_in_effect
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_box, draw_text
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, button, column, key_text, label, row, set_role, sized
from gorefest_ui.widgets.rows import RowList
from gorefest_ui.widgets.steering import Steering

_Key, _Held = Qt.Key, Qt.KeyboardModifier
_MODIFIERS = (_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta, _Key.Key_CapsLock)
_MOVING = ("Up", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDown", "Space", "Return", "Enter")
_EDITING = ("Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X")
_OF_A_MAC = ("Ctrl+Tab", "Ctrl+Space", "Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+`", "Ctrl+Shift+Q")
_OF_A_PC = ("Alt+Tab", "Alt+F4", "Alt+Space")
_HELP = "Pick a command and press Enter, then its new key."


class KeyRow(NamedTuple):
    id: str
    title: str
    menu: str
    keys: str
    note: str
    robbed: bool  # another command has a key that is usually its own


class KeyList(RowList[KeyRow]):
    def describe(self, row: KeyRow) -> str:
        return " · ".join(filter(None, (row.title, row.menu, row.keys or "no key", row.note)))

    def paint_row(self, painter: QPainter, rect: QRect, row: KeyRow, selected: bool) -> None:
        colour, measure = self.colours, self.fontMetrics().horizontalAdvance
        if selected:
            draw_box(painter, rect, colour.selected)
        line = rect.adjusted(MARGIN, 0, -MARGIN, 0)
        draw_text(painter, line, row.menu, colour.muted)
        line.setLeft(line.left() + max(map(measure, MENUS)) + 2 * MARGIN)
        draw_text(painter, line, row.keys, colour.text, RIGHT)
        line.setRight(line.right() - measure(row.keys) - 2 * MARGIN)
        draw_text(painter, line, row.title, colour.text)
        line.setLeft(line.left() + measure(row.title) + 2 * MARGIN)
        draw_text(painter, line, row.note, colour.warning if row.robbed else colour.muted, RIGHT)


class KeyCatcher(QLineEdit):
    """Takes any key but Tab, which moves on. Esc gives up."""

    caught = Signal(str)
    given_up = Signal()

    def __init__(self) -> None:
        super().__init__(readOnly=True, placeholderText="New key")
        self.setAccessibleName("New key")
        self.setProperty("keeps_keys", True)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event = keyboard.as_latin(event) or event
        if event.key() == _Key.Key_Escape:
            self.given_up.emit()
        elif event.key() not in _MODIFIERS and (key := _spelt(event)):
            self.caught.emit(key)


def _spelt(event: QKeyEvent) -> str:
    """A sign is kept without the Shift or AltGr that makes it on this layout."""
    key, held = event.key(), event.modifiers() & (keyboard.COMMAND_KEYS | _Held.ShiftModifier)
    if keyboard.types_with_modifier(event):
        key, held = ord(event.text().upper()[0]), _Held.NoModifier
    elif _Key.Key_Space < key < _Key.Key_Escape and not chr(key).isalpha():
        held &= ~_Held.ShiftModifier
    dead = _Key.Key_Multi_key <= key <= _Key.Key_Dead_Longsolidusoverlay or key in (0, _Key.Key_unknown)
    return "" if dead else QKeySequence(QKeyCombination(held, _Key(key))).toString()


def _require_free(key: str) -> None:
    shown = key_text(key)
    if key.isdecimal():
        raise Refusal(f"{shown} is kept for typing real dice.")
    if key.removeprefix("Shift+") in _MOVING or key in _EDITING:
        raise Refusal(f"{shown} is kept for lists and fields.")
    if key in (_OF_A_MAC if keyboard.SYSTEM == "darwin" else _OF_A_PC):
        raise Refusal(f"{shown} belongs to the system.")
    if QKeySequence(key).toString() != key:  # as with the Turkish İ
        raise Refusal(f"{key} cannot be kept in the settings.")


class KeysDialog(FormDialog):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, f"Change the keys of {desk.game.title}")
        registry = desk.stage.commands
        self._commands = sorted(
            (each for each in registry.commands.values() if each.id not in FIXED), key=lambda c: MENUS.index(c.menu)
        )
        self._titles = {each.id: each.title.rstrip("…") for each in registry.commands.values()}
        self._usual = registry.usual_keys
        self._chosen = desk.stage.preferences.chosen_keys(desk.game.id)
        self.search = text_field("Find a command or a key")
        self.search.textChanged.connect(self._search)
        self.list = sized(KeyList(), letters=72, lines=16, least=True)
        self.list.setAccessibleName("Commands")
        self.list.doubleClicked.connect(self._listen)
        Steering(self.search, self.list)
        self.catcher = sized(KeyCatcher(), letters=16)
        self.catcher.caught.connect(self._take)
        self.catcher.given_up.connect(self._give_up)
        self.status = sized(label(_HELP, "muted", wrap=True), lines=2.2, least=True)
        self.status.setAlignment(Qt.AlignmentFlag.AlignTop)
        tools = row(
            self.catcher,
            button("No key", lambda: self._take("")),
            button("Usual key", self._reset),
            None,
            button("Reset all", self._reset_all),
        )
        self.set_body(column(self.search, self.list, tools, self.status, grow=self.list))
        self._search()

    def submit(self) -> None:
        if self._chosen != self.desk.stage.preferences.chosen_keys(self.desk.game.id):
            self.desk.stage.preferences.choose_keys(self.desk.game.id, self._chosen)
            self.desk.stage.rebind()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in keyboard.ENTER_KEYS and self.focusWidget() in (self.search, self.list):
            self._listen()
        else:
            super().keyPressEvent(event)

    def _search(self) -> None:
        """A key typed as it is written comes first."""
        query = folded(self.search.text().strip())
        keyed, named = [], []
        for each in self._rows():
            if query and query in folded(each.keys).split(" or "):
                keyed.append(each)
            elif all(word in folded(f"{each.menu} {each.title} {each.note}") for word in query.split()):
                named.append(each)
        self.list.show_rows(keyed + named)
        self.list.setCurrentIndex(self.list.index_of(0))

    def _rows(self) -> list[KeyRow]:
        keys, rows = keys_in_effect(self._usual, self._chosen), []
        for each in self._commands:
            usual = self._usual[each.id]
            takers = [(key, taker) for key in usual for taker in holders(keys, key) if taker != each.id]
            robbed = bool(takers) and not self._chosen.get(each.id)
            note = f"usually {_either(usual) or 'none'}" if each.id in self._chosen else ""
            if robbed:
                note = f"{key_text(takers[0][0])} went to {self._titles[takers[0][1]]}"
            rows.append(KeyRow(each.id, self._titles[each.id], each.menu, _either(keys[each.id]), note, robbed))
        return rows

    def _listen(self) -> None:
        if current := self.list.current_row():
            self.catcher.setFocus()
            self._say(f"Press the new key for {current.title}, or Esc to leave it.")

    def _give_up(self) -> None:
        self.search.setFocus()
        self._say(_HELP)

    def _take(self, key: str) -> None:
        if not (current := self.list.current_row()):
            return
        try:
            _require_free(key)
        except Refusal as refusal:
            self._say(f"{refusal} Press another.", "error")
            return
        self._assign(current, (key,))

    def _reset(self) -> None:
        if current := self.list.current_row():
            self._assign(current, self._usual[current.id])

    def _assign(self, current: KeyRow, wanted: tuple[str, ...]) -> None:
        before = keys_in_effect(self._usual, self._chosen)
        losers = dict.fromkeys(each for key in wanted for each in holders(before, key) if each != current.id)
        self._chosen = {
            command: "" if any(clash(key, each) for each in wanted) else key
            for command, key in self._chosen.items()
            if command != current.id
        }
        if wanted != self._usual[current.id] and (any(wanted) or self._usual[current.id]):
            self._chosen[current.id] = wanted[0]
        said = f"{current.title} now has {_either(wanted) or 'no key'}."
        if losers:
            self._say(f"{said} That takes it from {', '.join(self._titles[each] for each in losers)}.", "warning")
        else:
            self._say(said)
        self._redraw()
        self.confirm.setFocus()

    def _reset_all(self) -> None:
        self._chosen = {}
        self._say("Every command has its usual key.")
        self._redraw()

    def _redraw(self) -> None:
        """The rows that were found stay, and any command that has lost a key joins them."""
        rows = {each.id: each for each in self._rows()}
        listed = [rows.pop(each.id) for each in self.list.rows]
        self.list.show_rows(listed + [each for each in rows.values() if each.robbed])

    def _say(self, text: str, role: str = "muted") -> None:
        self.status.setText(text)
        set_role(self.status, role)


def _either(keys: tuple[str, ...]) -> str:
    return " or ".join(dict.fromkeys(key_text(key) for key in keys if key))
