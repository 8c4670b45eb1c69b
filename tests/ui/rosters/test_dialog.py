import os
import sys

import pytest
from PySide6.QtGui import QGuiApplication

from gorefest_desktop.games.catalogue import GAME_TITLES
from tests.support.looks import clipped, unreachable
from tests.support.rosters import workbook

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


def test_the_gm_says_which_column_is_which(gm):
    gm.press("Ctrl+I")
    paste(gm, "Wer\tKlasse\tLeben\tTricks\nRook\tPunk\t12\t11\n")
    dialog = gm.dialog
    assert "which column is which" in dialog.problem.text() and "Rook" in dialog.table.rows[1]
    for heading, meaning in (("Wer", "Name"), ("Klasse", "Class"), ("Tricks", "HP"), ("Leben", "HP")):
        gm.pick(dialog.columns.choices[heading], meaning)
    assert dialog.columns.choices["Tricks"].currentText() == "Leave out" and "SP" in dialog.problem.text()
    gm.pick(dialog.columns.choices["Tricks"], "SP")
    gm.click("Import")
    gm.restart()
    assert (gm.member("Rook").stats.hp, gm.member("Rook").stats.sp) == (12, 11)


def test_a_column_with_a_bad_cell_can_be_left_out_and_the_next_paste_starts_afresh(gm):
    gm.press("Ctrl+I")
    paste(gm, CELLS.replace("\t4\n", "\ta few\n"))
    gm.pick(gm.dialog.columns.choices["Count"], "Leave out")
    assert gm.dialog.found.text() == "1 character and 1 NPC" and "Left out: column E" in gm.dialog.warnings.text()
    paste(gm, CELLS)
    assert gm.dialog.found.text() == "1 character and 4 NPCs"
    gm.click(gm.dialog.npcs)
    assert gm.dialog.found.text() == "5 NPCs"


def test_a_sheet_that_lies_sideways_can_be_turned(gm):
    gm.press("Ctrl+I")
    paste(gm, "Wer\tRat\tBat\nLeben\t4\t3\n")
    gm.pick(gm.dialog.lie, "A column for each person")
    gm.pick(gm.dialog.columns.choices["Wer"], "Name")
    gm.pick(gm.dialog.columns.choices["Leben"], "HP")
    assert [row[0] for row in gm.dialog.table.rows[1:]] == ["Rat", "Bat"]


def test_a_wrongly_guessed_encoding_can_be_picked(gm, tmp_path):
    (tmp_path / "greek.csv").write_bytes("Name,HP\nΝίκη,4".encode("cp1253"))
    gm.press("Ctrl+I")
    gm.dialog.load(tmp_path / "greek.csv")
    gm.pick(gm.dialog.encoding, "Unicode (UTF-8)")
    assert "not readable" in gm.dialog.problem.text() and gm.dialog.encoding.isVisible()
    gm.pick(gm.dialog.encoding, "Greek")
    gm.click("Import")
    assert gm.state.prepared[-1].troops[0].name == "Νίκη"


def test_a_workbooks_sheets_are_on_offer(gm, tmp_path):
    rows = [["Name", "HP"], ["Rat", 4], ["Bat", 3]]
    gm.press("Ctrl+I")
    gm.dialog.load(workbook(tmp_path, "ods", Sewer=rows, Attic=rows[:2]))
    found = [gm.dialog.found.text()]
    for choice in ("Attic", "Every sheet", "Sewer"):
        gm.pick(gm.dialog.sheet, choice)
        found.append(gm.dialog.found.text())
    assert found == ["2 NPCs", "1 NPC", "3 NPCs", "2 NPCs"]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_game_exports_and_imports_with_large_text(gm, tmp_path, game):
    def people():
        troops = gm.state.prepared[-1].troops
        everyone = [*gm.state.characters(), *(member for troop in troops for member in troop.members)]
        return [(each.name, gm.desk.game.meters(each)[0].maximum) for each in everyone]

    gm.new_campaign(game, sample=True)
    before = people()
    gm.desk.pick_encounter(gm.state.prepared[-1].id)
    for command in ("export-party", "export-encounter-csv"):
        gm.command(command)
        gm.choose_file(tmp_path / f"{command}.csv")
    gm.new_campaign(game)
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    for command in ("export-party", "export-encounter-csv"):
        gm.press("Ctrl+I")
        gm.click("Open a file")
        gm.choose_file(tmp_path / f"{command}.csv")
        assert not clipped(gm.dialog.columns) + unreachable(gm.dialog) and gm.dialog.minimumSizeHint().width() <= 1340
        gm.click("Import")
    gm.restart()
    assert people() == before


def test_a_row_is_left_out_by_its_tick(gm):
    gm.press("Ctrl+I")
    paste(gm, CELLS + "Summe\t\tviele\t11\t\n")
    lines = gm.dialog.lines
    assert "Row 4" in gm.dialog.problem.text()
    lines.setFocus()
    gm.press("End", "Space")
    assert lines.currentItem().text().startswith("Row 4: Summe")
    assert gm.dialog.found.text() == "1 character and 4 NPCs"
    paste(gm, CELLS + "Summe\t\tviele\t11\t\n")
    assert "Row 4" in gm.dialog.problem.text()


def test_answers_outlast_opening_a_mended_file_again(gm, tmp_path):
    path = tmp_path / "foes.csv"
    path.write_text("Wer,Leben\nRat,4\nBat,viele")
    gm.press("Ctrl+I")
    gm.dialog.load(path)
    gm.pick(gm.dialog.columns.choices["Wer"], "Name")
    gm.pick(gm.dialog.columns.choices["Leben"], "HP")
    path.write_text("Wer,Leben\nRat,4\nBat,3")
    gm.dialog.load(path)
    assert gm.dialog.found.text() == "2 NPCs"
