"""The Library panel: NPCs, groups and encounters kept across campaigns."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QListView, QPushButton

from gorefest_desktop.storage.library import Entries, Entry
from gorefest_desktop.storage.search import Index
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.keyboard import DELETE_KEYS, ENTER_KEYS
from gorefest_ui.panels.library.entry_offers import LibraryActions
from gorefest_ui.widgets.captioned_list import Caption, CaptionedList
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, ButtonRole, boxed, button, column, hint, key_text, label, row
from gorefest_ui.widgets.offers import Offer, below, pop_up
from gorefest_ui.widgets.wrapping import WrappingRow

PAGE = 200  # rows added as the list is scrolled; Qt would otherwise lay out every match on each key press

_Key = Qt.Key
_STEPS = (_Key.Key_Up, _Key.Key_Down, _Key.Key_PageUp, _Key.Key_PageDown)
_EMPTY = (
    "Keep NPCs, groups and encounters here to use them in any campaign.\n\n"
    "Press Add to save the encounter in hand, or to make a new NPC."
)


def _caption(entry: Entry) -> Caption:
    note = entry.notes[:200].strip().partition("\n")[0]
    tags = " ".join(f"#{tag}" for tag in entry.tags)
    return Caption(entry.name, tags, " · ".join(filter(None, (entry.summary, note))), entry.notes[len(note) : 1000])


class LibraryPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._keeper = desk.open_campaign.library()
        self._index = Index()
        self._listed: Entries | None = None
        self._seen = False
        self.matches: list[Entry] = []
        self._do = do = LibraryActions(desk, self.picked, self.show_entries)

        self.search = text_field("Search names, notes and #tags")
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._search)
        self.add = self._menu_button("Add", "plus", "Put something in the library", do.for_adding)
        self.trash = button("", self._search, "delete-outline", "Show the trash")
        self.trash.setCheckable(True)
        self.list = CaptionedList("Library", _caption)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._show_menu)
        self.list.doubleClicked.connect(self._open_picked)
        self.list.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.hint = hint()
        self.read_only = label(role="warning", wrap=True)
        self.count = label(role="muted")
        self.send = self._button("Send", do.send, "", "Send a copy to the fight (Enter)", "strong")
        self.new_fight = self._button(
            "New fight",
            partial(do.send, new_fight=True),
            tip=f"Start a fight with a copy. One under way is paused. ({key_text('Shift+Return')})",
        )
        self.prepare = self._button(
            "Into the encounter",
            do.add_to_encounter,
            tip=f"Add a copy to the prepared encounter in hand ({key_text('Alt+Return')})",
        )
        self.edit = self._button("", do.edit, "pencil", "Edit stats, tags and notes (F2)")
        self.more = self._menu_button("", "dots-horizontal", "Duplicate, tag, print, export and more", do.for_picked)
        self.put_back = self._button("Put back", do.put_back, "restore", role="strong")
        self.empty_trash = self._button("Empty the trash", do.empty_trash)
        self._tools = boxed(WrappingRow(self.send, self.new_fight, self.prepare, self.edit, self.more))
        self._trash_tools = boxed(row(self.put_back, self.empty_trash, None))
        top = row(self.search, self.count, self.add, self.trash)
        foot = column(self._tools, self._trash_tools)
        layout = column(top, self.read_only, self.list, self.hint, foot, on=self, margin=MARGIN, grow=self.list)
        layout.setStretchFactor(self.hint, 1)
        for later in (self.read_only, self._tools, self._trash_tools, self.hint):
            later.hide()
        self.search.installEventFilter(self)
        self.list.installEventFilter(self)
        self._keeper.changed.connect(self._library_changed)

    def paintEvent(self, event: object) -> None:
        if not self._seen:  # a big library is read after the window has appeared, not before
            self._seen = True
            QTimer.singleShot(0, self, self.refresh)

    def refresh(self) -> None:
        if self._seen and self._listed is not self._keeper.library.entries:
            picked, place = self.picked(), self.list.currentIndex().row()
            self._list_matches(len(self.list.rows))
            self._pick(picked, otherwise=place)

    def take_focus(self) -> None:
        self._seen = True
        self.refresh()
        self.search.setFocus()
        self.search.selectAll()

    def picked(self) -> list[Entry]:
        spans = self.list.selectionModel().selection()
        numbers = {n for i in range(spans.count()) for n in range(spans.at(i).top(), spans.at(i).bottom() + 1)}
        return [self.list.rows[number] for number in sorted(numbers)]

    def show_entries(self, entries: Sequence[Entry]) -> None:
        """Pick these, clearing a search that would hide them."""
        self.trash.setChecked(False)
        self._search()
        if not {entry.id for entry in entries} <= {entry.id for entry in self.matches}:
            self.search.clear()
        self._pick(entries)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        action = self._key_action(event, in_list=watched is self.list)
        if action is None:
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.desk.attempt(action)
        event.accept()  # which also keeps the key from the window's commands
        return True

    def _key_action(self, event: QKeyEvent, *, in_list: bool) -> Callable[[], object] | None:
        trash, key, modifiers = self.trash.isChecked(), event.key(), event.modifiers()
        if key in ENTER_KEYS and not modifiers & Qt.KeyboardModifier.ControlModifier:
            if modifiers & Qt.KeyboardModifier.AltModifier and not trash:
                return self._do.add_to_encounter
            new_fight = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
            return self._do.put_back if trash else partial(self._do.send, new_fight=new_fight)
        if key == _Key.Key_F2:
            return self._do.edit
        if not in_list:
            return partial(QApplication.sendEvent, self.list, event) if key in _STEPS else None
        if key in DELETE_KEYS:
            return (lambda: None) if trash else self._do.trash
        return self._pick_all if event.matches(QKeySequence.StandardKey.SelectAll) else None

    def _button(
        self, text: str, action: Callable[[], object], icon: str = "", tip: str = "", role: ButtonRole = "plain"
    ) -> QPushButton:
        return button(text, partial(self.desk.attempt, action), icon, tip, role)

    def _menu_button(self, text: str, icon: str, tip: str, offers: Callable[[], Sequence[Offer]]) -> QPushButton:
        made = button(text, lambda: pop_up(self, offers(), below(made)), icon, tip)
        return made

    def _show_menu(self, at: QPoint) -> None:
        offers = self._do.for_trashed() if self.trash.isChecked() else self._do.for_picked()
        pop_up(self, offers, self.list.viewport().mapToGlobal(at))

    def _open_picked(self) -> None:
        self.desk.attempt(self._do.edit)

    def _library_changed(self) -> None:
        self._listed = None
        if self.isVisible() and not self.visibleRegion().isEmpty():
            self.refresh()

    def _search(self) -> None:
        self._list_matches(PAGE)
        self._pick(())

    def _list_matches(self, shown: int) -> None:
        self._listed = self._keeper.library.entries
        self._index.update(self._listed)
        trash, query = self.trash.isChecked(), self.search.text()
        self.matches = self._index.search(query, trashed=trash)
        self.list.clearSelection()
        self.list.show_rows(self.matches[: max(shown, PAGE)])
        self.list.setVisible(bool(self.matches))
        self.hint.setVisible(not self.matches)
        self.hint.setText("Nothing matches." if query.strip() else "The trash is empty." if trash else _EMPTY)
        self.count.setText(counted(len(self.matches), "entry", "entries") if self.matches else "")
        self.read_only.setText(self._keeper.read_only)
        self.read_only.setVisible(bool(self._keeper.read_only))
        self._tools.setVisible(bool(self.matches) and not trash)
        self._trash_tools.setVisible(bool(self.matches) and trash)

    def _pick(self, entries: Sequence[Entry], otherwise: int = 0) -> None:
        """Select the entries that are listed, or else one row by its number."""
        wanted = {entry.id for entry in entries}
        numbers = [number for number, entry in enumerate(self.matches) if entry.id in wanted] if wanted else []
        if not self.matches:
            return
        numbers = numbers or [max(0, min(otherwise, len(self.matches) - 1))]
        self._list_up_to(numbers[-1] + 1)
        selection, start = QItemSelection(), numbers[0]
        for number, following in zip(numbers, [*numbers[1:], -1], strict=True):
            if following != number + 1:
                selection.select(self.list.index_of(start), self.list.index_of(number))
                start = following
        self.list.setCurrentIndex(self.list.index_of(numbers[0]))
        self.list.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _pick_all(self) -> None:
        self._list_up_to(len(self.matches))
        self.list.selectAll()

    def _scrolled(self, position: int) -> None:
        if position and position == self.list.verticalScrollBar().maximum():
            self._list_up_to(len(self.list.rows) + PAGE)

    def _list_up_to(self, count: int) -> None:
        if count > len(self.list.rows):
            self.list.show_rows(self.matches[:count])
