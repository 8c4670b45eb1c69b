"""The tables that panels and sheets show as well as the reference."""

from collections.abc import Sequence

from gorefest_desktop.games.content import Table
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, BlastSize
from gorefest_desktop.games.gorefest.model.tables import MOST_FOR_UNDERLINGS, TABLES
from gorefest_desktop.games.gorefest.resolution.action_table import TOP_RESULT, cell
from gorefest_desktop.games.gorefest.stunts.command_underlings import underling_dice
from gorefest_desktop.wording import title_of

_SEVERITY = {"orange": 1, "red": 2}


def spans(starts: Sequence[int], last: int | None = None) -> list[str]:
    """(1, 2, 5) as "1", "2–4" and "5+". With `last`, the final one ends there."""
    ends = [*(start - 1 for start in starts[1:]), last]
    return [
        f"{start}+" if end is None else f"{start}–{end}" if end > start else str(start)
        for start, end in zip(starts, ends, strict=True)
    ]


def catches_text(blast: BlastSize) -> str:
    """How many stand in each ring, from the epicentre out."""
    return " / ".join(str(ring.catches) for ring in TABLES.explosions[blast])


def resolution_table() -> Table:
    rows, marks = [], []
    results = spans([row.least for row in TABLES.resolution], TOP_RESULT)
    for index, row in enumerate(TABLES.resolution):
        rows.append((results[index], *(f"{each}%" for each in row.percent)))
        for number, column in enumerate(COLUMNS, 1):
            if colour := cell(column, row.least).colour:
                marks.append((index, number, _SEVERITY[colour]))
    return Table("Complex actions", ("Result", *map(title_of, COLUMNS)), tuple(rows), marks=tuple(marks))


def underling_table(house: HouseRules) -> Table:
    header = ("SP", *(f"{kind.title()} (d{rules.skill})" for kind, rules in TABLES.underlings.items()))
    rows = [
        (str(sp), *(str(underling_dice(house, kind, sp)) for kind in TABLES.underlings))
        for sp in range(1, MOST_FOR_UNDERLINGS + 1)
    ]
    return Table("Underlings", header, tuple(rows))


def power_level_table() -> Table:
    levels = tuple((str(n), f"+{each.sp}", each.mask, each.kingpin) for n, each in enumerate(RULES.power_levels, 1))
    return Table("Power Levels", ("Level", "SP", "Mask", "Kingpin"), levels)
