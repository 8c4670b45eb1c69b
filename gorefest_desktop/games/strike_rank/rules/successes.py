"""The d10 roll, its success levels and their exact odds."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from gorefest_desktop.dice.distribution import Distribution
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.rating_check import Chance, Input, RatingCheck, RatingOdds
from gorefest_desktop.games.strike_rank.state import Test
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.wording import counted

BOTCH = Fraction(1, 100)
_WAYS = 60  # per face of the first die: a whole number of d4, d6 and d10 faces


def roll_test(
    dice: DiceSource, member_id: str, title: str, rating: int, specialised: bool = False, *, against: bool = False
) -> Test:
    thrown = hand(dice, title, against=against)
    first = thrown.roll(10)
    sides = _second_die(first, specialised)
    second = thrown.roll_again(sides, f"the d{sides} that follows its {first}") if sides else 0
    return Test(member_id, title, rating, first, second, sides, thrown.by_app)


def _second_die(first: int, specialised: bool) -> int:
    return {1: 10, 10: 6 if specialised else 4}.get(first, 0)


def level_of(total: int) -> int:
    return sum(total >= level.least for level in TABLES.levels)


def successes(test: Test) -> int:
    return 0 if test.botch else level_of(test.total)


def grade(test: Test) -> str:
    count = successes(test)
    if not count:
        return "BOTCH" if test.botch else "no successes"
    return f"{counted(count, 'success', 'successes')}, {TABLES.levels[count - 1].name}"


def account(test: Test) -> str:
    """The dice, then what they come to."""
    return f"rolled {test.first}{f', then {test.second}' if test.second else ''}: {arithmetic(test)}"


def arithmetic(test: Test) -> str:
    if test.first == 1:
        return f"{test.rating} − {test.second} = {test.total}"
    return f"{test.rating} + {test.first}{f' + {test.second}' if test.second else ''} = {test.total}"


def beats(attack: int, defence: int, ties_hit: bool) -> bool:
    return attack > 0 and attack + ties_hit > defence


@cache
def level_odds(rating: int, specialised: bool) -> Distribution:
    ways: Counter[int] = Counter()
    for first in range(1, 11):
        sides = _second_die(first, specialised)
        for second in range(1, sides + 1) if sides else (0,):
            ways[successes(Test("", "", rating, first, second))] += _WAYS // (sides or 1)
    return Distribution(ways)


def _solve(rating: int, target: int, options: Mapping[str, int]) -> RatingOdds:
    levels = level_odds(rating, bool(options["specialised"]))
    success = levels.at_least(target)
    hit_from = target
    if opposed := options["opposed"]:
        defences = level_odds(options["defence"], False)
        pairs = ((a, d) for a in levels for d in defences if a >= target and beats(a, d, opposed == 2))
        success = sum((levels[a] * defences[d] for a, d in pairs), Fraction(0))
        winning = {a: sum(defences[d] for d in defences if beats(a, d, opposed == 2)) for a in levels if a >= target}
        hit_from = next((a for a, chance in winning.items() if 2 * chance >= 1), levels.maximum + 1)
    return RatingOdds(success, levels, (Chance("botch", "Botch", BOTCH),), hit_from=hit_from, opposed=bool(opposed))


CHECK = RatingCheck(
    Input("rating", "Stat + skill", -99, 199, 6),
    _solve,
    "Success levels",
    Input("target", "Successes", 1, len(TABLES.levels), 1),
    (
        Input.switch("specialised", "Specialised"),
        Input("opposed", "Opposed", 0, 2, 0, ("No", "Ties miss", "Ties hit")),
        Input("defence", "Defence", -99, 199, 6),
    ),
)
