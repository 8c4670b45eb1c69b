"""What is read as it is written, though the GM may have meant something else."""

import re
from collections.abc import Iterable, Mapping
from itertools import dropwhile

from gorefest_desktop.rosters.files.sheet import cell_at
from gorefest_desktop.rosters.layout.table import Table
from gorefest_desktop.rosters.row import Cell
from gorefest_desktop.wording import listed

_COUNT = re.compile(r"^\d+ ?[x×]? |[ (][x×] ?\d+\)?$|\(\d+\)$", re.IGNORECASE)
_SUMMARY = re.compile(r"(?:(?:sub|grand )?totals?|all|sum|summe|gesamt|example|e\.g)\b", re.IGNORECASE)


def holds_a_count(name: str) -> bool:
    """ "Thug x4", "3 guards" or "Sniper (2)"."""
    return bool(_COUNT.search(name))


def totals(rows: Iterable[Mapping[str, Cell]], vital: str, role: str) -> list[str]:
    """Those with no role whose name is like a total's, or whose figure is the sum of several above."""
    found, total = [], 0
    for number, row in enumerate(rows):
        name, text = row["name"], row[vital].text
        figure = int(text) if re.fullmatch(r"\d{1,9}", text) else 0
        if not (role in row and row[role].text) and (_SUMMARY.match(name.text) or (number > 1 and 0 < figure == total)):
            found.append(f"{name.place}: “{name.text[:40]}” is read as a person, but may be a total or an example.")
        else:
            total += figure
    return found


def unmerged_groups(table: Table) -> list[str]:
    """CSV keeps a group's name that was merged down the left side only in its first row."""
    group, name = (table.fields.index(each) if each in table.fields else -1 for each in ("group", "name"))
    people = dropwhile(lambda record: not cell_at(record.cells, group), table.people() if 0 <= group < name else ())
    alone = [cell_at(record.cells, name) for record in people if not cell_at(record.cells, group)]
    return [f"In no group, as {table.place(group)} is empty in their rows: {listed(alone)}."] if alone else []
