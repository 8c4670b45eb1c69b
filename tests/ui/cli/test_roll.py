import json

import pytest

from gorefest_ui.cli import main


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (["2d1+3"], "2d1 [1, 1] + 3 = 5"),
        (["2d1", "-", "3"], "2d1 [1, 1] - 3 = -1"),
        (["2d1", "-d1"], "2d1 [1, 1] - d1 [1] = 1"),
        (["-d1+5", "--seed", "-3"], "-d1 [1] + 5 = 4"),
        (["--seed", "3", "-(d1+5)"], "-(d1 [1] + 5) = -6"),
    ],
)
def test_it_prints_each_die_and_the_total(words, line, capsys):
    assert main(["roll", *words]) == 0
    assert capsys.readouterr().out == line + "\n"


def test_a_seed_repeats_the_json_total(capsys):
    for seed in ("1", "1", "2"):
        assert main(["roll", "20d1000", "--json", "--seed", seed]) == 0
    first, again, other = (json.loads(line)["total"] for line in capsys.readouterr().out.splitlines())
    assert first == again != other


@pytest.mark.parametrize(("words", "says"), [(["d1!"], "character 3"), ([], "EXPR"), (["d6", "--jsno"], "--jsno")])
def test_bad_input_is_one_line_and_exit_2(words, says, capsys):
    assert main(["roll", *words]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert says in err
    assert err.count("\n") == 1
