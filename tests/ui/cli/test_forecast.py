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
    assert [each["name"] for each in book["styles"]] == ["Careful", "Bold", "Over the top"]
    assert book["styles"][1]["wipe"] == book["wipe"]
    assert book["deaths"] == pytest.approx(sum(each["dies"] for each in book["characters"]))
    assert book["wipe"] < 0.5 < figures(capsys, *arguments, "--count", "80")["wipe"]


def test_the_table_has_the_books_twelve_cells(capsys):
    cells = figures(capsys, "--sample", "--table", "--fights", "2")["cells"]
    assert [cell["count"] for cell in cells] == [10, 4, 1, 30, 10, 1, 30, 10, 1, 50, 10, 1]
    assert [cell["party_stunts"] for cell in cells[::3]] == [18, 19, 30, 50]


def test_text_gives_a_verdict_and_the_assumptions(capsys):
    assert main(["forecast", "--sample", "--type", "mob", "--fights", "10", "--seed", "1"]) == 0
    text = capsys.readouterr().out
    for part in (
        "Mob of 50 against 5 characters with 54 SP",
        "Massacre if they pick off two",
        "Over the top",
        "2d10 in award dice",
    ):
        assert part in text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--sample --type mob --fights 0", "--fights"),
        ("--sample --type mob --count 1001", "1,000"),
        ("--sample --table --count 3", "--count"),
        ("--party nowhere.csv --type mob", "nowhere.csv"),
        ("--type mob", "--party"),
        ("--sample", "--type"),
        ("--campaign --type mob", "as it stands"),
    ],
)
def test_bad_input_gets_one_line(capsys, arguments, cause):
    assert main(["forecast", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_a_set_number_of_targets_holds_in_every_style(capsys, party):
    arguments = ("--party", party, "--type", "mob", "--count", "14", "--fights", "30", "--seed", "1", "--party-targets")
    one, many = (figures(capsys, *arguments, targets)["styles"] for targets in ("1", "14"))
    assert all(few["wipe"] > more["wipe"] + 0.2 for few, more in zip(one, many, strict=True))


def encounter(capsys, *arguments):
    assert main(["encounter", *arguments, "--seed", "2", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_roster_stands_for_the_partys_numbers_and_a_danger_fits_the_encounter_to_it(capsys, party):
    typed = encounter(capsys, "--type", "mob", "--party-size", "2", "--party-stunts", "16")
    book = encounter(capsys, "--type", "mob", "--party", party)
    assert book["members"] == typed["members"] and "wipe" not in typed
    fitted = encounter(capsys, "--type", "mob", "--party", party, "--danger", "Deadly")
    assert (fitted["verdict"], book["differs"]) == ("Deadly", [])
    assert fitted["wipe"] > book["wipe"] and fitted["deaths"] > book["deaths"]
    assert f"head count 4 → {len(fitted['members'])}" in fitted["differs"]


def test_a_head_count_given_is_kept_by_the_fitting(capsys, party):
    assert (
        len(encounter(capsys, "--type", "squad", "--party", party, "--danger", "light", "--count", "5")["members"]) == 5
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--party-size 2 --party-stunts 9 --danger light", "--party FILE"),
        ("--party p.csv --party-size 2", "leave out"),
        ("--party p.csv --danger cosy", "massacre"),
        ("--party-size 2", "--party-stunts"),
    ],
)
def test_bad_fitting_options_get_one_line(capsys, arguments, cause):
    assert main(["encounter", "--type", "mob", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
