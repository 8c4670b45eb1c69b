"""The d6 roll at or under a rating, and its odds."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from gorefest_desktop.campaign.results import Face
from gorefest_desktop.dice import Distribution
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.rating_check import Chance, Input, RatingCheck, RatingOdds

WOUNDS_FROM = 5  # on the GUTS roll after a hit
PANIC_MARGIN = 3
MAX_DICE = 120


class Throw(NamedTuple):
    rating: int
    face: int
    second: int = 0  # only after a 6 against a rating of 6 or more
    by_app: bool = False

    @property
    def passed(self) -> bool:
        return self.second <= 3 if self.second else self.face <= self.rating

    @property
    def merit(self) -> int:
        """How far under the rating it came, or over."""
        margin = self.rating - self.face
        return max(1, margin + 1) if self.passed else min(-1, margin)

    @property
    def panics(self) -> bool:
        """As a fear roll."""
        return not self.passed and (self.face == 6 or self.face - self.rating >= PANIC_MARGIN)

    @property
    def die(self) -> Face:
        return Face(6, self.face, mark="best" if self.passed else "", by_app=self.by_app)

    def __str__(self) -> str:
        return f"{self.face} then {self.second}" if self.second else str(self.face)


def throw(dice: DiceSource, ratings: Sequence[int]) -> list[Throw]:
    """A die for each rating. All come first, as they fall on a table, then any second rolls."""
    thrown = hand(dice, f"{len(ratings)}d6", least=len(ratings))
    faces = [thrown.roll(6) for _ in ratings]
    return [
        Throw(
            rating,
            face,
            thrown.roll_again(6, "the die that follows its 6") if face == 6 <= rating else 0,
            thrown.by_app,
        )
        for rating, face in zip(ratings, faces, strict=True)
    ]


def plain_dice(dice: DiceSource, count: int) -> tuple[Face, ...]:
    """One throw of dice that are held against no rating."""
    thrown = hand(dice, f"{count}d6", least=count)
    return tuple(Face(6, thrown.roll(6), by_app=thrown.by_app) for _ in range(count))


def pass_chance(rating: int) -> Fraction:
    return Fraction(11, 12) if rating >= 6 else Fraction(max(0, rating), 6)


def panic_chance(rating: int) -> Fraction:
    if rating >= 6:
        return 1 - pass_chance(rating)
    return Fraction(sum(Throw(rating, face).panics for face in range(1, 7)), 6)


def wound_chance(rating: int, dice: int) -> Fraction:
    """That at least one die hits and the GUTS roll after it wounds."""
    return 1 - (1 - pass_chance(rating) * Fraction(7 - WOUNDS_FROM, 6)) ** dice


def _solve(rating: int, _target: int, options: Mapping[str, int]) -> RatingOdds:
    rating += options["modifier"]
    dice = options["dice"]
    good, sides = pass_chance(rating).as_integer_ratio()
    passes = Distribution({n: comb(dice, n) * good**n * (sides - good) ** (dice - n) for n in range(dice + 1)})
    extras = (
        Chance("wound", "Wounds, as an attack", wound_chance(rating, dice)),
        Chance("panic", "Panics, as a fear roll", panic_chance(rating)),
    )
    return RatingOdds(passes.at_least(1), passes, extras, hit_from=1)


RATING_CHECK = RatingCheck(
    Input("rating", "Rating", 0, 12, 3),
    _solve,
    "Dice that pass",
    options=(Input("modifier", "Modifier", -30, 30, 0), Input("dice", "Dice", 1, MAX_DICE, 1)),
)
