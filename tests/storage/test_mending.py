import json
import re
from pathlib import Path

import pytest

from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.log import Log
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import Saved, snapshot
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format.database import AtomicStorage, read_database, read_tables
from gorefest_desktop.storage.library import Library
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_desktop.storage.mending import distinct_ids, fresh_doubts, fresh_mends
from gorefest_desktop.structs import replace
from tests.support import sample
from tests.support.fight import Fight, amend, hit, npc, thread_of

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
SAMPLE = replace(GAME.sample_campaign(), name="Zoë’s table")


@pytest.fixture
def index(tmp_path):
    return CampaignIndex(tmp_path / "data", find_game)


@pytest.fixture
def export(index, tmp_path):
    index.store("any").export(Saved(SAMPLE, []), tmp_path / "night.gorefest")
    return tmp_path / "night.gorefest"


def spoil(path, pattern, replacement, count=1):
    content, made = re.subn(pattern, replacement, path.read_bytes(), count=count)
    assert made
    path.write_bytes(content)
    return content


def test_the_gms_own_file_is_mended_once_and_kept_as_it_was_found(index):
    index.store(SAMPLE.id).save(Saved(SAMPLE, []))
    store = index.store(SAMPLE.id)
    found = spoil(store.path, rb'"hp":32', b'"hp":-4')
    assert store.peek().state.characters()[0].stats.hp == 0
    assert store.path.read_bytes() == found
    saved = store.open()
    (line,) = saved.lines
    assert line.text.startswith('Mended: members["2"].stats.hp is -4')
    assert index.store(SAMPLE.id).load() == saved
    assert [each.read_bytes() for each in store.damaged_folder.iterdir()] == [found]


def test_the_same_flaw_in_an_import_is_refused(index, export):
    spoil(export, rb'"hp":32', b'"hp":-4')
    with pytest.raises(Damaged, match=r'night.gorefest is damaged: members\["2"\].stats.hp is -4'):
        index.imported(read_database(export, limited=True))


def test_many_mends_do_not_flood_the_log(index, export):
    spoil(export, rb'"max_sp":\d+', b'"max_sp":-1', count=0)
    people = len(SAMPLE.members) + sum(len(troop.members) for each in SAMPLE.prepared for troop in each.troops)
    notes = fresh_mends(index.store("any").decode(read_database(export)).lines)
    assert notes[20:] == [f"and {people - 20} more."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_an_export_saved_by_a_text_editor_reads_the_same(index, export, encoding):
    text = json.dumps(json.loads(export.read_bytes()), indent=2, ensure_ascii=False, sort_keys=True)
    export.write_bytes(f"\n{text}\n".replace("\n", "\r\n").encode(encoding))
    assert index.imported(read_database(export, limited=True)) == Saved(SAMPLE, [])


def test_a_legacy_encoding_is_not_guessed_at(export):
    export.write_bytes(export.read_text("utf-8").encode("cp1252"))
    with pytest.raises(Damaged, match="save it as UTF-8"):
        read_database(export, limited=True)


def test_a_slip_in_the_json_is_found_by_line(export):
    export.write_text('{\n "gorefest": {\n  "1": {"format": 2 "kind": "campaign"}}}')
    with pytest.raises(Damaged, match="line 3, column 21"):
        read_database(export, limited=True)


@pytest.fixture
def shelf(tmp_path):
    """A library export of two encounters, and its store."""
    store, library = LibraryStore(tmp_path, GAME.id), Library(GAME, {})
    library.add((sample.MOB, sample.BOSS))
    store.export(library.entries, tmp_path / "library.gorefest")
    return store, tmp_path / "library.gorefest"


def test_a_repeated_id_loses_no_entry_and_a_second_import_adds_none(shelf):
    store, path = shelf
    spoil(path, rb'"id":"[0-9a-f]{32}"', b'"id":"same"', count=0)
    library = Library(GAME, {})
    new = library.merge(store.decode(read_database(path, limited=True)))
    assert [each.name for each in new] == ["The Night Shift", "Uncle Offal’s Office"]
    assert library.merge(store.decode(read_database(path, limited=True))) == []


def test_an_entry_pasted_under_a_key_in_use_is_refused(shelf):
    _, path = shelf
    spoil(path, rb'"2":\{', b'"1":{')
    with pytest.raises(Damaged, match='the key "1" is used twice'):
        read_database(path, limited=True)


@pytest.mark.parametrize(
    ("more", "place"),
    [(b'"psyche":{"die":0}', "stats.psyche.die is 0"), (b'"sp":10000', "stats cannot be used (SP")],
)
def test_unsound_troops_are_refused_by_place(shelf, more, place):
    store, path = shelf
    spoil(path, rb'"sp":\d+', more if more.startswith(b'"sp"') else b'"sp":1,' + more)
    library = Library(GAME, {})
    with pytest.raises(Refusal, match=re.escape(f"“The Night Shift”: troops[0].members[0].{place}")):
        library.merge(store.decode(read_database(path, limited=True)))
    assert not library.entries


def test_a_numbered_repeat_never_takes_another_id():
    assert distinct_ids(["a", "a", "a-2", "a", "b"]) == ["a", "a-3", "a-2", "a-4", "b"]


def test_a_file_that_is_upgraded_as_well_as_mended_is_kept_as_it_was_found(index):
    store = index.store("old")
    store.folder.mkdir(parents=True)
    store.path.write_bytes((FORMAT_1 / "gorefest" / "campaign.gorefest").read_bytes())
    found = spoil(store.path, rb'"next_id": ?\d+', b'"next_id":1')
    saved = store.open()
    assert fresh_mends(saved.lines) and index.store("old").load() == saved
    assert [each.read_bytes() for each in store.damaged_folder.iterdir()] == [found]


@pytest.mark.parametrize("field", [b"focus", b"group"])
def test_a_campaign_that_opening_would_mend_is_listed_by_its_name(index, field):
    index.store(SAMPLE.id).save(Saved(SAMPLE, []))
    sound = index.listing(SAMPLE.id)
    spoil(index.store(SAMPLE.id).path, b'"%s":"[0-9]+"' % field, b'"%s":"999"' % field)
    listing = index.listing(SAMPLE.id)
    assert (listing.name, listing.summary) == ("Zoë’s table", sound.summary)
    assert fresh_mends(index.store(SAMPLE.id).open().lines)


@pytest.mark.parametrize(
    ("pattern", "replacement", "told"),
    [
        (rb'"hp":32', b'"hp":"lots"', r'members\["2"\].stats.hp .*`int`, got `str`.* “Boone Calloway”'),
        (rb'"hp":32', b'"hp":-4', r'members\["2"\].stats.hp is -4.* “Boone Calloway”'),
        (rb'"side":"party"', b'"side":7', r'combatants\["1"\].side .* “Boone Calloway”'),
        (rb'"troops":\[', b'"troops":[7,', r"prepared\[0\].troops\[0\] .* “The Night Shift”"),
        (rb'"next_id":\d+', b'"next_id":[]', r"next_id .*got `array`\)\.$"),
    ],
)
def test_a_refusal_names_whom_it_is_about(index, export, pattern, replacement, told):
    spoil(export, pattern, replacement)
    with pytest.raises(Damaged, match=f"^night.gorefest is damaged: {told}"):
        index.imported(read_database(export, limited=True))


@pytest.mark.parametrize(
    ("pattern", "replacement", "told"),
    [
        (
            rb'"trashed":false,"source":"","cast":\[\]}}',
            b'"trashed":"no"}}',
            "Number 2 of the entries in library.gorefest is damaged",
        ),
        (rb'"2":\{', b'"two":{', "its table .entries. has a key that is not a number"),
        (rb'"2":\{', b'"":{', "damaged"),
    ],
)
@pytest.mark.parametrize("shallow", [False, True])
def test_a_damaged_entry_is_refused_by_place(shelf, pattern, replacement, told, shallow):
    store, path = shelf
    spoil(path, pattern, replacement)
    with pytest.raises(Damaged, match=told):
        store.decode(read_tables(AtomicStorage(path, shallow=shallow)))


def test_misspelt_keys_and_odd_health_are_noted_in_an_import(index, export):
    spoil(export, rb'"perception"', b'"percepton"')
    spoil(export, rb'"hp":32', b'"hp":50')
    spoil(export, rb'"name":"Boone Calloway","stats"', b'"note":"Tall","name":"Boone Calloway","stats"')
    lines = index.imported(read_database(export, limited=True)).lines
    assert fresh_mends(lines) == [
        'members["2"] has the unknown key "note" (did you mean "notes"?); it is left out.',
        'members["2"].stats has the unknown key "percepton" (did you mean "perception"?); it is left out.',
    ]
    assert fresh_doubts(lines) == ['Boone Calloway (members["2"]) has 50 of 32 HP.']


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_someone_standing_with_no_life_left_is_noted_and_left_so(index, tmp_path, game_id):
    game = find_game(game_id)
    state = game.sample_campaign()
    person = state.characters()[0]
    hurt = perform(game, state, Call(members.drop, [person.id]), RandomDice(0)).state.members[person.id]
    odd = [replace(person, status="dead")] if game_id != "frantic-adventure" else []  # whose dead show no HITS
    odd += [replace(hurt, status="standing")] if hurt.stats != person.stats else []
    for each in odd:
        edited = replace(state, members={**state.members, each.id: each})
        index.store("any").export(Saved(edited, []), tmp_path / "odd.gorefest")
        saved = index.imported(read_database(tmp_path / "odd.gorefest"))
        assert saved.state == edited and f"is {each.status} with" in fresh_doubts(saved.lines)[0]


def test_a_wrong_word_is_refused_with_the_right_ones(index, export):
    spoil(export, rb'"side":"party"', b'"side":"Party"')
    with pytest.raises(Damaged, match='it can be "ally", "foe", "party"'):
        index.imported(read_database(export, limited=True))


@pytest.mark.parametrize(("old", "new"), [(b"perception", b"percepton"), (b"tags", b"tag")])
def test_a_misspelt_key_in_a_library_is_refused(shelf, old, new):
    store, path = shelf
    spoil(path, b'"%s"' % old, b'"%s"' % new)
    with pytest.raises(Refusal, match=f'unknown key "{new.decode()}"'):
        Library(GAME, {}).merge(store.imported(read_database(path, limited=True)))


@pytest.fixture
def fight(index, export):
    """Exported. Goon lost 1 HP, which was changed to 2, and then 3."""
    fight = Fight(npc("Goon"))
    hit(fight, "Goon", 1)
    amend(fight, thread_of(fight, "Goon takes"), amount=2)
    hit(fight, "Goon", 3)
    index.store("any").export(snapshot(fight.history), export)
    return fight


def take_back_in_the_import(fight, index, export):
    state, lines = index.imported(read_database(export, limited=True))
    fight.history = History(GAME, state, Log(lines))
    amend(fight, thread_of(fight, "Goon takes"))
    return fresh_mends(lines)


@pytest.mark.parametrize("cut", [1, 3, 0])
def test_a_log_with_lines_deleted_or_threads_renamed_is_mended_and_can_be_corrected(fight, index, export, cut):
    state, lines = snapshot(fight.history)
    index.store("any").export(Saved(state, lines[cut:]), export)
    if not cut:
        spoil(export, rb'"thread":"', b'"thread":"x', count=0)
    notes = take_back_in_the_import(fight, index, export)
    assert (fight["Goon"].stats.hp, bool(notes)) == (8, cut != 1)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (b'"stats.hp",8', b'"stats.hq",8', "damaged here"),
        (b'"stats.hp",8', b'"stats.hp","eight"', "damaged here"),
        (b'"stats.hp",8', b'"stats.hp",-4', "unsound: .*hp is -4"),
        (b'"hp":5', b'"hp":7', "does not account for Goon’s HP"),
    ],
)
def test_an_edited_event_refuses_its_correction(fight, index, export, old, new, told):
    spoil(export, old, new)
    with pytest.raises(Refusal, match=told):
        take_back_in_the_import(fight, index, export)
