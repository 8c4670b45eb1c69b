import os
import sys

import pytest
from PySide6.QtGui import QGuiApplication

CELLS = "Name\tClass\tHP\tSP\tCount\nRook\tPunk\t12\t11\t\nRat\tNPC\t2\t0\t4\n"


def paste(gm, text):
    QGuiApplication.clipboard().setText(text)
    gm.press("Ctrl+V")


def test_pasted_cells_are_previewed_then_imported_as_one_step(gm):
    before = gm.state
    gm.press("Ctrl+I")
    paste(gm, CELLS.replace("12", "twelve"))
    gm.click("Import")
    assert "Row 2, column C (HP)" in gm.dialog.problem.text() and gm.state == before
    paste(gm, CELLS)
    assert gm.dialog.found.text() == "1 character and 4 NPCs" and gm.state == before
    gm.press("Return")
    assert gm.member("Rook").stats.hp == 12 and gm.desk.encounter.troops[0].members[-1].name == "Rat 4"
    assert "import" in [backup.reason for backup in gm.desk.open_campaign.store.backups()]
    gm.press("Ctrl+Z")
    assert gm.state == before


def test_the_party_travels_to_another_campaign_as_csv(gm, tmp_path):
    def party():
        return [(each.name, each.stats.hp, each.stats.character.class_id) for each in gm.state.characters()]

    before = party()
    gm.command("export-party")
    gm.choose_file(tmp_path / "party.csv")
    gm.new_campaign()
    gm.press("Ctrl+I")
    gm.click("Open a file")
    gm.choose_file(tmp_path / "party.csv")
    gm.click("Import")
    assert party() == before


@pytest.mark.skipif(sys.platform != "linux", reason="other systems take only Unicode names")
def test_a_latin_1_file_name_becomes_text_that_can_be_saved(gm, tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.csv")
    path.write_text(CELLS + "Bat\tNPC\t2\t0\t1\n")
    gm.press("Ctrl+I")
    gm.dialog.load(path)
    gm.click("Import")
    gm.restart()
    assert gm.state.prepared[-1].name == "café"
