"""Arithmetic on tables of odds: dictionaries from outcome, ascending, to a positive weight."""

from collections.abc import Callable, Sequence
from itertools import accumulate, count, repeat
from operator import mul, sub
from typing import TypeAlias

Table: TypeAlias = dict[int, int]


def from_weights(weights: list[int], low: int, step: int = 1) -> Table:
    return {outcome: weight for outcome, weight in zip(count(low, step), weights) if weight}


def to_weights(table: Table, step: int = 1) -> list[int]:
    outcomes = range(next(iter(table)), next(reversed(table)) + 1, step)
    return list(map(table.get, outcomes, repeat(0)))


def rescale(table: Table, factor: int, offset: int) -> Table:
    """Every outcome times `factor`, which is not zero, plus `offset`."""
    items = table.items() if factor > 0 else reversed(table.items())
    return {outcome * factor + offset: weight for outcome, weight in items}


def combine_pairs(first: Table, second: Table, operation: Callable[[int, int], int]) -> Table:
    result: Table = {}
    for a, a_weight in first.items():
        for b, b_weight in second.items():
            outcome = operation(a, b)
            result[outcome] = result.get(outcome, 0) + a_weight * b_weight
    return {outcome: result[outcome] for outcome in sorted(result)}


def extreme(groups: Sequence[tuple[Table, int]], lowest: bool) -> Table:
    """The highest or lowest of several rolls, each table rolled its number of times.

    The ways for all to be at most n are the product of the ways for each.
    """
    outcomes = sorted(set().union(*[table for table, _ in groups]), reverse=lowest)
    within = [1] * len(outcomes)
    for table, times in groups:
        running = accumulate(map(table.get, outcomes, repeat(0)))
        within = list(map(mul, within, running if times == 1 else map(pow, running, repeat(times))))
    items = list(zip(outcomes, map(sub, within, [0, *within]), strict=True))
    return {outcome: weight for outcome, weight in (reversed(items) if lowest else items) if weight}
