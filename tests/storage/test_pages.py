"""Pages in the campaign's file and its journal."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tinydb import Query, TinyDB

from gorefest_desktop.campaign.state import Page
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.notebook import adventures, pages
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import snapshot
from gorefest_desktop.storage.format.database import read_database
from gorefest_desktop.storage.journal.patches import diff, patched
from gorefest_desktop.storage.pictures import carried_by
from tests.support.notebook import Book, titled, troop

PIECES = st.lists(st.sampled_from(["a", "é😀", "\n", "\r\n", "word " * 50]), max_size=14).map("".join)


@given(PIECES, PIECES, PIECES)
def test_a_patch_of_text_leads_both_ways(shared, old, new):
    before, after = Page("1", "T", shared + old + shared + old), Page("1", "T", shared + new + shared + new)
    patch = diff(before, after)
    assert patched(before, Page, patch) == after and patched(after, Page, patch, backwards=True) == before


def test_the_journal_holds_only_what_changed_and_undoes_it_after_a_restart(tmp_path):
    book, index = Book(), CampaignIndex(tmp_path, find_game)
    filler = "A line of filler.\n" * 25_000
    folder, dock = book.do(pages.add_page, "Folder"), book.do(pages.add_page, "Dock")
    big = book.do(pages.add_page, "Big", f"[[Dock]]\n{filler}{filler}[[Dock]]")
    book.do(pages.add_page, "Inner", parent=folder)
    store = index.store("x")
    book.history = store.history(book.game, snapshot(book.history))
    store.checkpoint(book.history)
    first = book.state
    book.do(pages.write_page, big, f"[[Dock]]\n{filler}One more.\n{filler}[[Dock]]")
    book.do(pages.rename_page, dock, "Pier")
    book.do(pages.move_page, big, "", folder)
    book.do(pages.delete_page, folder)
    store.record(book.history)
    assert (store.folder / "journal.jsonl").stat().st_size < 3000
    again = index.store("x")
    history = again.history(book.game, again.load())
    assert history.state == book.state
    for _ in range(4):
        history.undo()
    assert history.state == first
    with TinyDB(store.path, encoding="utf-8", access_mode="r") as tables:
        assert tables.table("pages").get(Query().title == "Dock")["id"] == dock


def edited_export(tmp_path, edit):
    book, index, path = Book(), CampaignIndex(tmp_path, find_game), tmp_path / "night.gorefest"
    night = book.do(adventures.add_adventure, "Night")
    book.do(adventures.add_scene, night, "Gate", "Keep this.", [troop(book.game, "Guard")])
    book.do(pages.add_picture, "map.png", index.pictures.add(b"\x89PNG and so on", "map.png"))
    index.store("x").export(snapshot(book.history), path)
    tables = json.loads(path.read_text())
    edit(tables)
    path.write_text(json.dumps(tables))
    return index, read_database(path, limited=True)


@pytest.mark.parametrize(
    ("number", "change", "place"),
    [
        ("1", {"parent": "2"}, "parent leads back"),
        ("2", {"parent": "77"}, 'parent names "77"'),
        ("1", {"encounter": "77"}, 'encounter names "77"'),
        ("2", {"title": ""}, "title must have"),
        ("2", {"session": -1}, "session is not"),
        ("2", {"rank": 1e300}, "rank is too far"),
        ("1", {"text": "x" * 1_000_001}, "text is over the limit of 1 MB"),
    ],
)
def test_an_unsound_page_is_refused_in_an_import_and_kept_in_ones_own_file(tmp_path, number, change, place):
    index, database = edited_export(tmp_path, lambda tables: tables["pages"][number].update(change))
    with pytest.raises(Refusal, match=place):
        index.imported(database)
    state = index.store("x").decode(database).state
    assert len(state.pages) == 2 and state.pages["2"].text == "Keep this."


def test_a_picture_altered_in_an_export_is_refused(tmp_path):
    index, database = edited_export(tmp_path, lambda tables: tables["pictures"]["1"].update(content="iVBORw=="))
    assert titled(index.imported(database).state, "Gate")
    with pytest.raises(Refusal, match="cut off or altered"):
        carried_by(database)
