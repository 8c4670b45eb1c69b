import errno
import gzip
import io
import json
import os
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace
from tinydb import Query, TinyDB

from gorefest_desktop.campaign.records.log import Log, LogLine
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage import store as store_module
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved, snapshot
from gorefest_desktop.storage.disk import files
from gorefest_desktop.storage.disk.backups import Backup, surplus
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format import database
from gorefest_desktop.storage.format.database import AtomicStorage, read_database
from gorefest_desktop.storage.live_file import ChangedOutside

GAME = find_game("gorefest")
SAMPLE = GAME.sample_campaign()


def with_log(length):
    return Saved(replace(SAMPLE, log_length=length), [LogLine(f"Line {n}") for n in range(length)])


@pytest.fixture
def store(tmp_path):
    return CampaignIndex(tmp_path, find_game).store(SAMPLE.id)


def reopened(store):
    return CampaignStore(store.folder, find_game)


def zipped(_):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("notes.txt", "hello")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda good: b"", "is empty"),
        (lambda good: good[: len(good) // 2], "cut off"),
        (zipped, "ZIP archive"),
        (lambda good: bytes(len(good)), "neither a campaign"),
        (lambda good: b"{}", "neither a campaign"),
        (lambda good: b'{"a":' + b"[" * 100_000, "damaged"),
        (lambda good: good.replace(b"Boone", b"B\xff\xfe"), "damaged"),
        (lambda good: good.replace(b'"hp":32', b'"hp":"lots"'), "stats.hp"),
        (lambda good: good.replace(b'"members":{"1"', b'"members":{"one"'), "damaged"),
        (
            lambda good: good.replace(b'"scenes":{"1":{"id":"0",', b'"scenes":{"1":{'),
            "number 1 of its scenes has no id",
        ),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_newest_good_backup_found(store, spoil, message):
    store.save(with_log(3))
    store.close()
    store.save(with_log(4))
    store.close()
    store.backups()[0].path.write_bytes(b"junk")
    bad = spoil(store.path.read_bytes())
    store.path.write_bytes(bad)
    with pytest.raises(Damaged, match=message):
        reopened(store).load()
    assert store.path.read_bytes() == bad
    with pytest.raises(Damaged, match=message):
        reopened(store).open()
    assert not store.path.exists()
    assert [path.read_bytes() for path in store.damaged_folder.iterdir()] == [bad]
    assert store.read_backup(store.newest_good_backup()) == with_log(3)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [(b'"format":2', b'"format":99', "newer version"), (b'"game":"gorefest"', b'"game":"chess"', "no game called")],
)
def test_a_newer_file_is_refused_untouched(store, old, new, message):
    store.save(with_log(0))
    newer = store.path.read_bytes().replace(old, new)
    store.path.write_bytes(newer)
    with pytest.raises(Refusal, match=message):
        reopened(store).open()
    assert [(path.name, path.read_bytes()) for path in store.folder.iterdir()] == [("campaign.json", newer)]


def test_a_file_saved_by_a_text_editor_opens(store):
    store.save(with_log(2))
    store.path.write_text(json.dumps(json.loads(store.path.read_bytes()), indent=2), "utf-8-sig", newline="\r\n")
    assert reopened(store).load() == with_log(2)


@pytest.mark.parametrize("options", [{"access_mode": "r", "encoding": "utf-8"}, {"storage": AtomicStorage}])
def test_the_file_is_a_tinydb_database(store, options):
    store.save(with_log(0))
    with TinyDB(store.path, **options) as tables:
        assert tables.table("gorefest").all() == [{"format": 2, "kind": "campaign", "game": "gorefest"}]
        (boone,) = tables.table("members").search((Query().name == "Boone Calloway") & (Query().stats.hp == 32))
        assert tables.table("combatants").get(Query().id == boone["group"])["side"] == "party"
        assert [each["name"] for each in tables.table("encounters")] == [each.name for each in SAMPLE.prepared]
        assert [each["id"] for each in tables.table("scenes")] == [SAMPLE.focus]


def test_what_tinydb_writes_is_read_through_our_storage(store, monkeypatch):
    store.save(with_log(2))
    with TinyDB(store.path, encoding="utf-8") as tables:
        tables.table("members").update({"notes": "Owes money"}, Query().name == "Boone Calloway")
    assert reopened(store).load().state.characters()[0].notes == "Owes money"
    monkeypatch.setattr(AtomicStorage, "read", lambda _: None)
    with pytest.raises(Damaged, match="is missing"):
        reopened(store).load()


def test_two_documents_with_one_id_are_refused(store):
    store.save(with_log(0))
    with TinyDB(store.path, encoding="utf-8") as tables:
        tables.table("members").insert(dict(tables.table("members").all()[0]))
    with pytest.raises(Damaged, match="two of its members have the id"):
        reopened(store).load()


def test_an_old_format_is_migrated_and_the_original_kept(store, monkeypatch):
    def rename(tables, game):
        tables.table("campaign").update({"name": f"{game} upgraded"})

    store.save(with_log(1500))
    original = store.path.read_bytes()
    monkeypatch.setattr(database, "FORMAT", 3)
    monkeypatch.setitem(database.MIGRATIONS, 2, rename)
    state, lines = reopened(store).open()
    assert (state.name, len(lines), read_database(store.path).header.format) == ("gorefest upgraded", 1500, 3)
    assert [backup.reason for backup in store.backups()] == ["migration"]
    assert [path.read_bytes() for path in store.folder.glob("backups/*.original")] == [original]


def test_a_long_log_stays_out_of_the_live_file_but_not_out_of_backups_and_exports(store, tmp_path):
    saved = with_log(50_010)
    store.save(saved)
    assert store.path.stat().st_size < 40_000  # the log alone is a hundred times that
    assert reopened(store).load() == saved
    store.close()
    store.export(saved, tmp_path / "out.gorefest")
    for path in store.folder.glob("log/*"):
        path.unlink()
    assert store.read_backup(store.backups()[0]) == store.decode(read_database(tmp_path / "out.gorefest")) == saved


def test_old_log_files_are_written_once(store, monkeypatch):
    store.save(with_log(3000))
    again = reopened(store)
    state, lines = again.load()
    written = []
    monkeypatch.setattr(files, "_replace", lambda draft, path: written.append(path.parent.name))
    again.save(Saved(state, [*lines, LogLine("More")]))
    assert "log" not in written and store.folder.name in written


def test_undo_reaches_back_into_the_old_log_files(store):
    history = History(GAME, SAMPLE, Log(with_log(990).lines))
    for word in ("first", "second"):
        history.apply(lambda move, word=word: [move.say(word) for _ in range(1200)], RandomDice())
        store.save(snapshot(history))
        assert [line.text for line in reopened(store).peek().lines[989:]] == ["Line 989"] + [word] * 1200
        history.undo()
    store.save(snapshot(history))
    assert reopened(store).peek() == with_log(990)


@pytest.mark.parametrize("meanwhile", [None, b'[["Line 0"'], ids=["absent", "half there"])
def test_a_log_file_that_arrives_late_costs_only_its_own_lines_and_only_until_then(store, meanwhile):
    store.save(with_log(2500))
    first = next(path for path in store.folder.glob("log/*") if b'"Line 0"' in path.read_bytes())
    content = first.read_bytes()
    first.write_bytes(meanwhile) if meanwhile else first.unlink()
    again = reopened(store)
    state, lines = again.open()
    assert again.log_damaged and state.members == SAMPLE.members
    assert "missing" in lines[0].text and lines[1000:] == with_log(2500).lines[1000:]
    again.save(Saved(state, lines + with_log(3500).lines[2500:]))
    first.write_bytes(content)
    again.save(Saved(state, lines + with_log(4500).lines[2500:]))
    assert reopened(store).load().lines == with_log(4500).lines


def test_a_damaged_campaign_file_leaves_the_healthy_log_where_it_is(store):
    store.save(with_log(2500))
    good = store.path.read_bytes()
    store.path.write_bytes(good[:100])
    with pytest.raises(Damaged):
        reopened(store).open()
    store.path.write_bytes(good)
    assert reopened(store).open() == with_log(2500)


def test_a_file_that_we_did_not_write_is_never_replaced(store):
    store.save(with_log(1))
    theirs = store.path.read_bytes().replace(b"Line 0", b"Line X")
    times = store.path.stat()
    store.path.write_bytes(theirs)
    os.utime(store.path, ns=(times.st_atime_ns, times.st_mtime_ns))
    for each in (store, reopened(store)):
        with pytest.raises(ChangedOutside, match="changed by another program"):
            each.save(with_log(2))
    assert store.path.read_bytes() == theirs and not list(store.folder.rglob("*.tmp"))


def test_backups_go_on_and_keep_their_order_after_the_clock_was_a_year_ahead(store, monkeypatch):
    class Ahead(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) + timedelta(days=365)

    monkeypatch.setattr(store_module, "BACKUP_INTERVAL", 0)
    with monkeypatch.context() as wrong:
        wrong.setattr(store_module, "datetime", Ahead)
        store.save(with_log(1))
        store.save(with_log(2))
    os.utime(store.backups()[0].path, (Ahead.now(UTC).timestamp(),) * 2)
    store.save(with_log(3))
    assert store.read_backup(store.newest_good_backup()) == with_log(2)
    for backup in store.backups():
        os.utime(backup.path, (Ahead.now(UTC).timestamp(),) * 2)
    again = reopened(store)
    again.open()
    again.close()
    assert [store.read_backup(each) for each in store.backups()] == [with_log(3), with_log(2), with_log(1)]


def test_an_unnumbered_backup_from_the_future_is_not_the_newest(store):
    for stamp, length in (("29990101", 1), ("20200101", 2)):
        store.export(with_log(length), store.folder / "backups" / f"{stamp}T000000.000000Z-routine.json.gz")
    assert store.read_backup(store.newest_good_backup()) == with_log(2)


def test_an_export_may_have_the_longest_name_that_the_disk_allows(store, tmp_path):
    path = tmp_path / ("x" * 246 + ".gorefest")
    try:
        path.touch()
    except OSError:
        pytest.skip("this disk allows no name so long")
    store.export(with_log(1), path)
    assert store.decode(read_database(path)) == with_log(1)


def test_a_full_disk_leaves_the_old_file(store, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store.save(with_log(1))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        store.save(with_log(2000))
    assert reopened(store).peek() == with_log(1)
    assert not list(store.folder.rglob("*.tmp"))


def test_a_file_held_for_a_moment_is_waited_for(store, monkeypatch):
    refusals = [PermissionError(), PermissionError()]
    really_replace = Path.replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        really_replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    store.save(with_log(1))
    assert reopened(store).peek() == with_log(1)


def test_a_state_that_would_not_open_never_replaces_one_that_does(store):
    store.save(with_log(1))
    with pytest.raises(Damaged, match="The last change"):
        store.save(Saved(replace(SAMPLE, next_id=None), []))
    assert reopened(store).peek() == with_log(1)


def test_routine_backups_are_minutes_apart_but_every_deletion_gets_one(store):
    for length in range(5):
        store.save(with_log(length))
    store.save(Saved(replace(SAMPLE, prepared=()), []))
    assert [(each.reason, store.read_backup(each)) for each in store.backups()] == [
        ("deletion", with_log(4)),
        ("routine", with_log(0)),
    ]


def test_thinning_a_year_of_backups():
    now = datetime(2030, 12, 31, 23, 59, tzinfo=UTC)
    times = [now - timedelta(minutes=20 * n) for n in range(3 * 24 * 365)]
    special = {5000: "migration", 6000: "damage", 1000: "import", 7000: "import"}
    backups = [Backup(time, special.get(n, "routine"), Path(str(n))) for n, time in enumerate(times)]
    kept = sorted(set(backups) - set(surplus(backups, now)), reverse=True)
    assert kept[:20] == backups[:20]
    # 20 reach back to 17:39; then the hours 17 to 0, the 30th to the 2nd, December to January, and three specials
    assert len(kept) == 20 + 18 + 29 + 12 + 3
    assert backups[7000] not in kept
    assert surplus(kept, now) == []


def test_files_over_the_limit_are_neither_imported_nor_exported(store, tmp_path, monkeypatch):
    packed = tmp_path / "big.json.gz"
    packed.write_bytes(gzip.compress(bytes(1_000_001)))
    monkeypatch.setattr(files, "MAX_FILE_BYTES", 1_000_000)
    with pytest.raises(Refusal, match="limit of 1 MB"):
        read_database(packed, limited=True)
    monkeypatch.setattr(files, "MAX_BYTES_WITH_PICTURES", 2_000_000)  # the sample has one
    with pytest.raises(Refusal, match="limit of 2 MB"):
        store.export(with_log(100_000), tmp_path / "out.gorefest")
    assert list(tmp_path.iterdir()) == [packed]


def test_an_imported_id_never_chooses_the_folder(store, tmp_path):
    store.export(Saved(replace(SAMPLE, id="../elsewhere"), []), tmp_path / "out.gorefest")
    assert CampaignIndex(tmp_path, find_game).imported(read_database(tmp_path / "out.gorefest")).state.id.isalnum()


def test_a_live_file_imported_without_its_log_files_keeps_its_line_numbers(store, tmp_path):
    store.save(with_log(2500))
    lines = CampaignIndex(tmp_path / "other", find_game).imported(read_database(store.path, limited=True)).lines
    assert "missing" in lines[0].text and lines[2000:] == with_log(2500).lines[2000:]


def test_a_list_of_log_files_cannot_stand_for_endless_lines(store):
    store.save(with_log(1))
    tables = json.loads(store.path.read_bytes())
    tables["log"] = {str(number): {"file": "a" * 24} for number in range(1, 1002)}
    store.path.write_text(json.dumps(tables))
    with pytest.raises(Damaged, match="over 1,000 log files"):
        store.decode(read_database(store.path))


def test_the_backup_for_a_missing_log_file_is_one_that_has_its_lines(store):
    store.save(with_log(1500))
    store.close()
    next(store.folder.glob("log/*")).unlink()
    for _ in range(3):
        again = reopened(store)
        again.save(again.open())
        again.close()
    assert again.read_backup(again.newest_good_backup()) == with_log(1500)
    assert [each.reason for each in again.backups()].count("damage") == 1


def test_a_campaign_of_which_only_our_version_is_left_is_still_found(store, tmp_path):
    store.save(with_log(3))
    store.path.rename(store.path.with_name("campaign.apart.json"))
    index = CampaignIndex(tmp_path, find_game)
    assert (index.ids(), index.listing(SAMPLE.id).name) == ([SAMPLE.id], SAMPLE.name)
