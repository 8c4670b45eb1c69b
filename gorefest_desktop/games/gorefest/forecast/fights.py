"""Playing one fight to its end, again and again."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gorefest_desktop.campaign import initiative
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games.gorefest.forecast.assumptions import MAX_ROUNDS, MAX_TURNS, Assumptions
from gorefest_desktop.games.gorefest.forecast.staging import characters_in
from gorefest_desktop.games.gorefest.forecast.tactics import Tactics, first_standing
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMove, State

Ending = Literal["win", "wipe", "undecided"]


class Fight(NamedTuple):
    ending: Ending
    rounds: int  # counting the one under way at the start
    sp_spent: int  # by the characters, drained ones included
    died: tuple[bool, ...]  # for each character
    ghosted: int = 0


def play_fights(start: State, assumptions: Assumptions, dice: DiceSource) -> Iterator[Fight]:
    """Endless trials of a staged fight."""
    tactics = Tactics(start, assumptions)
    characters = characters_in(start)
    party = tuple(person.id for person in characters)
    while True:
        move = GoreMove(GAME, start, dice)
        ending, rounds = _play(move, tactics, party)
        after = [move.member(member_id) for member_id in party]
        spent = sum(person.stats.sp for person in characters) - sum(person.stats.sp for person in after)
        statuses = [person.status for person in after]
        yield Fight(ending, rounds, spent, tuple(each == "dead" for each in statuses), statuses.count("away"))


def _play(move: GoreMove, tactics: Tactics, party: tuple[str, ...]) -> tuple[Ending, int]:
    if not move.state.scene.order.round:
        tactics.settle(move)
        initiative.roll_initiative(move)
        tactics.settle(move)
    first_round = move.state.scene.order.round
    rounds = 1
    for _ in range(MAX_TURNS):
        tactics.take_turn(move)
        initiative.next_turn(move)
        state = move.state
        scene = state.scene
        # Whoever fell on this count still takes their turn on it, and an interrupted action still lands.
        if not (scene.just_fallen or scene.waiting) and (ending := _ending(state, party)):
            return ending, rounds
        if scene.order.round - first_round >= MAX_ROUNDS:
            break
        rounds = scene.order.round - first_round + 1
    return _ending(move.state, party) or "undecided", rounds


def _ending(state: State, party: tuple[str, ...]) -> Ending | None:
    if not first_standing(state, party):
        return "wipe"
    combatants = state.combatants
    for key in state.scene.combatants:
        if combatants[key].side == "foe" and first_standing(state, combatants[key].members):
            return None
    return "win"
