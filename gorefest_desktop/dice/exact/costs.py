"""How long each way of working out odds takes, in microseconds on a modest laptop, from sizes alone.

`bits` is the size of the weights. `tests/benchmarks/bench_odds.py --estimates` sets these against the clock.
"""

from gorefest_desktop.dice.expression import EXPLOSION_CUTOFF

_STEP = 0.08  # one operation on small integers, in a Python loop
_DIGIT = 0.0012  # one operation on one of the 30-bit digits of a long integer
_KARATSUBA_DIGITS = 70  # from here up, CPython multiplies in less than quadratic time


def addition(bits: float) -> float:
    return _STEP + _DIGIT * bits / 30


def multiplication(bits: float, other_bits: float) -> float:
    short, long = min(bits, other_bits) / 30 + 1, max(bits, other_bits) / 30 + 1
    if short > _KARATSUBA_DIGITS:
        short = _KARATSUBA_DIGITS * (short / _KARATSUBA_DIGITS) ** 0.585
    return _STEP + _DIGIT * short * long


def table(size: float, bits: float) -> float:
    return size * (2 * _STEP + addition(bits))


def fractions(size: float, bits: float, outcome_bits: float) -> float:
    """Reducing and printing every probability, both quadratic in the number of digits."""
    return size * (3 + bits / 140 + (bits / 540) ** 2 + outcome_bits / 300)


def plain_sum(size: float, bits: float) -> float:
    return size * 5 * addition(bits)


def add_plain_dice(number: int, size: float, bits: float) -> float:
    return number * (1 + size * 1.5 * addition(bits))


def power_by_recurrence(sides: int, size: float, bits: float) -> float:
    terms = min(sides, 3) * (EXPLOSION_CUTOFF + 1)
    return size * terms * (multiplication(bits, 60) + addition(bits))


def packed_product(size: float, other_size: float, bits: float) -> float:
    return multiplication(size * (bits + 8), other_size * (bits + 8)) + 2 * table(size + other_size, bits)


def pairs(number: float, bits: float, other_bits: float, outcome_bits: float) -> float:
    return number * (2 * addition(outcome_bits) + multiplication(bits, other_bits) + addition(bits + other_bits))


def divisions(number: float, bits: float, divisor_bits: float) -> float:
    """What dividing long outcomes adds to `pairs`: a pass over the divisor for each digit of the answer."""
    return number * _DIGIT * max(0, bits - divisor_bits) / 30 * (divisor_bits / 30 + 4)


def extreme(size: float, groups: int, bits: float) -> float:
    share = bits / groups
    return size * groups * (3 * _STEP + multiplication(bits / 2, share) + multiplication(share / 2, share / 2))


def lowest_of_plain(number: int, sides: int, keep: int, bits: float) -> float:
    per_face = keep * keep * (addition(bits) + multiplication(bits, keep / 2) / 2)
    return sides * (per_face + _arrangements(number, keep, bits))


def lowest_of_any(number: int, faces: int, keep: int, bits: float) -> float:
    packed = faces * keep * bits / 6  # an average power, at an average threshold
    pascal = keep * keep / 2 * (multiplication(packed, bits / number) + 3 * addition(packed))
    parts = keep * (multiplication(packed, bits * (1 - keep / number / 2)) + 4 * addition(packed))
    return faces * (pascal + parts + _arrangements(number, keep, bits))


def _arrangements(number: int, keep: int, bits: float) -> float:
    return 1 + multiplication(bits / 2, bits / 2) + 3 * keep * multiplication(bits, number / 2)
