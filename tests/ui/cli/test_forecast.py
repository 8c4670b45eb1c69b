import json

import pytest

from gorefest_ui.cli import main


@pytest.fixture
def party(tmp_path):
    path = tmp_path / "party.csv"
    rows = (
        "Name,Class,HP,SP,Agility,Speed,Perception,Cool",
        "Ada,Veteran,30,8,d8,d6,d10,d4",
        "Bo,Punk,9,8,d6,d10,d8,d4",
    )
    path.write_text("\n".join(rows))
    return str(path)


def figures(capsys, *arguments):
    assert main(["forecast", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_is_repeatable_and_follows_the_head_count(capsys, party):
    arguments = ("--party", party, "--type", "mob", "--fights", "20", "--seed", "4")
    book = figures(capsys, *arguments)
    assert book == figures(capsys, *arguments)
    assert (book["fights"], book["count"], book["party_stunts"]) == (20, 4, 16)
    assert [each["name"] for each in book["characters"]] == ["Ada", "Bo"]
    assert book["wipe"] < 0.5 < figures(capsys, *arguments, "--count", "80")["wipe"]


def test_the_table_has_the_books_twelve_cells(capsys):
    cells = figures(capsys, "--sample", "--table", "--fights", "2")["cells"]
    assert [cell["count"] for cell in cells] == [10, 4, 1, 30, 10, 1, 30, 10, 1, 50, 10, 1]
    assert [cell["party_stunts"] for cell in cells[::3]] == [18, 19, 30, 50]


def test_text_gives_a_verdict_and_the_assumptions(capsys):
    assert main(["forecast", "--sample", "--type", "mob", "--fights", "10", "--seed", "1"]) == 0
    text = capsys.readouterr().out
    for part in ("Mob of 50 against 5 characters with 54 SP", "Massacre", "Left out: Grenade", "2d10 in award dice"):
        assert part in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--sample --type mob --fights 0", "--fights"),
        ("--sample --type mob --count 1001", "1,000"),
        ("--sample --table --count 3", "--count"),
        ("--party nowhere.csv --type mob", "nowhere.csv"),
        ("--type mob", "--party"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert main(["forecast", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
