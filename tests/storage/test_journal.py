"""A store that is simply dropped, with no checkpoint, stands for a killed app."""

import errno
import os
import shutil
import tempfile
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.undo import timeline
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved, snapshot
from gorefest_desktop.storage.disk import files
from gorefest_desktop.storage.journal import file as journal_file
from gorefest_desktop.storage.journal import replay
from tests.support.fight import set_state

GAME = find_game("gorefest")
SAMPLE = GAME.sample_campaign()


class Table:
    def __init__(self, folder):
        self.folder, self.journal = folder, folder / "journal.jsonl"
        self.store = CampaignStore(folder, find_game)
        self.history = self.store.history(GAME, Saved(SAMPLE, []))
        self.checkpoint()

    def act(self, *names):
        for name in names:
            self.history.apply(lambda move, name=name: (set_state(move, name=name), move.say(name)), RandomDice())
            self.record()

    def record(self):
        if not self.store.record(self.history):
            self.checkpoint()

    def checkpoint(self):
        self.store.checkpoint(self.history)

    def reopen(self):
        self.store = CampaignStore(self.folder, find_game)
        self.history = self.store.history(GAME, self.store.open())

    def all_there_is(self):
        history = self.history
        steps = (list(history.undo_lengths()), history.redo_count, history.undo_label, history.redo_label)
        return history.state, list(history.log.lines), history.log.length, steps

    @property
    def log(self):
        return [line.text for line in snapshot(self.history).lines]


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path)


@given(
    st.lists(st.sampled_from(["act", "act", "undo", "rewind", "redo", "checkpoint", "kill"]), min_size=10, max_size=40)
)
def test_a_kill_at_any_point_loses_nothing_of_the_state_the_log_or_undo_and_redo(moves):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(journal_file, "MOST_RECORDS", 16)
        patch.setattr(timeline, "UNDO_DEPTH", 4)
        patch.setattr(os, "fsync", lambda _: None)
        table = Table(Path(folder))
        for number, move in enumerate([*moves, "kill"]):
            if move == "act":
                table.act(f"Step {number}")
            elif move == "checkpoint":
                table.checkpoint()
            elif move == "kill":
                expected = table.all_there_is()
                table.reopen()
                assert table.all_there_is() == expected and not table.store.steps_lost
            else:
                for _ in range(3 if move == "rewind" else 1):
                    table.history.redo() if move == "redo" else table.history.undo()
                table.record()
            assert table.history.state.name == (table.log or [SAMPLE.name])[-1]


def test_a_torn_last_record_is_dropped_quietly_wherever_it_is_torn(table):
    table.act("One")
    sound = table.journal.read_bytes()
    table.act("Two")
    content = table.journal.read_bytes()
    for end in range(len(sound), len(content)):
        table.journal.write_bytes(content[:end])
        table.reopen()
        assert (table.log, table.store.steps_lost) == (["One"], False)
    table.act("Three", "Four")
    table.reopen()
    assert table.log == ["One", "Three", "Four"] and not table.store.damaged_folder.exists()


@pytest.mark.parametrize("renamed", [False, True], ids=["before the rename", "after it"])
def test_a_kill_in_the_middle_of_a_checkpoint(table, monkeypatch, renamed):
    def die(draft, path):
        if renamed:
            draft.replace(path)
        raise KeyboardInterrupt

    table.act("One", "Two")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(files, "_replace", die)
        table.checkpoint()
    table.act("Three")
    table.reopen()
    assert (table.log, list(table.history.undo_lengths())) == (["One", "Two", "Three"], [0, 1, 2])


def test_the_last_thousand_steps_are_kept_and_none_is_read_until_it_is_undone(table, monkeypatch):
    table.act(*map(str, range(3000)))
    table.checkpoint()
    assert len(table.journal.read_bytes().splitlines()) < 1010
    with monkeypatch.context() as patch:
        patch.setattr(replay, "patched", None)
        patch.setattr(replay, "decoded", None)
        table.reopen()
    assert list(table.history.undo_lengths()) == list(range(2000, 3000))
    before = table.journal.read_bytes()
    while table.history.undo_label:
        table.history.undo()
    table.record()
    assert len(table.journal.read_bytes().removeprefix(before).splitlines()) == 1
    table.reopen()
    assert (table.history.state.name, len(table.log), table.history.redo_count) == ("1999", 2000, 1000)
    while table.history.redo_label:
        table.history.redo()
    assert table.log == [str(number) for number in range(3000)]


def test_loading_sees_the_journal_and_writes_nothing(table):
    table.act("One")
    with table.journal.open("ab") as file:
        file.write(b'{"type":"st')
    before = {path: path.read_bytes() for path in table.folder.iterdir()}
    assert CampaignStore(table.folder, find_game).load() == snapshot(table.history)
    assert {path: path.read_bytes() for path in table.folder.iterdir()} == before


def test_a_load_that_is_overtaken_by_a_checkpoint_starts_again(table, monkeypatch):
    really_read = journal_file.Journal.read

    def overtaken(journal):
        monkeypatch.undo()
        table.checkpoint()
        really_read(journal)

    table.act("One")
    monkeypatch.setattr(journal_file.Journal, "read", overtaken)
    assert CampaignStore(table.folder, find_game).load().state.name == "One"


@pytest.mark.parametrize("ending", ["killed", "closed", "killed, with no backups"])
def test_an_earlier_file_put_back_is_a_conflict_with_ours_rebuilt(table, ending):
    table.act("One")
    table.checkpoint()
    earlier = table.store.path.read_bytes()
    table.act("Two", "Three")
    table.history.undo()
    table.checkpoint()
    ours = table.all_there_is()
    if ending == "closed":
        table.store.close()
    elif ending != "killed":
        shutil.rmtree(table.folder / "backups")
    table.store.path.write_bytes(earlier)
    for _ in range(2):
        table.reopen()
        assert (table.all_there_is(), table.store.in_conflict, table.store.path.read_bytes()) == (ours, True, earlier)
    table.store.take_theirs(snapshot(table.history))
    table.reopen()
    assert (table.log, table.store.in_conflict, table.store.steps_lost) == (["One"], False, False)


def test_a_file_that_carries_on_from_a_closed_campaign_simply_opens(table):
    table.act("One")
    table.checkpoint()
    table.store.close()
    state, lines = snapshot(table.history)
    table.store.export(Saved(state, [*lines, LogLine("Elsewhere")]), table.store.path)
    table.reopen()
    table.act("Two")
    assert (table.log, table.store.in_conflict, table.store.steps_lost) == (["One", "Elsewhere", "Two"], False, False)
    assert not table.store.damaged_folder.exists()


def test_play_that_nothing_can_be_rebuilt_from_is_reported_and_its_journal_kept(table):
    table.act("One")
    table.checkpoint()
    journal = table.journal.read_bytes()
    shutil.rmtree(table.folder / "backups")
    table.store.export(Saved(SAMPLE, [LogLine("Elsewhere")]), table.store.path)
    table.reopen()
    table.act("Two")
    assert table.store.steps_lost and [each.read_bytes() for each in table.store.damaged_folder.iterdir()] == [journal]


@pytest.mark.parametrize(("old", "new"), [(b'"One","Two"', b'"One",2'), (b'"One","Two"', b'"Other","Two"')])
def test_a_damaged_step_keeps_those_before_it_and_the_journal_is_set_aside(table, old, new):
    table.act("One", "Two", "Three")
    damaged = table.journal.read_bytes().replace(old, new)
    table.journal.write_bytes(damaged)
    table.reopen()
    assert (table.log, table.store.steps_lost) == (["One"], True)
    table.act("Four")
    assert [path.read_bytes() for path in table.store.damaged_folder.iterdir()] == [damaged]
    table.reopen()
    assert table.log == ["One", "Four"]


@pytest.mark.parametrize(
    ("garble", "kept"),
    [
        (lambda lines: [*lines[:-2], b"?" + lines[-2], lines[-1]], ["One", "Two"]),
        (lambda lines: [*lines[:-1], b"?" + lines[-1]], ["One", "Two", "Three"]),
        (lambda lines: [*lines[:-2], bytes(len(lines[-2] + lines[-1]))], ["One", "Two"]),
        (lambda lines: [*lines[:-2], lines[-2][:9], bytes(99)], ["One", "Two"]),
        (lambda lines: [bytes(sum(map(len, lines)))], []),
    ],
    ids=["a line", "the last line", "zeros at the end", "zeros from within a line", "all zeros"],
)
def test_unreadable_lines_cost_only_the_steps_from_there_on_and_are_reported(table, garble, kept):
    table.act("One", "Two", "Three", "Four")
    damaged = b"".join(garble(table.journal.read_bytes().splitlines(keepends=True)))
    table.journal.write_bytes(damaged)
    table.reopen()
    assert (table.log, table.store.steps_lost) == (kept, True)
    table.act("Five")
    assert [path.read_bytes() for path in table.store.damaged_folder.iterdir()] == [damaged]
    table.reopen()
    assert (table.log, table.store.steps_lost) == ([*kept, "Five"], False)


def test_an_unreadable_line_before_the_checkpoint_costs_no_play(table):
    table.act("One", "Two")
    table.checkpoint()
    table.act("Three")
    table.journal.write_bytes(table.journal.read_bytes().replace(b'{"type":"step"', b"?", 1))
    table.reopen()
    assert (table.log, table.store.steps_lost) == (["One", "Two", "Three"], False)


def test_no_unreadable_lines_take_play_out_of_a_sound_checkpoint(table):
    table.act("One")
    table.checkpoint()
    table.act("Two", "Three")
    table.checkpoint()
    table.act("Four", "Five")
    lines = table.journal.read_bytes().splitlines(keepends=True)
    for garbled in combinations(range(len(lines)), 3):
        table.journal.write_bytes(b"".join(b"?" * (n in garbled) + line for n, line in enumerate(lines)))
        store = CampaignStore(table.folder, find_game)
        log = [line.text for line in store.load().lines]
        assert len(log) >= 3 and log == ["One", "Two", "Three", "Four", "Five"][: len(log)], garbled
        assert len(log) == 5 or store.steps_lost or store.replaced, garbled


def test_an_unreadable_last_line_costs_no_undo(table):
    table.act("One", "Two")
    table.checkpoint()
    table.journal.write_bytes(table.journal.read_bytes()[:-3] + b"\n")
    table.reopen()
    table.history.undo()
    assert table.log == ["One"]


def test_a_file_that_is_ahead_of_its_journals_checkpoints_has_lost_nothing(table):
    table.act("One", "Two")
    journal = table.journal.read_bytes()
    table.checkpoint()
    table.journal.write_bytes(journal)  # as when a sync client delivers the campaign's file first
    table.reopen()
    assert (table.log, table.store.steps_lost) == (["One", "Two"], False)


def test_undo_stops_at_a_damaged_step_and_changes_nothing(table):
    table.act("One", "Two", "Three")
    table.checkpoint()
    table.journal.write_bytes(table.journal.read_bytes().replace(b'"One","Two"', b'"One","Other"'))
    table.reopen()
    table.history.undo()
    with pytest.raises(Refusal, match="“Two” cannot be undone"):
        table.history.undo()
    assert (table.log, table.history.undo_label, table.history.redo_label) == (["One", "Two"], "", "Three")


@pytest.mark.parametrize("trouble", ["deleted", "replaced", "full"])
def test_a_journal_that_cannot_be_added_to_is_written_afresh(table, monkeypatch, trouble):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table.act("One")
    if trouble == "deleted":
        table.journal.unlink()
    elif trouble == "replaced":
        table.journal.write_bytes(b"theirs\n")
    else:
        monkeypatch.setattr(os, "write", full)
    table.act("Two")
    monkeypatch.undo()
    table.reopen()
    assert (table.log, list(table.history.undo_lengths())) == (["One", "Two"], [0, 1])
    assert [path.read_bytes() for path in table.folder.glob("damaged/*")] == [b"theirs\n"] * (trouble == "replaced")


def test_steps_are_journalled_after_the_clock_is_put_back(table, monkeypatch):
    table.act("One")
    monkeypatch.setattr(timeline.time, "time_ns", lambda: 1000)
    monkeypatch.setattr(timeline._CLOCK, "latest", 0)
    table.reopen()
    table.act("Two")
    table.reopen()
    assert table.log == ["One", "Two"]


def test_a_step_that_json_cannot_hold_stops_saving_only_until_it_is_undone(table):
    table.act("One")
    with pytest.raises(UnicodeEncodeError):
        table.act("\udce9")
    table.history.undo()
    table.act("Two")
    table.reopen()
    assert (table.log, list(table.history.undo_lengths())) == (["One", "Two"], [0, 1])


@pytest.mark.parametrize("foreign", [False, True], ids=["a key press", "another program"])
def test_what_happens_just_after_a_checkpoints_rename_is_not_mistaken(table, monkeypatch, foreign):
    rename, seen = files._replace, []

    def overtaken(draft, path):
        rename(draft, path)
        if path == table.store.path:
            if foreign:
                path.write_bytes(b"theirs")
            seen.append(table.store.record(table.history))

    table.act("One")
    monkeypatch.setattr(files, "_replace", overtaken)
    table.checkpoint()
    assert (seen, table.store.disturbed) == ([not foreign], foreign)


def test_a_drive_that_gives_a_renamed_file_a_new_time_disturbs_nothing(table, monkeypatch):
    monkeypatch.setattr(files, "_replace", lambda draft, path: os.utime(draft.replace(path), (1, 1)))
    table.checkpoint()
    assert not table.store.disturbed


def test_a_mend_keeps_the_steps_that_the_unmended_file_lacks(table):
    table.act("One", " ")
    journal = table.journal.read_bytes()
    table.reopen()
    assert (table.history.state.name, table.log[0], table.history.undo_label) == ("Unnamed", "One", "")
    assert [path.read_bytes() for path in table.store.damaged_folder.glob("*journal*")] == [journal]
