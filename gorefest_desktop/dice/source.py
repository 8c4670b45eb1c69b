"""Where die faces come from: chance, a seed, or the ends of the range."""

import random
from collections.abc import Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class DiceSource(Protocol):
    def roll(self, sides: int) -> int:
        """One face, from 1 to `sides`."""


class RandomDice:
    """Fair dice; the same seed gives the same rolls."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed).random

    def roll(self, sides: int) -> int:
        # Four times as fast as randint, with a bias below one part in 10**12.
        return int(self._random() * sides) + 1


class LoadedDice:
    """Every die shows its lowest face, or its highest: the two ends of what an action could come to."""

    def __init__(self, *, high: bool) -> None:
        self._high = high
        self.rolled = 0

    def roll(self, sides: int) -> int:
        self.rolled += 1
        # One short now and then, or a die that explodes without limit would never stop.
        return max(1, sides - (self.rolled % 1000 == 0)) if self._high else 1


def pick(dice: DiceSource, options: Sequence[T]) -> T:
    return options[dice.roll(len(options)) - 1]
