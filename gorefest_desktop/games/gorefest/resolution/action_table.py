"""Reading dice against the simple targets and the Complex Action Resolution Table."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from gorefest_desktop.games.gorefest.model.state import GoreMember, HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column, Plan
from gorefest_desktop.games.gorefest.model.tables import TABLES

Colour = Literal["orange", "red"]

TOP_RESULT = 20


class Cell(NamedTuple):
    percent: int
    colour: Colour | None
    row: int


def _cell(column: Column, result: int) -> Cell:
    row = max(index for index, each in enumerate(TABLES.resolution) if each.least <= result)
    rules = TABLES.columns[column]
    colour: Colour | None = "red" if result <= rules.red else "orange" if result <= rules.orange else None
    return Cell(TABLES.resolution[row].percent[COLUMNS.index(column)], colour, row)


_CELLS = {column: [_cell(column, result) for result in range(1, TOP_RESULT + 1)] for column in COLUMNS}


def cell(column: Column, result: int) -> Cell:
    return _CELLS[column][min(result, TOP_RESULT) - 1]


def is_fumble(house: HouseRules, column: Column, faces: Sequence[int]) -> bool:
    return TABLES.columns[column].fumbles and (min(faces) if house.fumble_on_any_die else max(faces)) == 1


def resistance_column(result: int) -> Column:
    return next(column for column in reversed(COLUMNS) if result >= TABLES.columns[column].resistance)


@cache
def _hardest(options: tuple[Column | None, ...]) -> Column:
    return max(filter(None, options), key=COLUMNS.index, default="routine")


def column_of(person: GoreMember, plan: Plan, resisted: int | None = None) -> Column:
    """The hardest column that applies; Routine if none does."""
    options = (plan.difficulty, plan.range, plan.cover, resistance_column(resisted) if resisted else None)
    column = _hardest(options)
    if person.stats.character and person.stats.character.never_easy:
        return "routine" if column == "easy" else "very-hard" if column == "impossible" else column
    return column


def is_simple(plan: Plan) -> bool:
    return plan.kind in ("simple", "cool")


def simple_column(column: Column) -> Column:
    """Simple actions have five difficulties; the outer two columns count as their neighbours."""
    return "routine" if column == "easy" else "very-hard" if column == "impossible" else column


def simple_target(column: Column) -> int:
    return TABLES.simple_targets[simple_column(column)]


def simple_succeeds(column: Column, result: int, luck: Sequence[int]) -> bool:
    """Each use of Punk's Luck flips it."""
    return (result >= simple_target(column)) != (len(luck) % 2 == 1)


def with_luck(percent: int, shifts: Sequence[int]) -> int:
    for shift in shifts:
        percent = max(0, min(200, percent + shift))
    return percent


def suggested_hits(house: HouseRules, percent: int, declared: int) -> int:
    """Before counting who is left standing."""
    rounding = 50 if percent < 100 else 0  # to the nearest below 100%, and down above it
    return 0 if percent < house.hit_threshold else max(1, (declared * percent + rounding) // 100)
