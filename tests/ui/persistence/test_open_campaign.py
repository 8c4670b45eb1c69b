import errno
import os
import subprocess
import sys
import threading
import time

import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage import autosave
from gorefest_desktop.storage.campaign_store import snapshot
from gorefest_desktop.storage.format.database import read_database
from gorefest_ui.persistence.open_campaign import OpenCampaign
from tests.support import sample


@pytest.fixture
def start(qapp, tmp_path):
    campaigns = []

    def start(folder="data"):
        campaigns.append(OpenCampaign(tmp_path / folder))
        campaigns[-1].open_last()
        campaigns[-1].flush()
        return campaigns[-1]

    yield start
    for open_campaign in campaigns:
        open_campaign.close()


def do(open_campaign, action):
    open_campaign.history.apply(action, RandomDice(1))
    open_campaign.save_soon()


def say(open_campaign, text):
    do(open_campaign, lambda move: move.say(text))


def press(open_campaign, label):
    next(action for text, action in open_campaign.trouble.choices if text.startswith(label))()


def log(open_campaign):
    return [line.text for line in snapshot(open_campaign.history).lines]


@pytest.fixture
def disk(monkeypatch):
    """Set `error` to make every write fail."""

    class Disk:
        error = None

    def sync(_):
        if Disk.error:
            raise OSError(Disk.error, os.strerror(Disk.error))

    monkeypatch.setattr(os, "fsync", sync)
    monkeypatch.setattr(autosave, "RETRY_DELAY", 0.05)
    return Disk


PLAY = """
import sys, time
from pathlib import Path
from gorefest_desktop.campaign import initiative
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.damage import bounties, direct_damage
from gorefest_ui.persistence.open_campaign import OpenCampaign

campaign = OpenCampaign(Path(sys.argv[1]))
campaign.open_last()
boone = campaign.history.state.characters()[0].id
for action in (
    initiative.roll_initiative,
    initiative.next_turn,
    lambda move: direct_damage.deal_damage(move, [boone], "lethal", [9]),
    lambda move: bounties.answer(move, "take"),
):
    campaign.history.apply(action, RandomDice(1))
    campaign.save_soon()
print(campaign.history.state.scene.order.current_turn.id, flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("killed", [True, False], ids=["killed", "exits without closing"])
def test_the_fight_is_there_after_the_process_ends(start, tmp_path, qtbot, killed):
    command = [sys.executable, "-c", PLAY, tmp_path / "data"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as app:
        turn = app.stdout.readline().strip()
        if killed:
            qtbot.waitUntil(lambda: any(b'"hp":23' in path.read_bytes() for path in tmp_path.rglob("campaign.json")))
            app.kill()
    open_campaign = start()
    state = open_campaign.history.state
    assert open_campaign.trouble is None  # the dead process's lock has cleared itself
    assert (state.characters()[0].stats.hp, state.scene.order.round, state.scene.order.current_turn.id) == (23, 1, turn)


def test_a_stream_of_changes_does_not_put_saving_off_and_none_is_written_on_this_thread(start, qtbot, monkeypatch):
    open_campaign = start()
    threads = set()
    monkeypatch.setattr(os, "fsync", lambda _: threads.add(threading.current_thread()))

    def keep_changing():
        say(open_campaign, "Again")
        assert open_campaign.store.folder.joinpath("campaign.json").read_bytes().count(b"Again")

    qtbot.waitUntil(keep_changing)
    assert open_campaign.status == "Saving…"
    qtbot.waitUntil(lambda: open_campaign.status == "Saved")
    assert threads and threading.current_thread() not in threads


def test_a_backup_brings_back_a_deleted_npc_and_the_restore_can_be_taken_back(start):
    open_campaign = start()
    say(open_campaign, "Earlier")
    open_campaign.flush()
    do(open_campaign, lambda move: members.enlist(move, sample.BOSS.troops[0]))
    open_campaign.flush()
    do(open_campaign, lambda move: members.remove_from_fight(move, move.state.scene.combatants[-1]))
    open_campaign.close()
    open_campaign = start()
    without = snapshot(open_campaign.history)
    open_campaign.restore(
        next(each for each in open_campaign.store.backups() if each.reason == "deletion"), open_campaign.campaign_id
    )
    assert open_campaign.history.state.in_scene()[-1].name == "Uncle Offal"
    open_campaign.restore(
        next(each for each in open_campaign.store.backups() if each.reason == "restore"), open_campaign.campaign_id
    )
    assert snapshot(open_campaign.history) == without


def test_export_then_import_into_an_empty_folder(start, tmp_path):
    home, away = start(), start("other")
    do(home, lambda move: [move.say(f"Line {n}") for n in range(2500)])
    entries = home.library().editable().add(home.history.state.prepared, ("docks",))
    home.export(tmp_path / "campaign.gorefest")
    home.library().export(entries, tmp_path / "library.gorefest")
    away.import_campaign(read_database(tmp_path / "campaign.gorefest"))
    away.library().import_from(read_database(tmp_path / "library.gorefest"))
    away.close()
    away = start("other")
    assert snapshot(away.history) == snapshot(home.history)
    assert away.library().library.entries == home.library().library.entries
    away.import_campaign(read_database(tmp_path / "campaign.gorefest"))
    assert away.history.state.name.endswith("(imported)") and away.campaign_id != home.campaign_id
    away.import_campaign(read_database(tmp_path / "campaign.gorefest"))
    assert away.history.state.name == "Cold Cuts (sample) (imported 2)"


def test_a_damaged_campaign_offers_its_backup_until_it_is_taken(start):
    open_campaign = start()
    say(open_campaign, "Kept")
    open_campaign.close()
    open_campaign.store.path.write_bytes(b"")
    first = start()
    assert "is empty" in first.trouble.text and "Cold Cuts" in first.trouble.text
    first.close()
    second = start()
    press(second, "Restore")
    second.close()
    third = start()
    assert (log(third), third.trouble, len(third.index.ids())) == (["Kept"], None, 1)


def test_a_newer_campaign_is_left_alone_and_play_goes_on(start):
    open_campaign = start()
    open_campaign.close()
    newer = open_campaign.store.path.read_bytes().replace(b'"format":2', b'"format":99')
    open_campaign.store.path.write_bytes(newer)
    again = start()
    assert "newer version" in again.trouble.text
    say(again, "Meanwhile")
    again.close()
    assert (open_campaign.store.path.read_bytes(), log(start())) == (newer, ["Meanwhile"])


@pytest.mark.parametrize("error", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_shows_a_banner_and_saving_resumes(start, qtbot, disk, error, tmp_path):
    open_campaign = start()
    disk.error = error
    say(open_campaign, "During")
    open_campaign.library().editable().add(open_campaign.history.state.prepared[:1])
    qtbot.waitUntil(lambda: open_campaign.status == "Not saved")
    assert os.strerror(error)[1:] in open_campaign.trouble.text
    with pytest.raises(Refusal, match="stays open"):
        open_campaign.create("Other", "gorefest")
    disk.error = None
    qtbot.waitUntil(lambda: (open_campaign.status, open_campaign.trouble) == ("Saved", None))
    assert [line.text for line in open_campaign.index.store(open_campaign.campaign_id).peek().lines] == ["During"]
    assert len(open_campaign.library().store.peek()) == 1


def test_the_app_starts_where_no_data_folder_can_be_made(start, tmp_path):
    (tmp_path / "file").touch()
    open_campaign = start("file/data")
    assert open_campaign.history.state.party and open_campaign.status == "Not saved"
    assert str(tmp_path / "file" / "data") in open_campaign.trouble.text
    assert not open_campaign.library().library.entries
    (tmp_path / "file").unlink()
    assert open_campaign.flush() and open_campaign.store.path.exists()


def test_a_second_copy_is_told_and_neither_loses_anything(start):
    first = start()
    first.library().editable().add(first.history.state.prepared[:1])
    first.flush()
    second = start()
    assert "another copy of the app" in second.trouble.text
    assert len(second.library().library.entries) == 1
    with pytest.raises(Refusal, match="another copy"):
        second.library().editable()
    with pytest.raises(Refusal, match="another copy"):
        second.delete(first.campaign_id)
    say(first, "First")
    say(second, "Second")
    first.library().editable().add(first.history.state.prepared[1:2])
    first.close()
    assert len(second.library().editable().entries) == 2
    copy_id = second.campaign_id
    second.close()
    third = start()
    assert log(third) == ["First"]
    assert third.open(copy_id) and log(third) == ["Second"]


def test_an_old_lock_clears_only_if_nobody_holds_it(start, tmp_path):
    first = start()
    lock = tmp_path / "data" / "locks" / f"{first.campaign_id}.lock"
    yesterday = (time.time() - 86_400,) * 2
    os.utime(lock, yesterday)
    assert "another copy" in start().trouble.text
    first.close()
    lock.touch()  # as a crash leaves it, before the process id is written
    os.utime(lock, yesterday)
    assert start().trouble is None


def test_a_damaged_library_is_set_aside_and_a_restore_keeps_newer_entries(start):
    open_campaign = start()
    mob, boss = open_campaign.history.state.prepared[:2]
    open_campaign.library().editable().add([mob])
    open_campaign.close()
    open_campaign.library().store.path.write_bytes(b'{"gorefest":')
    open_campaign = start()
    open_campaign.library().editable().add([boss])
    assert "library could not be opened" in open_campaign.trouble.text
    press(open_campaign, "Restore")
    assert {entry.name for entry in open_campaign.library().library.entries.values()} == {mob.name, boss.name}
    assert [path.read_bytes() for path in open_campaign.library().store.damaged_folder.iterdir()] == [b'{"gorefest":']


def test_a_newer_library_cannot_be_written_over(start):
    open_campaign = start()
    path = open_campaign.library().store.path
    open_campaign.close()
    path.parent.mkdir(parents=True)
    path.write_text('{"gorefest": {"1": {"format": 99}}}')
    with pytest.raises(Refusal, match="newer version"):
        start().library().editable()


def test_deleting_the_only_campaign_and_recovering_it(start):
    open_campaign = start()
    say(open_campaign, "Kept")
    deleted = open_campaign.campaign_id
    open_campaign.delete(deleted)
    assert (open_campaign.index.ids(), open_campaign.index.ids(deleted=True), log(open_campaign)) == ([], [deleted], [])
    press(open_campaign, "Recover")
    assert (log(open_campaign), open_campaign.trouble) == (["Kept"], None)


def test_steps_whose_checkpoint_was_replaced_after_a_crash_are_offered_beside_the_other_file(start):
    open_campaign = start()
    open_campaign.close()
    store = open_campaign.store
    open_campaign.history.apply(lambda move: move.say("Last"), RandomDice(1))
    store.record(open_campaign.history)
    store.path.write_bytes(store.path.read_bytes().replace(b"Cold Cuts", b"Hot Cuts"))
    again = start()
    assert (again.status, again.history.state.name, log(again)) == ("Conflict", "Cold Cuts (sample)", ["Last"])
    assert again.trouble.text.endswith("This one: no fight, last “Last”.\nThe other: no fight, an empty log.")


@pytest.mark.parametrize("journal_is_sound", [True, False])
def test_the_backup_offered_after_damage_is_brought_forward_by_the_journal(start, journal_is_sound):
    open_campaign = start()
    open_campaign.close()
    store = open_campaign.store
    for text in ("One", "Two"):
        open_campaign.history.apply(lambda move, text=text: move.say(text), RandomDice(1))
        store.checkpoint(open_campaign.history)
    for backup in store.backups()[:-1]:
        backup.path.unlink()
    store.path.write_bytes(b"{")
    if not journal_is_sound:
        journal = store.folder / "journal.jsonl"
        journal.write_bytes(journal.read_bytes().replace(b'"log_length"', b'"log_size"'))
    again = start()
    press(again, "Restore")
    assert ("with all the play since" if journal_is_sound else "may be missing") in again.trouble.text
    again.close()
    again = start()
    assert (log(again), again.history.undo_label) == ((["One", "Two"], "Two") if journal_is_sound else ([], ""))
