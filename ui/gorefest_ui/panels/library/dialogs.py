"""Making, editing and tagging library entries."""

from collections.abc import Callable
from typing import Any, NamedTuple

from gorefest_desktop.campaign.people.members import check_group_size, numbered
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import checked_name, split_number
from gorefest_desktop.storage.library import Entry, parse_tags
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.desk.shared_dialogs.member_dialog import MemberDialog
from gorefest_ui.widgets.captioned_list import Caption, CaptionedList
from gorefest_ui.widgets.fields import notes_field, text_field
from gorefest_ui.widgets.kit import button, column, form, row


def new_npc_dialog(desk: AnyDesk, then: Callable[[list[Entry]], None]) -> MemberDialog:
    def save(member: Member[Any], count: int) -> None:
        troop = Troop(member.name, numbered(member, count))
        then(desk.open_campaign.library().editable().add([Encounter(member.name, (troop,))]))

    return MemberDialog(desk, "New library NPC", desk.game.blank(character=False), save, ask_count=True)


class _Person(NamedTuple):
    troop: int  # its place among the entry's troops
    member: Member[Any]


class EntryDialog(FormDialog):
    def __init__(self, desk: AnyDesk, entry: Entry) -> None:
        super().__init__(desk, "Edit a library entry")
        self._entry = entry
        self._troops = desk.open_campaign.library().editable().encounter(entry).troops
        self.name = text_field()
        self.name.setText(entry.name)
        self.name.selectAll()
        self.tags = text_field("With commas between")
        self.tags.setText(", ".join(entry.tags))
        self.notes = notes_field(entry.notes, lines=5)
        self.people = CaptionedList("Members", self._caption)
        self.people.show_afresh([_Person(n, each) for n, troop in enumerate(self._troops) for each in troop.members])
        self.people.doubleClicked.connect(self._edit_member)
        self.edit = button("Edit…", self._edit_member, "pencil", "This member’s name, stats and notes")
        self.spread = button("Copy to group", self._spread, "content-copy", "Give the whole group this member’s stats")
        self.add = button("One more", lambda: self.attempt(self._add), "plus", "Add a copy of this member")
        self.remove = button("Remove", lambda: self.attempt(self._remove), "minus")
        fields = form(("Name", self.name), ("Tags", self.tags), ("Notes", self.notes))
        tools = row(self.edit, self.spread, self.add, self.remove, None)
        self.set_body(column(fields, self.people, tools, grow=self.people))
        self.resize(560, 480)

    def submit(self) -> None:
        name = checked_name(self.name.text())
        crews = ([each.member for each in self.people.rows if each.troop == n] for n in range(len(self._troops)))
        troops = [replace(troop, members=tuple(crew)) for troop, crew in zip(self._troops, crews, strict=True) if crew]
        if len(troops) == 1 and name != self._entry.name and self._entry.name.startswith(troops[0].name):
            # The entry was named after its one NPC or group, so that is what the GM is renaming.
            members = troops[0].members
            renamed = (replace(members[0], name=name),) if len(members) == 1 else members
            troops = [replace(troops[0], name=name, members=renamed)]
        encounter = Encounter(name, tuple(troops), self.notes.toPlainText())
        self.desk.open_campaign.library().editable().edit(self._entry.id, encounter, parse_tags(self.tags.text()))

    def _caption(self, person: _Person) -> Caption:
        game, member = self.desk.game, person.member
        meters = (f"{meter.label} {meter.value}" for meter in game.meters(member))
        detail = " · ".join(filter(None, (*meters, game.subtitle(member))))
        group = self._troops[person.troop].name
        return Caption(member.name, "" if group == member.name else group, detail, member.notes)

    def _picked(self) -> tuple[int, _Person]:
        number = max(0, self.people.currentIndex().row())
        return number, self.people.rows[number]

    def _splice(self, number: int, *people: _Person) -> None:
        rows = self.people.rows
        self.people.show_rows([*rows[:number], *people, *rows[number + 1 :]])

    def _edit_member(self) -> None:
        number, person = self._picked()

        def save(member: Member[Any], _count: int) -> None:
            self._splice(number, _Person(person.troop, member))
            if len(self.people.rows) == 1 and self.name.text() == person.member.name:
                self.name.setText(member.name)

        dialog = MemberDialog(self.desk, "Edit a member", person.member, save, verb="OK")
        dialog.setParent(self, dialog.windowFlags())
        dialog.open()

    def _spread(self) -> None:
        _, (troop, model) = self._picked()
        self.people.show_rows(
            [
                _Person(troop, replace(each.member, stats=model.stats)) if each.troop == troop else each
                for each in self.people.rows
            ]
        )

    def _add(self) -> None:
        _, (troop, model) = self._picked()
        crew = [(number, each) for number, each in enumerate(self.people.rows) if each.troop == troop]
        check_group_size(len(crew) + 1)
        highest = max(1, *(split_number(each.member.name)[1] for _, each in crew))
        self._splice(*crew[-1], _Person(troop, replace(model, name=f"{split_number(model.name)[0]} {highest + 1}")))

    def _remove(self) -> None:
        if len(self.people.rows) == 1:
            raise Refusal("An entry needs at least one member.")
        self._splice(self._picked()[0])
