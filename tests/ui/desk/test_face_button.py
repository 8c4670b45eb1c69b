"""Giving people a face, and keeping it."""

import shutil
import struct
import zlib

import pytest
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.storage import store
from gorefest_desktop.storage.format.database import read_database
from gorefest_ui.desk.member_list import MemberList
from gorefest_ui.desk.shared_dialogs.face_button import EMBLEMS
from gorefest_ui.fonts import glyph
from gorefest_ui.player_display.commands import open_display
from tests.support.gm import Gm
from tests.support.pictures import drop, image, picture, shows


def edit_first(gm):
    gm.desk.select([gm.state.characters()[0].id])
    gm.press("F2")
    return gm.dialog


def give_portrait(gm, tmp_path):
    (tmp_path / "face.png").write_bytes(picture())
    dialog = edit_first(gm)
    drop(dialog.face, tmp_path / "face.png")
    gm.click(dialog.confirm)
    return gm.state.characters()[0].portrait


@pytest.mark.parametrize("game", GAME_TITLES)
def test_a_dropped_picture_is_undone_redone_and_there_after_a_restart(gm, tmp_path, game):
    gm.new_campaign(game, sample=True)
    before = gm.state.characters()[0].portrait
    file = give_portrait(gm, tmp_path)
    assert (gm.data_dir / "pictures" / file).read_bytes() == picture()
    gm.press("Ctrl+Z")
    assert gm.state.characters()[0].portrait == before
    gm.press("Ctrl+Y")
    gm.restart()
    assert shows(edit_first(gm).face)


def test_the_menu_picks_an_emblem_pastes_chooses_and_removes(gm, tmp_path):
    dialog = edit_first(gm)
    gm.click(dialog.face)
    gm.choose("Pick an emblem")
    gm.click("spider", QApplication.activePopupWidget())
    QApplication.clipboard().setImage(image())
    gm.click(dialog.face)
    gm.choose("Paste")
    QApplication.clipboard().clear()
    assert shows(dialog.face)
    (tmp_path / "other.webp").write_bytes(picture("#00ff00", "WEBP"))
    gm.click(dialog.face)
    gm.choose("Choose a picture")
    gm.choose_file(tmp_path / "other.webp")
    assert dialog.face.member.portrait.endswith(".webp") and not shows(dialog.face)
    gm.click(dialog.face)
    gm.choose("Remove the picture")
    gm.click(dialog.confirm)
    assert gm.desk.game.likeness(gm.state.characters()[0]) == ("spider", "")


def test_a_picture_dropped_on_the_party_list_shows_there_and_on_the_player_display(gm, qtbot, tmp_path):
    (tmp_path / "face.png").write_bytes(picture())
    party = gm.panel("party").findChild(MemberList)
    drop(party.viewport(), tmp_path / "face.png")
    assert [bool(each.portrait) for each in gm.state.characters()[:2]] == [True, False] and shows(party)
    gm.press("F8")
    qtbot.waitUntil(lambda: shows(open_display(gm.desk)))


def test_every_emblem_is_in_the_font(qapp):
    assert len({glyph(each) for each in EMBLEMS}) == len(EMBLEMS)


def claiming(width, height):
    """A PNG whose header gives this size."""
    whole, header = picture(), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]


@pytest.mark.qt_log_ignore("libpng", "Corrupt JPEG", extend=True)
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"<svg/>", "is not a PNG, JPEG"),
        (lambda: picture()[:90], "cut off"),
        (lambda: picture(kind="JPEG", width=900, height=900)[:-500], "cut off"),
        (lambda: picture() + bytes(25_000_000), "25 MB"),
        (lambda: claiming(10_000, 5_001), "50 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_by_its_cause(gm, tmp_path, content, cause):
    (tmp_path / "bad.png").write_bytes(content())
    dialog = edit_first(gm)
    drop(dialog, tmp_path / "bad.png")
    assert dialog.problem.text().startswith("bad.png ") and cause in dialog.problem.text()
    assert not (gm.data_dir / "pictures").exists()


def test_exports_of_a_campaign_and_of_the_library_hold_portraits(gm, qtbot, tmp_path):
    file = give_portrait(gm, tmp_path)
    home = gm.window.open_campaign
    home.export(tmp_path / "campaign.gorefest")
    entries = home.library().editable().add([Encounter("Hero", (gm.state.troop(gm.state.party[0]),))])
    home.library().export(entries, tmp_path / "library.gorefest")
    for kind in ("campaign", "library"):
        other = Gm(qtbot, tmp_path / kind)
        other.command("import-file")
        other.choose_file(tmp_path / f"{kind}.gorefest")
        other.close()
        assert (tmp_path / kind / "pictures" / file).read_bytes() == picture()


@pytest.mark.parametrize("room", [10_000_000, 10])
def test_a_backup_brings_back_a_lost_picture(gm, tmp_path, monkeypatch, room):
    monkeypatch.setattr(store, "_PICTURE_BYTES_IN_A_BACKUP", room)
    file = give_portrait(gm, tmp_path)
    gm.press("Ctrl+S")
    home = gm.window.open_campaign
    backup = home.store.backups()[0]
    assert ("pictures" in read_database(backup.path).tables.tables()) == (room > 10)
    shutil.rmtree(gm.data_dir / "pictures")
    home.restore(backup, home.campaign_id)
    assert (gm.data_dir / "pictures" / file).read_bytes() == picture()
