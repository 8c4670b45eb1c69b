"""`gorefest forecast`: how a party fares against a cell of the encounter table, or against all twelve."""

import argparse
import secrets
import textwrap
from collections.abc import Callable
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
    Spending,
    describe,
)
from gorefest_desktop.games.gorefest.forecast.cells import campaign_of, forecast_cell, with_party_sp
from gorefest_desktop.games.gorefest.forecast.jobs import FIGHTS
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS, TroopKind
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.stats import COLUMNS
from gorefest_desktop.games.gorefest.rosters.read import read_roster
from gorefest_desktop.wording import aligned, counted, percent
from gorefest_ui.cli.report import Report

MAX_FIGHTS = 100_000

_TABLE_SP = (ROWS[1].least - 1, *(row.least for row in ROWS[1:]))  # the first row at its top, the rest at their foot


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most:,}, not “{text[:20]}”")
        return int(text)

    return read


def configure(parser: argparse.ArgumentParser) -> None:
    usual = Assumptions()
    who = parser.add_mutually_exclusive_group(required=True)
    who.add_argument("--party", type=Path, metavar="FILE", help="a roster, as `gorefest import` reads it")
    who.add_argument("--sample", action="store_true", help="the sample campaign’s party")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("--type", choices=TROOP_KINDS, help="the column of the encounter table")
    what.add_argument("--table", action="store_true", help="all twelve cells")
    for name, least, most, default, text in (
        ("--count", 1, MAX_GROUP, None, "head count, in place of the table’s"),
        ("--party-stunts", 0, MAX_POINTS, None, "as if the party had this many SP in all, which picks the row"),
        ("--fights", 1, MAX_FIGHTS, FIGHTS, "fights to play"),
        ("--party-targets", 1, MAX_TARGETS, usual.party_targets, "targets in each of the party’s attacks"),
        ("--foe-targets", 1, MAX_TARGETS, usual.foe_targets, "targets in each of the foes’ attacks"),
        ("--award-dice", 0, MAX_AWARDS, usual.awards, "d10 award dice that each character holds"),
    ):
        text += f" (default {default})" if default else ""
        parser.add_argument(name, type=_whole(least, most), default=default, metavar="N", help=text)
    parser.add_argument("--spending", choices=get_args(Spending), default=usual.spending, help="how freely SP go")
    parser.add_argument("--difficulty", choices=COLUMNS, default=usual.difficulty, help="the column attacks roll on")


def run(args: argparse.Namespace) -> Report:
    if args.table and (args.count is not None or args.party_stunts is not None):
        raise Refusal("--table takes head counts and SP from the table: leave out --count and --party-stunts.")
    state = campaign_of(GAME.sample_campaign().characters() if args.sample else read_roster(args.party))
    assumptions = Assumptions(args.party_targets, args.foe_targets, args.difficulty, args.spending, args.award_dice)
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed

    def cell(kind: TroopKind, party_sp: int | None) -> tuple[Tally, dict[str, Any]]:
        start = state if party_sp is None else with_party_sp(state, party_sp)
        tally = forecast_cell(start, kind, args.count, assumptions, args.fights, seed)
        return tally, _figures(start, kind, args.count, tally)

    if args.table:
        cells = [cell(kind, party_sp) for party_sp in _TABLE_SP for kind in TROOP_KINDS]
        lines, data = _table_lines(cells), {"fights": args.fights, "cells": [figures for _, figures in cells]}
        tally = cells[0][0]
    else:
        tally, data = cell(args.type, args.party_stunts)
        lines = _cell_lines(tally, data)
    if tally.left_out:
        lines += ["", f"Left out: {', '.join(tally.left_out)}"]
    assumed = describe(assumptions, live=False)
    lines += ["", f"{counted(args.fights, 'fight')}, each against a newly rolled encounter; seed {seed}. Assumed:"]
    lines += [textwrap.fill(line, 100, initial_indent="- ", subsequent_indent="  ") for line in assumed]
    return Report("\n".join(lines), {**data, "seed": seed, "left_out": tally.left_out, "assumptions": assumed})


def _figures(state: State, kind: TroopKind, count: int | None, tally: Tally) -> dict[str, Any]:
    party = party_of(usual_party(state))
    return {
        "type": kind,
        "count": count or row_for(party.sp).cell(kind).head_count(party.size),
        "party_stunts": party.sp,
        "fights": tally.fights,
        "verdict": tally.verdict()[0],
        "wipe": tally.wipe,
        "margin": tally.margin,
        "undecided": tally.undecided,
        "rounds": tally.mean_rounds,
        "stunts_spent": tally.mean_sp_spent,
        "characters": [{"name": name, "dies": chance} for name, chance in tally.deaths],
    }


def _foes(figures: dict[str, Any]) -> str:
    return "Boss" if (figures["type"], figures["count"]) == ("boss", 1) else "{type} of {count}".format(**figures)


def _cell_lines(tally: Tally, figures: dict[str, Any]) -> list[str]:
    party = f"{counted(len(tally.names), 'character')} with {tally.party_sp} SP"
    width = max(map(len, tally.names))
    return [
        f"{_foes(figures).capitalize()} against {party}",
        "{}: {}.".format(*tally.verdict()),
        "",
        *tally.summary(),
        "",
        "Chance of dying",
        *(f"  {name:{width}}  {percent(chance):>4}" for name, chance in tally.deaths),
    ]


def _table_lines(cells: list[tuple[Tally, dict[str, Any]]]) -> list[str]:
    rows = [("Row", "Party SP", "Foes", "Verdict", "Wipe", "Deaths", "Rounds", "SP spent")]
    rows += [
        (
            band(row_for(tally.party_sp)),
            str(tally.party_sp),
            _foes(figures).capitalize(),
            figures["verdict"],
            tally.wipe_text(),
            f"{tally.mean_deaths:.1f}",
            f"{tally.mean_rounds:.1f}",
            f"{tally.mean_sp_spent:.0f}",
        )
        for tally, figures in cells
    ]
    return aligned(rows)
