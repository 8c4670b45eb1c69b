"""Three styles of table, from careful to over the top, and four ways of spending SP."""

from collections.abc import Mapping
from math import inf
from typing import Literal, NamedTuple

from gorefest_desktop.games.gorefest.forecast.fighters.habits import Choice, Habits, Role, Style
from gorefest_desktop.structs import replace

Spending = Literal["never", "sparingly", "normally", "freely"]

_FREE: tuple[Choice, ...] = (
    "award-on-miss",
    "award-on-weak-hit",
    "award-on-full-hit",
    "award-for-another",
    "nanobots",
    "weak-spot",
)
_WHEN_THEY_PAY_OFF: Mapping[Choice, float] = {
    "survive": 1,
    "luck-up": 1,
    "luck-down": 1,
    "henshin": 1,
    "command-underlings": 1,
    "bounty-hunter": 1,
    "expert-striking": 1,
    "stunt-cancellation": 1,
    "stunt-shark": 1,
    "ghosting": 1,
}


class Thrift(NamedTuple):
    hp_per_sp: float
    reserve: float
    rates: Mapping[Choice, float]
    text: str


THRIFT: dict[Spending, Thrift] = {
    "never": Thrift(inf, 1, {}, "nobody spends SP"),
    "sparingly": Thrift(inf, 0.75, _WHEN_THEY_PAY_OFF, "bounties only to survive, and a quarter of SP for abilities"),
    "normally": Thrift(3, 0.5, _WHEN_THEY_PAY_OFF, "bounties that save 3 HP per SP, and half of SP for abilities"),
    "freely": Thrift(
        1,
        0.25,
        {**_WHEN_THEY_PAY_OFF, "immediate-action": 1},
        "any bounty that helps, and three SP in four for abilities and an immediate action after every attack",
    ),
}


def with_spending(habits: Habits, spending: Spending) -> Habits:
    hp_per_sp, reserve, rates, _ = THRIFT[spending]
    free = {choice: rate for choice, rate in habits.rates.items() if choice in _FREE}
    return replace(habits, hp_per_sp=hp_per_sp, reserve=reserve, rates={**free, **rates})


def _also(habits: Habits, rates: Mapping[Choice, float]) -> Habits:
    return replace(habits, rates={**habits.rates, **rates})


_NPCS = Habits(explosives=1, reserve=0.5, rates={**_WHEN_THEY_PAY_OFF, "weak-spot": 1})
_NOW_AND_THEN: Mapping[Choice, float] = {"immediate-action": 1 / 3}


def _style(name: str, targets: int, explosives: float, spending: Spending, more: Mapping[Choice, float]) -> Style:
    base = Habits(targets, explosives, rates={"award-on-miss": 1, "nanobots": 1, "weak-spot": 1})
    party = _also(with_spending(base, spending), {"dodge": 1, **more})
    roles: dict[Role, Habits] = {
        "party": party,
        "allies": _NPCS,
        "groups": _NPCS,
        "loners": _also(_NPCS, _NOW_AND_THEN),
    }
    return Style(name, roles)


CAREFUL = _style("Careful", 2, 1, "sparingly", {})
BOLD = _style("Bold", 4, 2, "normally", _NOW_AND_THEN)
OVER_THE_TOP = _style("Over the top", 6, inf, "freely", {"award-on-weak-hit": 1, "award-for-another": 1})
STYLES = (CAREFUL, BOLD, OVER_THE_TOP)
YOUR_TABLE = "Your table"


class Manner(NamedTuple):
    """A style in words. The first two follow "if they"."""

    aiming: str
    spending: str
    in_full: str


MANNERS = {
    CAREFUL.name: Manner(
        "pick off two at a time",
        "hoard their SP",
        f"two targets, one explosive a fight, award dice on their own misses, {THRIFT['sparingly'].text}",
    ),
    BOLD.name: Manner(
        "take on four at a time",
        "spend half their SP",
        f"four targets, two explosives a fight, award dice on their own misses, {THRIFT['normally'].text}"
        " and an immediate action after one attack in three",
    ),
    OVER_THE_TOP.name: Manner(
        "spray six",
        "go all out",
        f"six targets, explosives at will, award dice for any miss and any weak hit, {THRIFT['freely'].text}",
    ),
}
