"""Settling which column is which, from the headings, from what is under them, and from the GM."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.cells import is_blank, is_figure, key, whole
from gorefest_desktop.rosters.columns import ONE_SKILL, Columns
from gorefest_desktop.rosters.files.sheet import cell_at, one_cell
from gorefest_desktop.rosters.form import RosterForm
from gorefest_desktop.rosters.layout.table import Table

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuil|feuille|hoja|foglio|blad|лист|)\s*\d*", re.IGNORECASE)
# Not "Total" or "Left", which on their own can be of anything.
_BARE_HALVES = dict.fromkeys(("max", "maximum"), "max") | dict.fromkeys(("current", "cur", "curr", "now"), "current")


def guess_fields(table: Table, form: RosterForm[Any]) -> None:
    columns = form.columns
    _spread_headings(table, columns)
    for column in columns.by_field.values():
        if column.pool:
            _pool(table, column.field, column.heading)
    _prefer_plain_headings(table, columns)
    infers_role = form.infers_role(table.fields)
    if "name" not in table.fields:
        _find_names(table, form)
    if infers_role and any(table.fields) and form.role not in table.fields:
        _find_roles(table, form)
    for index, field in enumerate(table.fields):
        if field in columns.by_field and field != ONE_SKILL.field and (aside := columns.aside(table.headings[index])):
            told = f"{columns.heading(field)} is taken from {table.place(index)}, whatever “{aside}” means."
            table.guesses.setdefault(index, told)


def tell_apart(tables: Sequence[Table]) -> None:
    """A heading that is read differently in a later table gets a label of its own there, and so its own answer."""
    labels: dict[str, dict[object, str]] = {}
    for table in tables:
        for index, field in enumerate(table.fields):
            title = table.title(index)
            meanings = labels.setdefault(title, {})
            own = ", ".join(filter(None, (title, table.line.lower(), table.sheet))) if meanings else title
            meaning = field if table.headings[index] else (field, *table.headings)
            table.own_labels[index] = meanings.setdefault(meaning, own)


def apply_choices(table: Table, chosen: Mapping[str, str]) -> set[str]:
    """`chosen` maps a column's label, heading or letter to a field, or to "" to leave it out. Returns those used.

    Of two columns with one field, the later choice has it.
    """
    indexes = range(len(table.fields))
    names = {spot.rpartition(" ")[2].casefold(): index for index, spot in enumerate(table.spots) if spot}
    names |= {table.label(index).casefold(): index for index in indexes}
    picks = {names[label.casefold()]: field for label, field in chosen.items() if label.casefold() in names}
    holders = {field: index for index, field in picks.items() if field not in ("", ONE_SKILL.field)}
    for index in indexes:
        field = picks.get(index, table.fields[index])
        field = field if holders.get(field, index) == index else ""
        if index in picks or field != table.fields[index]:
            table.fields[index] = field
            table.guesses.pop(index, None)
    return {label for label in chosen if label.casefold() in names}


def _spread_headings(table: Table, columns: Columns) -> None:
    """A heading that is merged over two columns, or that has a bare "Max" or nothing beside it."""
    headings, fields = table.headings, table.fields
    for left, right in pairwise(range(len(fields))):
        merged = one_cell(headings[left], headings[right])
        if merged and not columns.is_prose(fields[left]):
            fields[right] = ""
        pool = fields[left].removeprefix("max_").removeprefix("current_")
        if not columns.is_pool(pool):
            continue
        if which := _BARE_HALVES.get(key(headings[right])):
            fields[right] = f"{which}_{pool}"
            table.guesses[right] = (
                f"“{headings[right]}” in {table.spots[right] or 'the text'} is read as part of {columns.heading(pool)}."
            )
        elif (merged or not headings[right]) and not {f"max_{pool}", f"current_{pool}"} & set(fields):
            _pair_up(table, left, right, columns, insist=merged)


def _pair_up(table: Table, left: int, right: int, columns: Columns, *, insist: bool) -> None:
    """Of two figures under one heading, the greater is the maximum."""
    if not table.values(right):
        return
    pool, rows = table.fields[left], [record.cells for record in table.people()]
    signs: set[int] | None = None
    with suppress(Refusal):
        pairs = [(cell_at(row, left), cell_at(row, right)) for row in rows]
        gaps = [whole(second) - whole(first) for first, second in pairs if first and second]
        signs = {1 if gap > 0 else -1 for gap in gaps if gap}
    if signs is None or len(signs) > 1:
        table.fields[right] = pool if insist else ""  # two of one meaning are for the GM to settle
        return
    blank_second = any(first and not second for first, second in pairs)
    current, maximum = (right, left) if signs == {-1} or (not signs and blank_second) else (left, right)
    table.fields[current], table.fields[maximum] = f"current_{pool}", f"max_{pool}"
    table.guesses[current] = table.guesses[maximum] = (
        f"{columns.heading(pool)} has two figures: {table.spots[current]} is read as the current one, "
        f"and {table.spots[maximum]} as the maximum."
    )


def _pool(table: Table, pool: str, heading: str) -> None:
    """Leaves the maximum under the pool's own field."""
    fields, maximum, current = table.fields, f"max_{pool}", f"current_{pool}"
    if maximum in fields:
        renamed = {pool: "" if current in fields else current, maximum: pool}
        fields[:] = [renamed.get(field, field) for field in fields]
    elif current in fields and pool not in fields:
        index = fields.index(current)
        fields[index] = pool
        table.guesses[index] = f"There is no maximum {heading}, so the current figure stands for it."


def _prefer_plain_headings(table: Table, columns: Columns) -> None:
    """ "Remarks" stands for the notes only where nothing else does, and so "Starting SAN" for SAN.

    "Name" beside "Character" is the player's.
    """
    fields, keys = table.fields, [key(heading) for heading in table.headings]
    for index, field in enumerate(fields):
        remarks = field == "notes" and keys[index] != field and (field in fields[:index] or field in keys)
        if remarks or (keys[index] == f"starting{field}" and fields.count(field) > 1):
            fields[index] = ""
    if fields.count("name") == 2 and keys.count("name") == 1 and "player" not in fields:
        own = keys.index("name")
        other = next(index for index, field in enumerate(fields) if field == "name" and index != own)
        if not keys[other].startswith(("npc", "full")):
            fields[own] = "player" if "player" in columns.by_field else ""
            table.guesses[own] = f"Beside “{table.headings[other]}”, “{table.headings[own]}” is read as the player’s."


def _find_roles(table: Table, form: RosterForm[Any]) -> None:
    """In a column that holds nothing else, however it is headed."""
    for index, field in enumerate(table.fields):
        if not field and (values := table.values(index)) and all(map(form.is_role, set(values))):
            table.fields[index] = form.role
            table.guesses[index] = f"{form.columns.heading(form.role)} is taken from {table.place(index)}."
            return


def _find_names(table: Table, form: RosterForm[Any]) -> None:
    """In the words before the first known column, or else in the name of a sheet that holds one person."""
    people = table.people()
    first = next((index for index, field in enumerate(table.fields) if field), 0)
    doubts = {}
    for index in range(first):
        names = [name for name in table.values(index) if not is_blank(name)]
        if names and 2 * len(names) > len(people) and not any(map(is_figure, names)):
            doubts[index] = (
                all(map(form.is_role, set(names))),
                len(names) - len(set(names)),
                bool(table.headings[index]),
            )
    if doubts:
        index = min(doubts, key=doubts.__getitem__)
        table.fields[index] = "name"
        if table.headings[index] or len(doubts) > 1:
            table.guesses[index] = f"The names are taken from {table.place(index)}."
        return
    if len(people) == 1 and any(table.fields) and not _UNNAMED_SHEET.fullmatch(table.sheet):
        width = len(table.fields)
        named = people[0]._replace(cells=[*(cell_at(people[0].cells, index) for index in range(width)), table.sheet])
        table.records = [named if record is people[0] else record for record in table.records]
        table.headings, table.spots = [*table.headings, "The sheet’s name"], [*table.spots, ""]
        table.fields.append("name")
