"""Rolling a pool with its wild die, and the exact odds of doing so.

A wild die is some number of sixes, then a face from 1 to 5. The sixes are geometric, so their endless tail has a
closed form and no chance here is cut off.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from operator import add, sub

from gorefest_desktop.dice.distribution import Distribution
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import hand, total
from gorefest_desktop.dice.tables import Table, combine_pairs
from gorefest_desktop.games.fang.state import MAX_DIFFICULTY, MAX_POOL, Throw
from gorefest_desktop.games.fang.tables import TABLES
from gorefest_desktop.games.rating_check import Chance, Input, RatingCheck, RatingOdds

FUMBLE = Fraction(1, 36)
_PLOTTED_SIXES = 5


def throw(dice: DiceSource, member_id: str, skill: str, size: int, *, against: bool = False) -> Throw:
    """A total; or the wild die, the other dice, then any further rolls of the wild die."""
    thrown = hand(dice, f"{skill} {size}d", against=against, least=size)
    if (called := thrown.called_total(size, MAX_DIFFICULTY)) is not None:
        return Throw(member_id, skill, size, called=called, by_app=thrown.by_app)
    wild = [thrown.roll(6)]
    plain = tuple(thrown.roll(6) for _ in range(size - 1))
    while wild == [1] or (wild[0] == wild[-1] == 6):
        wild.append(thrown.roll_again(6, f"the roll that follows its wild {wild[-1]}"))
    return Throw(member_id, skill, size, plain, tuple(wild), by_app=thrown.by_app)


def plain_total(dice: DiceSource, count: int, *, absorbing: bool = False) -> int:
    """Dice with no wild one among them: damage, or absorbing it."""
    return total(dice, count, 6, f"{count}d {'to absorb' if absorbing else 'of damage'}", against=absorbing)


@cache
def _plain(count: int) -> Table:
    return combine_pairs(_plain(count - 1), dict.fromkeys(range(1, 7), 1), add) if count else {0: 1}


@cache
def _without_sixes(size: int) -> Table:
    """The plain dice, plus the face on which the wild die stops."""
    return combine_pairs(_plain(size - 1), dict.fromkeys(range(1, 6), 1), add)


@lru_cache(maxsize=64)
def _difference(size: int, against: int) -> Table:
    return combine_pairs(_without_sixes(size), _without_sixes(against), sub)


def _sixes_needed(table: Table, least: int) -> dict[int, Fraction]:
    ways: dict[int, int] = {}
    for outcome, weight in table.items():
        sixes = -((outcome - least) // 6)
        ways[sixes] = ways.get(sixes, 0) + weight
    everything = sum(ways.values())
    return {sixes: Fraction(weight, everything) for sixes, weight in ways.items()}


@lru_cache(maxsize=512)
def at_least(size: int, least: int) -> Fraction:
    needs = _sixes_needed(_without_sixes(size), least)
    return sum((chance / 6 ** max(0, sixes) for sixes, chance in needs.items()), Fraction(0))


@lru_cache(maxsize=512)
def wins_by(size: int, against: int, margin: int) -> Fraction:
    """The chance that one pool's total exceeds another's by at least `margin`."""

    def more_sixes(least: int) -> Fraction:
        return Fraction(6, 7 * 6**least) if least > 0 else 1 - more_sixes(1 - least)

    needs = _sixes_needed(_difference(size, against), margin)
    return sum((chance * more_sixes(sixes) for sixes, chance in needs.items()), Fraction(0))


@lru_cache(maxsize=64)
def _totals(size: int) -> Distribution:
    """The last of the plotted sixes counts and is not rolled again, so every total short of that is exact."""
    runs = range(_PLOTTED_SIXES)
    table = {6 * run + face: 6 ** (_PLOTTED_SIXES - 1 - run) for run in runs for face in range(1, 6)}
    table[6 * _PLOTTED_SIXES] = 1
    return Distribution(combine_pairs(table, _plain(size - 1), add))


def _solve(size: int, target: int, options: Mapping[str, int]) -> RatingOdds:
    against = options["against"]
    note = f"The totals stop at {_PLOTTED_SIXES} wild sixes in a row; the other chances allow any number."
    if against:
        success = wins_by(size, against, 1)
        if options["reroll-ties"]:
            success /= success + wins_by(against, size, 1)
        margin = TABLES.execution_margin
        feat = Chance("execution_margin", f"By {margin} or more", wins_by(size, against, margin))
        note = f"Against opposing dice the difficulty is not used. {note}"
        target = next(own for own in range(against, 6 * against + 1) if 2 * at_least(against, own) <= 1)
    else:
        success = at_least(size, target)
        feat = Chance("complex", f"{TABLES.complex} or more", at_least(size, TABLES.complex))
    extras = (feat, Chance("fumble", "Critical fumble", FUMBLE))
    return RatingOdds(success, _totals(size), extras, note=note, hit_from=target, opposed=bool(against))


CHECK = RatingCheck(
    Input("dice", "Dice", 1, MAX_POOL, 4),
    _solve,
    "Total",
    Input("target", "Difficulty", 1, MAX_DIFFICULTY, 11),
    (Input("against", "Opposing dice", 0, MAX_POOL, 0), Input.switch("reroll-ties", "Re-roll ties")),
)
