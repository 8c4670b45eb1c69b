"""Sums of dice. A list of weights for consecutive outcomes is a polynomial, and adding dice multiplies them."""

from collections.abc import Sequence
from itertools import accumulate
from operator import sub

from gorefest_desktop.dice.expression import EXPLOSION_CUTOFF


def die(sides: int, explodes: bool) -> list[int]:
    """The weights of one die, from 1 up."""
    weights: list[int] = []
    if explodes:
        for explosions_left in range(EXPLOSION_CUTOFF, 0, -1):
            weights += [sides**explosions_left] * (sides - 1) + [0]
    return weights + [1] * sides


def plain_sum(number: int, sides: int) -> list[int]:
    """The weights of `number` fair dice: the recurrence of `power_by_recurrence`, which here has three terms."""
    if number == 1:
        return [1] * sides
    spread = number * (sides - 1)
    weights = [0] * sides + [1]  # padded, so that looking back never runs off the start
    last = 1
    for k in range(1, spread // 2 + 1):
        last = (
            (number + k - 1) * last
            + (k - sides - number * sides) * weights[k]
            + (spread + sides + 1 - k) * weights[k - 1]
        ) // k
        weights.append(last)
    half = weights[sides:]
    return half + half[: spread + 1 - len(half)][::-1]


def add_plain_dice(weights: list[int], number: int, sides: int) -> list[int]:
    """Adding a fair die sums a sliding window."""
    padding = [0] * (sides - 1)
    for _ in range(number):
        running = list(accumulate(weights + padding))
        weights = running[:sides] + list(map(sub, running[sides:], running))
    return weights


def power_by_recurrence(weights: list[int], exponent: int) -> list[int]:
    """P = E**n satisfies E P' = n E' P, which gives each weight from earlier ones.

    Both sides are first multiplied by (1 - x)**2, which leaves few terms when E is long runs of equal weights.
    """
    left = _differences(_differences(weights))
    right = _differences(_differences([j * weight for j, weight in enumerate(weights)]))
    terms = [(j, exponent * b + j * a, a) for j, (a, b) in enumerate(zip(left, right, strict=True)) if j and (a or b)]
    result = [0] * len(left) + [weights[0] ** exponent]
    for k in range(1, exponent * (len(weights) - 1) + 1):
        result.append(sum([(base - k * slope) * result[-j] for j, base, slope in terms]) // (k * weights[0]))
    return result[len(left) :]


def power_by_packing(weights: list[int], exponent: int) -> list[int]:
    width = byte_width(sum(weights) ** exponent)
    return unpack(_pack(weights, width) ** exponent, width, exponent * (len(weights) - 1) + 1)


def multiply(first: list[int], second: list[int]) -> list[int]:
    """Packed side by side into two long integers, all the weights multiply in one operation."""
    width = byte_width(sum(first) * sum(second))
    return unpack(_pack(first, width) * _pack(second, width), width, len(first) + len(second) - 1)


def byte_width(largest: int) -> int:
    return (largest.bit_length() + 7) // 8


def unpack(packed: int, width: int, length: int) -> list[int]:
    data = packed.to_bytes(width * length, "little")
    return [int.from_bytes(data[start : start + width], "little") for start in range(0, len(data), width)]


def _pack(weights: Sequence[int], width: int) -> int:
    return int.from_bytes(b"".join([weight.to_bytes(width, "little") for weight in weights]), "little")


def _differences(weights: list[int]) -> list[int]:
    """The polynomial times (1 - x)."""
    return list(map(sub, [*weights, 0], [0, *weights]))
