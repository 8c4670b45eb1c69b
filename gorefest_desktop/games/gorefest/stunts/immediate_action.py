"""Immediate actions, and blocking them."""

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import give_action, has_acted, next_to_act
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, pay
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import Evasion
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.turns import order as orders


def blocker(state: State) -> GoreMember | None:
    """Who could block the immediate action under way: whoever's turn it broke into, until its dice are rolled."""
    turn, cutter = state.scene.order.current_turn, _unrolled_cutter(state)
    if turn is None or cutter is None or cutter.group == turn.owner:
        return None
    person = state.members.get(turn.member) or next_to_act(state, turn.owner)
    if person and person.stats.sp < PRICES.block and not turn.member:
        person = next((each for each in state.standing(turn.owner) if each.stats.sp >= PRICES.block), person)
    return person if person and traits.is_in_play(state, person) else None


def _unrolled_cutter(state: State) -> GoreMember | None:
    step, interrupts = waiting.top(state), state.scene.order.interrupts
    if isinstance(step, Evasion):
        return state.members[step.member]
    if step or not interrupts or has_acted(state, interrupts[-1].owner):
        return None
    return state.members[interrupts[-1].member]


def block(move: GoreMove) -> None:
    person, cutter = blocker(move.state), _unrolled_cutter(move.state)
    if person is None or cutter is None:
        raise Refusal("There is no immediate action to block. A block comes before its roll.")
    move.say(f"{person.name} pays {PRICES.block} SP to block {cutter.name}")
    if waiting.top(move.state):
        waiting.pop(move)
    else:
        move.set_order(orders.resumed(move.state.scene.order))
    pay(move, person.id, PRICES.block, "Blocking", final=True)


def require_free(move: GoreMove, person: GoreMember) -> None:
    if person.status != "standing":
        move.forbid(f"{person.name} is in no state to act.")
    traits.require_present(move, person)
    if move.state.scene.order.last_interrupter == person.id:
        move.forbid(f"{person.name} must wait for the next turn, or for someone else’s immediate action.")


def cut_in(move: GoreMove, member_id: str) -> None:
    person = move.member(member_id)
    order = move.state.scene.order
    require_free(move, person)
    move.say(f"{person.name} pays {PRICES.immediate_action} SP for an immediate action")
    before = checkpoint(move.state)
    if order.current:
        initiative.interrupt(move, member_id)
        give_action(move)
    pay(move, member_id, PRICES.immediate_action, "An immediate action", before)
