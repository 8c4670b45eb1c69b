"""`gorefest import` of a roster: add the characters and NPCs of a spreadsheet to the last campaign."""

import argparse
from typing import Any

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE
from gorefest_desktop.games.gorefest.rosters.actions import clashes, import_roster, summary
from gorefest_desktop.games.gorefest.rosters.read import Roster, read_sheets
from gorefest_desktop.games.gorefest.rosters.write import roster_rows
from gorefest_desktop.rosters.spreadsheets import read_file
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.campaign_store import Saved
from gorefest_desktop.storage.file_names import readable
from gorefest_desktop.storage.files import cause
from gorefest_desktop.wording import aligned
from gorefest_ui.cli.last_campaign import note_losses
from gorefest_ui.cli.report import Report, note
from gorefest_ui.persistence.paths import default_data_dir


def run(args: argparse.Namespace) -> Report:
    roster = read_sheets(read_file(args.file, args.encoding), args.sheet)
    campaign = None if args.dry_run else _add_to_last_campaign(roster, args)
    for warning in roster.warnings:
        note(warning)
    ending = f"Would import {summary(roster)}." if args.dry_run else f"Imported {summary(roster)} into “{campaign}”."
    data = {
        "characters": [_person_data(person) for person in roster.characters],
        "npcs": [_person_data(member) | {"group": troop.name} for troop in roster.npcs for member in troop.members],
        "campaign": campaign,
    }
    rows = [[" ".join(cell.split()) for cell in row] for row in roster_rows(roster.characters, roster.npcs)]
    return Report("\n".join([*aligned(rows), "", ending]), data)


def _person_data(person: GoreMember) -> dict[str, Any]:
    stats, character = person.stats, person.stats.character
    return {
        "name": person.name,
        **({"class": character.class_id, "player": character.player} if character else {}),
        "hp": stats.max_hp,
        "stunts": stats.max_sp,
        **{which: getattr(stats, which) for which in ABILITY_DICE},
        "notes": person.notes,
    }


def _add_to_last_campaign(roster: Roster, args: argparse.Namespace) -> str:
    """With no campaign yet, one is made. Returns its name."""
    from gorefest_ui.persistence.lock import Lock

    data_dir = args.data_dir or default_data_dir()
    index = CampaignIndex(data_dir, find_game)
    existing = index.ids()
    saved = Saved(GAME.new_campaign("New campaign"), [])
    campaign_id = existing[0] if existing else saved.state.id
    store, lock = index.store(campaign_id), Lock(data_dir, campaign_id)
    if not lock.claim():
        raise Refusal("The campaign is open in the app. Close it first, or use Party > Import a roster there.")
    try:
        if existing:
            saved = store.open()
        if store.in_conflict:
            raise Refusal("There are two versions of the campaign. Open the app and choose one first.")
        if saved.state.game != GAME.id:
            raise Refusal(
                f"Rosters are for {GAME.title}, and the last campaign, “{saved.state.name}”, "
                f"plays {GAME_TITLES[saved.state.game]}. Open a {GAME.title} campaign first."
            )
        roster.warnings.extend(clashes(saved.state, roster))
        history = store.history(GAME, saved)
        history.apply(lambda move: import_roster(move, roster, readable(args.file.stem)), RandomDice(args.seed))
        if existing:
            store.back_up(saved, "import")
        try:
            store.checkpoint(history)
        except (OSError, Refusal):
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
    return saved.state.name
