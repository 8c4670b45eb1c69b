"""Turns in descending DEX order."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.state import Combatant
from gorefest_desktop.games import acting
from gorefest_desktop.games.d100_horror.chases.runners import attacks_of, refill, runner_of
from gorefest_desktop.games.d100_horror.rules import harm, sanity
from gorefest_desktop.games.d100_horror.rules.people import score
from gorefest_desktop.games.d100_horror.state import HorrorMember, HorrorMove, State
from gorefest_desktop.turns import order as orders
from gorefest_desktop.turns.order import Turn


def turns_for(move: HorrorMove, combatant: Combatant) -> list[Turn]:
    """The tag keeps the DEX a turn was made for, so a count changed by hand stands until DEX itself changes."""
    return [
        move.new_turn(combatant.id, dex, member=member, tag=str(dex))
        for member, dex in _places(move.state, combatant).items()
    ]


def is_finished(state: State, person: HorrorMember) -> bool:
    """Whether they have done what their turn allows. A runner who has caught up may still attack."""
    runner = runner_of(state, person.id)
    done = person.id in state.scene.acted
    return done or (runner is not None and runner.left <= 0 and not _can_strike(state, person))


def usual_action(state: State, person: HorrorMember) -> str:
    """The Action panel's mode to start from. Quarry fight only once they can run no further."""
    runner = runner_of(state, person.id)
    if runner is None:
        return "attack" if state.scene.order.round and person.stats.attacks else "skill"
    return "attack" if _can_strike(state, person) and (runner.left <= 0 or not runner.fleeing) else "chase"


def opponent(state: State, actor: HorrorMember, selection: Sequence[str]) -> HorrorMember | None:
    """In a chase, those level with them come first, whatever their side in a fight."""
    near = _within_reach(state, actor.id)
    if near and not acting.aimed_at(state, actor, selection):
        return state.members[next((each for each in selection if each in near), near[0])]
    return acting.likely_target(state, actor, selection)


def engaged(state: State) -> list[str]:
    """Whose attack or move the waiting roll follows from, likeliest first."""
    step = waiting.top(state)
    if step is None or step.kind not in ("damage", "defence", "delay", "barrier"):
        return []
    if step.blow:
        return [step.blow.attacker]
    own = [step.member] if is_finished(state, state.members[step.member]) else []
    return own + [each.id for each in reversed(state.standing_in_scene()) if each.id in state.scene.acted]


def threatened(state: State, selection: Sequence[str]) -> list[str]:
    if steps := waiting.in_order(state):
        return [step.member for step in steps if step.kind in ("damage", "poison", "defence")]
    actor = acting.next_to_act(state, is_finished)
    attacking = actor and usual_action(state, actor) == "attack"
    return acting.next_target(state, selection, is_finished, opponent) if attacking else []


def _can_strike(state: State, person: HorrorMember) -> bool:
    attacked = state.own.chase.runners[person.id].attacked
    return bool(attacks_of(state, person) and not attacked and _within_reach(state, person.id))


def _within_reach(state: State, member_id: str) -> list[str]:
    """The other side's runners on the same node."""
    runners = state.own.chase.runners
    here = runner_of(state, member_id)
    if here is None:
        return []
    level = (key for key, runner in runners.items() if runner.node == here.node and runner.fleeing != here.fleeing)
    return [key for key in level if state.members[key].status == "standing"]


def begin_round(move: HorrorMove) -> None:
    move.label = move.label or "next round"
    first = move.state.scene.order.round == 1
    for combatant in move.state.in_scene():
        _recount(move, combatant)
        for person in () if first else move.state.members_of(combatant.id):
            sanity.count_down_bout(move, person)
            harm.gasp(move, person.id)
    running = move.own.chase
    if running.under_way and running.scene == move.state.focus:
        refill(move)


def _places(state: State, combatant: Combatant) -> dict[str, int]:
    """A group that shares one DEX shares one turn."""
    scores = {person.id: score(person.stats, "DEX") for person in state.members_of(combatant.id)}
    return scores if len(set(scores.values())) > 1 else {"": scores[combatant.members[0]]}


def _recount(move: HorrorMove, combatant: Combatant) -> None:
    order = move.state.scene.order
    held = sorted((turn.member, turn.tag) for turn in order.turns if turn.owner == combatant.id)
    if held != sorted((member, str(dex)) for member, dex in _places(move.state, combatant).items()):
        others = orders.without(order, lambda turn: turn.owner == combatant.id)
        move.set_order(orders.add(others, turns_for(move, combatant)))
