"""Exact odds as text."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from gorefest_desktop.dice import Distribution, fraction_text

_LONG = 10**12


class Series(NamedTuple):
    name: str
    outcomes: Distribution


def chance_text(chance: Fraction | float, *, doubtful: bool = False) -> str:
    """Two decimals, and never a false 0% or 100%. `doubtful` says that a float of 0 or 1 is only rounded."""
    if chance in (0, 1) and not doubtful:
        return f"{int(chance)}00%" if chance else "0%"
    return "<0.01%" if chance < 0.00005 else ">99.99%" if chance >= 0.99995 else f"{float(chance):.2%}"


def number_text(value: int) -> str:
    """Outcomes can be too big for a float, so long ones go through Decimal."""
    return (str(value) if abs(value) < _LONG else f"{Decimal(value):.3e}").replace("-", "−")


def mean_text(outcomes: Distribution) -> str:
    mean = outcomes.mean
    if abs(mean) >= _LONG or mean.denominator == 1:
        return number_text(round(mean))
    return f"{float(mean):.2f}".replace("-", "−")


def cutoff_note(outcomes: Distribution) -> str:
    cutoff = outcomes.explosion_cutoff
    return f"A die explodes at most {cutoff} times, in rolls as in these odds." if cutoff else ""


def csv_rows(series: Iterable[Series]) -> Iterator[tuple[str | float, ...]]:
    """A spreadsheet may take the fraction for a date, so its two halves have columns too."""
    yield "series", "outcome", "exactly", "at_least", "at_most", "fraction", "numerator", "denominator"
    for name, outcomes in series:
        columns = (outcomes, outcomes.floats(), outcomes.floats("at_least"), outcomes.floats("at_most"))
        for *row, fraction in zip(*columns, map(fraction_text, outcomes.values()), strict=True):
            yield name, *row, fraction, *fraction.split("/")
