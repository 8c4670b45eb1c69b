"""`gorefest forecast`: how a party fares against the encounter table, or in the last campaign's scene."""

import argparse
import secrets
import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, get_args

from gorefest_desktop.campaign.state import MAX_GROUP
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.encounters.table import ROWS, band, party_of, row_for, usual_party
from gorefest_desktop.games.gorefest.forecast.assumptions import (
    MAX_AWARDS,
    MAX_TARGETS,
    Assumptions,
    describe,
)
from gorefest_desktop.games.gorefest.forecast.cells import campaign_of, cell_job, with_party_sp
from gorefest_desktop.games.gorefest.forecast.crew import Crew
from gorefest_desktop.games.gorefest.forecast.jobs import FIGHTS, ForecastJob
from gorefest_desktop.games.gorefest.forecast.outlook import Outlook
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.styles import STYLES, Spending
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS, TroopKind
from gorefest_desktop.games.gorefest.model.stats import COLUMNS
from gorefest_desktop.wording import aligned, counted, percent
from gorefest_ui.cli.last_campaign import read_last_campaign
from gorefest_ui.cli.party_file import read_roster
from gorefest_ui.cli.report import Report, one_line

MAX_FIGHTS = 100_000

_Found = tuple[Outlook, list[str], dict[str, Any]]
_USUAL = Assumptions()
_FEW_FIGHTS = 30  # sooner played here than by starting processes
_TABLE_SP = (ROWS[1].least - 1, *(row.least for row in ROWS[1:]))  # the first row at its top, the rest at their foot


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}, not “{text[:20]}”")
        return int(text)

    return read


def configure(parser: argparse.ArgumentParser) -> None:
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--party", type=Path, metavar="FILE", help="a roster, as `gorefest import` reads it")
    who.add_argument("--sample", action="store_true", help="the sample campaign’s party")
    who.add_argument("--campaign", action="store_true", help="the last campaign’s scene in focus, as it stands")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--type", choices=TROOP_KINDS, help="the column of the encounter table")
    what.add_argument("--table", action="store_true", help="all twelve cells")
    for name, least, most, default, text in (
        ("--count", 1, MAX_GROUP, None, "head count, in place of the table’s"),
        ("--party-stunts", 0, MAX_POINTS, None, "as if the party had this many SP in all, which picks the row"),
        ("--fights", 1, MAX_FIGHTS, FIGHTS, f"fights to play (default {FIGHTS})"),
        ("--party-targets", 1, MAX_TARGETS, None, "targets in each of the party’s attacks, in every style"),
        ("--foe-targets", 1, MAX_TARGETS, None, "targets in each of the foes’ attacks"),
        ("--award-dice", 0, MAX_AWARDS, None, f"d10 award dice that each character holds (default {_USUAL.awards})"),
    ):
        parser.add_argument(name, type=_whole(least, most), default=default, metavar="N", help=text)
    parser.add_argument("--spending", choices=get_args(Spending), help="how freely SP go, in every style")
    parser.add_argument("--difficulty", choices=COLUMNS, help="the column attacks roll on")


def run(args: argparse.Namespace) -> Report:
    _check(args)
    awards = _USUAL.awards if args.award_dice is None else args.award_dice
    assumptions = Assumptions(args.party_targets, args.foe_targets, args.difficulty, args.spending, awards)
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    with Crew(None if args.fights > _FEW_FIGHTS else 0) as crew:
        outlook, lines, data = (_scene if args.campaign else _cells)(args, assumptions, seed, crew)
    lessons = outlook.lessons
    if args.campaign:
        lines += ["", lessons.headline, *_bullets(lessons.lines)]
    if outlook.left_out:
        lines += ["", f"Left out: {', '.join(outlook.left_out)}"]
    assumed = describe(assumptions, live=args.campaign)
    anew = "" if args.campaign else ", each against a newly rolled encounter"
    lines += [
        "",
        f"{counted(args.fights, 'fight')} as {outlook.likeliest}{anew}; seed {seed}. Assumed:",
        *_bullets(assumed),
    ]
    more = {"seed": seed, "left_out": outlook.left_out, "assumptions": assumed, "learned": lessons.lines}
    return Report("\n".join(lines), data | more)


def _check(args: argparse.Namespace) -> None:
    shaping = args.count is not None or args.party_stunts is not None
    if args.campaign:
        if shaping or args.type or args.table or args.award_dice is not None:
            leave = "--type, --table, --count, --party-stunts and --award-dice"
            raise Refusal(f"--campaign takes the scene as it stands: leave out {leave}.")
    elif not (args.type or args.table):
        raise Refusal("one of the arguments --type --table is required")
    elif args.table and shaping:
        raise Refusal("--table takes head counts and SP from the table: leave out --count and --party-stunts.")


def _scene(args: argparse.Namespace, assumptions: Assumptions, seed: int, crew: Crew) -> _Found:
    _, saved = read_last_campaign(args)
    state = saved.state
    if state.game != GAME.id:
        raise Refusal(f"The forecast is for {GAME.title}, and {state.name} is a campaign of another game.")
    outlook = ForecastJob(Matchup(state, (), assumptions, saved.lines), args.fights, seed, in_full=True).result(crew)
    data = {"campaign": state.name, "scene": state.scene.title, **_figures(outlook)}
    return outlook, _lines(one_line(state.scene.title), outlook), data


def _cells(args: argparse.Namespace, assumptions: Assumptions, seed: int, crew: Crew) -> _Found:
    state = campaign_of(GAME.sample_campaign().characters() if args.sample else read_roster(args.party))

    def cell(kind: TroopKind, party_sp: int | None) -> tuple[Outlook, dict[str, Any]]:
        start = state if party_sp is None else with_party_sp(state, party_sp)
        outlook = cell_job(start, kind, args.count, assumptions, args.fights, seed).result(crew)
        party = party_of(usual_party(start))
        count = args.count or row_for(party.sp).cell(kind).head_count(party.size)
        return outlook, {"type": kind, "count": count, **_figures(outlook)}

    if args.table:
        cells = [cell(kind, party_sp) for party_sp in _TABLE_SP for kind in TROOP_KINDS]
        return cells[0][0], _table_lines(cells), {"fights": args.fights, "cells": [figures for _, figures in cells]}
    outlook, data = cell(args.type, args.party_stunts)
    return outlook, _lines(_foes(data), outlook), data


def _figures(outlook: Outlook) -> dict[str, Any]:
    tally = outlook.tally
    return {
        "party_stunts": outlook.party_sp,
        **_brief(tally),
        "style": outlook.likeliest,
        "summary": outlook.sentence(),
        "styles": [{"name": name, **_brief(each)} for name, each in outlook.styles.items()],
        "undecided": tally.undecided,
        "rounds": outlook.rounds,
        "stunts_spent": tally.mean_sp_spent,
        "characters": [{"name": name, "dies": chance} for name, chance in tally.deaths],
    }


def _brief(tally: Tally) -> dict[str, Any]:
    return {
        "fights": tally.fights,
        "verdict": tally.verdict,
        "wipe": tally.wipe,
        "margin": tally.margin,
        "deaths": tally.mean_deaths,
    }


def _foes(figures: dict[str, Any]) -> str:
    kind, count = figures["type"], figures["count"]
    return "Boss" if (kind, count) == ("boss", 1) else f"{kind.title()} of {count}"


def _bullets(lines: Sequence[str]) -> list[str]:
    return [textwrap.fill(one_line(line), 100, initial_indent="- ", subsequent_indent="  ") for line in lines]


def _lines(foes: str, outlook: Outlook) -> list[str]:
    tally = outlook.tally
    styles = [
        (name, each.verdict, each.wipe_text(), f"{each.mean_deaths:.1f}") for name, each in outlook.styles.items()
    ]
    return [
        f"{foes} against {counted(len(tally.names), 'character')} with {outlook.party_sp} SP: {tally.verdict}",
        outlook.sentence(),
        "",
        *aligned([("Style", "Verdict", "Wipe", "Deaths"), *styles]),
        "",
        f"As {outlook.likeliest}",
        *outlook.figures(),
        "",
        "Chance of dying",
        *aligned([(f"  {one_line(name)}", f"{percent(chance):>4}") for name, chance in tally.deaths]),
    ]


def _table_lines(cells: list[tuple[Outlook, dict[str, Any]]]) -> list[str]:
    rows = [("Row", "Party SP", "Foes", *(style.name for style in STYLES))]
    rows += [
        (
            band(row_for(outlook.party_sp)),
            str(outlook.party_sp),
            _foes(figures),
            *(f"{each.verdict} ({percent(each.wipe)}, {each.mean_deaths:.1f})" for each in outlook.styles.values()),
        )
        for outlook, figures in cells
    ]
    return [*aligned(rows), "In brackets: the chance of a wipe, and the average number of deaths."]
