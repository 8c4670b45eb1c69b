"""`gorefest encounter`: generate an encounter from the encounter table."""

import argparse
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.core.ability_text import ability_notes, power_notes, role_notes
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.encounters.table import band, row_for
from gorefest_desktop.games.gorefest.encounters.themes import THEMES
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, ROLE_PARTS, Stats
from gorefest_desktop.games.gorefest.model.tables import group_row
from gorefest_desktop.wording import counted, dice_text
from gorefest_ui.cli import encounter_fit
from gorefest_ui.cli.report import Report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--type", required=True, type=str.lower, choices=TROOP_KINDS, help="the table's column")
    parser.add_argument("--party-size", type=int, metavar="N", help="how many characters")
    parser.add_argument("--party-stunts", type=int, metavar="N", help="their stunt points in all")
    parser.add_argument("--party", type=Path, metavar="FILE", help="a roster, in place of those two")
    parser.add_argument(
        "--danger", type=str.lower, choices=encounter_fit.LEVELS, help="fit the encounter to that roster"
    )
    parser.add_argument("--count", type=int, metavar="N", help="a head count in place of the table's")
    parser.add_argument("--theme", type=str.lower, choices=THEMES, help="the theme of names and weapons (default: any)")
    parser.add_argument("--pdf", type=Path, metavar="FILE", help="also write the sheets to this file")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="for --pdf (default: by locale)")


def run(args: argparse.Namespace) -> Report:
    state, party = encounter_fit.party_from(args)
    troop = generate_troop(RandomDice(args.seed), args.type, party.size, party.sp, args.count, args.theme or "")
    troop, forecast = encounter_fit.fitted(args, state, party, troop)
    group = group_row(len(troop.members))
    lines = [
        f"{troop.name}: {args.type} of {len(troop.members)}, from the row for {band(row_for(party.sp))} SP",
        f"Group table: {counted(group.action_dice, 'action die', 'action dice')}, "
        + counted(group.initiative_rolls, "initiative roll"),
        *forecast.text.splitlines(),
        *_describe(troop),
    ]
    if args.pdf:
        _write_pdf(args.pdf, troop, args.paper)
        lines += ["", f"Written to {args.pdf}"]
    data = {
        "name": troop.name,
        "type": args.type,
        "action_dice": group.action_dice,
        "initiative_rolls": group.initiative_rolls,
        "members": [_member_data(member) for member in troop.members],
    }
    return Report("\n".join(lines), data | forecast.data)


def _describe(troop: Troop[Stats]) -> list[str]:
    first = troop.members[0].stats
    dice = [f"{first.skills[0].name} {dice_text(first.skills[0].dice)}"]
    dice += [f"{which.title()} d{getattr(first, which)}" for which in ABILITY_DICE]
    lines = [", ".join(dice), ""]
    width = max(len(member.name) for member in troop.members)
    rules = {}
    for member in troop.members:
        stats = member.stats
        notes = [*ability_notes(stats), *power_notes(stats.powers)]
        rules.update(dict.fromkeys(notes))
        titles = ", ".join([*(plan.name for plan in stats.attacks), *(note.title for note in notes)])
        lines.append(f"{member.name:{width}}  {stats.hp:3} HP  {stats.sp:2} SP  {titles}".rstrip())
        if member.notes:
            lines.append(f"  {member.notes}")
        lines += [f"  {note.title}: {note.text}" for note in role_notes(stats)]
    if rules:
        lines += ["", *(f"{title}{f' ({price})' if price else ''}: {text}" for title, price, text, _ in rules)]
    return lines


def _member_data(member: GoreMember) -> dict[str, Any]:
    stats = member.stats
    abilities = [
        {"id": each.id, "slots": each.slots, "level": each.level}
        | ({"vulnerable": each.vulnerable} if each.vulnerable else {})
        for each in stats.abilities
    ]
    return {
        "name": member.name,
        "hp": stats.max_hp,
        "stunts": stats.max_sp,
        "skill_dice": list(stats.skills[0].dice),
        **{which: getattr(stats, which) for which in ABILITY_DICE},
        "abilities": abilities,
        "powers": asdict(stats.powers),
        "notes": member.notes,
        "skill": stats.skills[0].name,
        "attacks": [{"name": each.name, "damage": each.damage, "targets": each.targets} for each in stats.attacks],
        "emblem": member.emblem,
        **{part: stats.role(part) for part in ROLE_PARTS},
    }


def _write_pdf(path: Path, troop: Troop[Stats], paper: str | None) -> None:
    from gorefest_desktop.games.gorefest.game import GAME
    from gorefest_ui.qt_application import application
    from gorefest_ui.sheets.digest import Subject
    from gorefest_ui.sheets.pdf import write_pdf

    application()
    write_pdf(path, Subject(GAME, GAME.new_campaign(GAME.title), [Encounter(troop.name, (troop,))]), paper=paper)
