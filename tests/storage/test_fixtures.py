"""Files of every format must open, whole and with the same meaning, in every later version."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from gorefest_desktop.campaign.staging.scenes import end_scene
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.format.campaign_tables import state_document
from gorefest_desktop.storage.format.database import FORMAT, read_database
from gorefest_desktop.storage.library import Library
from gorefest_desktop.storage.library_store import LibraryStore
from tests.fixtures.make_fixtures import stored_shapes

FIXTURES = Path(__file__).parents[1] / "fixtures"
ODD_NAME = '<b>Zoë & "Ко"</b>'


def over(pattern):
    return pytest.mark.parametrize("folder", sorted(FIXTURES.glob(pattern)), ids=lambda f: f"{f.parent.name}/{f.name}")


def campaign_store(folder):
    return CampaignIndex(folder / "data", find_game).store("0" * 32)


def lost(old, new, place=""):
    """The places where `new` lacks something that `old` has."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [each for key in old for each in lost(old[key], new.get(key, "missing"), f"{place}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        if all(isinstance(each, str) for each in old + new):  # a set is written in any order
            old, new = sorted(old), sorted(new)
        return [each for pair in zip(old, new, strict=True) for each in lost(*pair, f"{place}[]")]
    return [] if old == new else [f"{place}: {old!r} became {new!r}"]


def test_every_format_has_fixtures():
    assert {each.parent.name for each in FIXTURES.glob("*/gorefest")} == {f"format-{n + 1}" for n in range(FORMAT)}


@over("format-*/*")
def test_a_campaign_opens_mid_fight_from_its_folder_its_backup_and_its_export(folder):
    store = campaign_store(folder)
    saved = state, lines = store.peek()
    assert store.read_backup(store.backups()[0]) == saved
    assert store.decode(read_database(folder / "campaign.gorefest")) == saved
    assert (state.name, state.game, state.scene.order.round, state.secret_rolls) == (ODD_NAME, folder.name, 1, True)
    assert ("On fire", "scene") in [(each.text, each.expiry) for each in state.characters()[0].conditions]
    assert state.prepared[-1].notes == "Through the skylight."
    assert [line.text for line in lines[:1100]] == [f"Line {number}" for number in range(1100)]
    assert History(find_game(state.game), state).apply(end_scene, RandomDice(1), override=True)


@over("format-*/*")
def test_nothing_in_a_campaign_is_dropped_on_reading(folder, tmp_path):
    store = campaign_store(folder)
    written = state_document(read_database(store.path))
    store.export(store.peek(), tmp_path / "again.gorefest")
    assert lost(written, state_document(read_database(tmp_path / "again.gorefest"))) == []


@over("format-1/*")
def test_format_1_is_upgraded_on_opening_with_everyone_in_their_order(folder, tmp_path):
    store = campaign_store(shutil.copytree(folder, tmp_path / "copy"))
    original = store.path.read_bytes()
    old = json.loads(original)["campaign"]["1"]["state"]
    loaded = store.load()
    assert store.path.read_bytes() == original
    assert store.open() == loaded == store.peek()
    new = state_document(read_database(store.path))
    assert read_database(store.path).header.format == FORMAT
    for name in ("members", "combatants", "scenes"):
        assert list(new[name]) == list(old[name]) and lost(old[name], new[name]) == []
    assert lost(old["prepared"], new["prepared"]) == []
    assert [path.read_bytes() for path in store.folder.glob("backups/*.original")] == [original]


@over(f"format-{FORMAT}/*")
def test_the_journal_undoes_the_whole_fight_and_redoes_it(folder):
    store = campaign_store(folder)
    saved = store.load()
    history = store.history(find_game(folder.name), saved)
    while history.undo_label:
        history.undo()
    assert (history.log.length, history.state.scene.order.round, history.state.secret_rolls) == (0, 0, False)
    while history.redo_label:
        history.redo()
    assert history.state == saved.state


@over("format-*/*")
def test_a_library_opens_whole(folder):
    store = LibraryStore(folder / "data", folder.name)
    library = Library(find_game(folder.name), store.peek())
    wave, trashed = library.entries.values()
    assert (wave.name, wave.tags, wave.notes) == ("Second wave", ("docks", "ночь"), "Through the skylight.")
    assert (wave.trashed, trashed.trashed, trashed.name) == (False, True, ODD_NAME)
    assert lost(json.loads(bytes(wave.troops)), json.loads(msgspec.json.encode(library.encounter(wave).troops))) == []
    assert store.decode(read_database(folder / "library.gorefest")) == library.entries


@over(f"format-{FORMAT}/*")
def test_no_stored_field_default_or_word_has_changed(folder):
    """Files leave defaults out, so changing one changes old files. That takes a new format and a migration."""
    recorded = json.loads((folder / "shapes.json").read_text())
    now = stored_shapes(find_game(folder.name))
    assert lost({place: shape for place, shape in recorded.items() if shape != "required"}, now) == []
    assert recorded.keys() <= now.keys()
    newly_required = [place for place in now.keys() - recorded.keys() if now[place] == "required"]
    assert [place for place in newly_required if f"{place.rpartition('.')[0]} =" in recorded] == []


def test_format_1_gore_fest_waits_on_the_same_hit():
    state = campaign_store(FIXTURES / "format-1" / "gorefest").peek().state
    boone = state.characters()[0]
    assert (boone.name, boone.stats.hp, boone.stats.sp, boone.stats.agility) == ("Boone Calloway", 32, 7, 6)
    hit = state.scene.waiting[-1].hits[0]
    assert (hit.target, hit.kind, hit.rolled) == (boone.id, "lethal", 9)
