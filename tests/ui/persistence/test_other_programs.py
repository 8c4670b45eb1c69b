"""What a sync client, a tidy user or the system does to the data folder while the window is open."""

import os
import shutil
import sys
import time

import pytest

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.game import rename_campaign
from gorefest_ui.app import save_for_logout
from gorefest_ui.cli import main
from gorefest_ui.persistence.lock import Lock
from tests.support.gm import Gm

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nothing replace a file that is held open")


def banner(gm):
    return gm.window.banner.notice.text if gm.window.banner.isVisible() else ""


def status(gm):
    gm.window.open_campaign.flush()
    gm.settle()
    return gm.window.toolbar.saved.text()


def sync_in(path, old, new):
    """Replace a file as a sync client does."""
    content = path.read_bytes().replace(old, new)
    path.with_name("arriving").write_bytes(content)
    path.with_name("arriving").replace(path)
    return content


def backed_up(store, reason):
    return [store.read_backup(each) for each in store.backups() if each.reason == reason]


def library_names(gm):
    return [entry.name for entry in gm.window.open_campaign.library().library.entries.values()]


@pytest.fixture
def theirs(gm):
    """The campaign's file is replaced, and the GM plays on."""
    content = sync_in(gm.window.open_campaign.store.path, b"Cold Cuts (sample)", b"Hot Cuts (sample)")
    gm.press("I")
    assert gm.window.open_campaign.store.peek().state == gm.state  # so a kill now would lose nothing
    assert status(gm) == "Conflict" and "changed by another program" in banner(gm)
    return content


def test_both_versions_last_through_play_and_a_restart_until_the_gm_chooses(gm, theirs):
    gm.press("N")
    ours = gm.state
    gm.restart()
    assert (gm.state, gm.window.open_campaign.store.path.read_bytes()) == (ours, theirs)
    assert status(gm) == "Conflict" and gm.desk.undo_label


def test_keeping_this_version(gm, theirs):
    assert f"This one: round 1, last “{gm.log[-1]}”.\nThe other: no fight" in banner(gm)
    gm.click("Keep this version")
    store = gm.window.open_campaign.store
    assert (status(gm), banner(gm)) == ("Saved", "")
    assert [each.state.name for each in backed_up(store, "outside")] == ["Hot Cuts (sample)"]
    assert [path.read_bytes() for path in store.folder.glob("backups/*.original")] == [theirs]
    assert store.read_backup(store.newest_good_backup()).state == gm.state
    gm.restart()
    assert (gm.state.name, gm.state.scene.order.round, banner(gm)) == ("Cold Cuts (sample)", 1, "")
    gm.press("Ctrl+Z")
    assert gm.state.scene.order.round == 0


def test_using_the_other_version(gm, theirs):
    ours = gm.state
    gm.click("Use the other")
    assert (gm.state.name, gm.state.scene.order.round, status(gm), banner(gm)) == ("Hot Cuts (sample)", 0, "Saved", "")
    assert [each.state for each in backed_up(gm.window.open_campaign.store, "conflict")] == [ours]
    gm.press("I")
    gm.restart()
    assert (gm.state.name, gm.state.scene.order.round, banner(gm)) == ("Hot Cuts (sample)", 1, "")


def test_another_version_that_cannot_be_read_is_refused_and_still_kept(gm, theirs):
    store = gm.window.open_campaign.store
    store.path.write_bytes(theirs[:50])
    assert status(gm) == "Conflict" and "cannot be read: campaign.json is cut off" in banner(gm)
    assert [text for text, _ in gm.window.banner.notice.choices] == ["Keep this version"]
    gm.click("Keep this version")
    assert (status(gm), [path.read_bytes() for path in store.damaged_folder.iterdir()]) == ("Saved", [theirs[:50]])


def test_a_change_is_noticed_with_no_key_pressed_but_a_mere_touch_is_no_conflict(gm, qtbot):
    path = gm.window.open_campaign.store.path
    sync_in(path, b"", b"")
    assert (status(gm), banner(gm)) == ("Saved", "")
    sync_in(path, b"Cold Cuts (sample)", b"Hot Cuts (sample)")
    qtbot.waitUntil(lambda: "changed by another program" in banner(gm))


@pytest.mark.parametrize("choice", ["Keep this version", "Use the other"])
def test_a_replaced_library(gm, choice):
    gm.command("library-save-encounter")
    (name,) = library_names(gm)
    store = gm.window.open_campaign.library().store
    content = sync_in(store.path, name.encode(), b"Theirs")
    gm.command("library-save-encounter")
    gm.click("Save a copy")
    assert (status(gm), store.path.read_bytes()) == ("Conflict", content) and "Gore Fest library" in banner(gm)
    gm.click(choice)
    assert (status(gm), banner(gm)) == ("Saved", "")
    gm.restart()
    kept, other, reason = [name, name], ["Theirs"], "outside"
    if choice == "Use the other":
        kept, other, reason = other, kept, "conflict"
    assert library_names(gm) == kept
    assert [[entry.name for entry in each.values()] for each in backed_up(store, reason)] == [other]


def test_a_library_that_arrives_where_there_was_none_is_simply_read(gm, qtbot, tmp_path):
    assert library_names(gm) == []
    other = Gm(qtbot, tmp_path / "elsewhere")
    other.command("library-save-encounter")
    names = library_names(other)
    other.close()
    shutil.copytree(tmp_path / "elsewhere" / "library", gm.data_dir / "library")
    assert (status(gm), library_names(gm)) == ("Saved", names)


@posix_only
@pytest.mark.parametrize("deleted", [False, True], ids=["replaced", "deleted"])
def test_an_import_does_not_get_past_a_lock_file_that_is_gone(gm, tmp_path, capsys, deleted):
    lock = gm.data_dir / "locks" / f"{gm.state.id}.lock"
    sync_in(lock, b"", b"")
    os.utime(lock, (time.time() - 60,) * 2)
    if deleted:
        lock.unlink()
    (tmp_path / "party.csv").write_text("Name,Class,HP,Stunts,Agility,Speed,Perception,Cool\nRook,Punk,12,3,4,6,8,12\n")
    assert main(["import", str(tmp_path / "party.csv")]) == 2
    assert "open in the app" in capsys.readouterr().err


@posix_only
def test_nor_does_a_library_import(gm, tmp_path, capsys):
    gm.command("library-save-encounter")
    keeper = gm.window.open_campaign.library()
    keeper.export(keeper.library.entries.values(), tmp_path / "shelf.gorefest")
    (gm.data_dir / "locks" / "library-gorefest.lock").unlink()
    assert main(["import", str(tmp_path / "shelf.gorefest")]) == 2
    assert "open in the app" in capsys.readouterr().err


@pytest.mark.parametrize("forwards", [False, True], ids=["rewind", "redo"])
def test_a_run_of_steps_that_meets_a_damaged_one_is_drawn_and_saved_as_far_as_it_got(gm, forwards):
    for name in ("One", "Two", "Three"):
        gm.desk.do(rename_campaign, name)
    gm.desk.rewind(3 * forwards)
    journal = gm.window.open_campaign.store.folder / "journal.jsonl"
    gm.close()
    sync_in(journal, b'"One","Two"', b'"Other","Other"')
    gm.open()
    drawn = []
    gm.desk.changed.connect(lambda: drawn.append(gm.state.name))
    (gm.desk.redo_several if forwards else gm.desk.rewind)(3)
    assert drawn == ["One" if forwards else "Two"] == [gm.window.open_campaign.store.peek().state.name]
    assert "1 step" in gm.notice and "damaged" in gm.notice


@posix_only
def test_the_data_folder_vanishes_in_play(gm):
    gm.desk.do(lambda move: [move.say(f"Line {number}") for number in range(1500)])
    gm.command("library-save-encounter")
    names = library_names(gm)
    assert status(gm) == "Saved"
    shutil.rmtree(gm.data_dir)
    gm.press("I")
    assert status(gm) == "Saved" and "went missing" in banner(gm)
    assert not Lock(gm.data_dir, gm.state.id).claim()
    state, log = gm.state, gm.log
    gm.restart()
    assert (gm.state, gm.log, library_names(gm), len(gm.desk.history.undo_lengths())) == (state, log, names, 2)


@pytest.fixture
def late_part(gm):
    gm.desk.do(lambda move: [move.say(f"Line {number}") for number in range(1500)])
    gm.close()
    (path,) = gm.data_dir.glob("campaigns/*/log/*")
    content = path.read_bytes()
    path.unlink()
    gm.open()
    assert "has not arrived" in banner(gm) and "missing" in gm.log[0]
    return lambda: path.write_bytes(content)


def test_a_late_log_file_takes_its_place_while_the_window_is_open(gm, late_part):
    gm.press("I")
    late_part()
    assert (status(gm), banner(gm), gm.log[0]) == ("Saved", "", "Line 0")


def test_a_log_file_that_will_never_come_can_be_done_without(gm, late_part):
    gm.click("Do without it")
    gm.restart()
    assert (banner(gm), gm.log[1000]) == ("", "Line 1000")


@pytest.fixture
def shut(monkeypatch):
    """Makes a folder one that cannot be entered. A real mode would not stop root, and Windows has none."""
    folders = []

    def guard(name):
        real = getattr(os, name)

        def guarded(path=".", *args, **kwargs):
            inside = isinstance(path, str | os.PathLike) and any(str(path).startswith(f"{f}{os.sep}") for f in folders)
            if inside or (name in ("listdir", "scandir") and str(path) in map(str, folders)):
                raise PermissionError(13, "Permission denied", str(path))
            return real(path, *args, **kwargs)

        monkeypatch.setattr(os, name, guarded)

    for name in ("stat", "listdir", "scandir", "mkdir", "open"):
        guard(name)
    return folders


def test_a_data_folder_that_cannot_be_entered_gives_a_window_that_says_so(gm, shut):
    gm.close()
    shut.append(gm.data_dir)
    gm.open()
    assert f"{gm.data_dir}, cannot be opened: permission denied" in banner(gm) and status(gm) == ""
    gm.press("Ctrl+O", "Esc", "Ctrl+K", "Esc", "Ctrl+L")
    gm.desk.do(rename_campaign, "Meanwhile")
    assert status(gm) == "Not saved" and "permission denied" in banner(gm)
    shut.clear()
    assert status(gm) == "Saved"


def test_a_long_name_in_wide_letters_suggests_an_export_name_that_can_be_written(gm, tmp_path):
    gm.desk.do(rename_campaign, "血" * 90)
    gm.window.preferences.store("last_folder", str(tmp_path))
    gm.command("export-campaign")
    gm.dialog.accept()
    assert [path.name for path in tmp_path.glob("*.gorefest")] == ["血" * 66 + ".gorefest"]


def test_a_logout_writes_the_checkpoint_at_once(gm):
    gm.press("I")
    save_for_logout(gm.window)
    assert "geometry=" in (gm.data_dir / "settings.ini").read_text("utf-8")
    assert b'"round":1' in gm.window.open_campaign.store.path.read_bytes()


def test_a_restore_that_is_refused_leaves_that_campaign_unlocked(gm):
    open_campaign, store = gm.window.open_campaign, gm.window.open_campaign.store
    gm.new_campaign()
    sync_in(store.path, b'"format":2', b'"format":99')
    with pytest.raises(Refusal, match="newer version"):
        open_campaign.restore(store.backups()[0], store.folder.name)
    lock = Lock(gm.data_dir, store.folder.name)
    assert lock.claim()
    lock.release()
