"""Exact odds of an action."""

import re
from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import lcm, prod
from typing import NamedTuple

from gorefest_desktop.dice import DiceError, Distribution, pool_sides
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.state import GoreMember, HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column, Plan
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool
from gorefest_desktop.wording import percent, title_of

_BETWEEN_DICE = re.compile(r"(d\s*\d+)\s+(?=[\dd])", re.IGNORECASE)
_PLACE = re.compile(r" \(at character \d+\)")
_POOL_HELP = "A pool lists only dice, such as “d8, 2d10”."


class Check(NamedTuple):
    """A pool and what it is read against."""

    sides: tuple[int, ...]
    column: Column  # with a resistance, the easiest it can be
    simple: bool = False
    resistance: tuple[int, ...] = ()  # dice the defender has yet to roll
    faces: tuple[int, ...] = ()  # of the first dice, where they are already rolled
    hardest: Column = "impossible"
    luck: tuple[int, ...] = ()  # Punk's Luck already spent on the roll
    actor: str = ""  # with `plan`, where the pool came from
    plan: Plan | None = None

    @classmethod
    def of(cls, person: GoreMember, plan: Plan, sides: tuple[int, ...], resistance: tuple[int, ...]) -> "Check":
        simple = action_table.is_simple(plan)
        resistance = () if simple else resistance
        column = action_table.column_of(person, plan, 1 if resistance else None)
        hardest = action_table.column_of(person, plan, action_table.TOP_RESULT)
        return cls(sides, column, simple, resistance, hardest=hardest, actor=person.id, plan=plan)

    def at(self, column: Column) -> "Check":
        """The same dice against one column, unresisted."""
        return Check(self.sides, column, self.simple, faces=self.faces, luck=self.luck)

    def with_die(self, sides: int) -> "Check":
        return self._replace(sides=(*self.sides, sides))


class Chances(NamedTuple):
    percent: dict[int, Fraction]  # a simple action is 0 or 100
    fumble: Fraction
    orange: Fraction
    red: Fraction

    def at_least(self, percentage: int) -> Fraction:
        return sum((chance for each, chance in self.percent.items() if each >= percentage), Fraction())

    def spread(self) -> Distribution:
        """The success percentages, for a plot."""
        ways = lcm(*(chance.denominator for chance in self.percent.values()))
        return Distribution({percentage: int(chance * ways) for percentage, chance in self.percent.items()})


def read_pool(text: str) -> tuple[int, ...]:
    """The dice of a pool, typed as "pool(d8, 2d10)" or just listed: "d8, 2d10", "d8 + 2d10", "d8 2d10"."""
    listed = _BETWEEN_DICE.sub(r"\1,", text).replace("+", ",").strip().strip(",")
    try:
        sides = pool_sides(listed if "(" in listed else f"pool({listed})")
    except DiceError as error:
        # Its place is in the rewritten text, so it would mislead.
        raise Refusal(f"{_POOL_HELP} {_PLACE.sub('', str(error))}") from error
    if sides is None:
        raise Refusal(f"{_POOL_HELP} None of them explodes, and nothing is added up.")
    return sides


def _highest(sides: tuple[int, ...], floor: int = 1) -> dict[int, Fraction]:
    """The chance of each result, where everything over the table's top counts as the top."""
    top = action_table.TOP_RESULT
    ways = prod(sides)
    at_most = [prod(min(result, die) for die in sides) if result >= floor else 0 for result in range(top)] + [ways]
    return {r: Fraction(at_most[r] - at_most[r - 1], ways) for r in range(1, top + 1) if at_most[r] > at_most[r - 1]}


def result_chances(check: Check) -> dict[int, Fraction]:
    return _highest(check.sides[len(check.faces) :], max(check.faces, default=1))


def column_chances(check: Check) -> dict[Column, Fraction]:
    """The chance that each column is the one read. Without a resistance roll to come, one is certain."""
    columns: dict[Column, Fraction] = defaultdict(Fraction)
    for resisted, chance in _highest(check.resistance).items():
        harder = max(check.column, action_table.resistance_column(resisted), key=COLUMNS.index)
        columns[COLUMNS[min(COLUMNS.index(harder), COLUMNS.index(check.hardest))]] += chance
    return columns


@lru_cache(maxsize=512)
def chances(house: HouseRules, check: Check) -> Chances:
    to_roll, results = check.sides[len(check.faces) :], result_chances(check)
    if check.simple:
        passing = (p for result, p in results.items() if action_table.simple_succeeds(check.column, result, check.luck))
        success = sum(passing, Fraction())
        return Chances({k: p for k, p in ((0, 1 - success), (100, success)) if p}, Fraction(), Fraction(), Fraction())
    if house.fumble_on_any_die:
        a_one = Fraction(1) if 1 in check.faces else 1 - Fraction(prod(die - 1 for die in to_roll), prod(to_roll))
    else:
        a_one = results.get(1, Fraction())
    columns = column_chances(check)
    spread: dict[int, Fraction] = defaultdict(Fraction)
    colours: dict[str | None, Fraction] = defaultdict(Fraction)
    for column, column_chance in columns.items():
        for result, chance in results.items():
            cell = action_table.cell(column, result)
            spread[action_table.with_luck(cell.percent, check.luck)] += column_chance * chance
            colours[cell.colour] += column_chance * chance
    fumble = a_one * sum(chance for column, chance in columns.items() if TABLES.columns[column].fumbles)
    return Chances(dict(sorted(spread.items())), fumble, colours["orange"], colours["red"])


def unresisted_check(state: State, person: GoreMember, plan: Plan) -> Check:
    """The plan's own pool, before any die joins it."""
    return Check.of(person, plan, tuple(die.sides for die in action_pool(state, person, plan)), ())


@lru_cache(maxsize=512)
def chance_summary(house: HouseRules, check: Check) -> str:
    odds = chances(house, check)
    if check.simple:
        return f"Succeeds {percent(float(odds.at_least(100)))} of the time"
    return (
        f"{'Resisted' if check.resistance else title_of(check.column)}: "
        f"hits {percent(float(odds.at_least(house.hit_threshold)))} · in full {percent(float(odds.at_least(100)))}"
        f" · fumbles {percent(float(odds.fumble))}"
    )
