"""The lowest and highest that an expression can come to, which is quick to find however heavy its odds are."""

import operator
from collections.abc import Callable
from typing import TypeAlias

from gorefest_desktop.dice.expression import EXPLOSION_CUTOFF, Dice, Expression, Extreme, Labelled, Pool, Product, Sum

Bounds: TypeAlias = tuple[int, int]


def bounds(expression: Expression) -> Bounds:
    match expression:
        case int():
            return expression, expression
        case Dice():
            return expression.keep, expression.keep * _top(expression)
        case Labelled(part):
            return bounds(part)
        case Sum(terms):
            ends = [corners(operator.mul, bounds(term), (sign, sign)) for sign, term in terms]
            return sum(low for low, _ in ends), sum(high for _, high in ends)
        case Product(factors):
            so_far = (1, 1)
            for divides, factor in factors:
                so_far = corners(operator.floordiv if divides else operator.mul, so_far, bounds(factor))
            return so_far
        case Extreme(options, lowest):
            choose = min if lowest else max
            ends = [bounds(option) for option in options]
            return choose(low for low, _ in ends), choose(high for _, high in ends)
        case Pool(groups):
            return 1, max(map(_top, groups))


def corners(operation: Callable[[int, int], int], a: Bounds, b: Bounds) -> Bounds:
    """The bounds of a product, or of a quotient whose divisor keeps one sign."""
    results = [operation(x, y) for x in a for y in b]
    return min(results), max(results)


def _top(dice: Dice) -> int:
    return dice.sides * (EXPLOSION_CUTOFF + 1 if dice.explodes else 1)
