import json

import pytest
from pypdf import PdfReader

from gorefest_ui.cli import main

MOB = ["encounter", "--type", "mob", "--party-size", "5", "--party-stunts", "54", "--seed", "4"]


def test_json_gives_the_group_table_and_every_member(capsys):
    assert main([*MOB, "--json"]) == main([*MOB, "--json"]) == 0
    first, again = map(json.loads, capsys.readouterr().out.splitlines())
    assert first == again
    assert (first["action_dice"], first["initiative_rolls"], len(first["members"])) == (5, 5, 50)
    for member in first["members"]:
        assert (member["stunts"], member["skill_dice"], member["cool"]) == (2, [12], 8)
        assert sum(ability["slots"] for ability in member["abilities"]) == 2
        (weapon,) = member["attacks"]
        assert weapon["name"] and (weapon["damage"], weapon["targets"]) == ("lethal", 1)


@pytest.mark.parametrize("extra", [["--party-size", "0"], ["--party-stunts", "many"], ["--count", "1001"]])
def test_bad_input_is_one_line(capsys, extra):
    assert main([*MOB, *extra]) == 2
    output = capsys.readouterr()
    assert not output.out and len(output.err.splitlines()) == 1


def test_the_pdf_holds_the_encounter(qapp, capsys, tmp_path):
    assert main([*MOB, "--count", "3", "--json", "--pdf", str(tmp_path / "mob.pdf"), "--paper", "letter"]) == 0
    page = PdfReader(tmp_path / "mob.pdf").pages[0]
    assert round(page.mediabox.width) == 612
    assert json.loads(capsys.readouterr().out)["name"].upper() in " ".join(page.extract_text().split())
