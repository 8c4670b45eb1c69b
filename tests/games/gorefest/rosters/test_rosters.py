import csv
import io

import openpyxl
import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign.state import Member
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.stats import Ability, Skill
from tests.support.rosters import exported, opened, pasted

HEAD = "Name,Player,Class,HP,SP,Agility,Speed,Perception,Cool,Notes\n"
CLEAN = HEAD + 'Zoë Núñez,Pat,Assassin,14,9,d10,d8,d6,d4,"Quiet, mostly"\nRook,Lee,Martial Artist,12,11,d4,d6,d8,d12,\n'
ROWS = list(csv.reader(io.StringIO(CLEAN)))
EXPECTED = [
    ("Zoë Núñez", "Pat", "assassin", 14, 9, 10, 8, 6, 4, "Quiet, mostly"),
    ("Rook", "Lee", "martial-artist", 12, 11, 4, 6, 8, 12, ""),
]


def facts(people):
    return [
        (
            p.name,
            s.character.player,
            s.character.class_id,
            s.max_hp,
            s.max_sp,
            s.agility,
            s.speed,
            s.perception,
            s.cool,
            p.notes,
        )
        for p in people
        for s in [p.stats]
    ]


def joined(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def read_roster(path):
    return opened(path).characters


FORMS = {
    "clean": CLEAN,
    "semicolons": joined(ROWS, ";"),
    "tabs": joined(ROWS, "\t"),
    "declared separator": "sep=;\r\n" + joined(ROWS, ";", quoting=csv.QUOTE_ALL),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "titles and blanks": "Friday, the usual, a party\n\n" + joined([ROWS[0], [], ROWS[1], [""] * 10, ROWS[2]], ";"),
    "extra columns": joined([[*row, "Remarks" if row is ROWS[0] else "checked"] for row in ROWS]),
    "reordered": joined([row[::-1] for row in ROWS]),
    "indented": joined([["", *row] for row in ROWS]),
    "sideways": joined(zip(*ROWS, strict=True)),
    "wording": CLEAN.replace(
        HEAD, "CHARACTER,Played by,class,Hit Points (HP),Stunts,AGI,Speed Die,Per.,cool:,Comments\n"
    ),
    "max": CLEAN.replace("HP,SP", "Max HP,stunt_points"),
    "dice": CLEAN.replace("d10,d8,d6,d4", "D10,1d8, 6 ,4.0"),
    "numbers": CLEAN.replace(",14,9,", ",1.4E+01,9.00,").replace(",12,", ",12 HP,"),
    "class spelling": CLEAN.replace("Martial Artist", "martial_artist").replace("Assassin", "ASSASSIN"),
    "total": CLEAN + "Total,,,26,20,,,,,\n",
    "headings repeated": joined([ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    "unquoted notes": CLEAN.replace('"', ""),
    "markdown": "\n".join(f"| {' | '.join(row)} |" for row in [ROWS[0], ["---"] * 10, *ROWS[1:]]),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_ordinary_form_reads_alike(form):
    assert facts(pasted(FORMS[form]).characters) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman", "cp850"])
def test_every_ordinary_encoding_reads_alike(tmp_path, encoding):
    (tmp_path / "party.csv").write_bytes(CLEAN.encode(encoding))
    assert facts(read_roster(tmp_path / "party.csv")) == EXPECTED


@pytest.mark.parametrize(("name", "encoding"), [("Иван Седой", "cp1251"), ("Łukasz Żółć", "cp1250")])
def test_other_code_pages_are_guessed_and_the_guess_is_told(tmp_path, name, encoding):
    (tmp_path / "party.csv").write_bytes(CLEAN.replace("Zoë Núñez", name).encode(encoding))
    roster = opened(tmp_path / "party.csv")
    assert roster.characters[0].name == name and encoding in roster.warnings[0]


def test_a_workbook_is_searched_for_its_roster(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Shopping list"])
    for title, rows in (("Party", ROWS), ("Retired", ROWS[:2])):
        sheet = book.create_sheet(title)
        for row in [["Our heroes"], [], *rows]:
            sheet.append([float(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(tmp_path / "party.xlsx")
    path = tmp_path / "party.xlsx"
    assert facts(opened(path).characters) == EXPECTED
    assert opened(path).warnings == ["Only the sheet “Party” is read, not Retired."]
    assert facts(opened(path, sheet="retired").characters) == EXPECTED[:1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",14,", ",lots,", r"Row 2, column D \(HP\): “lots”"),
        (",14,", ",1.000,", r"Row 2, column D \(HP\): “1.000”"),
        (",11,", ",,", r"Row 3, column E \(SP\) has no value"),
        ("d12", "2d6", r"Row 3, column I \(Cool\): “2d6” is not one die"),
        ("Assassin", "Wizard", r"Row 2, column C \(Class\): “Wizard” is not a class"),
        ("Assassin", "", r"Row 2, column C \(Class\) gives no class"),
        ("Notes", "Health", r"column D \(HP\) and column J \(Health\) mean the same"),
        ("Speed", "Zip", r"no heading for Speed.*column G \(Zip\)"),
        ('mostly"', "mostly", "Row 2 has a quotation mark that is never closed"),
        (HEAD, "", "No row of headings"),
    ],
)
def test_what_is_unclear_is_named(old, new, message):
    with pytest.raises(Refusal, match=message):
        pasted(CLEAN.replace(old, new))


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 cut off", b"\xd0\xcf\x11\xe0", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_other_files_are_refused_by_name(tmp_path, content):
    (tmp_path / "odd.csv").write_bytes(content)
    with pytest.raises(Refusal, match=r"odd\.csv"):
        read_roster(tmp_path / "odd.csv")


def test_totals_are_final_and_the_class_brings_its_skills():
    text = "Name,Class,HP,Max HP,SP\nA,Veteran,5,12,3/8\nB,Martial Artist (versatile),9,9,4"
    veteran, artist = (person.stats for person in pasted(text).characters)
    assert (veteran.hp, veteran.max_hp, veteran.sp, veteran.max_sp, veteran.character.power_level) == (5, 12, 3, 8, 1)
    assert [skill.dice for skill in artist.skills] == [(10,), (8,)]


def test_rows_without_a_class_are_npcs():
    text = 'Name,Count,HP,SP,Skill,Abilities\nGoon,3,7,0,8,\nOgre,,40,9,2d12,"Life Draining 2, advanced ghosting"'
    goons, ogre = pasted(text).npcs
    assert [member.name for member in goons.members] == ["Goon 1", "Goon 2", "Goon 3"]
    assert goons.members[0].stats.skills == (Skill("Skill", (8,)),)
    assert ogre.members[0].stats.skills == (Skill("Skill", (12, 12)),)
    assert ogre.members[0].stats.abilities == (Ability("life-draining", 2), Ability("ghosting", 2))


def test_an_export_reads_back_the_same(tmp_path):
    party = pasted(CLEAN).characters
    learned = (*party[0].stats.skills, Skill("Lock picking", (8,), learned=True))
    party[0] = replace(party[0], notes="One\n\nTwo; three", stats=replace(party[0].stats, hp=0, sp=2, skills=learned))
    npcs = [generate_troop(RandomDice(seed), kind, 20, 60) for seed, kind in enumerate(["squad", "boss", "mob"])]
    exported(tmp_path / "all.csv", party, npcs)
    npcs = [
        replace(troop, members=tuple(replace(m, stats=replace(m.stats, attacks=())) for m in troop.members))
        for troop in npcs
    ]
    assert opened(tmp_path / "all.csv") == (party, npcs, [])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@home", "'=1+1", '="x"', "'Ace'", "Total", '<b>Zoë & "Ко"</b>'])
def test_a_name_is_text_in_an_export_and_itself_again_after(tmp_path, name):
    exported(tmp_path / "one.csv", [Member("", name, GAME.blank(character=True).stats)])
    written = list(csv.reader(io.StringIO((tmp_path / "one.csv").read_text("utf-8-sig"))))[1][0]
    assert written[0] not in "=+-@"
    assert read_roster(tmp_path / "one.csv")[0].name == name


def test_gear_has_a_column_of_its_own(tmp_path):
    (person,) = pasted('Name,Class,HP,SP,Equipment,Notes\nAda,Punk,9,8,"Bat, bike",Loud').characters
    assert (person.gear, person.notes) == ("Bat, bike", "Loud")
    exported(tmp_path / "ada.csv", [person])
    assert opened(tmp_path / "ada.csv").characters == [person]
