"""`gorefest import` of an export: a campaign, which becomes the last opened, or library entries."""

import argparse
from pathlib import Path

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import summary
from gorefest_desktop.storage.disk.files import cause
from gorefest_desktop.storage.format.database import Database, read_database
from gorefest_desktop.storage.library import Library
from gorefest_desktop.storage.library_store import LibraryStore
from gorefest_desktop.storage.mending import fresh_doubts, fresh_mends
from gorefest_desktop.storage.pictures import carried_by
from gorefest_desktop.wording import counted
from gorefest_ui.cli.report import Report, note, one_line
from gorefest_ui.persistence.paths import default_data_dir


def run(args: argparse.Namespace) -> Report:
    database = read_database(args.file, limited=True)
    take_in = _import_library if database.header.kind == "library" else _import_campaign
    try:
        return take_in(database, args.data_dir or default_data_dir(), dry_run=args.dry_run)
    except OSError as error:
        raise Refusal(f"Nothing was imported, because it could not be saved: {cause(error)}.") from error


def _import_campaign(database: Database, data_dir: Path, *, dry_run: bool) -> Report:
    """It gets a folder of its own, so it needs no lock and no other campaign is touched."""
    index = CampaignIndex(data_dir, find_game)
    saved = index.imported(database)
    state, mends, doubts = saved.state, fresh_mends(saved.lines), fresh_doubts(saved.lines)
    pictures = carried_by(database)
    if not dry_run:
        index.pictures.add_all(pictures)
        store = index.store(state.id)
        try:
            store.save(saved)
        finally:
            store.close()
        index.note_opened(state.id)
    for mend in mends:
        note(f"mended: {mend}")
    for doubt in doubts:
        note(f"to check: {doubt}")
    data = {
        "campaign": state.name,
        "game": state.game,
        "characters": [{"name": each.name} for each in state.characters()],
        "mended": mends,
        "to_check": doubts,
    }
    return Report(one_line(f"{'Would import' if dry_run else 'Imported'} “{state.name}”: {summary(state)}."), data)


def _import_library(database: Database, data_dir: Path, *, dry_run: bool) -> Report:
    from gorefest_ui.persistence.lock import Lock

    game = find_game(database.header.game)
    store = LibraryStore(data_dir, game.id)
    lock, entries = Lock(data_dir, f"library-{game.id}", store.folder), store.imported(database)
    pictures = carried_by(database)
    Library(game, {}).merge(entries)  # an unsound file is refused before anything is touched
    if not (dry_run or lock.claim()):
        raise Refusal("The library is open in the app. Close it first, or use Campaign > Import there.")
    try:
        before = {} if store.is_new else store.peek() if dry_run else store.load()
        if store.in_conflict:
            raise Refusal("There are two versions of the library. Open it in the app and choose one first.")
        library = Library(game, before)
        new = library.merge(entries)
        if new and not dry_run:
            if before:
                store.back_up(before, "import")
            store.pictures.add_all(pictures)
            store.save(library.entries)
    finally:
        store.close()
        lock.release()
    verb = "Would add" if dry_run else "Added"
    added = f"{verb} {counted(len(new), 'entry', 'entries')} to the {game.title} library."
    text = added if new else f"The {game.title} library already has everything in {database.name}."
    return Report(text, {"game": game.id, "entries": [{"name": each.name} for each in new]})
