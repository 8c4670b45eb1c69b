"""Pools laid over the resolution table: where each lands, and which cells are hits."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Column
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.reference.chance_tables import columns_for
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.chances import Check, column_chances, result_chances

RESULTS = tuple(row.least for row in TABLES.resolution)  # the lowest result of each row
_ALWAYS_SHOWN = 12  # higher results appear once a die can reach them


class Square(NamedTuple):
    percent: int  # a simple action's is 0 or 100
    hit: bool
    colour: action_table.Colour | None = None


class Landing(NamedTuple):
    """One pool."""

    results: tuple[Fraction, ...]  # the chance of each of the overlay's results
    hits: tuple[Fraction, ...]  # the chance to hit at each of its columns


class Overlay(NamedTuple):
    columns: tuple[Column, ...]
    squares: tuple[tuple[Square, ...], ...]  # by column, then by result
    in_use: tuple[Fraction, ...]  # the chance that each column is the one read
    pools: tuple[Landing, ...]

    @property
    def results(self) -> tuple[int, ...]:
        return RESULTS[: len(self.squares[0])]

    def hit_shares(self) -> list[Fraction]:
        """How often each result is a hit: always or never, unless a resistance roll picks the column."""
        used = [(chance, squares) for chance, squares in zip(self.in_use, self.squares, strict=True) if chance]
        rows = range(len(self.results))
        return [sum((chance for chance, squares in used if squares[row].hit), Fraction()) for row in rows]


@lru_cache(maxsize=64)
def overlay(house: HouseRules, checks: tuple[Check, ...]) -> Overlay:
    """The checks differ only in their dice."""
    first = checks[0]
    reach = max(_ALWAYS_SHOWN, *(max(each.sides) for each in checks))
    count = sum(least <= reach for least in RESULTS)
    columns = tuple(columns_for(simple=first.simple))
    squares = tuple(_squares(house, column, first.simple, first.luck)[:count] for column in columns)
    used = {action_table.simple_column(first.column): Fraction(1)} if first.simple else column_chances(first)
    in_use = tuple(used.get(column, Fraction()) for column in columns)
    return Overlay(columns, squares, in_use, tuple(_landing(each, squares) for each in checks))


@lru_cache(maxsize=64)
def _squares(house: HouseRules, column: Column, simple: bool, luck: tuple[int, ...]) -> tuple[Square, ...]:
    if simple:
        hits = (action_table.simple_succeeds(column, result, luck) for result in RESULTS)
        return tuple(Square(100 * hit, hit) for hit in hits)
    cells = [action_table.cell(column, result) for result in RESULTS]
    percents = [action_table.with_luck(cell.percent, luck) for cell in cells]
    return tuple(
        Square(each, each >= house.hit_threshold, cell.colour) for each, cell in zip(percents, cells, strict=True)
    )


def _landing(check: Check, squares: tuple[tuple[Square, ...], ...]) -> Landing:
    results = [Fraction()] * len(squares[0])
    for result, chance in result_chances(check).items():
        results[action_table.cell(check.column, result).row] += chance
    landed = [(row, chance) for row, chance in enumerate(results) if chance]
    hits = (sum((chance for row, chance in landed if column[row].hit), Fraction()) for column in squares)
    return Landing(tuple(results), tuple(hits))
