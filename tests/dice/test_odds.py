"""Odds against icepool and brute force, and rolls against odds."""

import operator
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, floor, prod, sqrt

import icepool
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gorefest_desktop.dice import DiceError, fraction_text, is_instant, odds, roll
from gorefest_desktop.dice.bounds import bounds
from gorefest_desktop.dice.exact import polynomials
from gorefest_desktop.dice.notation import parse
from gorefest_desktop.dice.source import RandomDice

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


def peer_die(sides, explodes):
    return icepool.d(sides).explode(depth=9) if explodes else icepool.d(sides)


def chances(weights):
    total = sum(weights.values())
    return [(outcome, Fraction(weight, total)) for outcome, weight in sorted(weights.items()) if weight]


# Each strategy gives a text together with icepool's die for it, so the oracle never touches our parser.
@st.composite
def dice(draw, most):
    number, sides = draw(st.integers(1, most)), draw(st.integers(1, most + 2))
    explodes = 1 < sides < 5 and number < 4 and draw(st.booleans())
    text, die = f"{number}d{sides}{'!' * explodes}", peer_die(sides, explodes)
    keep, kind = draw(st.integers(1, number)), draw(st.sampled_from(["", "kh", "kl", "dl", "dh"]))
    if not kind:
        return text, number @ die
    if kind in ("dl", "dh"):
        kept = (die.highest if kind == "dl" else die.lowest)(number, keep)
        return (f"{text}{kind}{number - keep}" if keep < number else text), kept
    return f"{text}{kind}{keep}", (die.highest if kind == "kh" else die.lowest)(number, keep)


@st.composite
def pools(draw, most):
    groups = draw(
        st.lists(st.tuples(st.integers(1, 2), st.integers(2, most + 2), st.booleans()), min_size=1, max_size=3)
    )
    text = ", ".join(f"{number}d{sides}{'!' * explodes}" for number, sides, explodes in groups)
    each = [peer_die(sides, explodes) for number, sides, explodes in groups for _ in range(number)]
    return f"pool({text})", icepool.highest(each)


@st.composite
def compounds(draw, parts):
    (a_text, a), (b_text, b) = draw(parts), draw(parts)
    assume(len(a) * len(b) < 5000)
    kind = draw(st.sampled_from([*OPERATORS, "max", "min", "negate", "label"]))
    if kind == "label":
        return f"({a_text} [some d6])", a
    if kind == "/" and min(b) <= 0 <= max(b):
        kind = "+"
    if kind in OPERATORS:
        return f"({a_text} {kind} {b_text})", OPERATORS[kind](a, b)
    if kind == "negate":
        return f"-{a_text}", -a
    return f"{kind}({a_text}, {b_text})", (icepool.highest if kind == "max" else icepool.lowest)(a, b)


def expressions(most):
    numbers = st.sampled_from([0, 1, 2, 3, 10, 10**30]).map(lambda n: (str(n), icepool.Die([n])))
    return st.recursive(dice(most) | numbers | pools(most), compounds, max_leaves=5)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(expressions(most=7))
def test_odds_equal_icepools(case):
    text, die = case
    assert list(odds(text).items()) == chances(die)
    assert bounds(parse(text)) == (chances(die)[0][0], chances(die)[-1][0])


@settings(max_examples=200, deadline=None, derandomize=True)
@given(expressions(most=3))
def test_an_account_is_grouped_so_that_it_means_what_was_rolled(case):
    text, die = case
    account = re.sub(r" \[.*?\]| = -?\d+", "", roll(text, RandomDice(1)).detail)
    assert list(odds(account).items()) == chances(die)


class Odometer:
    """A dice source that shows every possible sequence of faces in turn."""

    def __init__(self):
        self.wheels, self.used = [], 0

    def roll(self, sides):
        if self.used == len(self.wheels):
            self.wheels.append([1, sides])
        self.used += 1
        return self.wheels[self.used - 1][0]

    def advance(self):
        while self.wheels and self.wheels[-1][0] == self.wheels[-1][1]:
            self.wheels.pop()
        self.used = 0
        if self.wheels:
            self.wheels[-1][0] += 1
        return bool(self.wheels)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(expressions(most=3))
def test_every_possible_roll_adds_up_to_the_odds(case):
    text, _ = case
    source, found = Odometer(), Counter()
    for _ in range(300):
        total = roll(text, source).total
        found[total] += Fraction(1, prod(sides for _, sides in source.wheels))
        if not source.advance():
            assert odds(text) == found
            return
    assume(False)


@pytest.mark.parametrize(
    ("text", "sides", "rule"),
    [
        ("3d6+2", [6, 6, 6], lambda *faces: sum(faces) + 2),
        ("d%", [100], lambda a: a),
        ("d10*10", [10], lambda a: a * 10),
        ("4d6kh3", [6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("4d6dl1", [6] * 4, lambda *faces: sum(faces) - min(faces)),
        ("4d4dh2", [4] * 4, lambda *faces: sum(sorted(faces)[:2])),
        ("d6/2", [6], lambda a: floor(a / 2)),
        ("(d6-4)/-d3+d4", [6, 3, 4], lambda a, b, c: floor((a - 4) / -b) + c),
        ("d20/d4*3/2+2d3", [20, 4, 3, 3], lambda a, b, c, d: floor(floor(a / b) * 3 / 2) + c + d),
        ("d4*1000/7+d6", [4, 6], lambda a, b: floor(a * 1000 / 7) + b),
        ("5d4kl2", [4] * 5, lambda *faces: sum(sorted(faces)[:2])),
        ("2+d4*d6-d8-1", [4, 6, 8], lambda a, b, c: 2 + a * b - c - 1),
        ("d4*10+d6*15+d4*5", [4, 6, 4], lambda a, b, c: a * 10 + b * 15 + c * 5),
        ("max(2d6, 2d4, 5)", [6, 6, 4, 4], lambda a, b, c, d: max(a + b, c + d, 5)),
        ("pool(d8, d10, 2d12)", [8, 10, 12, 12], max),
    ],
)
def test_odds_equal_brute_force(text, sides, rule):
    ways = Counter(rule(*faces) for faces in product(*(range(1, n + 1) for n in sides)))
    assert list(odds(text).items()) == chances(ways)


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("25d3!", lambda: 25 @ peer_die(3, True)),
        ("5d4!kh3", lambda: peer_die(4, True).highest(5, 3)),
        ("5d3!kl4", lambda: peer_die(3, True).lowest(5, 4)),
        ("20d10kh12", lambda: icepool.d10.highest(20, 12)),
        ("20d6-15d8+d100", lambda: 20 @ icepool.d6 - 15 @ icepool.d8 + icepool.d100),
        ("9d20*4+9d12*6", lambda: (9 @ icepool.d20) * 4 + (9 @ icepool.d12) * 6),
    ],
)
def test_larger_odds_equal_icepools(text, peer):
    assert list(odds(text).items()) == chances(peer())


@pytest.mark.parametrize("power", [polynomials.power_by_packing, polynomials.power_by_recurrence])
@pytest.mark.parametrize("sides", [2, 3, 6])
def test_both_ways_of_summing_exploding_dice_agree_with_icepool(power, sides):
    weights = dict(enumerate(power(polynomials.die(sides, True), 3), start=3))
    assert chances(weights) == chances(3 @ peer_die(sides, True))


def test_a_thousand_coins_are_binomial():
    assert odds("1000d2").weights == {1000 + heads: comb(1000, heads) for heads in range(1001)}


@pytest.mark.parametrize("text", ["d20", "4d6kh3", "2d6!", "pool(d8, d10, 2d12)", "min(2d6, d12) - d4*2"])
def test_random_rolls_fit_the_odds(text):
    source, rolls = RandomDice(7), 2000
    seen, expected = Counter(roll(text, source).total for _ in range(rolls)), odds(text)
    assert set(seen) <= set(expected)
    gap = max(abs(sum(seen[n] for n in seen if n <= top) / rolls - expected.at_most(top)) for top in expected)
    assert gap < 1.95 / sqrt(rolls)  # Kolmogorov-Smirnov at 0.1%


def test_the_explosion_cutoff_is_stated_only_when_dice_explode():
    exploding = odds("1 + pool(d4, d6!)")
    assert (exploding.explosion_cutoff, exploding.maximum, exploding[61]) == (9, 61, Fraction(1, 6**10))
    assert odds("3d6").explosion_cutoff is None


@pytest.mark.parametrize(
    "text",
    [
        "1000d1000",
        "1000d1000kh500",
        "1000d1000!",
        "100d100!kh50",
        "d1000*d1000*d1000",
        "100d100*100d100",
        "d1000*1000000+d1000*1000+d1000",
        "*".join(["d1000"] * 83),
        "(" + "*".join(["d9"] * 80) + ")+" + "9" * 240 + "*d2",
    ],
)
def test_odds_that_would_take_too_long_are_refused_but_can_be_rolled(text):
    with pytest.raises(DiceError, match="over 5 seconds"):
        odds(text)
    assert is_instant(text)
    assert roll(text, RandomDice(1)).total > 0


def test_only_heavy_odds_need_the_background():
    assert all(map(is_instant, ["3d6+2", "pool(50d10, d20)", "4d6kh3", "3d6!", "3d", ""]))
    assert not any(map(is_instant, ["1000d10", "100d100kh50", "d500*d500"]))


def test_huge_numbers_and_long_chains_are_exact():
    huge = 10**400
    assert list(odds(f"d2*{huge}+d2")) == [huge + 1, huge + 2, 2 * huge + 1, 2 * huge + 2]
    assert odds("+".join(["d2"] * 166)) == odds("166d2")
    assert odds("d2" + "+1" * 249).minimum == 250
    assert list(odds("-" * 497 + "d2")) == [-2, -1]


def test_fractions_print_past_pythons_digit_limit():
    assert fraction_text(odds("pool(500d10!)")[1]) == "1/1" + "0" * 500
    assert fraction_text(odds("500d10!kl1")[100]) == "1/1" + "0" * 5000
