"""Immediate actions, and blocking them."""

from gorefest_desktop.campaign import initiative
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import pending
from gorefest_desktop.games.gorefest.core.groups import give_action, next_to_act
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.turns import order as orders

IMMEDIATE_PRICE = 1
BLOCK_PRICE = 2


def blocker(state: State) -> GoreMember | None:
    """Who could block the immediate action under way: whoever's turn it broke into."""
    order = state.scene.order
    turn = order.current_turn
    if turn is None or not order.interrupts or order.interrupts[-1].owner == turn.owner:
        return None
    person = state.members.get(turn.member) or next_to_act(state, turn.owner)
    if person and person.stats.sp < BLOCK_PRICE and not turn.member:
        return next((each for each in state.standing(turn.owner) if each.stats.sp >= BLOCK_PRICE), person)
    return person


def block(move: GoreMove) -> None:
    person = blocker(move.state)
    if person is None:
        raise Refusal("There is no immediate action to block.")
    order = move.state.scene.order
    move.say(f"{person.name} pays {BLOCK_PRICE} SP to block {initiative.turn_name(move.state, order.interrupts[-1])}")
    before = pending.checkpoint(move.state)
    while pending.top(move.state):
        pending.pop(move)
    move.set_order(orders.resumed(order))
    pay(move, person.id, BLOCK_PRICE, "Blocking", before)


def cut_in(move: GoreMove, member_id: str) -> None:
    person = move.member(member_id)
    order = move.state.scene.order
    if person.status != "standing":
        move.forbid(f"{person.name} is in no state to act.")
    if order.last_interrupter == member_id:
        move.forbid(f"{person.name} must wait for the next turn, or for someone else’s immediate action.")
    move.say(f"{person.name} pays {IMMEDIATE_PRICE} SP for an immediate action")
    before = pending.checkpoint(move.state)
    if order.current:
        initiative.interrupt(move, member_id)
        give_action(move)
    pay(move, member_id, IMMEDIATE_PRICE, "An immediate action", before)
