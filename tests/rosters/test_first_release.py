"""Rosters that the first release read, or wrote, keep the meaning that it gave them."""

import pytest

from tests.support.rosters import opened, pasted, workbook

HEAD, IDA, BO = ["Name", "Class", "HP", "SP"], ["Ida", "Mask", 13, 14], ["Bo", "Punk", 9, 8]


def sides(roster):
    return [each.name for each in roster.characters], [troop.name for troop in roster.npcs]


@pytest.mark.parametrize("role", ["NPC", "Punk"])
@pytest.mark.parametrize("name", ["Colt .45", "Area 51", "C++", "B+", "d20 lore", "Lvl 2 spells 3 a day"])
def test_it_exported_a_skills_name_without_quotation_marks(role, name):
    roster = pasted(f"Name,Class,HP,SP,Skills\nIda,{role},4,0,{name} 2d8 (learned); Guns d10")
    skills = (roster.characters or roster.npcs[0].members)[0].stats.skills
    assert [(each.name, each.dice) for each in skills[-2:]] == [(name, (8, 8)), ("Guns", (10,))]


@pytest.mark.parametrize("heading", ["Total", "Left", "Full"])
def test_a_vague_heading_beside_sp_is_no_part_of_it(heading):
    stats = pasted(f"Name,Class,HP,SP,{heading}\nIda,Mask,13,14,27").characters[0].stats
    assert (stats.sp, stats.max_sp) == (14, 14)


def test_a_class_outweighs_a_title_and_the_gm_is_told():
    roster = pasted("Villains\nName,Class,HP,SP\nIda,Mask,13,14")
    assert sides(roster) == (["Ida"], []) and any("despite the title" in each for each in roster.warnings)


@pytest.mark.parametrize("text", ["Name,Type,HP\nThug,NPC,4", "Name,Type,HP,SP\nThug,Punk,4,1"])
def test_a_type_makes_no_character_of_an_npc(text):
    assert sides(pasted(text)) == ([], ["Thug"])


@pytest.mark.parametrize(
    ("first", "second", "rows"),
    [("Party", "Old", [HEAD, BO]), ("Current", "Backup", [HEAD, IDA]), ("Party", "Monsters", [HEAD, ["Rat", "?", 1]])],
)
def test_later_sheets_neither_add_to_the_first_nor_stop_it(tmp_path, first, second, rows):
    assert sides(opened(workbook(tmp_path, "xlsx", **{first: [HEAD, IDA], second: rows}))) == (["Ida"], [])


def test_two_columns_of_text_with_one_meaning_are_no_obstacle():
    assert pasted("Name,HP,Gear,Gear\nRat,4,Hat,Cane").npcs[0].members[0].gear == "Hat\nCane"


def test_an_unsaved_formula_beyond_the_notes_is_no_part_of_them(tmp_path):
    path = workbook(tmp_path, "xlsx", S=[[*HEAD, "Notes"], [*IDA, "Shy", "=C2+D2"]])
    assert opened(path).characters[0].notes == "Shy"
