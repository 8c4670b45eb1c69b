"""Exact odds. An expression first becomes a plan, which picks the quickest method and knows what it will cost."""

import operator
from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from math import gcd, log2
from typing import NamedTuple

from gorefest_desktop.dice import tables
from gorefest_desktop.dice.bounds import corners
from gorefest_desktop.dice.distribution import Distribution
from gorefest_desktop.dice.exact import costs, keep_dice, polynomials
from gorefest_desktop.dice.expression import (
    EXPLOSION_CUTOFF,
    Dice,
    DiceError,
    Expression,
    Extreme,
    Labelled,
    Pool,
    Product,
    Sum,
)
from gorefest_desktop.dice.notation import dice_in, parse
from gorefest_desktop.dice.tables import Table, from_weights, to_weights

MAX_SECONDS = 5
INSTANT_SECONDS = 0.005  # a third of a frame
_COUNTLESS = 10**12  # sizes stop growing here, far past any limit, so that costs always fit a float


def odds(text: str) -> Distribution:
    """The exact distribution of a dice expression, such as "4d6kh3". Raises `DiceError`, a `ValueError`."""
    return odds_of(parse(text))


def odds_of(expression: Expression) -> Distribution:
    plan = _plan(expression)
    if plan.seconds_with_fractions > MAX_SECONDS:
        raise DiceError(
            f"The exact odds would take over {MAX_SECONDS} seconds to work out. Try fewer or smaller dice; "
            "it can still be rolled."
        )
    explodes = any(dice.explodes for dice in dice_in(expression))
    return Distribution._adopt(plan.run(), EXPLOSION_CUTOFF if explodes else None)


def is_instant(text: str) -> bool:
    """Whether `odds(text)` will answer, or refuse, soon enough to run between two key presses."""
    try:
        return solves_instantly(parse(text))
    except DiceError:
        return True


def solves_instantly(expression: Expression) -> bool:
    plan = _plan(expression)
    seconds = (plan.cost + 2 * costs.table(plan.size, plan.bits)) / 1e6
    return seconds <= INSTANT_SECONDS or plan.seconds_with_fractions > MAX_SECONDS


def estimated_seconds(text: str) -> float:
    """The time to work out the odds and write each as a fraction, which is what the limit applies to."""
    return _plan(parse(text)).seconds_with_fractions


class _Plan(NamedTuple):
    low: int
    high: int
    step: int  # every outcome is `low` plus a multiple of this; 0 if there is only one
    size: int  # about how many outcomes, erring high
    bits: float  # of the sum of the weights
    cost: float  # microseconds
    run: Callable[[], Table]
    plain: tuple[int, int] | None = None  # number and sides, if the weights are those of a sum of fair dice

    @property
    def outcome_bits(self) -> int:
        return max(-self.low, self.high).bit_length()

    @property
    def seconds_with_fractions(self) -> float:
        return (self.cost + costs.fractions(self.size, self.bits, self.outcome_bits)) / 1e6


def _plan(expression: Expression) -> _Plan:
    match expression:
        case Dice():
            return _dice(expression)
        case int():
            return _constant(expression)
        case Sum(terms):
            plans = [_rescale(_plan(term), sign, 0) for sign, term in terms]
            # Fair dice are cheap to add to anything, one at a time, so they go last and the fewest last of all.
            plans.sort(key=lambda plan: (not plan.step, plan.plain is not None, -(plan.plain or (0, 0))[0]))
            return reduce(_add, plans)
        case Product(factors):
            plan = _plan(factors[0][1])
            for divides, factor in factors[1:]:
                plan = (_divide if divides else _multiply)(plan, _plan(factor))
            return plan
        case Labelled(part):
            return _plan(part)
        case Extreme(options, lowest):
            return _extreme([(_plan(option), 1) for option in options], lowest)
        case Pool(groups):
            numbers: Counter[tuple[int, bool]] = Counter()
            for dice in groups:
                numbers[dice.sides, dice.explodes] += dice.number
            return _extreme([(_die(*kind), number) for kind, number in numbers.items()], lowest=False)


def _slots(low: int, high: int, step: int) -> int:
    return min((high - low) // step + 1, _COUNTLESS) if step else 1


def _constant(value: int) -> _Plan:
    return _Plan(value, value, 0, 1, 0, 0, lambda: {value: 1})


def _die(sides: int, explodes: bool) -> _Plan:
    rolls = EXPLOSION_CUTOFF + 1 if explodes else 1
    faces, bits = sides * rolls, log2(sides) * rolls
    return _Plan(
        1, faces, 1, faces, bits, costs.table(faces, bits), lambda: from_weights(polynomials.die(sides, explodes), 1)
    )


def _dice(dice: Dice) -> _Plan:
    number, sides, explodes, keep, lowest, *_ = dice
    if sides == 1:
        return _constant(keep)
    die = _die(sides, explodes)
    if keep == 1 and number > 1:
        return _extreme([(die, number)], lowest)
    size, bits = keep * (die.high - 1) + 1, die.bits * number
    cost, weights = _sum_method(dice, size, bits) if keep == number else _keep_method(dice, die.size, bits)
    plain = (number, sides) if keep == number and not explodes else None
    cost += costs.table(size, bits)
    return _Plan(keep, keep * die.high, 1, size, bits, cost, lambda: from_weights(weights(), keep), plain)


def _sum_method(dice: Dice, size: int, bits: float) -> tuple[float, Callable[[], list[int]]]:
    number, sides = dice.number, dice.sides
    if not dice.explodes:
        return costs.plain_sum(size, bits), lambda: polynomials.plain_sum(number, sides)
    if number == 1:
        return 0, lambda: polynomials.die(sides, True)
    by_packing = costs.packed_product(size / 2, size / 2, bits) * 1.5
    by_recurrence = costs.power_by_recurrence(sides, size, bits)
    power = polynomials.power_by_packing if by_packing < by_recurrence else polynomials.power_by_recurrence
    return min(by_packing, by_recurrence), lambda: power(polynomials.die(sides, True), number)


def _keep_method(dice: Dice, faces: int, bits: float) -> tuple[float, Callable[[], list[int]]]:
    number, sides, explodes, keep, lowest, *_ = dice
    order = 1 if lowest else -1
    if explodes:
        cost = costs.lowest_of_any(number, faces, keep, bits)
        return cost, lambda: keep_dice.lowest_of_any(number, polynomials.die(sides, True)[::order], keep)[::order]
    cost = costs.lowest_of_plain(number, sides, keep, bits)
    return cost, lambda: keep_dice.lowest_of_plain(number, sides, keep)[::order]


def _rescale(plan: _Plan, factor: int, offset: int) -> _Plan:
    if factor == 0 or not plan.step:
        return _constant(plan.low * factor + offset)
    if (factor, offset) == (1, 0):
        return plan
    low, high = sorted((plan.low * factor + offset, plan.high * factor + offset))
    cost = plan.cost + costs.table(plan.size, max(-low, high).bit_length() * 3)
    plain = plan.plain if abs(factor) == 1 else None
    step = plan.step * abs(factor)
    return _Plan(low, high, step, plan.size, plan.bits, cost, lambda: tables.rescale(plan.run(), factor, offset), plain)


def _add(a: _Plan, b: _Plan) -> _Plan:
    if not a.step:
        a, b = b, a
    if not b.step:
        return _rescale(a, 1, b.low)
    low, high, step = a.low + b.low, a.high + b.high, gcd(a.step, b.step)
    slots, bits = _slots(low, high, step), a.bits + b.bits

    def by_packing() -> Table:
        return from_weights(polynomials.multiply(to_weights(a.run(), step), to_weights(b.run(), step)), low, step)

    packing = costs.packed_product(_slots(a.low, a.high, step), _slots(b.low, b.high, step), bits)
    methods = [(b.cost + packing, by_packing), _pairwise(a, b, operator.add, slots)]
    if b.plain:
        number, sides = b.plain
        cost = costs.add_plain_dice(number, slots - b.size // 2, a.bits + b.bits / 2)
        methods.append(
            (cost, lambda: from_weights(polynomials.add_plain_dice(to_weights(a.run()), number, sides), low))
        )
    cost, run = min(methods, key=operator.itemgetter(0))
    size = min(slots, a.size * b.size)
    return _Plan(low, high, step, size, bits, a.cost + cost + costs.table(size, bits), run)


def _multiply(a: _Plan, b: _Plan) -> _Plan:
    if not a.step:
        a, b = b, a
    if not b.step:
        return _rescale(a, b.low, 0)
    low, high = corners(operator.mul, (a.low, a.high), (b.low, b.high))
    step = gcd(a.low * b.step, b.low * a.step, a.step * b.step)
    slots = _slots(low, high, step)
    if min(a.size, b.size) >= 100:
        slots //= 3  # most numbers are missing from a large multiplication table
    cost, run = _pairwise(a, b, operator.mul, slots)
    return _Plan(low, high, step, min(slots, a.size * b.size), a.bits + b.bits, a.cost + cost, run)


def _divide(a: _Plan, b: _Plan) -> _Plan:
    low, high = corners(operator.floordiv, (a.low, a.high), (b.low, b.high))
    if low == high:
        return _constant(low)
    slots = _slots(low, high, 1)
    cost, run = _pairwise(a, b, operator.floordiv, slots)
    cost += costs.divisions(a.size * b.size, a.outcome_bits, b.outcome_bits)
    return _Plan(low, high, 1, min(slots, a.size * b.size), a.bits + b.bits, a.cost + cost, run)


def _pairwise(
    a: _Plan, b: _Plan, operation: Callable[[int, int], int], slots: int
) -> tuple[float, Callable[[], Table]]:
    """The cost, with that of `b` but not of `a`, and the method of trying every pair of outcomes."""
    pairs = a.size * b.size
    cost = costs.pairs(pairs, a.bits, b.bits, a.outcome_bits + b.outcome_bits)
    cost += 2 * costs.table(min(slots, pairs), 0)
    return b.cost + cost, lambda: tables.combine_pairs(a.run(), b.run(), operation)


def _extreme(groups: Sequence[tuple[_Plan, int]], lowest: bool) -> _Plan:
    plans = [plan for plan, _ in groups]
    choose = min if lowest else max
    low, high = choose([plan.low for plan in plans]), choose([plan.high for plan in plans])
    step = gcd(*[gcd(plan.step, plan.low - low) for plan in plans])
    bits = sum([plan.bits * times for plan, times in groups])
    sizes = sum([plan.size for plan in plans])
    union = min(sizes, _slots(min([plan.low for plan in plans]), max([plan.high for plan in plans]), step))
    cost = sum([plan.cost for plan in plans]) + costs.extreme(union, len(plans), bits) + costs.table(union, bits)
    size = min(sizes, _slots(low, high, step))
    return _Plan(
        low, high, step, size, bits, cost, lambda: tables.extreme([(plan.run(), n) for plan, n in groups], lowest)
    )
