"""Reading the campaign that was opened last, which is safe while the window has it open."""

import argparse

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved
from gorefest_desktop.storage.files import Damaged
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


def note_losses(store: CampaignStore, saved: Saved) -> None:
    """What the window would say in a banner, of a campaign that has just been loaded."""
    for mend in fresh_mends(saved.lines):
        note(f"mended: {mend}")
    if store.log_damaged:
        note("An old part of the log is damaged or has not arrived yet. Its lines are marked as missing.")
    if store.replaced:
        note("Another program has replaced the campaign’s file, and this is its version. The window offers both.")
    if store.steps_lost:
        note("The last steps before the app stopped could not be brought back from their journal.")
