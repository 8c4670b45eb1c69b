import operator
from fractions import Fraction
from itertools import product

import pytest

from gorefest_desktop.dice import DiceError, chance, odds
from gorefest_desktop.dice.comparison import read_question

SIGNS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le, "=": operator.eq}
TWO_DICE = list(product(range(1, 7), repeat=2))
THROWS = {
    "d10": range(1, 11),
    "2d6": list(map(sum, TWO_DICE)),
    "pool(2d6) + 1": [max(pair) + 1 for pair in TWO_DICE],
    "-d4*2": [-2, -4, -6, -8],
    "d8 - d4 [a > b]": [a - b for a in range(1, 9) for b in range(1, 5)],
    "8": [8],
    "7/2 - 5": [-2],
}


@pytest.mark.parametrize("sign", SIGNS)
def test_it_matches_counting_every_pair_of_throws(sign):
    for left, right in product(THROWS, repeat=2):
        pairs = list(product(THROWS[left], THROWS[right]))
        expected = Fraction(sum(SIGNS[sign](*pair) for pair in pairs), len(pairs))
        assert chance(f"{left} {sign} {right}") == expected, (left, right)


@pytest.mark.parametrize("text", ["2d6>=8", "2D6 ≥ 8", "8 ≤ 2d6", "/roll 2d6 ＞ 7", "[[2d6>7]]"])
def test_as_people_type_it(text):
    assert chance(text) == Fraction(15, 36)


@pytest.mark.parametrize(
    ("text", "position", "words"),
    [
        ("d6 >", 4, "on its right"),
        ("> 3", 0, "on its left"),
        ("1 < d6 < 4", 7, "two things"),
        ("d6 != 3", 3, "not equal"),
        ("d6 > fire", 5, "not dice notation"),
        ("d6", 2, "needs one of"),
        ("1000d100 > 1000d100", 0, "seconds"),
    ],
)
def test_a_bad_one_is_refused_at_its_place(text, position, words):
    with pytest.raises(DiceError, match=words) as refused:
        chance(text)
    assert refused.value.position == position


def test_a_comparison_is_no_expression_and_counts_no_successes():
    with pytest.raises(DiceError):
        odds("2d6 >= 8")
    assert read_question("5d10>7").caution and not read_question("2d6 >= 8").caution
