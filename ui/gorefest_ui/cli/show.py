"""`gorefest show`: the last campaign's turn, people and log."""

import argparse
from typing import Any

from gorefest_desktop.campaign.initiative import turn_name, whose_turn
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.records.history_text import values_of
from gorefest_desktop.campaign.state import AnyCampaign, Member
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.wording import aligned
from gorefest_ui.cli.last_campaign import read_last_campaign
from gorefest_ui.cli.report import Report, one_line

_LOG_LINES = 10  # in the text; JSON has them all


def configure(parser: argparse.ArgumentParser) -> None:
    return


def run(args: argparse.Namespace) -> Report:
    _, saved = read_last_campaign(args)
    state, log = saved.state, [line.text for line in saved.lines]
    game, scene, now = find_game(state.game), state.scene, whose_turn(state)
    turn = turn_name(state, now) if now else None
    groups = dict.fromkeys((*state.party, *scene.combatants, *state.combatants))
    people = [member for group in groups for member in state.members_of(group)]
    data = {
        "campaign": state.name,
        "game": game.id,
        "scene": scene.title,
        "round": scene.order.round,
        "turn": turn,
        "members": [_member_data(game, state, each) for each in people],
        "log": log,
    }
    progress = f"round {scene.order.round}" if scene.order.round else "no fight is on"
    heading = [f"{state.name} ({game.title})", f"{scene.title}: {progress}{f', {turn} to act' if turn else ''}"]
    table = aligned([_member_row(game, state, each) for each in people]) if people else ["Nobody is here yet."]
    latest = (f"{one_line(each.text)}  {one_line(values_of(each))}".rstrip() for each in saved.lines[-_LOG_LINES:])
    blocks = (map(one_line, heading), table, latest)
    return Report("\n\n".join(filter(None, map("\n".join, blocks))), data)


def _member_data(game: Game[Any, Any, Any], state: AnyCampaign, member: Member[Any]) -> dict[str, Any]:
    stats = member.stats
    return {
        "name": member.name,
        "status": member.status,
        **({"hp": stats.hp, "max_hp": stats.max_hp, "stunts": stats.sp} if isinstance(stats, Stats) else {}),
        "side": state.combatants[member.group].side,
        "in_scene": member.group in state.scene.combatants,
        "meters": [meter._asdict() for meter in game.meters(member)],
        "conditions": [each.text for each in member.conditions],
    }


def _member_row(game: Game[Any, Any, Any], state: AnyCampaign, member: Member[Any]) -> list[str]:
    meters = (f"{label} {value}{f'/{most}' if most else ''}" for label, value, most in game.meters(member))
    remarks = [STATUS_TEXT[member.status], *(each.text for each in member.conditions)]
    if member.group not in state.scene.combatants:
        remarks.append("not in this scene")
    cells = (member.name, state.combatants[member.group].side, ", ".join(meters), ", ".join(remarks))
    return [one_line(cell) for cell in cells]
