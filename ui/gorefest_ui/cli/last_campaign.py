"""The campaign that was opened last: reading it, which is safe while the window has it open, and changing it."""

import argparse
from collections.abc import Callable
from typing import Any

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import DEFAULT_GAME, find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved
from gorefest_desktop.storage.disk.files import Damaged, cause
from gorefest_desktop.storage.mending import fresh_mends
from gorefest_ui.cli.report import note
from gorefest_ui.persistence.paths import default_data_dir


def read_last_campaign(args: argparse.Namespace) -> tuple[CampaignStore, Saved]:
    """Takes no lock and writes nothing."""
    data_dir = args.data_dir or default_data_dir()
    index = CampaignIndex(data_dir, find_game)
    ids = index.ids()
    if not ids:
        raise Refusal(f"There is no campaign in {data_dir} yet. Open the window, or import one.")
    store = index.store(ids[0])
    try:
        saved = store.load()
    except Damaged as damage:
        raise Refusal(f"The last campaign cannot be read: {damage} The window offers its backups.") from damage
    if store.in_conflict:
        note("There are two versions of the campaign. This is the one played here; the window offers the other.")
    note_losses(store, saved)
    return store, saved


def change_last_campaign(
    args: argparse.Namespace, action: Callable[[Move[Any, Any, Any]], object], in_the_app: str, game: str = DEFAULT_GAME
) -> AnyCampaign:
    """Import something as one undoable step. With no campaign yet, one of `game` is made.

    `in_the_app` names the menu's way.
    """
    from gorefest_ui.persistence.lock import Lock

    data_dir = args.data_dir or default_data_dir()
    index = CampaignIndex(data_dir, find_game)
    existing = index.ids()
    saved = Saved(find_game(game).new_campaign("New campaign"), [])
    campaign_id = existing[0] if existing else saved.state.id
    store, lock = index.store(campaign_id), Lock(data_dir, campaign_id)
    if not lock.claim():
        raise Refusal(f"The campaign is open in the app. Close it first, or use {in_the_app} there.")
    try:
        if existing:
            saved = store.open()
        if store.in_conflict:
            raise Refusal("There are two versions of the campaign. Open the app and choose one first.")
        history = store.history(find_game(saved.state.game), saved)
        position = history.position
        history.apply(action, RandomDice(args.seed))
        if existing:
            store.back_up(saved, "import")
        try:
            store.checkpoint(history)
        except (OSError, Refusal):
            if history.position != position:
                history.undo()  # or the journal would bring the import in after all
                store.record(history)
            raise
        index.note_opened(campaign_id)
        note_losses(store, saved)
    except OSError as error:
        raise Refusal(f"Nothing was imported, because the campaign could not be saved: {cause(error)}.") from error
    finally:
        store.close()
        lock.release()
    return history.state


def note_losses(store: CampaignStore, saved: Saved) -> None:
    """What the window would say in a banner, of a campaign that has just been loaded."""
    for mend in fresh_mends(saved.lines):
        note(f"mended: {mend}")
    if store.log_damaged:
        note("An old part of the log is damaged or has not arrived yet. Its lines are marked as missing.")
    if store.replaced:
        note("Another program has replaced the campaign’s file, and this is its version. The window offers both.")
    if store.steps_lost:
        note("The last steps before the app stopped may be missing: their journal is damaged, or does not fit.")
