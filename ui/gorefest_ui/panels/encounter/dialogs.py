"""Dialogs that edit a prepared encounter, its troops and their members."""

from typing import Any

from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people.members import numbered
from gorefest_desktop.campaign.state import MAX_GROUP, Encounter, Member, Troop
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.desk.shared_dialogs.member_dialog import MemberDialog
from gorefest_ui.widgets.fields import NumberField, notes_field, text_field, tick_box
from gorefest_ui.widgets.kit import form


class _NamedDialog(FormDialog):
    def __init__(self, desk: AnyDesk, title: str, subject: Encounter[Any] | Troop[Any]) -> None:
        super().__init__(desk, title)
        self.name = text_field("Name")
        self.name.setMinimumWidth(340)
        self.name.setText(subject.name)
        self.name.selectAll()
        self.notes = notes_field(subject.notes, "For your eyes only, and printed on the sheet")


class EncounterDialog(_NamedDialog):
    def __init__(self, desk: AnyDesk, encounter: Encounter[Any]) -> None:
        super().__init__(desk, "Name and notes", encounter)
        self._encounter = encounter
        self.set_body(form(("Name", self.name), ("Notes", self.notes)))

    def submit(self) -> None:
        edited = replace(self._encounter, name=self.name.text(), notes=self.notes.toPlainText())
        self.desk.apply(lambda move: save_encounter(move, edited))


class TroopDialog(_NamedDialog):
    def __init__(self, desk: AnyDesk, encounter: Encounter[Any], troop: Troop[Any]) -> None:
        super().__init__(desk, "Edit the troop", troop)
        self._encounter, self._troop = encounter, troop
        self.count = NumberField("The head count", 1, MAX_GROUP)
        self.count.set_value(len(troop.members))
        self.alias = text_field("Their real name, unless you give one here")
        self.alias.setText(troop.alias)
        self.hidden = tick_box("Hidden: not on the player display at all", troop.hidden)
        rows = (("Name", self.name), ("How many", self.count), ("Players see", self.alias), ("", self.hidden))
        self.set_body(form(*rows, ("Notes", self.notes)))

    def submit(self) -> None:
        troop = troops.resized(troops.renamed(self._troop, self.name.text()), self.count.value())
        edited = replace(
            troop, alias=self.alias.text().strip(), hidden=self.hidden.isChecked(), notes=self.notes.toPlainText()
        )
        self.desk.apply(lambda move: troops.replace_troop(move, self._encounter, edited))


def new_npc_dialog(desk: AnyDesk) -> MemberDialog:
    """Adds to the encounter in hand, or starts one."""

    def save(member: Member[Any], count: int) -> None:
        troop = Troop(member.name, numbered(member, count))
        desk.apply(lambda move: troops.add_troop(move, desk.encounter or Encounter(troops.UNNAMED), troop))

    return MemberDialog(desk, "New NPC or group", desk.game.blank(character=False), save, verb="Add", ask_count=True)


def member_dialog(desk: AnyDesk, encounter: Encounter[Any], troop: Troop[Any], member: Member[Any]) -> MemberDialog:
    def save(edited: Member[Any], _count: int) -> None:
        desk.apply(lambda move: troops.replace_troop(move, encounter, troops.with_member(troop, edited)))

    return MemberDialog(desk, f"Edit {member.name}", member, save)


def all_members_dialog(desk: AnyDesk, encounter: Encounter[Any], troop: Troop[Any]) -> MemberDialog:
    def save(edited: Member[Any], _count: int) -> None:
        desk.apply(lambda move: troops.replace_troop(move, encounter, troops.with_all_edited(troop, edited)))

    return MemberDialog(
        desk, f"What you change here changes for all {len(troop.members)}", troops.stand_in(troop), save
    )
