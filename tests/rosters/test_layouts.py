"""The same two characters, laid out as people do it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.rosters.read import Unclear
from tests.support.rosters import WORKBOOKS, Span, opened, pasted, workbook

HEAD = ["Name", "Class", "HP", "SP", "Agility", "Speed", "Perception", "Cool"]
IDA = ["Ida Roe", "Mask", 13, 14, "d8", "d10", "d4", "d6"]
BO = ["Bo", "Martial Artist", 11, 12, "d10", "d8", "d6", "d4"]
BOTH = [("Ida Roe", "mask", 13, 14, 8, 10, 4, 6), ("Bo", "martial-artist", 11, 12, 10, 8, 6, 4)]


def facts(roster):
    return [
        (each.name, s.class_id, s.max_hp, s.max_sp, s.agility, s.speed, s.perception, s.cool)
        for each in roster.characters
        for s in [each.stats]
    ]


def as_csv(rows):
    def text(cell):
        return "" if cell is None else str(cell.value if isinstance(cell, Span) else cell)

    return "\n".join(",".join(map(text, row)) for row in rows)


def turned(*rows):
    return [list(row) for row in zip(*rows, strict=True)]


def boxes(name, class_, hp, sp, *dice):
    return [
        ["Name:", name, None, "Class:", class_],
        [],
        ["HP", hp, None, "SP", sp],
        *([heading, die] for heading, die in zip(HEAD[4:], dice, strict=True)),
    ]


GRIDS = {
    "a merged title": [[Span("Tuesday’s lot", across=8)], HEAD, IDA, BO],
    "a heading merged down": [
        [*(Span(each, down=2) for each in HEAD[:4]), Span("Ability dice", across=4)],
        [None] * 4 + HEAD[4:],
        IDA,
        BO,
    ],
    "now and max under a merged heading": [
        ["Name", "Class", Span("HP", across=2), None, Span("SP", across=2), None, *HEAD[4:]],
        [None, None, "Max", "Now", "Now", "Max"],
        [*IDA[:3], 5, 1, *IDA[3:]],
        [*BO[:3], 11, 0, *BO[3:]],
    ],
    "names merged across": [[Span(row[0], across=2), None, *row[1:]] for row in (HEAD, IDA, BO)],
    "a table each": [["Ana’s"], HEAD, IDA, [], ["Jo’s"], HEAD[::-1], BO[::-1]],
    "side by side": [[*HEAD, None, *HEAD], [*IDA, None, *BO]],
    "side by side, under titles": [
        [Span("Players", across=8), *[None] * 8, Span("Heroes", across=8)],
        [*HEAD, None, *HEAD],
        [*IDA, None, *BO],
    ],
    "in columns": turned(HEAD, IDA, BO),
    "in columns, with a blank corner": turned([None, *HEAD[1:]], IDA, BO),
    "in columns, with a title and a margin": [["Party"], [], *([None, *row] for row in turned(HEAD, IDA, BO))],
    "in columns, with a word in the corner": turned(["Stat", *HEAD[1:]], IDA, BO),
    "in columns, one under the other": [*turned(HEAD, IDA), [], *turned(HEAD, BO)],
    "in columns, each with its labels": turned(HEAD, IDA, [None] * 8, HEAD, BO),
    "numbered rows and a blank corner": [["#", None, *HEAD[1:]], [1, *IDA], [2, *BO]],
    "some headings in another language": [
        ["Tisch", "Wer", "Spieler", "Klasse", *HEAD[2:]],
        ["Dienstag", IDA[0], "Ana", *IDA[1:]],
        ["Dienstag", BO[0], "Jo", *BO[1:]],
    ],
    "far from the corner": [[]] * 7 + [[None] * 9 + row for row in (HEAD, IDA, BO)],
    "in columns, far from the corner": [[]] * 7 + [[None] * 9 + row for row in turned(HEAD, IDA, BO)],
    "boxes": [*boxes(*IDA), [], *boxes(*BO)],
    "a second table of something else": [HEAD, IDA, BO, [], ["Name", "Qty", "Notes"], ["Rope", 2, "Frayed"]],
}
CHATS = {
    "a line each": "Ida Roe (Mask) HP 13, SP 14, Agility d8, Speed d10, Perception d4, Cool d6\n"
    "Bo the Martial Artist - HP: 11 | SP: 12 | Agi d10 | Spd d8 | Per d6 | Cool d4",
    "bold labels and speakers": "ana — Today at 19:02\n**Name:** Ida Roe\n**Class:** Mask\n**HP:** 13 **SP:** 14\n"
    "Agility d8, Speed d10, Perception d4, Cool d6\njo — Today at 19:05\nok here’s mine\n**Name**: Bo\n"
    "**Class**: Martial Artist\nHP 11 / SP 12\nAgility d10 / Speed d8 / Perception d6 / Cool d4",
    "headings and bullets": "## Ida Roe\n- Class: Mask\n- HP: 13\n- SP: 14\n- Agility: d8\n- Speed: d10\n"
    "- Perception: d4\n- Cool: d6\n\n## Bo\n- HP = 11\n- SP = 12\n- Class = Martial Artist\n- Cool = d4\n"
    "- Agility = d10\n- Speed = d8\n- Perception = d6",
    "no gap between": "\n".join(f"{h}: {cell}" for row in (IDA, BO) for h, cell in zip(HEAD, row, strict=True)),
    "time stamps": "[19:02] ana: Name: Ida Roe, Class: Mask, HP: 13, SP: 14, Agi: d8, Spd: d10, Per: d4, Cool: d6\n"
    "[19:05] jo: Name: Bo, Class: Martial Artist, HP: 11, SP: 12, Agi: d10, Spd: d8, Per: d6, Cool: d4",
    "figures first": "Ida Roe, Mask\n13 HP, 14 SP\nd8 Agility, d10 Speed, d4 Perception, d6 Cool\n\n"
    "Bo, Martial Artist\n11 HP, 12 SP\nAgility d10, Speed d8, Perception d6, Cool d4",
    "a name, then figures first": "Ida Roe (Mask) 13 HP 14 SP d8 Agility d10 Speed d4 Perception d6 Cool\n"
    "Bo, Martial Artist: 11 HP / 12 SP, d10 Agility, d8 Speed, d6 Perception, d4 Cool",
    "senders": "[12/03/2026, 19:42:10] Ana Li: Ida Roe, Mask, HP 13, SP 14, Agi d8, Spd d10, Per d4, Cool d6\n"
    "12/03/26, 7:43 pm - Jo: Bo, Martial Artist, HP 11, SP 12, Agi d10, Spd d8, Per d6, Cool d4\n19:45 <cy> late",
    "senders who are the characters": "19:42 Ida Roe: Class: Mask, HP 13, SP 14, Agi d8, Spd d10, Per d4, Cool d6\n"
    "[19:43] <Bo> Class: Martial Artist, HP 11, SP 12, Agi d10, Spd d8, Per d6, Cool d4",
    "a code block": "```\n" + "\n".join("".join(f"{cell!s:<16}" for cell in row) for row in (HEAD, IDA, BO)) + "\n```",
    "Markdown with emphasis": "Our party:\n\n|"
    + "|".join(f"**{each}**" for each in HEAD)
    + f"|\n{'|:-:' * 8}|\n|[[Ida Roe]]|*Mask*|`13`|14|d8|d10|d4|d6|\n|__Bo__|Martial Artist|11|12|d10|d8|d6|d4|",
    "a drawn table": "\n".join(
        ["+---+---+", *("\n+---+---+\n".join(f"| {' | '.join(map(str, row))} |" for row in (HEAD, IDA, BO)),), "+--+"]
    ),
}


@pytest.mark.parametrize("kind", [*WORKBOOKS, "csv"])
@pytest.mark.parametrize("layout", GRIDS)
def test_a_sheet_reads_alike_however_it_lies(tmp_path, layout, kind):
    rows = GRIDS[layout]
    roster = pasted(as_csv(rows)) if kind == "csv" else opened(workbook(tmp_path, kind, Sheet1=rows))
    assert facts(roster) == BOTH and not roster.npcs


@pytest.mark.parametrize("chat", CHATS)
def test_pasted_chat_reads_alike(chat):
    assert facts(pasted(CHATS[chat])) == BOTH


def test_what_a_chat_holds_beside_the_characters_is_named():
    told = " ".join(pasted(CHATS["bold labels and speakers"] + "\nShoe size: 9").warnings)
    assert "line 1 (“ana" in told and "Left out: Shoe size" in told


@pytest.mark.parametrize("kind", WORKBOOKS)
@pytest.mark.parametrize("figures", [(5, 13), (13, 5)])
def test_of_two_figures_under_one_heading_the_greater_is_the_maximum(tmp_path, kind, figures):
    rows = [["Name", "Class", Span("HP", across=2), None, "SP"], ["Ida", "Mask", *figures, 14]]
    roster = opened(workbook(tmp_path, kind, Party=rows))
    stats = roster.characters[0].stats
    assert (stats.hp, stats.max_hp) == (5, 13) and "HP has two figures" in roster.warnings[0]


def test_two_figures_that_disagree_on_which_is_greater_are_for_the_gm(tmp_path):
    path = workbook(tmp_path, "xlsx", S=[["Name", Span("HP", across=2)], ["Rat", 1, 4], ["Bat", 3, 2]])
    with pytest.raises(Unclear, match=r"column B \(HP\) and column C \(HP\)"):
        opened(path)
    assert [troop.members[0].stats.max_hp for troop in opened(path, columns={"C": "hp"}).npcs] == [4, 2]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_cell_merged_down_holds_for_every_row(tmp_path, kind):
    rows = [["Group", "Name", "HP"], [Span("Rats", down=3), "Pip", Span(4, down=2)], [None, "Nib"], [None, "Gnaw", 6]]
    rats, cat = opened(workbook(tmp_path, kind, Foes=[*rows, [None, "Cat", 9]])).npcs
    assert (rats.name, [each.stats.hp for each in rats.members], cat.name) == ("Rats", [4, 4, 6], "Cat")


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_name_merged_down_gathers_its_rows(tmp_path, kind):
    rows = [["Name", "HP", "Gear"], [Span("Ogre", down=2), 40, "Club"], [None, None, "Sack"]]
    (ogre,) = opened(workbook(tmp_path, kind, Foes=rows)).npcs
    assert ogre.members[0].gear == "Club\nSack"


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_people_with_a_sheet_each_are_all_read(tmp_path, kind):
    sheets = {"Template": turned(HEAD, [None] * 8), "Ida Roe": turned(HEAD[1:], IDA[1:]), "Jo": boxes(*BO)}
    assert facts(opened(workbook(tmp_path, kind, **sheets))) == BOTH


def test_other_sheets_are_read_on_request_and_one_named_for_npcs_holds_npcs(tmp_path):
    path = workbook(tmp_path, "xlsx", Party=[HEAD, IDA, BO], Old=[HEAD, IDA, IDA], NPCs=[HEAD, ["Cop", *IDA[1:]]])
    roster = opened(path)
    assert facts(roster) == BOTH and roster.warnings == ["Only the sheet “Party” is read, not Old and NPCs."]
    roster = opened(path, sheet="*")
    assert len(roster.characters) == 4 and roster.npcs[0].members[0].stats.npc_class == "mask"


def test_a_table_of_npcs_under_the_party_has_its_own_columns():
    roster = pasted(as_csv([HEAD, IDA, BO, [], ["Enemies"], ["HP", "Name", "Qty"], [4, "Rat", "x3"]]))
    assert facts(roster) == BOTH and [each.stats.hp for each in roster.npcs[0].members] == [4, 4, 4]


def test_name_beside_character_is_the_player():
    roster = pasted(as_csv([["Name", "Character", *HEAD[1:]], ["Ana", *IDA], ["Jo", *BO]]))
    assert facts(roster) == BOTH and [each.stats.character.player for each in roster.characters] == ["Ana", "Jo"]


@pytest.mark.parametrize("top", [[], [["Wer", "Klasse", "LP", "Tricks", "Gewandt", "Tempo", "Sinne", "Ruhe"]]])
@pytest.mark.parametrize("sideways", [False, True])
def test_the_gm_can_explain_a_sheet_whose_headings_are_foreign_or_missing(top, sideways):
    text = as_csv(turned(*top, IDA, BO) if sideways else [*top, IDA, BO])
    with pytest.raises(Unclear):
        pasted(text)
    said = dict(zip("12345678" if sideways else "ABCDEFGH", map(str.lower, HEAD), strict=True))
    assert facts(pasted(text, columns=said, sideways=sideways)) == BOTH


PIECES = [*HEAD, "Max", "Current HP", "Group", "Count", "Notes", "Skills", "Rating", "Dodge", "Attacks", "Side", "NPCs"]
PIECES += ["Ida", "Mask", "3", "12/31", "d8", "-1", "x (1, y)", "", "", "#", "HP: 3", '"', "²", "٣", "**", "|"]


@settings(max_examples=300, deadline=None)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=6), max_size=6),
    st.sampled_from([",", "\t", " ", "   ", ": "]),
    st.sampled_from(list(GAME_TITLES)),
    st.sampled_from([None, True, False]),
)
def test_any_jumble_is_read_or_refused(rows, separator, game, sideways):
    try:
        roster = pasted("\n".join(map(separator.join, rows)), game, sideways=sideways)
    except Refusal as refusal:
        assert str(refusal)
    else:
        assert roster.characters or roster.npcs


def test_a_column_of_classes_is_known_under_any_heading():
    roster = pasted(as_csv([["Name", "Job", *HEAD[2:], "Player"], [*IDA, "Ana"], [*BO, "Jo"]]))
    assert facts(roster) == BOTH and roster.warnings == ["Class is taken from column B (Job)."]


def test_a_heading_that_differs_between_two_tables_has_an_answer_for_each():
    text = "Name,HP,Max HP\nOgre,5,40\n\nName,HP,SP\nRat,4,0"
    assert [troop.members[0].stats.hp for troop in pasted(text, columns={"HP": ""}).npcs] == [40, 4]
    rat = pasted(text.replace("4,0", "4,9"), columns={"HP, row 4": "sp", "SP": "hp"}).npcs[1].members[0].stats
    assert (rat.hp, rat.sp) == (9, 4)


def test_an_unrelated_table_is_named_and_a_half_filled_row_is_not_taken_for_one():
    roster = pasted(as_csv([HEAD, IDA, BO, [], ["Loot"], ["Item", "Cost", "Owner"], ["Rope", 3, "Bo"]]))
    assert facts(roster) == BOTH and "Row 6 heads a table with no HP. Left out: Rope." in roster.warnings
    with pytest.raises(Refusal, match=r"Row 4, column C \(HP\) has no value"):
        pasted(as_csv([HEAD, IDA, [], ["Cy", "Punk"], BO]))


def test_a_merged_group_that_went_through_csv_is_pointed_out():
    warnings = pasted("Group,Name,HP\nRats,Pip,4\n,Nib,4").warnings
    assert "In no group, as column A (Group) is empty in their rows: Nib." in warnings


def test_a_markdown_table_with_unknown_headings_is_still_a_table():
    text = "| Hero | Brawn | Vigour | Weapon |\n|---|---|---|---|\n| Rex | 4 | 7 | |\n| Dot | 2 | 8 | |"
    assert [each.stats.hp for each in pasted(text, "fang", columns={"Vigour": "hp"}).characters] == [7, 8]


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_list_under_a_merged_heading_is_read_whole(tmp_path, kind):
    path = workbook(tmp_path, kind, S=[["Name", "HP", Span("Skills", across=2)], ["Rat", 4, "Bite d6", "Hide d8"]])
    assert [each.name for each in opened(path).npcs[0].members[0].stats.skills] == ["Bite", "Hide"]
