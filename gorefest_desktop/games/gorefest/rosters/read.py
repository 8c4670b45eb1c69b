"""Finding the roster in a sheet and reading all of it, or none."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from gorefest_desktop.campaign.members import numbered
from gorefest_desktop.campaign.state import MAX_GROUP, MAX_PARTY, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Stats
from gorefest_desktop.games.gorefest.rosters.columns import HEADINGS, field_of, key
from gorefest_desktop.games.gorefest.rosters.rows import USUAL_DIE, Cell, Entry, RowReader
from gorefest_desktop.rosters.spreadsheets import MAX_COLUMNS, MAX_ROWS, Sheet, column_letters, read_file
from gorefest_desktop.wording import counted, listed

_HEADER_WITHIN = 100  # rows
_LEAST_HEADINGS = 2
_SUMMARIES = {"total", "totals", "grandtotal", "subtotal", "sum", "average", "partytotal", "partysp"}
_PROBLEMS_NAMED = 5


class Roster(NamedTuple):
    characters: list[GoreMember]
    npcs: list[Troop[Stats]]
    warnings: list[str]


class _Table(NamedTuple):
    """A sheet turned, if need be, so that each person is a row."""

    rows: Sequence[Sequence[str]]
    header: int
    sideways: bool

    def line(self, number: int) -> str:
        return f"Column {column_letters(number)}" if self.sideways else f"Row {number + 1}"

    def field(self, index: int) -> str:
        headings = self.rows[self.header]
        place = f"row {index + 1}" if self.sideways else f"column {column_letters(index)}"
        return f"{place} ({headings[index][:40]})" if index < len(headings) and headings[index] else place


def read_roster(path: Path) -> list[GoreMember]:
    """The characters in a file."""
    characters = read_sheets(read_file(path)).characters
    if not characters:
        raise Refusal(f"{path.name} holds only NPCs. A character needs a class in the Class column.")
    return characters


def roster_sheets(sheets: Sequence[Sheet]) -> list[Sheet]:
    return [sheet for sheet in sheets if _find_table(sheet)]


def read_sheets(sheets: Sequence[Sheet], wanted: str = "") -> Roster:
    """The sheet with the `wanted` name, else the first that holds a roster."""
    if wanted:
        sheets = [sheet for sheet in sheets if sheet.name.casefold() == wanted.casefold()]
        if not sheets:
            raise Refusal(f"There is no sheet called “{wanted}”.")
    found = [(sheet, table) for sheet in sheets if (table := _find_table(sheet))]
    if not found:
        raise Refusal("No row of headings was found. A roster needs one, such as: Name, Class, HP, SP, Agility…")
    sheet, table = found[0]
    warnings = [sheet.remark] if sheet.remark else []
    if others := [other.name for other, _ in found[1:]]:
        warnings.append(f"Only the sheet “{sheet.name}” is read, not {listed(others)}.")
    entries = _entries(table, _columns(table, warnings), warnings)
    characters = [entry.person for entry in entries if entry.person.stats.character]
    if len(characters) > MAX_PARTY:
        raise Refusal(f"A party can have at most {MAX_PARTY} characters, not {len(characters):,}.")
    if repeated := [name for name, times in Counter(each.name for each in characters).items() if times > 1]:
        warnings.append(f"Listed more than once: {listed(repeated)}.")
    return Roster(characters, _troops([entry for entry in entries if not entry.person.stats.character]), warnings)


def _headings_in(row: Sequence[str]) -> int:
    return len({field_of(cell) for cell in row[:MAX_COLUMNS]} - {""})


def _find_table(sheet: Sheet) -> _Table | None:
    corner = [row[:MAX_COLUMNS] for row in sheet.rows[:_HEADER_WITHIN]]
    turned = list(zip_longest(*corner, fillvalue=""))
    candidates = [(_headings_in(row), _Table(sheet.rows, number, False)) for number, row in enumerate(corner)]
    candidates += [(_headings_in(row), _Table(turned, number, True)) for number, row in enumerate(turned[:5])]
    score, table = max(candidates, key=lambda each: each[0], default=(0, None))
    return table if score >= _LEAST_HEADINGS else None


def _columns(table: _Table, warnings: list[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    ignored = []
    headings = table.rows[table.header]
    for index, heading in enumerate(headings):
        field = field_of(heading)
        if field in ("notes", "gear") and key(heading) != field and (field in columns or field in map(key, headings)):
            field = ""  # "Remarks" stands for the notes only where nothing else does, and so "Kit" for gear
        if field in columns:
            raise Refusal(
                f"{table.line(table.header)}: {table.field(columns[field])} and {table.field(index)} "
                "mean the same. Remove or rename one."
            )
        if field:
            columns[field] = index
        elif heading:
            ignored.append(table.field(index))
    for pool in ("hp", "sp"):
        if f"max_{pool}" in columns:
            if pool in columns:
                columns.setdefault(f"current_{pool}", columns[pool])
            columns[pool] = columns.pop(f"max_{pool}")
        elif pool not in columns and f"current_{pool}" in columns:
            columns[pool] = columns.pop(f"current_{pool}")
    needed = ["name", "hp", *(["sp"] if "class" in columns else [])]
    if columns.keys() & set(ABILITY_DICE):
        needed += ABILITY_DICE
    else:
        warnings.append(f"There are no ability dice, so all are d{USUAL_DIE}.")
    if missing := [HEADINGS[field][0] for field in needed if field not in columns]:
        unknown = f" Not understood: {listed(ignored)}." if ignored else ""
        raise Refusal(f"{table.line(table.header)} has no heading for {listed(missing, 7)}.{unknown}")
    if "class" not in columns:
        warnings.append("There is no Class column, so everyone is an NPC.")
    if "sp" not in columns:
        warnings.append("There is no SP column, so nobody has any.")
    if ignored:
        warnings.append(f"Left out: {listed(ignored, 6)}.")
    return columns


def _entries(table: _Table, columns: dict[str, int], warnings: list[str]) -> list[Entry]:
    headings = table.rows[table.header]
    places = {field: table.field(index) for field, index in columns.items()}
    entries, problems, skipped = [], [], []
    for number, row in enumerate(table.rows[table.header + 1 :], table.header + 1):
        line = table.line(number)
        filled = [cell for cell in row if cell.strip("-=:_` ")]
        if not filled or list(row) == list(headings):
            continue
        cells = {f: Cell(row[i] if i < len(row) else "", f"{line}, {places[f]}") for f, i in columns.items()}
        if _is_remark(filled, cells):
            skipped.append(f"{line.lower()} (“{filled[0][:30]}”)")
            continue
        if any(row[len(headings) :]):
            if columns.get("notes") == len(headings) - 1:  # notes typed with commas and no quotes
                cells["notes"] = Cell(", ".join(filter(None, row[len(headings) - 1 :])), line)
            else:
                warnings.append(f"{line} has cells beyond the last heading, which are left out.")
        reader = RowReader(cells, line)
        if entry := reader.entry():
            entries.append(entry)
        problems += reader.problems
        warnings += reader.warnings
    if problems:
        more = len(problems) - _PROBLEMS_NAMED
        rest = [f"And {counted(more, 'more problem')}."] if more > 0 else []
        raise Refusal("\n".join(problems[:_PROBLEMS_NAMED] + rest))
    if not entries:
        raise Refusal(f"Nobody is listed after the headings in {table.line(table.header).lower()}.")
    if skipped:
        warnings.append(f"Skipped as titles, remarks or totals: {listed(skipped)}.")
    return entries


def _is_remark(filled: Sequence[str], cells: dict[str, Cell]) -> bool:
    if any(cells[field].text for field in ("class", *ABILITY_DICE) if field in cells and len(filled) > 1):
        return key(filled[0]) in _SUMMARIES and not ("class" in cells and cells["class"].text)
    return len(filled) == 1 or key(filled[0]) in _SUMMARIES or filled[0].startswith("#")


def _troops(entries: Sequence[Entry]) -> list[Troop[Stats]]:
    """Rows that name the same group make one troop."""
    if sum(entry.copies for entry in entries) > MAX_ROWS:
        raise Refusal(f"A roster can hold at most {MAX_ROWS:,} NPCs.")
    groups: dict[str | int, tuple[str, list[GoreMember]]] = {}
    for number, (person, group, copies) in enumerate(entries):
        groups.setdefault(group or number, (group or person.name, []))[1].extend(numbered(person, copies))
    for name, members in groups.values():
        if len(members) > MAX_GROUP:
            raise Refusal(f"A group has at most {MAX_GROUP:,} members, and {name} has {len(members):,}.")
    return [Troop(name, tuple(members)) for name, members in groups.values()]
