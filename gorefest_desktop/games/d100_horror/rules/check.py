"""The percentile roll, its grades and its odds."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from gorefest_desktop.dice import Distribution
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.d100_horror.state import MAX_RATING
from gorefest_desktop.games.rating_check import Chance, Input, RatingCheck, RatingOdds

GRADES = ("Fumble", "Failure", "Regular", "Hard", "Extreme", "Critical")
FUMBLE, FAILURE, REGULAR, HARD, EXTREME, CRITICAL = range(6)
DIFFICULTIES = GRADES[REGULAR:CRITICAL]
MAX_BONUS = 2

_DIVISORS = (1, 2, 5)


class Check(NamedTuple):
    name: str
    rating: int
    difficulty: int = 0  # an index of DIFFICULTIES
    bonus: int = 0  # below zero for penalty dice

    @property
    def needed(self) -> int:
        return self.rating // _DIVISORS[self.difficulty]

    def grade(self, number: int) -> int:
        """A success too weak for the difficulty is a failure."""
        if number == 1:
            return CRITICAL
        if number >= (96 if self.needed < 50 else 100):
            return FUMBLE
        if number > self.needed:
            return FAILURE
        return FAILURE + sum(number <= self.rating // divisor for divisor in _DIVISORS)

    def __str__(self) -> str:
        extra = f", {abs(self.bonus)} {'bonus' if self.bonus > 0 else 'penalty'}" if self.bonus else ""
        hard = f", {DIFFICULTIES[self.difficulty]}" if self.difficulty else ""
        return f"{self.name} {self.rating}{hard}{extra}"


class Rolled(NamedTuple):
    numbers: tuple[int, ...]  # what each tens die makes with the units die
    number: int
    grade: int
    by_app: bool

    @property
    def passed(self) -> bool:
        return self.grade >= REGULAR

    @property
    def merit(self) -> int:
        """By grade, then by the lower number."""
        return 100 * self.grade - self.number


def roll_check(dice: DiceSource, check: Check) -> Rolled:
    """A d100, then each further tens die."""
    thrown = hand(dice, check.name)
    first = thrown.roll(100)
    numbers = (first, *(_number(thrown.tens(), first % 10) for _ in range(abs(check.bonus))))
    number = min(numbers) if check.bonus > 0 else max(numbers)
    return Rolled(numbers, number, check.grade(number), thrown.by_app)


def _number(tens: int, units: int) -> int:
    return 10 * tens + units or 100


@cache
def _ways(bonus: int) -> dict[int, int]:
    dice = 1 + abs(bonus)
    ways = {}
    for units in range(10):
        least_kept_first = sorted((_number(tens, units) for tens in range(10)), reverse=bonus > 0)
        for rank, number in enumerate(least_kept_first, 1):
            ways[number] = rank**dice - (rank - 1) ** dice
    return ways


def grade_odds(check: Check) -> Distribution:
    weights: Counter[int] = Counter()
    for number, ways in _ways(check.bonus).items():
        weights[check.grade(number)] += ways
    return Distribution(weights)


def success_chance(check: Check) -> Fraction:
    return grade_odds(check).at_least(REGULAR)


def _solve(rating: int, _target: int, options: Mapping[str, int]) -> RatingOdds:
    grades = grade_odds(Check("", rating, options["difficulty"], options["bonus"]))
    extras = (
        Chance("hard", "Hard or better", grades.at_least(HARD)),
        Chance("extreme", "Extreme or better", grades.at_least(EXTREME)),
        Chance("critical", "Critical", grades.exactly(CRITICAL)),
        Chance("fumble", "Fumble", grades.exactly(FUMBLE)),
    )
    return RatingOdds(grades.at_least(REGULAR), grades, extras, dict(enumerate(GRADES)), hit_from=REGULAR)


RATING_CHECK = RatingCheck(
    Input("skill", "Skill", 0, MAX_RATING, 50),
    _solve,
    "Result",
    options=(
        Input("difficulty", "Difficulty", 0, 2, 0, DIFFICULTIES),
        Input("bonus", "Bonus dice", -MAX_BONUS, MAX_BONUS, 0),
    ),
)
