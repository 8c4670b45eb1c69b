"""Skill rolls and attacks, and settling the rolls that wait."""

from collections.abc import Callable

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.d100_horror.chases import runners, running
from gorefest_desktop.games.d100_horror.rules import harm, melee, sanity
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.d100_horror.rules.people import check_dice
from gorefest_desktop.games.d100_horror.rules.rolls import clear_cards, conclude, make_check
from gorefest_desktop.games.d100_horror.state import Blow, DueRoll, HorrorMove, RollKind, State
from gorefest_desktop.games.d100_horror.tables import FIXED_DICE
from gorefest_desktop.structs import replace

_SETTLE: dict[RollKind, Callable[[HorrorMove, DueRoll], None]] = {
    "damage": harm.roll_damage,
    "defence": melee.roll_defence,
    "poison": harm.resist_poison,
    "breath": harm.hold_breath,
    "sanity": sanity.roll_sanity,
    "loss": sanity.roll_loss,
    "trauma": sanity.roll_trauma,
    "hours": sanity.roll_hours,
    "madness": sanity.roll_bout,
    "speed": runners.roll_speed,
    "delay": running.roll_delay,
    "barrier": running.roll_against_barrier,
}


def try_skill(move: HorrorMove, member_id: str, check: Check) -> None:
    acting.require_alive(move, member_id)
    clear_cards(move)
    make_check(move, member_id, check)
    _use_turn(move, member_id)


def attack(move: HorrorMove, member_id: str, target_id: str, check: Check, damage: str) -> None:
    if not target_id:
        raise Refusal("Select a target first.")
    waiting.require_settled(move)
    acting.require_alive(move, member_id)
    damage = check_dice("Damage", damage)
    running.count_attack(move, member_id)
    clear_cards(move)
    target = move.member(target_id)
    blow = Blow(member_id, target_id, make_check(move, member_id, check, "Attack").grade)
    if melee.landed(blow):
        conclude(move, member_id, f"hits {target.name}")
        ram = runners.ram_of(move.state, move.member(member_id))
        collision = bool(ram and ram.name == check.name and runners.is_driving(move.state, target))
        waiting.push(move, DueRoll("damage", target_id, damage, on_vehicle=collision, blow=blow, by=member_id))
    else:
        conclude(move, member_id, f"misses {target.name}")
        move.own = replace(move.own, misses={**move.own.misses, move.state.focus: blow})
    _use_turn(move, member_id)


def _use_turn(move: HorrorMove, member_id: str) -> None:
    """A runner's turn is measured in movement actions instead."""
    if not runners.runner_of(move.state, member_id):
        done(move, member_id)


def done(move: HorrorMove, member_id: str) -> None:
    """The next of their group steps up."""
    move.label = move.label or ("" if move.lines else "pass")
    acting.mark_acted(move, move.member(member_id))


def check_of(state: State, step: DueRoll) -> Check | None:
    """The percentile roll that a step is, if it is one."""
    person = state.members[step.member]
    if step.kind == "defence" and step.blow:
        return melee.check_for(step.blow)
    if step.kind in ("poison", "breath"):
        return harm.con_check(person, step)
    if step.kind in ("sanity", "trauma"):
        return sanity.check_for(person, step)
    return runners.speed_check(state, step.member) if step.kind == "speed" else None


def dice_of(step: DueRoll) -> str:
    """The dice of a step that is no percentile roll."""
    return FIXED_DICE.get(step.kind, step.dice)


def settle(move: HorrorMove) -> None:
    step = waiting.take(move, DueRoll)
    _SETTLE[step.kind](move, step)
    runners.set_off(move)


def settle_all(move: HorrorMove) -> None:
    move.label = "roll everything waiting"
    while waiting.top(move.state):
        settle(move)


def skip(move: HorrorMove) -> None:
    waiting.drop(move)
    runners.set_off(move)


def can_redirect(state: State, step: DueRoll) -> bool:
    return step.kind == "damage" and not step.suffocating and state.members[step.member].stats.vehicle is not None


def redirect(move: HorrorMove) -> None:
    """Turn the waiting damage from a driver onto their vehicle, or back."""
    step = waiting.expect(move.state, DueRoll)
    if not can_redirect(move.state, step):
        raise Refusal("Only a blow at someone with a vehicle can be turned onto it.")
    move.label = "redirect the damage"
    waiting.change(move, replace(step, on_vehicle=not step.on_vehicle))
