import json
import subprocess
import sys

import pytest

from gorefest_desktop.games.gorefest.game import GAME
from gorefest_ui.cli import main
from tests.support.coin_check import COIN_CHECK


@pytest.fixture
def answer(capsys):
    def run(*arguments):
        assert main(["odds", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def coins(monkeypatch):
    monkeypatch.setattr(GAME, "rating_check", COIN_CHECK)


def test_an_expression(answer):
    assert answer("1D20", "+", "-5")["outcomes"] == {str(each): "1/20" for each in range(-4, 16)}
    assert answer("7") == {"outcomes": {"7": "1/1"}, "mean": "7/1", "explosion_cutoff": None}


def test_a_pool(answer):
    assert answer("pool(d8)", "--difficulty", "very-hard") == {
        "percent": {"0": "5/8", "10": "1/8", "25": "1/8", "50": "1/8"},
        "fumble": "1/8",
        "orange": "0/1",
        "red": "1/1",
    }
    assert answer("2d4", "--difficulty", "Routine", "--simple")["percent"] == {"0": "9/16", "100": "7/16"}


def test_the_text_states_the_cut_off_and_no_false_certainty(capsys):
    main(["odds", "d100!"])
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["1", "1.00%", "100%", "1.00%"]
    assert lines[-4].split() == ["999", "<0.01%", "<0.01%", ">99.99%"]
    assert "at most 9 times" in lines[-1]


def test_outcomes_too_big_for_a_float(capsys):
    assert main(["odds", f"d2*{10**400}"]) == 0
    assert "Mean 1.500e+400" in capsys.readouterr().out


def test_a_rating(answer, coins, capsys):
    assert answer("2")["success"] == "3/4"
    assert answer("3", "--target", "3")["tails"] == "1/8"
    for lucky in ("lucky", "lucky=1", "Lucky=yes"):
        assert answer("3", "--target", "3", "--option", lucky)["success"] == "1/2"
    main(["odds", "2"])
    assert "Success: 75.00%" in capsys.readouterr().out


def refused(capsys, arguments):
    assert main(["odds", *arguments.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and err.count("\n") == 1
    return err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("d1!", "d1"),
        ("1000d1000", "over 5 seconds"),
        ("3d6+2 --difficulty hard", "A pool lists only dice"),
        ("d6 --difficulty silly", "silly"),
        ("d6 --target 3", "--game"),
        ("d6 --simple", "--difficulty"),
        ("3 --game chess", "chess"),
    ],
)
def test_bad_input(capsys, arguments, cause):
    assert cause in refused(capsys, arguments)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("10", "Coins runs from 1 to 9"),
        ("many", "whole number"),
        ("2 --target 0", "Heads needed runs from 1"),
        ("2 --option cursed=1", "It has: lucky"),
        ("2 --difficulty hard", "for Gore Fest"),
    ],
)
def test_a_bad_rating(capsys, coins, arguments, cause):
    assert cause in refused(capsys, arguments)


def test_it_needs_no_qt():
    code = "import sys; from gorefest_ui.cli import main; main(['odds', 'd4']); sys.exit('PySide6' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


def test_a_comparison(answer, capsys):
    outcomes = {"0": "9/20", "1": "11/20"}
    assert answer("d10 > d8") == {"chance": "11/20", "outcomes": outcomes, "mean": "11/20", "explosion_cutoff": None}
    assert answer("d6", ">", "6")["outcomes"] == {"0": "1/1"}
    assert main(["odds", "2d6>=8"]) == 0
    assert capsys.readouterr().out == "2d6>=8: 41.67% (5/12)\n"


def test_a_resisted_pool(answer):
    # A d4 makes it Easy once, Routine twice and Challenging once. A d4 scores 0% on none, one and two faces there.
    found = answer("d4", "--resistance", "d4")
    assert (found["percent"]["0"], found["fumble"]) == ("1/4", "1/16")
    assert answer("d4", "--resistance", "d4", "--difficulty", "hard") == answer("d4", "--difficulty", "hard")
