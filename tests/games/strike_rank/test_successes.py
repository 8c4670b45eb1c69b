"""Success levels, and their odds against every way the dice can fall."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gorefest_desktop.games.rating_check import Attempt
from gorefest_desktop.games.strike_rank.rules.successes import CHECK, level_of, roll_test, successes
from gorefest_ui.cli import main
from tests.support.scripted_dice import ScriptedDice

PRINTED = [(9, 10), (11, 12), (13, 14), (15, 16), (17, 20), (21, 23), (24, 26), (27, 29), (30, 32), (33, 35)]


def printed_level(total):
    return next((level for level, (low, high) in enumerate(PRINTED, 1) if low <= min(total, 35) <= high), 0)


def brute_force(rating, bonus_sides):
    levels = Counter()
    for first, second, bonus in product(range(1, 11), range(1, 11), range(1, bonus_sides + 1)):
        total = rating - second if first == 1 else rating + first + bonus * (first == 10)
        levels[0 if first == second == 1 else printed_level(total)] += Fraction(1, 100 * bonus_sides)
    return dict(levels)


def test_every_total_has_its_printed_level():
    assert [level_of(total) for total in range(-5, 60)] == [printed_level(total) for total in range(-5, 60)]


@pytest.mark.parametrize(
    ("faces", "specialised", "total", "levels"),
    [
        ([7], False, 19, 5),
        ([10, 4], False, 26, 7),
        ([10, 6], True, 28, 8),
        ([1, 3], False, 9, 1),
        ([1, 1], False, 11, 0),
    ],
)
def test_a_ten_adds_and_a_one_subtracts(faces, specialised, total, levels):
    test = roll_test(ScriptedDice(faces), "", "", 12, specialised)
    assert (test.total, successes(test), test.botch) == (total, levels, faces == [1, 1])


@pytest.mark.parametrize("specialised", [0, 1])
def test_odds_equal_brute_force(specialised):
    for rating in range(-8, 48):
        levels = brute_force(rating, 6 if specialised else 4)
        odds = CHECK.odds(Attempt(rating, 3, {"specialised": specialised}))
        assert dict(odds.outcomes) == levels
        assert odds.success == sum(chance for level, chance in levels.items() if level >= 3)


@pytest.mark.parametrize("opposed", [1, 2])
def test_opposed_odds_equal_brute_force(opposed):
    pairs = product(brute_force(7, 4).items(), brute_force(5, 4).items())
    hits = sum(p * q for (a, p), (d, q) in pairs if a and (a > d or (a == d and opposed == 2)))
    assert CHECK.odds(Attempt(7, 1, {"opposed": opposed, "defence": 5})).success == hits


def test_the_command_line_gives_the_odds(capsys):
    assert main(["odds", "6", "--game", "strike-rank", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert "4/5" in str(answer["success"])  # a 3 or better
    assert "1/100" in str(answer["botch"])
