"""Answering a hit with an immediate action, to dodge it or take cover."""

from typing import Final

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, pay
from gorefest_desktop.games.gorefest.damage.hits import hit_on
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Column, DamageKind, Plan
from gorefest_desktop.games.gorefest.model.steps import Damage, Evasion, Hit
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool
from gorefest_desktop.games.gorefest.stunts import immediate_action
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text

DODGE: Final = "dodge"
# The book sets no numbers, but says that little besides a punch can be dodged with any fair chance.
USUAL_DIFFICULTY: dict[DamageKind, Column] = {"non-lethal": "challenging", "lethal": "hard", "explosive": "very-hard"}
_DODGING = Plan("Dodge", "simple", purpose=DODGE)


def is_able(state: State, person: GoreMember) -> bool:
    return person.status == "standing" and not state.combatants[person.group].absent


def can_dodge(state: State, step: Damage, person: GoreMember) -> bool:
    if person.stats.astral and person.stats.sp <= PRICES.immediate_action:
        return False  # paying would kill them before they could roll
    return is_able(state, person) and not step.cause and state.scene.order.last_interrupter != person.id


def usual_need(state: State, person: GoreMember, hit: Hit) -> str:
    """ "10+ on d6", to be known before the SP is paid."""
    dice, needed = dice_text(_dice(state, person)), _needed(hit)
    return f"{needed}+ on {dice}" if is_within_reach(state, person, hit) else f"{needed}+, beyond {dice} alone"


def is_within_reach(state: State, person: GoreMember, hit: Hit) -> bool:
    """With no other die, at the difficulty that it starts at."""
    return max(_dice(state, person), default=0) >= _needed(hit)


def _dice(state: State, person: GoreMember) -> list[int]:
    return [die.sides for die in action_pool(state, person, _DODGING)]


def _needed(hit: Hit) -> int:
    return TABLES.simple_targets[USUAL_DIFFICULTY[hit.kind]]


def begin(move: GoreMove, member_id: str) -> None:
    step, hit = hit_on(move.state, member_id)
    person, order = move.member(member_id), move.state.scene.order
    if step.cause:
        move.forbid(f"{person.name} cannot dodge harm of their own making.")
    immediate_action.require_free(move, person)
    move.say(f"{person.name} pays {PRICES.immediate_action} SP for an immediate action, to dodge or take cover")
    before = checkpoint(move.state)
    if order.current:
        move.set_order(replace(order, last_interrupter=member_id))
    waiting.push(move, Evasion(member_id, USUAL_DIFFICULTY[hit.kind]))
    pay(move, member_id, PRICES.immediate_action, "An immediate action", before)


def set_difficulty(move: GoreMove, difficulty: Column) -> None:
    move.label = "set the dodge’s difficulty"
    waiting.change(move, replace(waiting.expect(move.state, Evasion), difficulty=difficulty))


def plan_for(step: Evasion) -> Plan:
    return replace(_DODGING, difficulty=step.difficulty)


def conclude(move: GoreMove, member_id: str, *, dodged: bool) -> None:
    step = waiting.top(move.state)
    move.say(f"{move.member(member_id).name} {'gets out of the way' if dodged else 'is too slow'}")
    if dodged and isinstance(step, Damage):
        if others := tuple(hit for hit in step.hits if hit.target != member_id):
            waiting.change(move, replace(step, hits=others))
        else:
            waiting.pop(move)
