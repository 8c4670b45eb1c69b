"""What a dice expression means, as a tree that rolling and odds both read."""

from typing import NamedTuple, TypeAlias

from gorefest_desktop.errors import Refusal

# Rolls stop here as well as odds, so the odds are exactly those of the rolls.
EXPLOSION_CUTOFF = 9


class DiceError(Refusal):
    """An expression that cannot be used. `position` indexes the text as typed, and is its length if it ends early."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position


def error_at(problem: str, position: int) -> DiceError:
    return DiceError(f"{problem} (at character {position + 1}).", position)


class Dice(NamedTuple):
    """The sum of the `keep` highest, or lowest, of `number` equal dice."""

    number: int
    sides: int
    explodes: bool
    keep: int
    lowest: bool
    position: int
    dropping: bool = False  # written as what to drop, which only the account cares about


class Sum(NamedTuple):
    terms: tuple[tuple[int, "Expression"], ...]  # each with its sign, 1 or -1


class Product(NamedTuple):
    """Worked from left to right. Each division rounds down, and no divisor can be zero or change sign."""

    factors: tuple[tuple[bool, "Expression"], ...]  # each with whether it divides


class Extreme(NamedTuple):
    """`max` or `min` of whole expressions."""

    options: tuple["Expression", ...]
    lowest: bool


class Pool(NamedTuple):
    """The highest single die."""

    dice: tuple[Dice, ...]
    labels: tuple[str, ...]  # one for each of `dice`, or empty


class Labelled(NamedTuple):
    """Text for the account of a roll."""

    part: "Expression"
    label: str


Expression: TypeAlias = int | Dice | Sum | Product | Extreme | Pool | Labelled
