"""Reading all of a roster, or none."""

import dataclasses
import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Generic, NamedTuple

from gorefest_desktop.campaign.people.members import numbered
from gorefest_desktop.campaign.state import MAX_GROUP, MAX_PARTY, Member, S, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import checked_name
from gorefest_desktop.rosters import cells, doubts
from gorefest_desktop.rosters.columns import ONE_SKILL
from gorefest_desktop.rosters.files.sheet import MAX_ROWS, Sheet, Unsaved, cell_at, joined, one_cell
from gorefest_desktop.rosters.form import RosterForm
from gorefest_desktop.rosters.layout.finding import Choices, Layout, find_layout
from gorefest_desktop.rosters.layout.table import Record, Table
from gorefest_desktop.rosters.row import Cell, Row, skill_key
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

_SUMMARIES = {"total", "totals", "grandtotal", "subtotal", "sum", "average", "partytotal", "partysp"}
_PROBLEMS_NAMED = 5
_FEW_COLUMNS = 3


class Unclear(Refusal):
    """The GM can settle it by saying which column is which."""


class Roster(NamedTuple, Generic[S]):
    characters: list[Member[S]]
    npcs: list[Troop[S]]
    warnings: list[str]


class _Entry(NamedTuple, Generic[S]):
    person: Member[S]
    group: str
    group_notes: str
    copies: int


def read_sheets(sheets: Sequence[Sheet], form: RosterForm[S], choices: Choices | None = None) -> Roster[S]:
    choices = choices or Choices()
    layout = find_layout(sheets, form, choices)
    if layout.tables and layout.unmatched:
        raise Refusal(f"There is no column called {listed([f'“{label}”' for label in layout.unmatched])}.")
    return read_layout(layout, form, npcs=choices.npcs)


def read_layout(
    layout: Layout, form: RosterForm[S], *, npcs: bool = False, left_out: Collection[str] = ()
) -> Roster[S]:
    """`left_out` holds the whereabouts of lines."""
    if not any(any(table.fields) for table in layout.tables):
        kind = Unclear if layout.tables else Refusal
        raise kind(f"No row of headings was found. A roster needs one, such as: {form.usual_headings()}.")
    reading = _Reading(form, layout, npcs)
    for table in layout.tables:
        kept = [record for record in table.records if table.whereabouts(record) not in left_out]
        if kept or not table.records:
            reading.take(dataclasses.replace(table, records=kept))
    return reading.roster()


class _Reading(Generic[S]):
    def __init__(self, form: RosterForm[S], layout: Layout, npcs: bool) -> None:
        self._form, self._tables, self._all_npcs = form, layout.tables, npcs
        self._several_sheets = len({table.sheet for table in layout.tables}) > 1
        self._unlike_tables = len({tuple(table.fields) for table in layout.tables}) > 1
        self._any_roster = any(form.vital_in(table.fields) for table in layout.tables)
        self._characters: list[Member[S]] = []
        self._npcs: list[_Entry[S]] = []
        self._problems: list[str] = []
        self._warnings = list(layout.notes)
        self._unused: dict[tuple[str, bool], list[str]] = {}

    def take(self, table: Table) -> None:
        fields = [field for field in table.fields if field]
        if self._any_roster and not self._form.vital_in(fields) and len(fields) <= _FEW_COLUMNS:
            lacking = self._form.columns.heading(self._form.vitals[0])
            first = listed([filled[0][:30] for record in table.records if (filled := record.filled())])
            self._warnings.append(f"{self._at(table, table.line)} heads a table with no {lacking}. Left out: {first}.")
            return
        self._check_columns(table, fields)
        indexes: dict[str, list[int]] = {}  # only text and lists can have several
        for index, field in enumerate(table.fields):
            if field:
                indexes.setdefault(_key(table, index), []).append(index)
        places = {first: table.place(first) for first, *_ in indexes.values()}
        apart = (table.sheet, table.fields) != (self._tables[0].sheet, self._tables[0].fields)
        skipped, people = [], []
        for record in _whole_records(table, self._form.vital_in(fields)):
            line = self._at(table, record.line)
            row = {
                field: Cell(
                    joined([cell_at(record.cells, index) for index in own], "\n"),
                    self._at(table, record.places[own[0]]) if own[0] in record.places else f"{line}, {places[own[0]]}",
                )
                for field, own in indexes.items()
            }
            if self._is_remark(filled := record.filled(), row):
                skipped += [f"{line[0].lower()}{line[1:]} (“{text[:30]}”)" for text in filled[:1]]
            else:
                self._take_row(Row(row, line, section=record.section, apart=apart, npc=self._all_npcs))
                people.append(row)
        self._warnings += doubts.totals(people, self._form.vital_in(fields), self._form.role)
        self._warnings += [f"Skipped as titles, remarks or totals: {listed(skipped, 20)}."] if skipped else []

    def roster(self) -> Roster[S]:
        if problems := self._problems:
            more = len(problems) - _PROBLEMS_NAMED
            rest = [f"And {counted(more, 'more problem')}."] if more > 0 else []
            raise Refusal("\n".join(problems[:_PROBLEMS_NAMED] + rest))
        characters, warnings = self._characters, self._warnings
        if not (characters or self._npcs):
            raise Refusal(f"Nobody is listed after the headings in {self._tables[0].line.lower()}.")
        if len(characters) > MAX_PARTY:
            raise Refusal(f"A party can have at most {MAX_PARTY} characters, not {len(characters):,}.")
        for (field, character), names in self._unused.items():
            whom = "a character" if character else "an NPC"
            warnings.append(f"{self._form.columns.heading(field)} is not kept for {whom}: {listed(names)}.")
        if repeated := [name for name, times in Counter(each.name for each in characters).items() if times > 1]:
            warnings.append(f"Listed more than once: {listed(repeated)}.")
        return Roster(characters, _troops(self._npcs), list(dict.fromkeys(warnings)))

    def _at(self, table: Table, place: str) -> str:
        return f"Sheet “{table.sheet}”, {place[0].lower()}{place[1:]}" if self._several_sheets else place

    def _check_columns(self, table: Table, fields: list[str]) -> None:
        form, line = self._form, self._at(table, table.line)
        seen: dict[str, int] = {}
        for index, field in enumerate(table.fields):
            if (
                field
                and not form.columns.is_prose(field)
                and (first := seen.setdefault(_key(table, index), index)) != index
            ):
                raise Unclear(f"{line}: {table.place(first)} and {table.place(index)} mean the same.")
        _gather_spilt_notes(table)
        headings = table.headings
        ignored = [
            table.place(index)
            for index, field in enumerate(table.fields)
            if not field
            and (
                (headings[index] and not one_cell(headings[index], cell_at(headings, index - 1))) or table.values(index)
            )
        ]
        if missing := [form.columns.heading(field) for field in form.needed(fields) if field not in fields]:
            unknown = f" Not understood: {listed(ignored)}." if ignored else ""
            raise Unclear(f"{line} has no heading for {listed(missing, 9)}.{unknown}")
        section = "npcs" if self._all_npcs else next((record.section for record in table.records), "")
        where = f"{line}: " if self._unlike_tables else ""
        told = [*table.guesses.values(), *form.assumptions(fields, section)]
        told += [f"Left out: {listed(ignored, 6)}."] if ignored else []
        self._warnings += [*table.notes, *doubts.unmerged_groups(table), *(where + each for each in told)]

    def _is_remark(self, filled: Sequence[str], row: dict[str, Cell]) -> bool:
        if len(filled) <= 1 or re.fullmatch("~~.+~~", row["name"].text):
            return True
        given = {field for field, cell in row.items() if cell.text}
        if cells.key(filled[0][:20]) in _SUMMARIES:
            return self._form.role not in given
        return filled[0].startswith("#") and given.isdisjoint((self._form.role, *self._form.scores))

    def _take_row(self, row: Row) -> None:
        name = row.text("name")
        if not (name or row.problems):
            row.problems.append(f"{row.place('name')} has no value.")
        stats, character = self._form.read(row)
        emblem = row.optional("emblem", _emblem, "", lenient=True)
        person = Member("", name, stats, notes=row.text("notes"), gear=row.text("gear"), emblem=emblem)
        group, notes = ("", "") if character else (row.optional("group", str, ""), row.text("group_notes"))
        copies = 1 if character else row.optional("count", _count, 1)
        if not (character or row.filled("count")) and doubts.holds_a_count(name):
            row.warn("name", "is one NPC. For several, give the number in a Count column")
        if not row.problems:
            try:
                person = replace(person, name=checked_name(name))
                self._form.check(person)
            except Refusal as refusal:
                row.problems.append(f"{row.place('')}: {refusal}")
        self._problems += row.problems
        self._warnings += row.warnings
        for field in row.unread():
            if (field, row.text(field)) != ("count", "1"):
                self._unused.setdefault((field, character), []).append(person.name)
        if character:
            self._characters.append(person)
        else:
            self._npcs.append(_Entry(person, group, notes, copies))


def _key(table: Table, index: int) -> str:
    field = table.fields[index]
    return skill_key(" ".join(table.title(index).split())) if field == ONE_SKILL.field else field


def _count(text: str) -> int:
    return cells.whole(text.strip("xX× "), 1, MAX_GROUP, "")


def _emblem(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9-]{0,59}", text):
        raise Refusal("is not the name of an icon, such as “skull”")
    return text


def _gather_spilt_notes(table: Table) -> None:
    """Notes in the last column that were typed with commas and no quotation marks."""
    last = max((index for index, heading in enumerate(table.headings) if heading or table.fields[index]), default=0)
    if table.fields[last] == "notes":
        for number, record in enumerate(table.records):
            if spilt := [cell for cell in record.cells[last + 1 :] if not isinstance(cell, Unsaved)]:
                notes = joined([record.cells[last], *spilt], ", ")
                table.records[number] = record._replace(cells=[*record.cells[:last], notes])


def _whole_records(table: Table, vital: str) -> list[Record]:
    """Where a name is merged down over several rows, the lower ones add to the first, unless they are people too."""
    name, measure = table.fields.index("name"), table.fields.index(vital)
    records: list[Record] = []
    above: Sequence[str] = ()
    for record in table.records:
        own = ["" if one_cell(cell, cell_at(above, index)) else cell for index, cell in enumerate(record.cells)]
        if one_cell(cell_at(record.cells, name), cell_at(above, name)) and not cell_at(own, measure):
            both = zip_longest(records[-1].cells, own, fillvalue="")
            records[-1] = records[-1]._replace(cells=[joined(pair, "\n") for pair in both])
        else:
            records.append(record)
        above = record.cells
    return records


def _troops(entries: Sequence[_Entry[S]]) -> list[Troop[S]]:
    """Rows that name the same group make one troop."""
    if sum(entry.copies for entry in entries) > MAX_ROWS:
        raise Refusal(f"A roster can hold at most {MAX_ROWS:,} NPCs.")
    groups: dict[str | int, list[_Entry[S]]] = {}
    for number, entry in enumerate(entries):
        groups.setdefault(entry.group or number, []).append(entry)
    troops = []
    for rows in groups.values():
        name = checked_name(rows[0].group or rows[0].person.name)
        members = tuple(member for row in rows for member in numbered(row.person, row.copies))
        if len(members) > MAX_GROUP:
            raise Refusal(f"A group has at most {MAX_GROUP:,} members, and {name} has {len(members):,}.")
        troops.append(Troop(name, members, "\n".join(dict.fromkeys(filter(None, (row.group_notes for row in rows))))))
    return troops
