from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gorefest_desktop.games.d100_horror.rules.check import GRADES, RATING_CHECK, Check, roll_check
from gorefest_desktop.games.rating_check import Attempt
from tests.support.scripted_dice import ScriptedDice


def grade(number, skill, divisor):
    if number == 1:
        return "Critical"
    if number == 100 or (number >= 96 and skill // divisor < 50):
        return "Fumble"
    if number * divisor > skill:
        return "Failure"
    return "Extreme" if number * 5 <= skill else "Hard" if number * 2 <= skill else "Regular"


@pytest.mark.parametrize("bonus", range(-2, 3))
def test_odds_equal_brute_force(bonus):
    keep = min if bonus > 0 else max
    numbers = Counter(
        keep(ten * 10 + units or 100 for ten in tens) for units, *tens in product(range(10), repeat=2 + abs(bonus))
    )
    for skill, (difficulty, divisor) in product((0, 1, 4, 23, 49, 50, 75, 99, 100, 130, 500), enumerate((1, 2, 5))):
        expected = Counter()
        for number, ways in numbers.items():
            expected[grade(number, skill, divisor)] += Fraction(ways, numbers.total())
        odds = RATING_CHECK.odds(Attempt(skill, None, {"difficulty": difficulty, "bonus": bonus}))
        assert {odds.names[each]: chance for each, chance in odds.outcomes.items()} == expected
        assert odds.success == 1 - expected["Failure"] - expected["Fumble"]
        best = expected["Critical"] + expected["Extreme"]
        extras = [best + expected["Hard"], best, expected["Critical"], expected["Fumble"]]
        assert [each.value for each in odds.extras] == extras


@pytest.mark.parametrize(
    ("skill", "bonus", "faces", "number", "result"),
    [
        (57, 0, [11], 11, "Extreme"),
        (57, 0, [28], 28, "Hard"),
        (57, 0, [29], 29, "Regular"),
        (49, 0, [96], 96, "Fumble"),
        (50, 0, [99], 99, "Failure"),
        (50, 1, [74, 2], 24, "Hard"),
        (50, -2, [24, 6, 1], 64, "Failure"),
        (50, 1, [71, 10], 1, "Critical"),
        (50, 1, [40, 10], 40, "Regular"),  # 00 with 0 is 100, and so no help
        (50, -1, [40, 10], 100, "Fumble"),
    ],
)
def test_rolls(skill, bonus, faces, number, result):
    rolled = roll_check(ScriptedDice(faces), Check("Listen", skill, 0, bonus))
    assert (rolled.number, GRADES[rolled.grade]) == (number, result)
