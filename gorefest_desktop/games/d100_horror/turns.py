"""Turns in descending DEX order."""

from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.campaign.state import Combatant
from gorefest_desktop.games.common import next_to_act
from gorefest_desktop.games.d100_horror import chase, harm, sanity
from gorefest_desktop.games.d100_horror.people import score
from gorefest_desktop.games.d100_horror.state import Person, Play, State
from gorefest_desktop.turns import order as orders
from gorefest_desktop.turns.order import Turn


def turns_for(move: Play, combatant: Combatant) -> list[Turn]:
    """The tag keeps the DEX a turn was made for, so a count changed by hand stands until DEX itself changes."""
    return [
        move.new_turn(combatant.id, dex, member=member, tag=str(dex))
        for member, dex in _places(move.state, combatant).items()
    ]


def is_finished(state: State, person: Person) -> bool:
    """Whether they have done what their turn allows. A runner who has caught up may still attack."""
    runner = chase.runner_of(state, person.id)
    if runner is None or person.id in state.own.acted:
        return person.id in state.own.acted
    return runner.left <= 0 and (runner.attacked or not (person.stats.attacks and within_reach(state, person.id)))


def within_reach(state: State, member_id: str) -> list[str]:
    """The other side's runners on the same node."""
    runners = state.own.chase.runners
    here = runners[member_id]
    level = (key for key, runner in runners.items() if runner.node == here.node and runner.fleeing != here.fleeing)
    return [key for key in level if state.members[key].status == "standing"]


def acting_member(state: State) -> Person | None:
    turn = whose_turn(state)
    group = state.standing(turn.owner) if turn else ()
    return next_to_act(state, {person.id for person in group if is_finished(state, person)})


def begin_round(move: Play) -> None:
    move.label = move.label or "next round"
    first = move.state.scene.order.round == 1
    for combatant in move.state.in_scene():
        _recount(move, combatant)
        for person in () if first else move.state.members_of(combatant.id):
            sanity.count_down_bout(move, person)
            harm.gasp(move, person.id)
    running = move.state.own.chase
    if running.under_way and running.scene == move.state.focus:
        chase.refill(move)


def _places(state: State, combatant: Combatant) -> dict[str, int]:
    """A group that shares one DEX shares one turn."""
    scores = {person.id: score(person.stats, "DEX") for person in state.members_of(combatant.id)}
    return scores if len(set(scores.values())) > 1 else {"": scores[combatant.members[0]]}


def _recount(move: Play, combatant: Combatant) -> None:
    order = move.state.scene.order
    held = sorted((turn.member, turn.tag) for turn in order.turns if turn.owner == combatant.id)
    if held != sorted((member, str(dex)) for member, dex in _places(move.state, combatant).items()):
        others = orders.without(order, lambda turn: turn.owner == combatant.id)
        move.set_order(orders.add(others, turns_for(move, combatant)))
