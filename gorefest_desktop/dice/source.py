"""Where die faces come from: chance, a seed, a script, or the GM's real dice."""

import random
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from gorefest_desktop.errors import Refusal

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


class TypedDice:
    """Faces given beforehand, in order. Once they run out, `then` rolls; without it that is a refusal."""

    def __init__(self, faces: Iterable[int], then: DiceSource | None = None) -> None:
        self.unused = deque(faces)
        self._then = then

    def roll(self, sides: int) -> int:
        if not self.unused:
            if self._then is None:
                raise Refusal(f"Another roll is needed, for a d{sides}.")
            return self._then.roll(sides)
        face = self.unused.popleft()
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}.")
        return face


class LoadedDice:
    """Every die shows its lowest face, or its highest: the two ends of what an action could come to."""

    def __init__(self, *, high: bool) -> None:
        self._high = high
        self.rolled = False

    def roll(self, sides: int) -> int:
        self.rolled = True
        return sides if self._high else 1


def total(dice: DiceSource, count: int, sides: int) -> int:
    return dice.roll(sides) if count == 1 else sum([dice.roll(sides) for _ in range(count)])


def pick(dice: DiceSource, options: Sequence[T]) -> T:
    return options[dice.roll(len(options)) - 1]
