"""Tables with a row of headings: one or several, stacked or side by side, upright or turned."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from gorefest_desktop.rosters.cells import is_figure
from gorefest_desktop.rosters.columns import Columns, is_qualifier
from gorefest_desktop.rosters.files.sheet import Sheet, cell_at, check_cells, column_letters, one_cell
from gorefest_desktop.rosters.layout.table import Record, Table, section_of

Rows = Sequence[Sequence[str]]

_HEADINGS_WITHIN = 100  # rows
_LEAST_HEADINGS = 2
_MOST_TIERS = 3


class _Heading(NamedTuple):
    rows: range
    texts: list[str]
    fields: list[str]


def find_grids(sheet: Sheet, columns: Columns, sideways: bool | None) -> list[Table]:
    corner = sheet.rows[:_HEADINGS_WITHIN]
    across = [_known(row, columns) for row in corner]
    down = [_known(cells, columns) for cells in zip_longest(*corner, fillvalue="")]
    if sideways is None:
        sideways = max(down, default=0) > max(across, default=0)
    scores = down if sideways else across
    if max(scores, default=0) < _LEAST_HEADINGS:
        return []
    grid = _Grid(sheet, sideways)
    return grid.tables(list(_headings(grid.rows, scores.index(max(scores)), columns)))


def bare_grid(sheet: Sheet, columns: Columns, sideways: bool) -> list[Table]:
    """A table whose headings are missing or all unknown, for the GM to explain."""
    grid = _Grid(sheet, sideways)
    widths = [len(Record("", row).filled()) for row in grid.rows[:_HEADINGS_WITHIN]]
    if max(widths, default=0) < _LEAST_HEADINGS:
        return []
    top = next(number for number, width in enumerate(widths) if width > max(1, max(widths) // 2))
    texts = [] if any(map(is_figure, grid.rows[top])) else list(grid.rows[top])
    return grid.tables([_Heading(range(top, top + bool(texts)), texts, [columns.field_of(each) for each in texts])])


class _Grid:
    """A sheet turned, if need be, so that each person is a row."""

    def __init__(self, sheet: Sheet, sideways: bool) -> None:
        self._name, self._sideways = sheet.name, sideways
        self.rows: Rows = sheet.rows
        if sideways:
            check_cells(len(sheet.rows) * max(map(len, sheet.rows), default=0))
            self.rows = list(zip_longest(*sheet.rows, fillvalue=""))

    def tables(self, headings: Sequence[_Heading]) -> list[Table]:
        tables: list[Table] = []
        section, unheaded = section_of(self._name), []
        for number in range(headings[0].rows.start):
            filled = Record("", self.rows[number]).filled()
            section = (len(filled) == 1 and section_of(filled[0])) or section
            unheaded += [self._line(number).lower()] * (sum(map(is_figure, filled)) > 2)
        ends = [*(each.rows.start for each in headings[1:]), len(self.rows)]
        for heading, end in zip(headings, ends, strict=True):
            records = []
            for number in range(heading.rows.stop, end):
                filled = Record("", self.rows[number]).filled()
                if len(filled) == 1 and section_of(filled[0]):
                    section = section_of(filled[0])
                elif filled:
                    records.append(Record(self._line(number), self.rows[number], section))
            tables += self._side_by_side(heading, records)
            title = records[-1].filled() if records and end < len(self.rows) else []
            if section == "party" and len(title) == 1:
                section = "npcs"
                tables[-1].notes.append(f"“{title[0][:40]}” comes after the party, and is taken for a title of NPCs.")
        tables[0].notes += [f"Left out, as it comes before the headings: {line}." for line in unheaded]
        return tables

    def _side_by_side(self, heading: _Heading, records: list[Record]) -> Iterator[Table]:
        width = max([len(heading.texts), *(len(record.cells) for record in records)])
        texts, fields = ([*each, *[""] * (width - len(each))] for each in (heading.texts, heading.fields))
        first = records[0].section if records else ""
        for left, right in pairwise([0, *_cuts(texts, fields), width]):
            spots = [f"row {i + 1}" if self._sideways else f"column {column_letters(i)}" for i in range(left, right)]
            own = [each._replace(cells=cells) for each in records if any(cells := each.cells[left:right])]
            above = self.rows[heading.rows.start - 1][left:right] if heading.rows.start else ()
            if len(title := Record("", above).filled()) == 1 and section_of(title[0]):
                own = [each._replace(section=section_of(title[0])) if each.section == first else each for each in own]
            yield Table(self._line(heading.rows.start), texts[left:right], spots, fields[left:right], own, self._name)

    def _line(self, number: int) -> str:
        return f"Column {column_letters(number)}" if self._sideways else f"Row {number + 1}"


def _known(row: Sequence[str], columns: Columns) -> int:
    return len({columns.field_of(cell) for cell in row if cell} - {""})


def _is_wordy(row: Sequence[str]) -> bool:
    return any(row) and not any(is_figure(cell) for cell in row if cell)


def _headings(rows: Rows, best: int, columns: Columns) -> Iterator[_Heading]:
    """The best row of headings, and every other that has no figure, and some headings or another table under it."""
    free = 0
    for number, row in enumerate(rows):
        if number < free or not (number == best or _is_wordy(row)):
            continue
        if number == best or _looks_like_headings(row, columns) or (free and _starts_afresh(rows, number, free)):
            heading = _with_tiers(rows, number, free, columns)
            free = heading.rows.stop
            yield heading


def _looks_like_headings(row: Sequence[str], columns: Columns) -> bool:
    known = _known(row, columns)
    return known > _LEAST_HEADINGS or (known == _LEAST_HEADINGS and sum(map(bool, row)) <= 2 * known)


def _starts_afresh(rows: Rows, number: int, first: int) -> bool:
    """Words after a gap, over figures that lie otherwise than those of the table's `first` row."""
    if not first + 1 < number < len(rows) - 1 or any(character.isdigit() for character in "".join(rows[number])):
        return False
    above, own = (len(Record("", rows[each]).filled()) for each in (number - 1, number))
    if above > 1 or own < _LEAST_HEADINGS:
        return False
    before, after = ({i for i, cell in enumerate(rows[each]) if is_figure(cell)} for each in (first, number + 1))
    return bool(after and before - after)


def _with_tiers(rows: Rows, number: int, free: int, columns: Columns) -> _Heading:
    """The rows above and below are part of the heading if they make more of it known."""
    spans = (
        range(top, top + size)
        for size in range(1, _MOST_TIERS + 1)
        for top in range(max(free, number - size + 1), min(number, len(rows) - size) + 1)
    )
    usable = (span for span in spans if all(each == number or _is_wordy(rows[each]) for each in span))

    def merit(heading: _Heading) -> tuple[int, int]:
        below = (rows[each] for each in heading.rows if each > number)
        qualifying = sum(all(is_qualifier(cell) or not cell for cell in row) for row in below)
        return len(set(heading.fields) - {""}), qualifying

    return max((_joined(rows, span, columns) for span in usable), key=merit)


def _joined(rows: Rows, span: range, columns: Columns) -> _Heading:
    texts, fields = [], []
    above: list[str] = []
    for stack in zip_longest(*(rows[each] for each in span), fillvalue=""):
        parts = [cell for tier, cell in enumerate(stack) if cell and not one_cell(cell, cell_at(stack, tier - 1))]
        parts = parts[1:] if len(parts) > 1 and section_of(parts[0]) else parts  # "Players" over "Name"
        if len(span) > 1 and len(parts) == 1 and is_qualifier(parts[0]):
            parts = [*above, *parts]  # CSV keeps a merged heading only over its first column
        above = parts[:-1]
        tails = [parts[-1], *(" ".join(parts[start:]) for start in range(len(parts) - 1))] if parts else [""]
        text = next((each for each in reversed(tails) if columns.field_of(each)), tails[0])
        texts.append(text)
        fields.append(columns.field_of(text))
    return _Heading(span, texts, fields)


def _cuts(texts: Sequence[str], fields: Sequence[str]) -> Iterator[int]:
    """Where the headings start over, for another table."""
    seen: list[str] = []
    for index, field in enumerate(fields):
        if len(seen) > 1 and field == seen[0] and len(set(seen) & set(fields[index : index + 2 * len(seen)])) > 1:
            yield index - ("name" not in seen and not texts[index - 1])  # names under a blank corner go with it
            seen = []
        if field and field not in seen:
            seen.append(field)
