"""Opening an action’s roll, and closing it."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import habit_of, mark_acted, set_habit, usual_targets
from gorefest_desktop.games.gorefest.damage import damage_rolls
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, RolledDie
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool, is_psionic, resistance_pool
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.games.gorefest.resolution.fumbles import roll_fumble
from gorefest_desktop.games.gorefest.resolution.open_rolls import faces_text, roll_pool
from gorefest_desktop.games.gorefest.resolution.plans import damage_of
from gorefest_desktop.games.gorefest.resolution.targets import candidates, targets_hit
from gorefest_desktop.structs import replace


def open_roll(move: GoreMove, actor: str, plan: Plan, aimed: Sequence[str] = (), *, at_all: bool = False) -> None:
    """Roll the pool, then any resistance.

    `aimed` defaults to the combatant's last targets. With `at_all`, this once, all of them are declared as targets.
    """
    waiting.require_settled(move)
    state = move.state
    person = state.members[actor]
    if person.status != "standing" and actor not in state.scene.just_fallen:
        move.forbid(f"{person.name} is in no state to act.")
    traits.require_present(move, person)
    if state.scene.kind and person.group not in state.scene.combatants and not plan.purpose:
        move.forbid(f"{person.name} is not on {state.scene.title}.")
    plan = _with_powers(person, plan)
    if plan.kind == "attack" and plan.force == "body" and person.conditions and has_condition(person, traits.RELOAD):
        move.warn(f"{person.name} has not reloaded: that weapon is still out of action.")
    pool = action_pool(state, person, plan)
    if not pool:
        raise Refusal(f"{person.name} has no dice for that. Pick a skill or an ability.")
    declared = replace(plan, targets=len(aimed)) if at_all and len(aimed) > plan.targets else plan
    aimed = tuple(aimed) or usual_targets(state, person.group)
    dice = roll_pool(move, pool)
    resistance: tuple[RolledDie, ...] = ()
    if plan.resistance and not is_simple(plan):
        first = candidates(state, actor, aimed, 1)
        if not first:
            raise Refusal("A resistance roll needs a target. Select who resists.")
        aimed = tuple(dict.fromkeys([*first, *aimed]))
        resistance = roll_pool(move, resistance_pool(state, state.members[first[0]], plan))
    backfire = state.own.house.attacks_backfire and plan.kind == "attack"
    roll = OpenRoll(actor, declared, dice, aimed, resistance, backfire=backfire)
    if psionic := is_psionic(person, plan):
        roll = psionic_actions.prepare(move, roll)
    waiting.push(move, roll)
    if not plan.purpose and plan != habit_of(state, person.group).plan:
        set_habit(move, person.group, replace(habit_of(move.state, person.group), plan=plan))
    against = f", resisted with {faces_text(roll.resistance)}" if roll.resistance else ""
    move.say(f"{person.name} rolls{f' {plan.name}:' if plan.name else ''} {faces_text(dice)}{against}", "roll")
    if psionic:
        psionic_actions.charge(move, roll)


def close_roll(move: GoreMove) -> None:
    """The result stands: roll any fumble, then the targets' damage, then the actor's own."""
    state = move.state
    roll = waiting.expect(state, OpenRoll)
    person = state.members[roll.actor]
    reading = outcome.read(state, roll)
    targets = targets_hit(state, roll, reading)
    kind = outcome.self_damage(state, roll, reading)
    own_harm = {f"the {reading.colour} cell": kind} if kind else {}
    waiting.pop(move)
    missed = ", nobody is hit" if roll.plan.kind == "attack" and not targets else ""
    move.say(f"{person.name}: {reading}{missed}", "roll")
    move.show_roll(roll.actor, reading.headline)
    mark_acted(move, person, targets=tuple([target.member for target in targets]) or roll.aimed[: roll.plan.targets])
    if reading.fumble:
        own_harm |= roll_fumble(move, person)
    hits = damage_rolls.roll_hits(move, roll.actor, targets, roll.plan.damage, roll.plan.blast)
    damage_rolls.hurt_self(move, roll.actor, own_harm)
    damage_rolls.announce(move, roll.actor, hits)
    if is_psionic(person, roll.plan):
        psionic_actions.conclude(move, roll, reading)


def _with_powers(person: GoreMember, plan: Plan) -> Plan:
    if plan.force == "strength" and not traits.powers_of(person.stats).strength:
        raise Refusal(f"{person.name} has no Super Strength.")
    if plan.force != "energy":
        return plan
    if not traits.powers_of(person.stats).energy:
        raise Refusal(f"{person.name} has no Energy Projection.")
    kind, blast = damage_of(person.stats, plan)
    return replace(plan, damage=kind, blast=blast)
