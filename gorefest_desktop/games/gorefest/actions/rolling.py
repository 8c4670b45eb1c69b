"""Opening an action’s roll, and closing it."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.dice.table_dice import checked_face
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import mark_acted, remember, usual_targets
from gorefest_desktop.games.gorefest.damage import damage_rolls
from gorefest_desktop.games.gorefest.model.state import ClosedRoll, GoreMember, GoreMove, set_latest_roll
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import Evasion, OpenRoll, RolledDie, Target
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PULL
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie, action_pool, is_psionic, resistance_pool
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.games.gorefest.resolution.called_faces import matched, resisting_dice
from gorefest_desktop.games.gorefest.resolution.fumbles import fumble_die, suffer_fumble
from gorefest_desktop.games.gorefest.resolution.open_rolls import faces_text, roll_pool
from gorefest_desktop.games.gorefest.resolution.plans import in_effect
from gorefest_desktop.games.gorefest.resolution.targets import candidates, hits_twice, targets_hit
from gorefest_desktop.games.gorefest.stunts import dodging
from gorefest_desktop.games.gorefest.stunts.dodging import DODGE
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text


class CalledRoll(NamedTuple):
    """What the table says of an action. The app rolls a side that has no faces."""

    faces: Sequence[int] = ()
    resisted: Sequence[int] = ()
    fumble: int | None = None


_BY_THE_APP = CalledRoll()


def open_roll(
    move: GoreMove,
    actor: str,
    plan: Plan,
    aimed: Sequence[str] = (),
    called: CalledRoll = _BY_THE_APP,
    *,
    at_all: bool = False,
) -> None:
    """Roll the pool, then any resistance.

    `aimed` defaults to the combatant's last targets. With `at_all`, this once, all of them are declared as targets.
    """
    if plan.purpose != DODGE:
        waiting.require_settled(move)
    state = move.state
    person = state.members[actor]
    _check_able(move, person, plan)
    declared, plan = plan, in_effect(person.stats, plan)
    if called.resisted and not plan.resistance and plan.purpose != PULL:
        if is_simple(plan):
            raise Refusal("A simple action is not resisted, so “vs” has no place here.")
        plan = replace(plan, resistance="agility")
    if at_all and len(aimed) > plan.targets:
        plan = replace(plan, targets=len(aimed))
    pool = action_pool(state, person, plan)
    if not pool:
        raise Refusal(f"{person.name} has no dice for that. Pick a skill or an ability.")
    aimed = tuple(aimed) or usual_targets(state, person.group)
    dice, unrolled = matched(pool, called.faces) if called.faces else (roll_pool(move, pool, "the pool"), ())
    resistance: tuple[RolledDie, ...] = ()
    against: Sequence[PoolDie] = ()
    if plan.resistance and not is_simple(plan):
        first = candidates(state, actor, aimed, 1)
        if not (first or called.resisted):
            raise Refusal("A resistance roll needs a target. Select who resists.")
        aimed = tuple(dict.fromkeys([*first, *aimed]))
        against = resistance_pool(state, state.members[first[0]], plan) if first else []
        if called.resisted and first and state.members[first[0]].status in ("helpless", "knocked-out"):
            move.forbid(f"{state.members[first[0]].name} is in no state to resist.")
        resistance = (
            resisting_dice(against, called.resisted) if called.resisted else roll_pool(move, against, "the resistance")
        )
    backfire = state.own.house.attacks_backfire and plan.kind == "attack"
    real, check = not dice[0].by_app, plan.kind == "cool" or plan.purpose == DODGE
    roll = OpenRoll(
        actor, plan, dice, aimed, resistance, backfire=backfire, real=real, unrolled=unrolled, is_check=check
    )
    if psionic := is_psionic(person, plan):
        roll = psionic_actions.prepare(move, roll, called.resisted)
    if called.resisted and not roll.resistance:
        raise Refusal("Nothing resists this, so “vs” has no place here.")
    waiting.push(move, roll)
    if not (plan.purpose or check):
        remember(move, person.group, declared)
    if move.is_heard:
        resisted = f", resisted with {_told(roll.resistance, against)}" if roll.resistance else ""
        move.say(f"{person.name} rolls{f' {plan.name}:' if plan.name else ''} {_told(dice, pool)}{resisted}", "roll")
    if called.fumble is not None:
        call_fumble(move, called.fumble)
    if psionic:
        psionic_actions.charge(move, roll)


def _told(dice: Sequence[RolledDie], pool: Sequence[PoolDie]) -> str:
    """Where only some faces were called, nobody said which dice showed them."""
    if len(dice) >= len(pool):
        return faces_text(dice)
    return f"{' and '.join([str(die.face) for die in dice])} on {dice_text(die.sides for die in pool)}"


def roll_to_dodge(move: GoreMove, called: CalledRoll = _BY_THE_APP) -> None:
    step = waiting.take(move, Evasion)
    person = move.member(step.member)
    if called.faces or dodging.is_able(move.state, person):
        open_roll(move, step.member, dodging.plan_for(step), (), called)
    else:
        move.say(f"{person.name} is no longer in any state to dodge")


def call_fumble(move: GoreMove, face: int) -> None:
    roll = waiting.expect(move.state, OpenRoll)
    if not outcome.read(move.state, roll).fumble:
        raise Refusal(f"This is no fumble, so f{face} has no use.")
    waiting.change(move, replace(roll, fumble_face=checked_face(face, len(TABLES.fumbles))))


def close_roll(move: GoreMove, *, damage_follows: bool = False) -> None:
    """The result stands: any fumble, the actor's own damage, and on top the targets'.

    After a real roll all that damage waits to be called. So does the targets' if `damage_follows`.
    """
    state = move.state
    roll = waiting.expect(state, OpenRoll)
    if roll.due:
        raise Refusal(f"{roll.due[0].label} d{roll.due[0].sides} has yet to be rolled.")
    person = state.members[roll.actor]
    reading = outcome.read(state, roll)
    targets = targets_hit(state, roll, reading)
    kind = outcome.self_damage(state, roll, reading)
    own_harm = {f"the {reading.colour} cell": kind} if kind else {}
    waiting.pop(move)
    if move.is_heard:
        _tell_result(move, roll, reading, missed=roll.plan.kind == "attack" and not targets)
    if not roll.is_check:
        hit = tuple([target.member for target in targets]) or roll.aimed[: roll.plan.targets]
        mark_acted(move, person, targets=hit if roll.plan.kind == "attack" else None)
    if reading.fumble:
        roll = replace(roll, fumble_face=roll.fumble_face or fumble_die(move))
        own_harm |= suffer_fumble(move, person, roll.fumble_face)
    if not roll.is_check:
        set_latest_roll(move, ClosedRoll(roll, targets))
    under = move.state.scene.waiting
    if roll.plan.purpose == DODGE:
        dodging.conclude(move, roll.actor, dodged=reading.success)
        return
    if hits_twice(state, roll, reading, targets):
        move.say("With nobody else to hit, each takes two damage rolls")
        damage_rolls.strike(move, roll.actor, targets, roll.plan.damage, roll.plan.blast, due=True)
    damage_rolls.strike(move, roll.actor, targets, roll.plan.damage, roll.plan.blast, due=roll.real or damage_follows)
    if own_harm and person.status != "dead":
        dealt = move.state.scene.waiting[len(under) :]
        waiting.set_steps(move, under)
        for cause, harm in own_harm.items():
            damage_rolls.strike(move, "", [Target(roll.actor)], harm, cause=cause, due=roll.real)
        waiting.push(move, *dealt)
    if is_psionic(person, roll.plan):
        psionic_actions.conclude(move, roll, reading)


def _tell_result(move: GoreMove, roll: OpenRoll, reading: outcome.Reading, *, missed: bool) -> None:
    with move.happening(
        "roll", roll.actor, reading.result, roll.plan.kind, reading.column, detail=roll, merit=reading.merit
    ):
        move.say(f"{move.member(roll.actor).name}: {reading}{', nobody is hit' * missed}", "roll")
    move.show_roll(roll.actor, reading.headline)


def _check_able(move: GoreMove, person: GoreMember, plan: Plan) -> None:
    state = move.state
    if person.status != "standing" and person.id not in state.scene.just_fallen:
        move.forbid(f"{person.name} is in no state to act.")
    traits.require_present(move, person)
    if state.scene.kind and person.group not in state.scene.combatants and not plan.purpose:
        move.forbid(f"{person.name} is not on {state.scene.title}.")
    if plan.force == "strength" and not traits.powers_of(person.stats).strength:
        raise Refusal(f"{person.name} has no Super Strength.")
    if plan.force == "energy" and not traits.powers_of(person.stats).energy:
        raise Refusal(f"{person.name} has no Energy Projection.")
    if plan.kind == "attack" and plan.force == "body" and person.conditions and has_condition(person, traits.RELOAD):
        move.warn(f"{person.name} has not reloaded: that weapon is still out of action.")
