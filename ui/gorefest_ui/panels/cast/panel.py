"""The Cast panel: one record for each named NPC."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QItemSelectionModel, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy

from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.wording import folded, listed
from gorefest_ui.desk.cast_actions import into_encounter, into_scene
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.keyboard import DELETE_KEYS, ENTER_KEYS
from gorefest_ui.panels.cast import offers
from gorefest_ui.panels.cast.cast_list import CastList, cast_row
from gorefest_ui.panels.cast.record import Record
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, ButtonRole, boxed, button, column, hint, isolated, key_text, label, row
from gorefest_ui.widgets.offers import below, pop_up
from gorefest_ui.widgets.wrapping import WrappingRow

Deed = Callable[[AnyDesk, Sequence[str]], object]

_Key = Qt.Key
_EMPTY = (
    "NPCs with names join the cast when they survive a scene, and come back as they left.\n\n"
    "Add anyone else from a scene, an encounter or the library, or press New."
)
_LEFTOVERS = "The nameless survivors of a scene wait here until another scene leaves some."


class CastPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._listed: object = None
        self._listed_state = desk.state
        self._syncing = False
        self.search = text_field("Search names, notes and scenes")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._search)
        self.list, self.record, self.hint = CastList(desk), Record(desk), hint()
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(lambda at: self._show_menu(self.list.viewport().mapToGlobal(at)))
        self.list.doubleClicked.connect(lambda: self._do(offers.edit))
        self.list.selectionModel().selectionChanged.connect(self._show_record)
        self.leftovers = label(role="muted", yielding=True)
        fates = button("Left over ▾", lambda: pop_up(self, offers.leftover_offers(desk), below(fates)), tip=_LEFTOVERS)
        self._left = boxed(row(fates, self.leftovers, grow=self.leftovers))
        self.more = button("", lambda: self._show_menu(below(self.more)), "dots-horizontal", "Side, recovery and more")
        tools = WrappingRow(
            self._button("Into the scene", into_scene, "", "As they are, wounds and all (Enter)", "strong"),
            self._button(
                "Into the encounter", into_encounter, "", f"The prepared one in hand ({key_text('Shift+Return')})"
            ),
            self._button("", offers.edit, "pencil", "Edit their face, stats, gear and notes (F2)"),
            self.more,
        )
        self._tools = boxed(tools)
        top = row(self.search, desk.stage.commands.button("new-cast-member", "New"))
        layout = column(top, self.list, self.hint, self.record, self._tools, self._left, on=self, margin=MARGIN)
        for part, share in ((self.list, 5), (self.hint, 5), (self.record, 4)):
            layout.setStretchFactor(part, share)
        self.search.installEventFilter(self)
        self.list.installEventFilter(self)

    def refresh(self) -> None:
        state = self.desk.state
        people = [id(state.members[each]) for each in state.cast]
        places = [(scene.title, scene.combatants) for scene in state.scenes.values()]
        listing = (people, state.cast, id(state.combatants), places, state.focus, self.search.text())
        if self._listed != listing:
            self._listed, self._listed_state = listing, state  # keeps alive what is named by id
            self._list(self.list.picked())
        self.record.refresh()
        left = state.leftovers.troops if state.leftovers else ()
        self.leftovers.setText(listed([f"{isolated(each.name)} ×{len(each.members)}" for each in left]))
        self._left.setVisible(bool(left))

    def go_to(self, thing_id: str) -> None:
        self.show_member(thing_id)

    def take_focus(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def show_member(self, member_id: str) -> None:
        self.search.clear()
        self._list([member_id])

    def _search(self, text: str) -> None:
        self.refresh()
        if text:
            self._list(())  # the best match, and not whoever was picked before
            self.record.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        action = self._key_action(event, in_list=watched is self.list)
        if action is None:
            return False
        if event.type() == QEvent.Type.KeyPress:
            action()
        event.accept()  # which also keeps the key from the window's commands
        return True

    def _send_in(self) -> None:
        self._do(into_scene)
        self.desk.stage.stop_typing()  # the next key is for the fight

    def _key_action(self, event: QKeyEvent, *, in_list: bool) -> Callable[[], object] | None:
        key, modifiers = event.key(), event.modifiers()
        if key in ENTER_KEYS and not modifiers & Qt.KeyboardModifier.ControlModifier:
            return partial(self._do, into_encounter) if modifiers & Qt.KeyboardModifier.ShiftModifier else self._send_in
        if key == _Key.Key_F2:
            return partial(self._do, offers.edit)
        if in_list:
            return partial(self._do, offers.release) if key in DELETE_KEYS else None
        return partial(QApplication.sendEvent, self.list, event) if key in (_Key.Key_Up, _Key.Key_Down) else None

    def _button(self, text: str, deed: Deed, icon: str, tip: str, role: ButtonRole = "plain") -> QPushButton:
        return button(text, partial(self._do, deed), icon, tip, role)

    def _do(self, deed: Deed) -> None:
        self.record.notes.keep()
        if picked := self.list.picked():
            deed(self.desk, picked)

    def _show_menu(self, at: QPoint) -> None:
        self._do(lambda desk, picked: pop_up(self, offers.cast_offers(desk, picked), at))

    def _list(self, wanted: Sequence[str]) -> None:
        """The living first, by name. Those `wanted` are picked if they are listed, and otherwise the first."""
        state, words = self.desk.state, folded(self.search.text()).split()
        rows = [cast_row(state, each) for each in state.cast if not words or _matches(state, each, words)]
        rows.sort(key=lambda each: (each.member.status == "dead", folded(each.member.name)))
        rows.sort(key=lambda each: not all(word in folded(each.member.name) for word in words))
        numbers = [number for number, each in enumerate(rows) if each.member.id in wanted] or [0][: len(rows)]
        self._syncing = True
        self.list.show_rows(rows)
        if self.list.picked() != [rows[number].member.id for number in numbers]:
            self.list.clearSelection()
            flag = QItemSelectionModel.SelectionFlag.Select
            for number in reversed(numbers):
                self.list.selectionModel().setCurrentIndex(self.list.index_of(number), flag)
        self._syncing = False
        for part in (self.list, self.record, self._tools):
            part.setVisible(bool(rows))
        self.hint.setVisible(not rows)
        self.hint.setText("Nobody matches." if state.cast else _EMPTY)
        self._show_record()

    def _show_record(self) -> None:
        if not self._syncing and (picked := self.list.picked()):
            self.record.show_member(picked[0])


def _matches(state: AnyCampaign, member_id: str, words: Sequence[str]) -> bool:
    member, scenes = state.members[member_id], (each.title for each in state.cast[member_id])
    text = folded(" ".join((member.name, member.notes, member.gear, cast_row(state, member_id).detail, *scenes)))
    return all(word in text for word in words)
