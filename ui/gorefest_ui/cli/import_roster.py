"""`gorefest import` of a roster: add the characters and NPCs of a spreadsheet to the last campaign."""

import argparse
from typing import Any

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE
from gorefest_desktop.games.gorefest.rosters.actions import clashes, import_roster, summary
from gorefest_desktop.games.gorefest.rosters.read import Roster, read_sheets
from gorefest_desktop.games.gorefest.rosters.write import roster_rows
from gorefest_desktop.rosters.spreadsheets import read_file
from gorefest_desktop.storage.file_names import readable
from gorefest_desktop.wording import aligned
from gorefest_ui.cli.last_campaign import change_last_campaign
from gorefest_ui.cli.report import Report, note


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

    def add(move: Move[Any, Any, Any]) -> None:
        if move.state.game != GAME.id:
            raise Refusal(
                f"Rosters are for {GAME.title}, and the last campaign, “{move.state.name}”, "
                f"plays {GAME_TITLES[move.state.game]}. Open a {GAME.title} campaign first."
            )
        roster.warnings.extend(clashes(move.state, roster))
        import_roster(move, roster, readable(args.file.stem))

    return change_last_campaign(args, add, "Party > Import a roster").name
