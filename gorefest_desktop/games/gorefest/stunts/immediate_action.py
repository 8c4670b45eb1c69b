"""Immediate actions, and blocking them."""

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import give_action, next_to_act
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, pay
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.turns import order as orders


def blocker(state: State) -> GoreMember | None:
    """Who could block the immediate action under way: whoever's turn it broke into."""
    order = state.scene.order
    turn = order.current_turn
    if turn is None or not order.interrupts or order.interrupts[-1].owner == turn.owner:
        return None
    person = state.members.get(turn.member) or next_to_act(state, turn.owner)
    if person and person.stats.sp < PRICES.block and not turn.member:
        return next((each for each in state.standing(turn.owner) if each.stats.sp >= PRICES.block), person)
    return person


def block(move: GoreMove) -> None:
    person = blocker(move.state)
    if person is None:
        raise Refusal("There is no immediate action to block.")
    order = move.state.scene.order
    move.say(f"{person.name} pays {PRICES.block} SP to block {initiative.turn_name(move.state, order.interrupts[-1])}")
    before = checkpoint(move.state)
    while waiting.top(move.state):
        waiting.pop(move)
    move.set_order(orders.resumed(order))
    pay(move, person.id, PRICES.block, "Blocking", before)


def cut_in(move: GoreMove, member_id: str) -> None:
    person = move.member(member_id)
    order = move.state.scene.order
    if person.status != "standing":
        move.forbid(f"{person.name} is in no state to act.")
    traits.require_present(move, person)
    if order.last_interrupter == member_id:
        move.forbid(f"{person.name} must wait for the next turn, or for someone else’s immediate action.")
    move.say(f"{person.name} pays {PRICES.immediate_action} SP for an immediate action")
    before = checkpoint(move.state)
    if order.current:
        initiative.interrupt(move, member_id)
        give_action(move)
    pay(move, member_id, PRICES.immediate_action, "An immediate action", before)
