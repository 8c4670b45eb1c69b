"""Reading the campaign that was opened last, which is safe while the window has it open."""

import argparse

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import CampaignStore, Saved
from gorefest_desktop.storage.files import Damaged, cause
from gorefest_desktop.storage.mending import fresh_mends
from gorefest_ui.cli.report import note
from gorefest_ui.persistence.paths import default_data_dir


def read_last_campaign(args: argparse.Namespace) -> tuple[CampaignStore, Saved]:
    """Takes no lock and writes nothing."""
    data_dir = args.data_dir or default_data_dir()
    index = CampaignIndex(data_dir, find_game)
    try:
        ids = index.ids()
    except OSError as error:
        raise Refusal(f"The data folder {data_dir} cannot be read: {cause(error)}.") from error
    if not ids:
        raise Refusal(f"There is no campaign in {data_dir} yet. Open the window, or import one.")
    store = index.store(ids[0])
    try:
        saved = store.peek()
    except Damaged as damage:
        raise Refusal(f"The last campaign cannot be read: {damage} The window offers its backups.") from damage
    for mend in fresh_mends(saved.lines):
        note(f"mended: {mend}")
    if store.log_damaged:
        note("An old part of the log is damaged, and is left out.")
    return store, saved
