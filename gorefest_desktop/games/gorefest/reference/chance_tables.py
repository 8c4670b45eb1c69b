"""A check's chances side by side: at each difficulty, and with each award die."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from gorefest_desktop.games.content import Table
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.resolution.chances import Check, chances
from gorefest_desktop.wording import dice_text, percent, title_of

AWARD_DICE = tuple(award.die for award in RULES.awards)
SUCCESS, FUMBLE = "Succeeds", "Fumble"


def headline(house: HouseRules, check: Check) -> dict[str, Fraction]:
    """The chances a GM asks about, by label."""
    odds = chances(house, check)
    if check.simple:
        return {SUCCESS: odds.at_least(100)}
    return {
        SUCCESS: odds.at_least(house.hit_threshold),
        "In full": odds.at_least(100),
        FUMBLE: odds.fumble,
        "Orange": odds.orange,
        "Red": odds.red,
    }


def against_text(check: Check) -> str:
    if not check.resistance:
        return f"at {title_of(check.column)}"
    floor = "" if check.column == COLUMNS[0] else f", at {title_of(check.column)} or harder"
    return f"resisted by {dice_text(check.resistance)}{floor}"


def columns_for(*, simple: bool) -> Sequence[Column]:
    return [column for column in COLUMNS if not simple or column in TABLES.simple_targets]


@lru_cache(maxsize=64)
def difficulty_strip(house: HouseRules, check: Check) -> Table:
    columns = columns_for(simple=check.simple)
    figures = [headline(house, check.at(column)) for column in columns]
    rows = tuple((label, *(percent(float(each[label])) for each in figures)) for label in figures[0])
    severities = {"Orange": 1, "Red": 2}
    marks = tuple(
        (row, column, severities[label])
        for row, label in enumerate(figures[0])
        for column, each in enumerate(figures, 1)
        if label in severities and each[label]
    )
    return Table("By difficulty", ("", *map(title_of, columns)), rows, marks=marks)


@lru_cache(maxsize=64)
def award_table(house: HouseRules, check: Check) -> Table:
    """Each cell is the new chance and, in brackets, the points gained."""
    now = headline(house, check)
    figures = [headline(house, check.with_die(sides)) for sides in AWARD_DICE]
    rows = tuple((label, *(_change(now[label], each[label]) for each in figures)) for label in list(now)[:3])
    return Table("With an award die", ("Award die", *(f"+ d{sides}" for sides in AWARD_DICE)), rows)


def _change(before: Fraction, after: Fraction) -> str:
    gain = float(after - before) * 100
    return percent(float(after)) + (f" ({gain:+.1f})" if abs(gain) >= 0.05 else "")
