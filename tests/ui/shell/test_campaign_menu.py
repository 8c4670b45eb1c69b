import errno
import os
import shutil
from pathlib import Path

import pytest

from gorefest_desktop.campaign.initiative import roll_initiative
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.notebook.outline import find_page
from tests.support.fight import set_state

FIXTURES = Path(__file__).parents[2] / "fixtures"
ODD_NAME = '<b>Zoë & "Ко"</b>'


def new_campaign(gm, name):
    gm.press("Ctrl+N")
    gm.fill(gm.dialog.name, name)
    gm.press("Return")


def test_new_rename_and_switch(gm):
    sample = gm.state.name
    new_campaign(gm, " ")
    assert gm.dialog.problem.text() == "A name is needed."
    gm.type("Tuesdays")
    gm.press("Return")
    assert (gm.state.name, gm.state.party) == ("Tuesdays", ())
    gm.command("rename-campaign")
    gm.fill(gm.dialog.field, ODD_NAME)
    gm.press("Return", "Ctrl+Z")
    assert gm.state.name == "Tuesdays"
    gm.press("Ctrl+Y")
    gm.restart()
    assert gm.window.windowTitle().startswith(ODD_NAME)
    gm.press("Ctrl+O")
    assert [each.name for each in gm.dialog.list.rows] == [ODD_NAME, sample]
    gm.press("Return")
    assert gm.state.name == sample
    gm.command("previous-campaign")
    assert gm.state.name == ODD_NAME


def test_a_new_campaign_can_start_from_the_sample(gm):
    first = gm.state.id
    gm.press("Ctrl+N")
    gm.click("A sample to play")
    gm.press("Return")
    assert gm.state.id != first and gm.state.party


def test_delete_and_recover_after_a_restart(gm):
    sample = gm.state
    new_campaign(gm, "Tuesdays")
    gm.press("Ctrl+O")
    gm.click("Delete")
    assert [each.name for each in gm.dialog.list.rows] == ["Tuesdays"]
    gm.click("Cancel")
    gm.restart()
    gm.press("Ctrl+O")
    gm.click("Deleted")
    gm.click("Recover and open")
    assert gm.state == sample
    gm.command("delete-campaign")
    assert gm.state.name == "Tuesdays"
    gm.click("Recover it")
    assert gm.state == sample


def test_restore_shows_what_a_backup_holds(gm):
    gm.window.open_campaign.flush()
    gm.desk.do(lambda move: set_state(move, prepared=()))
    gm.restart()
    gm.command("restore")
    backups = gm.dialog.list
    assert ["6 prepared (The Night Shift" in backups.describe(each) for each in backups.rows] == [False, True]
    gm.press("Down", "Return")
    assert "Uncle Offal’s Office" in [each.name for each in gm.state.prepared]


def test_ctrl_s_marks_a_moment_to_come_back_to(gm):
    before = gm.state
    gm.press("Ctrl+S")
    gm.desk.do(roll_initiative)
    gm.command("restore")
    gm.press("Return")
    assert gm.state == before and gm.state.scene.order.round == 0


def test_export_and_import(gm, tmp_path):
    before = gm.state
    gm.command("export-campaign")
    gm.choose_file(tmp_path / "night")
    gm.command("import-file")
    gm.choose_file(tmp_path / "night.gorefest")
    assert (gm.state.name, gm.state.members) == (f"{before.name} (imported)", before.members)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (b"PK\x03\x04", "ZIP"), (b'{"gorefest":{"1":{"format":7}}}', "newer version")],
)
def test_importing_a_bad_file_says_why_and_touches_nothing(gm, tmp_path, content, message):
    before, path = gm.state, tmp_path / "bad.gorefest"
    path.write_bytes(content)
    gm.command("import-file")
    gm.choose_file(path)
    assert message in gm.notice
    assert (gm.state, path.read_bytes()) == (before, content)


def test_the_banner_exports_what_cannot_be_saved(gm, qtbot, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        gm.desk.do(lambda move: move.say("Unsaved"))
        qtbot.waitUntil(gm.window.banner.isVisible)
        assert "no space left" in gm.window.banner.text.text()
        gm.click("Export a copy")
    gm.choose_file(tmp_path / "rescue.gorefest")
    assert b"Unsaved" in (tmp_path / "rescue.gorefest").read_bytes()
    qtbot.waitUntil(lambda: not gm.window.banner.isVisible())


def test_the_same_export_again_offers_the_campaign_that_it_made(gm, tmp_path):
    own, path = gm.state.id, tmp_path / "week.gorefest"
    gm.window.open_campaign.export(path)

    def open_file():
        gm.command("import-file")
        gm.choose_file(path)

    open_file()
    gm.press("I")
    made = gm.state.id
    open_file()
    assert gm.state.id == made and gm.notice.startswith("This campaign came from week.gorefest")
    gm.window.open_campaign.open(own)
    gm.restart()
    open_file()
    gm.click("Carry on with that", gm.window.notices)
    assert (gm.state.id, gm.state.scene.order.round) == (made, 1)
    open_file()
    gm.click("Start another copy", gm.window.notices)
    assert (gm.state.name, gm.state.scene.order.round) == ("Cold Cuts (sample) (imported 2)", 0)


def test_the_list_of_campaigns_does_not_count_the_cast_as_in_play(gm):
    gm.press("Ctrl+O")
    assert "12 NPCs in play (Meatpackers), a cast of 3," in gm.dialog.list.rows[0].summary


@pytest.mark.parametrize("game", GAME_TITLES)
def test_an_upgrade_is_told_once_and_the_notebook_opens_on_the_encounter_in_hand(gm, game):
    gm.close()
    shutil.rmtree(gm.data_dir)
    shutil.copytree(FIXTURES / "format-1" / game / "data", gm.data_dir)
    gm.open()
    assert "upgraded from version 1.0" in gm.window.banner.text.text()
    assert "migration" in [each.reason for each in gm.window.open_campaign.store.backups()]
    notebook = gm.panel("notebook")
    assert find_page(gm.state, notebook.page_id).encounter in ("", gm.desk.encounter.id)
    gm.restart()
    assert not gm.window.banner.isVisible()
