"""What a game supplies so that the Odds panel and `gorefest odds --game` can give the exact odds of its check."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from gorefest_desktop.dice.distribution import Distribution
from gorefest_desktop.errors import Refusal


class Input(NamedTuple):
    """A whole number that the check depends on."""

    key: str  # as typed on the command line: `--option bonus=1`
    label: str
    minimum: int
    maximum: int
    default: int
    names: tuple[str, ...] = ()  # one per value, from the minimum up, where words say more than numbers

    @classmethod
    def switch(cls, key: str, label: str) -> "Input":
        """An option that is off (0) or on (1)."""
        return cls(key, label, 0, 1, 0, ("No", "Yes"))

    def allows(self, value: int) -> bool:
        return self.minimum <= value <= self.maximum

    def checked(self, value: int) -> int:
        if not self.allows(value):
            raise Refusal(f"{self.label} runs from {self.minimum} to {self.maximum}, not {value}.")
        return value

    def text(self, value: int) -> str:
        return self.names[value - self.minimum] if self.names else str(value)


class Attempt(NamedTuple):
    """One use of the check. A game's panel passes it to `desk.set_check` for the Odds panel to follow."""

    rating: int
    target: int | None = None  # None for the default
    options: Mapping[str, int] = {}  # by key; those left out take their defaults
    title: str = ""  # who tries what, such as "Vera: Dodge"


class Chance(NamedTuple):
    key: str  # in JSON
    label: str
    value: Fraction


class RatingOdds(NamedTuple):
    success: Fraction
    outcomes: Distribution  # to plot; it may be cut off where the chances are not
    extras: tuple[Chance, ...] = ()  # a few, such as the fumble
    names: Mapping[int, str] = {}  # short labels for outcomes that are grades and not numbers
    note: str = ""  # such as where the plot is cut off
    hit_from: int | None = None  # the lowest outcome that succeeds; if `opposed`, that does so at least half the time
    opposed: bool = False


class RatingCheck(NamedTuple):
    """A game's `rating_check`. `solve` must be quick: the panel calls it several times as the GM types."""

    rating: Input
    solve: Callable[[int, int, Mapping[str, int]], RatingOdds]  # (rating, target or 0, every option), all in range
    outcome_label: str  # what the plot counts, such as "Total"
    target: Input | None = None
    options: tuple[Input, ...] = ()

    def option(self, key: str) -> Input:
        for option in self.options:
            if option.key == key:
                return option
        keys = ", ".join(option.key for option in self.options)
        raise Refusal(f"This game’s check has no option “{key}”. It has: {keys or 'none'}.")

    def needed_target(self) -> Input:
        if self.target is None:
            raise Refusal("This game’s check takes no target.")
        return self.target

    def completed(self, attempt: Attempt) -> Attempt:
        """The attempt with its defaults filled in. Refuses anything that the check does not take."""
        defaults = {option.key: option.default for option in self.options}
        target = self.target.default if self.target else None
        return Attempt(
            self.rating.checked(attempt.rating),
            target if attempt.target is None else self.needed_target().checked(attempt.target),
            defaults | {key: self.option(key).checked(value) for key, value in attempt.options.items()},
            attempt.title,
        )

    def settings(self, attempt: Attempt) -> list[tuple[Input, int]]:
        """Each input with its value: the rating, any target, then the options."""
        full = self.completed(attempt)
        target = [(self.target, full.target or 0)] if self.target else []
        return [(self.rating, full.rating), *target, *((each, full.options[each.key]) for each in self.options)]

    def describe(self, attempt: Attempt) -> str:
        return ", ".join(f"{each.label}: {each.text(value)}" for each, value in self.settings(attempt))

    def odds(self, attempt: Attempt) -> RatingOdds:
        full = self.completed(attempt)
        return self.solve(full.rating, full.target or 0, full.options)
