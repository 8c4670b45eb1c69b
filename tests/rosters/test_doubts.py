"""What is guessed, or read as written though it may mean something else, is told to the GM."""

import openpyxl
import pytest

from gorefest_desktop.errors import Refusal
from tests.support.rosters import opened, pasted, workbook


@pytest.mark.parametrize(
    ("game", "text", "told"),
    [
        *(("gorefest", f"Name,HP\n{name},4", "is one NPC") for name in ("Rat x4", "4x Rat", "3 rats", "Rat (2)")),
        ("gorefest", "Name,HP,Group\nRat,4,Pack\nBat,4,ditto", "not as the cell above"),
        ("gorefest", "Name,HP,SP (spent)\nRat,4,2", "whatever “spent” means"),
        ("gorefest", "Name,HP\nRat,4\nBat,5\nYhteensä,9", "“Yhteensä” is read as a person"),
        ("gorefest", "Name,HP\ne.g. Bob,4", "may be a total or an example"),
        ("gorefest", "Name,HP,SP\nRat,4,", "(SP) has no value, and is taken as 0"),
        ("gorefest", "Name,HP,Max\nRat,4,9", "“Max” in column C is read as part of HP"),
        ("gorefest", "Name,HP\nRat,4\n~~Bat~~,3", "Skipped as titles, remarks or totals: row 3"),
        ("fang", "Name,HP,Skills\nIda,9,Firearm 2", "is not Firearms"),
        ("fang", "Ana: Ida HP 9 Move 6", "all of “Ana: Ida” is taken for the name"),
        ("fang", "Name,HP\nIda,9", "no Move column"),
        ("fang", "Name,HP,Weapons\nIda,9,Knife 2d; Old pistol 4d", "Melee for Knife and Firearms for Old pistol"),
        ("strike-rank", "Name,Life,Attacks\nIda,9,Axe 2d6 + 1", "Melee for Axe and lethal for Axe"),
        ("strike-rank", "Name,Life,Wounds\nIda,9,Bashing 3", "takes 3 from their Life"),
        ("d100-horror", "Name,HP,Starting SAN,SAN\nIda,9,60,48", "Left out: column C (Starting SAN)"),
        ("d100-horror", "Name,HP,SAN\nIda,9,48/60", "makes 60 the most SAN"),
        ("d100-horror", "Name,HP,Attacks\nIda,9,Knife 35% 1d4+DB", "without the damage bonus"),
    ],
)
def test_it_has_a_note(game, text, told):
    assert told in " ".join(pasted(text, game).warnings)


def test_a_hidden_row_is_named(tmp_path):
    path = workbook(tmp_path, "xlsx", Foes=[["Name", "HP"], ["Rat", 4], ["Bat", 3]])
    book = openpyxl.load_workbook(path)
    book.active.row_dimensions[3].hidden = True
    book.save(path)
    assert "Hidden in “Foes”, and read all the same: row 3." in opened(path).warnings


def test_a_die_with_a_bonus_in_chat_is_refused_on_its_own_line():
    with pytest.raises(Refusal, match=r"Line 3 \(Speed\): “d8\+1”"):
        pasted("Rat\nHP 4\nAgility d8 | Speed d8+1 | Perception d6 | Cool d6")
