"""The sum of the lowest few of many equal dice; reversing the weights going in and out gives the highest.

Every roll has a threshold, the face of the highest die kept. Some `below` dice, fewer than `keep`, show less than
that, and the other kept dice show exactly it. So the odds are a sum over thresholds and values of `below`.
"""

from itertools import accumulate
from math import comb

from gorefest_desktop.dice.exact.polynomials import byte_width, unpack


def lowest_of_plain(number: int, sides: int, keep: int) -> list[int]:
    """The faces under threshold t are (1 - x**t) / (1 - x), and all thresholds can share the divisions."""
    counter = _Arrangements(number, keep)
    ways = [counter.by_dice_below(1, sides - 1 - threshold) for threshold in range(sides)]
    result = [0] * (keep * (sides - 1) + 1)
    for below in reversed(range(keep)):
        result = list(accumulate(result))
        binomial = 1
        for chosen in range(below + 1):
            stride = keep - below + chosen
            for threshold in range(1, sides):
                result[threshold * stride] += binomial * ways[threshold][below]
            binomial = -binomial * (below - chosen) // (chosen + 1)
    result[0] += ways[0][0]  # nothing is under the lowest face
    return result


def lowest_of_any(number: int, weights: list[int], keep: int) -> list[int]:
    """Polynomials are packed into integers; `powers[n]` is the sum of n dice that are all under the threshold."""
    counter = _Arrangements(number, keep)
    above = sum(weights)
    width = byte_width(above**number)
    powers = [1] + [0] * (keep - 1)
    result = 0
    for threshold, weight in enumerate(weights):
        if not weight:
            continue
        above -= weight
        shift = 8 * width * threshold
        part = 0
        for ways, power in zip(counter.by_dice_below(weight, above), powers, strict=True):
            part = (part + ways * power) << shift
        result += part
        for row in range(1, keep):  # Pascal's triangle adds this face to every power
            for n in range(keep - 1, row - 1, -1):
                powers[n] += (weight * powers[n - 1]) << shift
    return unpack(result, width, keep * (len(weights) - 1) + 1)


class _Arrangements:
    def __init__(self, number: int, keep: int) -> None:
        self._dropped = number - keep
        self._binomials = [(comb(n, self._dropped), comb(number, n + 1)) for n in range(self._dropped, number)]

    def by_dice_below(self, at: int, above: int) -> list[int]:
        """For each `below`: the ways to choose those dice and roll the rest so that only dropped ones are above.

        `at` is the weight of the threshold and `above` that of all higher faces.
        """
        ways = (at + above) ** self._dropped
        one_too_many = above ** (self._dropped + 1)
        result = []
        for overflows, choices in self._binomials:  # one more die each time
            ways = ways * (at + above) - overflows * one_too_many
            one_too_many *= at
            result.append(ways * choices)
        return result[::-1]
