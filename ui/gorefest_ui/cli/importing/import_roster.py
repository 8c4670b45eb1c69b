"""`gorefest import` of a roster: add the characters and NPCs of a spreadsheet to the last campaign."""

import argparse
from collections.abc import Sequence
from typing import Any

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import DEFAULT_GAME, GAME_TITLES, find_game
from gorefest_desktop.rosters.actions import clashes, import_roster, summary
from gorefest_desktop.rosters.cells import key
from gorefest_desktop.rosters.columns import Columns
from gorefest_desktop.rosters.files.reading import read_file
from gorefest_desktop.rosters.layout.finding import Choices
from gorefest_desktop.rosters.read import Roster, Unclear, read_sheets
from gorefest_desktop.rosters.write import roster_rows
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.wording import aligned
from gorefest_ui.cli.last_campaign import change_last_campaign
from gorefest_ui.cli.report import Report, note

_OPTIONS = ("game", "sheet", "encoding", "column", "people_in", "npcs")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("for a roster").add_argument
    add("--game", choices=GAME_TITLES, help=f"whose roster it is (default: {DEFAULT_GAME})")
    add("--sheet", default="", metavar="NAME", help="a workbook's sheet, or * for all (default: the first roster)")
    add("--encoding", default="", help="a text roster's encoding, such as cp1250 (default: detected)")
    column = "what a column holds, such as Vigour=HP or C=Class; with nothing after the =, it is left out"
    add("--column", action="append", metavar="COLUMN=HEADING", help=column)
    add("--people-in", choices=("rows", "columns"), help="how the sheet lies (default: detected)")
    add("--npcs", action="store_true", help="everyone in it is an NPC")


def refuse_its_options(args: argparse.Namespace, because: str) -> None:
    if given := [option for option in _OPTIONS if getattr(args, option)]:
        raise Refusal(f"--{given[0].replace('_', '-')} is for rosters, and {because}.")


def run(args: argparse.Namespace) -> Report:
    game = find_game(args.game or DEFAULT_GAME)
    form = game.roster()
    sideways = args.people_in == "columns" if args.people_in else None
    choices = Choices(args.sheet, _chosen(args.column or (), form.columns), sideways, args.npcs)
    try:
        roster = read_sheets(read_file(args.file, args.encoding), form, choices)
    except Unclear as unclear:
        other_game = "" if args.game else f", or with --game that it is not for {game.title}"
        raise Refusal(f"{unclear} Say with --column which is which{other_game}.") from None
    campaign = None if args.dry_run else _add_to_last_campaign(roster, game.id, args)
    for warning in roster.warnings:
        note(warning)

    def about(person: Member[Any]) -> dict[str, Any]:
        return {"name": person.name, **form.data(person.stats), "notes": person.notes}

    data = {
        "game": game.id,
        "characters": list(map(about, roster.characters)),
        "npcs": [about(member) | {"group": troop.name} for troop in roster.npcs for member in troop.members],
        "campaign": campaign,
    }
    ending = f"Would import {summary(roster)}." if args.dry_run else f"Imported {summary(roster)} into “{campaign}”."
    rows = [[" ".join(cell.split()) for cell in row] for row in roster_rows(form, roster.characters, roster.npcs)]
    return Report("\n".join([*aligned(rows), "", ending]), data)


def _chosen(said: Sequence[str], columns: Columns) -> dict[str, str]:
    fields = {key(each.heading): each.field for each in columns.by_field.values()}
    chosen = {}
    for each in said:
        label, _, heading = (part.strip() for part in each.rpartition("="))
        field = fields.get(key(heading)) or columns.field_of(heading).removeprefix("max_")
        if not label or (heading and not field):
            headings = ", ".join(column.heading for column in columns.by_field.values())
            raise Refusal(f"--column {each}: write the column’s heading or letter, =, and one of {headings}.")
        chosen[label] = field
    return chosen


def _add_to_last_campaign(roster: Roster[Any], game_id: str, args: argparse.Namespace) -> str:
    """With no campaign yet, one is made. Returns its name."""

    def add(move: Move[Any, Any, Any]) -> None:
        if (played := move.state.game) != game_id:
            title = GAME_TITLES[game_id]
            raise Refusal(
                f"The last campaign, “{move.state.name}”, plays {GAME_TITLES[played]}, and the roster was read for "
                f"{title}. Give --game {played}, or open a {title} campaign first."
            )
        roster.warnings.extend(clashes(move.state, roster))
        import_roster(move, roster, readable(args.file.stem))

    return change_last_campaign(args, add, "Party > Import a roster", game_id).name
