"""The wild die, and its odds against every way the dice can fall."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gorefest_desktop.dice.line import read_line
from gorefest_desktop.dice.table_dice import TableDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.fang.rules.wild import CHECK, throw
from gorefest_desktop.games.rating_check import Attempt
from gorefest_ui.cli import main
from tests.support.scripted_dice import ScriptedDice


def thrown(size, *faces):
    dice = ScriptedDice(faces)
    result = throw(dice, "", "", size)
    assert not dice.unused
    return result.total, result.fumble


def brute_force(size, sixes):
    """The chance of each total, leaving out runs of `sixes` wild sixes or more."""
    chances = Counter()
    for plain in product(range(1, 7), repeat=size - 1):
        for run, last in product(range(sixes), range(1, 6)):
            chances[sum(plain) + 6 * run + last] += Fraction(1, 6 ** (size + run))
    return chances


def test_a_wild_six_adds_and_rolls_again_without_limit():
    assert thrown(3, 6, 2, 3, 4) == (15, False)
    assert thrown(1, *[6] * 40, 1) == (241, False)


def test_a_wild_one_counts_as_one_and_only_a_six_after_it_fumbles():
    assert thrown(3, 1, 4, 4, 5) == (9, False)
    assert thrown(3, 1, 4, 4, 6) == (9, True)
    assert thrown(3, 2, 1, 6) == (9, False)


def called(size, line):
    dice = TableDice(ScriptedDice([]))
    with dice.calling(read_line(line)):
        return throw(dice, "", "Brawl", size).total


def test_a_bare_number_is_the_total_and_faces_are_marked():
    assert [called(2, line) for line in ("5", "[3 2]", "3.2", "[6 2 4]")] == [5, 5, 5, 12]
    with pytest.raises(Refusal, match="total of Brawl 5d is from 5"):
        called(5, "3")
    with pytest.raises(Refusal, match="Brawl 2d needs the roll that follows its wild 6 as well"):
        called(2, "[6 2]")
    with pytest.raises(Refusal, match="Brawl 5d needs 5 dice, and this is 2"):
        called(5, "[3 2]")


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_odds_against_a_difficulty_equal_brute_force(size):
    totals = brute_force(size, 8)
    for target in range(1, 46):
        short = sum(chance for total, chance in totals.items() if total < target)
        assert CHECK.odds(Attempt(size, target)).success == 1 - short


@pytest.mark.parametrize(("size", "against"), [(1, 1), (3, 2), (2, 4)])
def test_opposed_odds_lie_within_what_brute_force_leaves_out(size, against):
    both = product(brute_force(size, 12).items(), brute_force(against, 12).items())
    pairs = [(a - b, p * q) for (a, p), (b, q) in both]
    unseen = 1 - sum(chance for _, chance in pairs)
    assert unseen < Fraction(1, 10**9)
    wins, crushes, losses = (
        sum(chance for margin, chance in pairs if test(margin))
        for test in (lambda m: m > 0, lambda m: m >= 12, lambda m: m < 0)
    )
    odds = CHECK.odds(Attempt(size, options={"against": against}))
    assert wins <= odds.success <= wins + unseen
    assert crushes <= odds.extras[0].value <= crushes + unseen
    rerolled = CHECK.odds(Attempt(size, options={"against": against, "reroll-ties": 1}))
    assert abs(rerolled.success - wins / (wins + losses)) < 2 * unseen


def test_the_plot_follows_brute_force_up_to_its_cut():
    totals, plotted = brute_force(3, 8), CHECK.odds(Attempt(3)).outcomes
    assert [plotted.exactly(total) for total in range(32)] == [totals[total] for total in range(32)]


def test_the_command_line_gives_the_odds(capsys):
    assert main(["odds", "1", "--game", "fang", "--target", "13", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert "1/36" in str(answer["success"])  # two sixes running
    assert "1/36" in str(answer["fumble"])
