"""`gorefest import` of a folder of Markdown, into the last campaign's notebook."""

import argparse

from PySide6.QtCore import qInstallMessageHandler

from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.pictures import file_for
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import DEFAULT_GAME, find_game
from gorefest_desktop.obsidian.importing import Taken, import_vault
from gorefest_desktop.obsidian.reading import read_vault
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_ui.cli.last_campaign import change_last_campaign, read_last_campaign
from gorefest_ui.cli.report import Report, note, one_line
from gorefest_ui.persistence.paths import default_data_dir
from gorefest_ui.widgets.drawn.pictures import check_picture


def run(args: argparse.Namespace) -> Report:
    index = CampaignIndex(args.data_dir or default_data_dir(), find_game)

    def keep(content: bytes, name: str) -> str:
        check_picture(content, name)
        return file_for(content, name) if args.dry_run else index.pictures.add(content, name)

    usual = qInstallMessageHandler(lambda *_: None)  # a broken picture is named once, in plain words
    try:
        vault, results = read_vault(args.file, keep), list[Taken]()
    finally:
        qInstallMessageHandler(usual)
    if args.dry_run:
        state = (
            read_last_campaign(args)[1].state if index.ids() else find_game(DEFAULT_GAME).new_campaign("New campaign")
        )
        perform(find_game(state.game), state, lambda move: results.append(import_vault(move, vault)), RandomDice(0))
    else:
        state = change_last_campaign(
            args, lambda move: results.append(import_vault(move, vault)), "Notebook > Import a folder of Markdown"
        )
    for remark in vault.remarks:
        note(remark)
    taken = results[0]
    data = {
        "campaign": state.name,
        "pages": [{"title": page.title} for page in taken.added],
        "updated": [{"title": page.title} for page in taken.updated],
        "pictures": taken.pictures,
        "notes": vault.remarks,
    }
    return Report(
        one_line(f"{'Would import' if args.dry_run else 'Imported'} {taken.summary} into “{state.name}”."), data
    )
