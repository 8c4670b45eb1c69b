"""Skill rolls and attacks, and settling the rolls that wait."""

from collections.abc import Callable

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.d100_horror import harm, sanity
from gorefest_desktop.games.d100_horror.chases import runners, running
from gorefest_desktop.games.d100_horror.check import Check
from gorefest_desktop.games.d100_horror.people import check_dice
from gorefest_desktop.games.d100_horror.rolls import clear_cards, conclude, follow_with, make_check
from gorefest_desktop.games.d100_horror.state import HorrorMove, State, Step, StepKind
from gorefest_desktop.structs import replace

_SETTLE: dict[StepKind, Callable[[HorrorMove, Step], None]] = {
    "damage": harm.roll_damage,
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
    clear_cards(move)
    make_check(move, member_id, check)
    _use_turn(move, member_id)


def attack(move: HorrorMove, member_id: str, target_id: str, check: Check, damage: str) -> None:
    if not target_id:
        raise Refusal("Select a target first.")
    damage = check_dice("Damage", damage)
    running.count_attack(move, member_id)
    clear_cards(move)
    target = move.member(target_id)
    if make_check(move, member_id, check, "Attack").passed:
        conclude(move, member_id, f"hits {target.name}")
        follow_with(move, Step("damage", target_id, damage))
    else:
        conclude(move, member_id, f"misses {target.name}")
    _use_turn(move, member_id)


def _use_turn(move: HorrorMove, member_id: str) -> None:
    """A runner's turn is measured in movement actions instead."""
    if not runners.runner_of(move.state, member_id):
        done(move, member_id)


def done(move: HorrorMove, member_id: str) -> None:
    """The next of their group steps up."""
    move.label = move.label or ("" if move.lines else "pass")
    acting.mark_acted(move, move.member(member_id))


def check_of(state: State, step: Step) -> Check | None:
    """The percentile roll that a step is, if it is one."""
    person = state.members[step.member]
    if step.kind in ("poison", "breath"):
        return harm.con_check(person, step)
    if step.kind in ("sanity", "trauma"):
        return sanity.check_for(person, step)
    return runners.speed_check(state, step.member) if step.kind == "speed" else None


def settle(move: HorrorMove) -> None:
    step = _take_step(move)
    _SETTLE[step.kind](move, step)
    runners.set_off(move)


def settle_all(move: HorrorMove) -> None:
    move.label = "roll everything waiting"
    while move.own.steps:
        settle(move)


def skip(move: HorrorMove) -> None:
    move.say(f"{move.state.members[_take_step(move).member].name}’s roll is skipped")
    runners.set_off(move)


def redirect(move: HorrorMove) -> None:
    """Turn the waiting damage from a driver onto their vehicle, or back."""
    step = _take_step(move)
    move.label = "redirect the damage"
    follow_with(move, Step(step.kind, step.member, step.dice, step.halved, not step.on_vehicle))


def require_settled(move: HorrorMove) -> None:
    if steps := move.own.steps:
        reason = f"{move.state.members[steps[0].member].name} still has a roll to make."
        if any(step.kind == "speed" for step in steps):
            raise Refusal(reason)
        move.forbid(reason)
        move.own = replace(move.own, steps=())


def _take_step(move: HorrorMove) -> Step:
    steps = move.own.steps
    if not steps:
        raise Refusal("No roll is waiting.")
    move.own = replace(move.own, steps=steps[1:])
    return steps[0]
