"""Which sheets to read, and the tables on them."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.cells import words
from gorefest_desktop.rosters.files.sheet import Sheet
from gorefest_desktop.rosters.form import RosterForm
from gorefest_desktop.rosters.layout.fields import apply_choices, guess_fields, tell_apart
from gorefest_desktop.rosters.layout.grids import bare_grid, find_grids
from gorefest_desktop.rosters.layout.labels import find_labelled
from gorefest_desktop.rosters.layout.table import Line, Source, Table, section_of
from gorefest_desktop.wording import listed

EVERY_SHEET = "*"  # which no sheet can be called
_ROWS_SAMPLED = 200
_RULE = re.compile(":?-{2,}:?|:-:")  # under the headings of a Markdown table
_SPARE_SHEET = {"template", "blank", "example", "backup", "copy", "retired"}


class Choices(NamedTuple):
    """What the GM has said of a file. The rest is guessed."""

    sheet: str = ""
    columns: Mapping[str, str] = {}
    sideways: bool | None = None
    npcs: bool = False


class Layout(NamedTuple):
    tables: list[Table]
    notes: list[str]
    offered: list[str]  # the names of the sheets that hold any table
    unmatched: list[str]  # columns that the GM named and no table has
    read: list[str]  # the names of the sheets that the tables are from

    def sources(self) -> list[Source]:
        """Every column that has a heading or holds anything. Those of one label count as one."""
        found: dict[str, Source] = {}
        for table in self.tables:
            start = dataclasses.replace(table, records=table.records[:_ROWS_SAMPLED])
            for index, field in enumerate(table.fields):
                if (samples := start.values(index)[:3]) or field or table.headings[index]:
                    found.setdefault(table.label(index), Source(table.label(index), field, samples))
        return list(found.values())

    def lines(self) -> list[Line]:
        return [
            Line(table.whereabouts(record), f"{f'{table.sheet}, ' * (len(self.read) > 1)}{record.line}: {start}")
            for table in self.tables
            for record in table.people()
            for start in [", ".join(record.filled()[:3])]
        ]

    def written(self) -> list[list[str]]:
        """The cells as they were found, each row after its place, and each table after its headings."""
        rows = []
        for table in self.tables:
            rows.append(["", *map(table.title, range(len(table.fields)))])
            rows += [[record.line, *record.cells] for record in table.records]
        return [[*rows[0], *[""] * (max(map(len, rows)) - len(rows[0]))], *rows[1:]] if rows else [[]]


def find_layout(sheets: Sequence[Sheet], form: RosterForm[Any], choices: Choices) -> Layout:
    found = [(sheet, _tables(sheet, form, choices.sideways)) for sheet in sheets]
    headed = [each for each in found if each[1]]
    found = [(sheet, tables or _unexplained(sheet, form, bool(choices.sideways))) for sheet, tables in found]
    offered = [sheet.name for sheet, tables in found if tables]
    if choices.sheet in ("", EVERY_SHEET):
        rosters = [each for each in headed if any(form.vital_in(table.fields) for table in each[1])] or headed
        read = (rosters if choices.sheet else _usual(rosters)) or [each for each in found if each[1]][:1]
    else:
        read = headed = [each for each in found if each[0].name.casefold() == choices.sheet.casefold()]
        if not read:
            raise Refusal(f"There is no sheet called “{choices.sheet}”.")
    notes = [
        f"The file does not name its encoding and was read as {sheet.guessed_encoding}: check accented letters."
        for sheet, _ in read
        if sheet.guessed_encoding
    ]
    names = [sheet.name for sheet, _ in read]
    if others := [sheet.name for sheet, _ in headed if sheet.name not in names]:
        which = f"the sheet “{names[0]}” is" if len(names) == 1 else f"the sheets {listed(names)} are"
        notes.append(f"Only {which} read, not {listed(others)}.")
    for sheet, _ in read:
        if hidden := [f"row {number + 1}" for number in sheet.hidden_rows if any(sheet.rows[number])]:
            notes.append(f"Hidden in “{sheet.name}”, and read all the same: {listed(hidden, 20)}.")
    tables = [table for _, own in read for table in own]
    tell_apart(tables)
    used = {label for table in tables for label in apply_choices(table, choices.columns)}
    return Layout(tables, notes, offered, [label for label in choices.columns if label not in used], names)


def _usual(rosters: list[tuple[Sheet, list[Table]]]) -> list[tuple[Sheet, list[Table]]]:
    """The first, or all if people have a sheet each."""
    sizes = {sheet.name: sum(len(table.people()) for table in tables) for sheet, tables in rosters}
    spare = {name for name, size in sizes.items() if size < 2 and _SPARE_SHEET & set(words(name))}
    rosters = [each for each in rosters if each[0].name not in spare] or rosters
    if rosters and sizes[rosters[0][0].name] == 1 and not section_of(rosters[0][0].name):
        return [each for each in rosters if sizes[each[0].name] == 1]
    return rosters[:1]


def _tables(sheet: Sheet, form: RosterForm[Any], sideways: bool | None) -> list[Table]:
    """Rows and columns, unless the sheet makes more sense as labels and values."""

    def known(tables: Sequence[Table]) -> int:
        return max((len(set(table.fields) - {""}) for table in tables if table.records), default=0)

    grids = find_grids(sheet, form.columns, sideways)
    grids = [table for table in grids if table.records] or grids[:1]
    for table in grids:
        guess_fields(table, form)
    ruled = any(len(row) > 2 and all(map(_RULE.fullmatch, row)) for row in sheet.rows[:_ROWS_SAMPLED])
    if (
        sideways is not None
        or ruled
        or (grids and all(set(form.needed(each.fields)) <= set(each.fields) for each in grids))
    ):
        return grids
    labelled = find_labelled(sheet, form)
    for table in labelled:
        guess_fields(table, form)
    return max([grids, *([table] for table in labelled)], key=known)


def _unexplained(sheet: Sheet, form: RosterForm[Any], sideways: bool) -> list[Table]:
    tables = bare_grid(sheet, form.columns, sideways)
    for table in tables:
        guess_fields(table, form)
    return tables
