"""Exact odds, as whole-number weights over one denominator."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import index, mul
from types import MappingProxyType
from typing import Literal, Self


class Distribution(Mapping[int, Fraction]):
    """An immutable mapping from each possible outcome, ascending, to its exact probability."""

    def __init__(self, weights: Mapping[int, int], *, explosion_cutoff: int | None = None) -> None:
        """`weights` gives the number of ways to get each outcome; those with none are left out."""
        checked = {index(outcome): index(weight) for outcome, weight in sorted(weights.items()) if weight}
        if not checked or min(checked.values()) < 0:
            raise ValueError("A distribution needs at least one positive weight and no negative one.")
        self._weights = checked
        self._explosion_cutoff = explosion_cutoff

    @classmethod
    def _adopt(cls, weights: dict[int, int], explosion_cutoff: int | None) -> Self:
        """Take over ascending, positive weights unchecked: checking can cost more than working them out did."""
        self = cls.__new__(cls)
        self._weights = weights
        self._explosion_cutoff = explosion_cutoff
        return self

    @property
    def weights(self) -> Mapping[int, int]:
        """Each outcome's probability times `denominator`."""
        return MappingProxyType(self._weights)

    @property
    def denominator(self) -> int:
        """The sum of the weights."""
        return self._ways_below[-1]

    @property
    def explosion_cutoff(self) -> int | None:
        """How many times one die may explode, or None if no die does."""
        return self._explosion_cutoff

    @property
    def minimum(self) -> int:
        return next(iter(self._weights))

    @property
    def maximum(self) -> int:
        return next(reversed(self._weights))

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self._weights, self._weights.values())), self.denominator)

    def exactly(self, outcome: int) -> Fraction:
        """Like `self[outcome]`, but zero for an impossible outcome."""
        return Fraction(self._weights.get(outcome, 0), self.denominator)

    def at_least(self, outcome: int) -> Fraction:
        return 1 - Fraction(self._ways_below[bisect_left(self._outcomes, outcome)], self.denominator)

    def at_most(self, outcome: int) -> Fraction:
        return Fraction(self._ways_below[bisect_right(self._outcomes, outcome)], self.denominator)

    def floats(self, kind: Literal["exactly", "at_least", "at_most"] = "exactly") -> list[float]:
        """One rounded probability per outcome, in order, without the cost of reducing fractions."""
        total = self.denominator
        match kind:
            case "exactly":
                return [weight / total for weight in self._weights.values()]
            case "at_least":
                return [(total - below) / total for below in self._ways_below[:-1]]
            case "at_most":
                return [ways / total for ways in self._ways_below[1:]]
        raise ValueError(f'kind is "exactly", "at_least" or "at_most", not {kind!r}.')

    @cached_property
    def _outcomes(self) -> list[int]:
        return list(self._weights)

    @cached_property
    def _ways_below(self) -> list[int]:
        return list(accumulate(self._weights.values(), initial=0))

    def __getitem__(self, outcome: int) -> Fraction:
        return Fraction(self._weights[outcome], self.denominator)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __iter__(self) -> Iterator[int]:
        return iter(self._weights)

    def __reversed__(self) -> Iterator[int]:
        return reversed(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __repr__(self) -> str:
        return f"<Distribution of {len(self)} outcomes from {self.minimum} to {self.maximum}>"


def fraction_text(value: Fraction) -> str:
    """Always "p/q", even for 0 and 1, and at any length: `str` refuses integers of over 4,300 digits."""
    return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}"
