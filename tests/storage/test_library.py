import pytest
from msgspec import Raw
from msgspec.structs import replace

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.library import Library, parse_tags
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_desktop.storage.search import Index
from tests.support.sample import BOSS, MOB

GAME = find_game("gorefest")


@pytest.fixture
def library():
    library = Library(GAME, {})
    for name, tags, notes in [
        ("Goon 10", "docks", ""),
        ("Goon 2", "docks, night work", "Owes the ninjas money."),
        ("Rooftop Ninjas", "", ""),
        ("Zoë O’Hara", "boss", "Runs the docks."),
        ("Mercenaries", "", ""),
    ]:
        library.add([Encounter(name, BOSS.troops, notes)], parse_tags(tags))
    return library


def found(library, query, index=None, **options):
    index = index or Index()
    index.update(library.entries)
    return [entry.name for entry in index.search(query, **options)]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", ["Goon 2", "Goon 10", "Mercenaries", "Rooftop Ninjas", "Zoë O’Hara"]),
        ("NINJA", ["Rooftop Ninjas", "Goon 2"]),
        ("ninaj", ["Rooftop Ninjas", "Goon 2"]),
        ("mersenarys", []),
        ("mersenarie", ["Mercenaries"]),
        ("rofftop ninj", ["Rooftop Ninjas"]),
        ("zoe o'h", ["Zoë O’Hara"]),
        ("docks", ["Goon 2", "Goon 10", "Zoë O’Hara"]),
        ("#docks", ["Goon 2", "Goon 10"]),
        ("goon night", ["Goon 2"]),
        ("dragon", []),
    ],
)
def test_search(library, query, names):
    assert found(library, query) == names


def test_the_index_follows_changes(library):
    index = Index()
    assert found(library, "goon", index) == ["Goon 2", "Goon 10"]
    ten, two, *_ = library.entries.values()
    library.set_trashed([ten.id], True)
    library.edit(two.id, Encounter("Henchman", BOSS.troops), ())
    assert found(library, "goon", index) == []
    assert found(library, "goon", index, trashed=True) == ["Goon 10"]
    assert found(library, "hencman", index) == ["Henchman"]
    library.empty_trash()
    assert found(library, "", index, trashed=True) == []


def test_tags_are_tidied():
    assert parse_tags(" #Docks,, docks , night   work,") == ("Docks", "night work")


def test_entries_come_back_from_disk_with_their_stats(tmp_path):
    library = Library(GAME, {})
    (entry,) = library.add([MOB])
    LibraryStore(tmp_path, GAME.id).save(library.entries)
    again = Library(GAME, LibraryStore(tmp_path, GAME.id).load())
    members = again.encounter(again.entries[entry.id]).troops[0].members
    assert [(each.name, each.stats) for each in members] == [(each.name, each.stats) for each in MOB.troops[0].members]
    assert entry.summary.startswith("Meatpackers · Group of 12")


def test_an_edit_to_stats_is_backed_up_first(tmp_path, library):
    store = LibraryStore(tmp_path, GAME.id)
    store.save(library.entries)
    library.add([BOSS])
    store.save(before := library.entries)
    library.edit(next(iter(before)), MOB, ())
    store.save(library.entries)
    assert store.read_backup(store.backups()[0]) == before


def test_importing_skips_what_is_here_and_overwrites_nothing(library):
    exported = library.entries
    assert library.merge(exported) == []
    library.edit(next(iter(exported)), Encounter("Goon 10", MOB.troops), ())
    assert [entry.name for entry in library.merge(exported)] == ["Goon 10 (imported)"]
    assert len(library.entries) == 6


@pytest.mark.parametrize("bad", [b'"hp":"many"', b'"hp":-4'])
def test_one_bad_entry_stops_a_whole_import(library, bad):
    last = list(library.entries.values())[-1]
    spoiled = replace(last, troops=Raw(bytes(last.troops).replace(b'"hp":40', bad)))
    empty = Library(GAME, {})
    with pytest.raises(Refusal, match="Mercenaries"):
        empty.merge({**library.entries, last.id: spoiled})
    assert not empty.entries
