"""What can be done with the entries picked in the library."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.encounters.troops import add_troops
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.staging.scenes import send_encounter
from gorefest_desktop.campaign.state import Encounter, Side
from gorefest_desktop.errors import Refusal
from gorefest_desktop.notebook.adventures import keep_notes
from gorefest_desktop.storage.library import Entry
from gorefest_desktop.wording import counted, listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import ask_for_file
from gorefest_ui.desk.shared_dialogs.library_saving import tags_dialog
from gorefest_ui.desk.shared_dialogs.restore_dialog import RestoreDialog
from gorefest_ui.notice import Notice
from gorefest_ui.panels.library.dialogs import EntryDialog, new_npc_dialog
from gorefest_ui.persistence.paths import EXPORT_FILES, EXPORT_SUFFIX
from gorefest_ui.widgets.kit import key_text
from gorefest_ui.widgets.offers import Offer

MOST_AT_ONCE = 100  # into a campaign; a slip of Select All must not put the whole library in a fight


class LibraryActions:
    def __init__(
        self, desk: AnyDesk, picked: Callable[[], Sequence[Entry]], show: Callable[[Sequence[Entry]], None]
    ) -> None:
        self._desk = desk
        self._keeper = desk.open_campaign.library()
        self._picked = picked
        self._show = show

    def offer(self, text: str, action: Callable[[], object], tip: str = "") -> Offer:
        return Offer(text, partial(self._desk.attempt, action), tip)

    def for_adding(self) -> list[Offer]:
        desk = self._desk
        return [
            self.offer("A new NPC or group…", lambda: new_npc_dialog(self._desk, self._show).open()),
            self.offer("The prepared encounter in hand", partial(desk.run, "library-save-encounter")),
            self.offer("The NPCs selected in the fight", partial(desk.run, "library-save-selection")),
            self.offer("From an exported file…", partial(desk.run, "import-file")),
            self.offer("From a backup…", lambda: RestoreDialog(desk, "library").open()),
        ]

    def for_picked(self) -> list[Offer]:
        return [
            self.offer("Send to the fight\tEnter", self.send),
            self.offer("Send as allies", partial(self.send, "ally")),
            self.offer(f"Start a new fight\t{key_text('Shift+Return')}", partial(self.send, new_fight=True)),
            self.offer(f"Add to the encounter in hand\t{key_text('Alt+Return')}", self.add_to_encounter),
            self.offer("Copy to the prepared encounters", self.prepare),
            self.offer("Make one of the cast", self.add_to_cast),
            self.offer("Edit…\tF2", self.edit),
            self.offer("Add tags…", lambda: tags_dialog(self._desk, self._entries()).open()),
            self.offer("Duplicate", lambda: self._show(self._keeper.editable().duplicate(self._entries()))),
            self.offer("Print…", self.print),
            self.offer("Export…", self.export),
            self.offer("Move to the trash\tDel", self.trash),
        ]

    def for_trashed(self) -> list[Offer]:
        return [self.offer("Put back\tEnter", self.put_back), self.offer("Empty the trash", self.empty_trash)]

    def send(self, side: Side = "foe", *, new_fight: bool = False) -> None:
        encounters = self._encounters()
        names = listed([each.name for each in encounters])

        def send_all(move: Move[Any, Any, Any]) -> None:
            for number, encounter in enumerate(encounters):
                send_encounter(move, encounter, side, new_fight=new_fight and not number)
                if side == "foe":
                    keep_notes(move, encounter)
            move.label = f"send in {names}"

        desk = self._desk
        if desk.do(send_all):
            play = (("Go to the fight", partial(desk.stage.show_workspace, "play")),)
            desk.notify(Notice(f"Sent in: {names}", "info", () if desk.stage.workspace == "play" else play))

    def prepare(self) -> None:
        encounters = self._encounters()
        if self._desk.do(lambda move: [save_encounter(move, each) for each in encounters]):
            self._desk.pick_encounter(self._desk.state.prepared[-1].id)
            self._desk.notify(f"Prepared: {listed([each.name for each in encounters])}")

    def add_to_encounter(self) -> None:
        """With none in hand, they start one."""
        desk, encounters = self._desk, self._encounters()
        if desk.do(add_troops, desk.encounter, [troop for each in encounters for troop in each.troops]):
            desk.notify(f"In {desk.need_encounter().name}: {listed([each.name for each in encounters])}")

    def add_to_cast(self) -> None:
        desk, known = self._desk, self._desk.state.cast
        if desk.do(cast.adopt_copies, [troop for each in self._encounters(as_copies=True) for troop in each.troops]):
            names = listed([desk.state.members[each].name for each in desk.state.cast if each not in known])
            desk.notify(Notice(f"In the cast: {names}", "info", (("Show the cast", partial(desk.run, "show-cast")),)))

    def edit(self) -> None:
        EntryDialog(self._desk, self._entries()[0]).open()

    def print(self) -> None:
        from gorefest_ui.sheets.dialog import SheetDialog

        library = self._keeper.library
        SheetDialog(self._desk, [library.encounter(each) for each in self._entries()]).open()

    def export(self) -> None:
        entries = self._entries()

        def write(path: Path) -> None:
            self._keeper.export(entries, path)
            self._desk.notify(f"{counted(len(entries), 'entry', 'entries')} exported to {path}")

        name = entries[0].name if len(entries) == 1 else f"{self._desk.game.title} library"
        ask_for_file(self._desk, "Export from the library", EXPORT_FILES, write, name + EXPORT_SUFFIX)

    def trash(self) -> None:
        entries = self._entries()
        self._set_trashed(entries, True)
        undo = ("Put back", partial(self._desk.attempt, partial(self._set_trashed, entries, False)))
        self._desk.notify(Notice(f"In the trash: {listed([each.name for each in entries])}", "info", (undo,)))

    def put_back(self) -> None:
        self._set_trashed(self._entries(), False)

    def empty_trash(self) -> None:
        self._keeper.editable().empty_trash()
        self._desk.notify("The trash is empty. Undo brings back what was in it.")

    def _set_trashed(self, entries: Sequence[Entry], trashed: bool) -> None:
        self._keeper.editable().set_trashed([entry.id for entry in entries], trashed)
        if not trashed:
            self._desk.notify(f"Back in the library: {listed([each.name for each in entries])}")

    def _entries(self) -> Sequence[Entry]:
        if entries := self._picked():
            return entries
        raise Refusal("Pick something in the library first.")

    def _encounters(self, *, as_copies: bool = False) -> list[Encounter[Any]]:
        entries = self._entries()
        if len(entries) > MOST_AT_ONCE:
            raise Refusal(f"At most {MOST_AT_ONCE} entries can go into a campaign at once, not {len(entries):,}.")
        return [self._keeper.library.taken_out(entry, None if as_copies else self._desk.state) for entry in entries]
