"""What the action in hand may come to: its check as things stand, and what its damage would do."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.dice import Distribution
from gorefest_desktop.games.gorefest.actions import kept_attacks
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import acting_member, has_acted, usual_targets
from gorefest_desktop.games.gorefest.core.vitals import astral_body
from gorefest_desktop.games.gorefest.damage.bounties import damage_after
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import DamageKind, Plan
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage, Hit, OpenRoll
from gorefest_desktop.games.gorefest.resolution import action_pool, action_table, outcome, targets
from gorefest_desktop.games.gorefest.resolution.chances import Check


class Prospect(NamedTuple):
    actor: GoreMember
    plan: Plan
    check: Check
    target: GoreMember | None  # the first


def occasion(state: State, selection: Sequence[str]) -> object:
    """A plan that is being edited holds only while this stays the same."""
    actor, order = would_act(state, selection), state.scene.order
    return actor and (actor.id, order.round, order.current, order.interrupts, kept_attacks.usual_plan(state, actor))


def prospect(state: State, selection: Sequence[str], draft: Check | None = None) -> Prospect | None:
    """The open roll; else the next action of whoever acts, as in `draft` if that is theirs, or as usual."""
    if isinstance(roll := waiting.top(state), OpenRoll):
        return of_roll(state, roll)
    actor = would_act(state, selection)
    if actor is None:
        return None
    plan = kept_attacks.usual_plan(state, actor)
    drafter = state.members.get(draft.actor) if draft else None
    if draft and draft.plan and drafter and drafter.group == traits.real_self(state, actor.id).group:
        actor, plan = (drafter if drafter.group == actor.group else actor), draft.plan
    aimed = targets.aim(state, actor, selection)
    target = _target(state, actor.id, aimed or usual_targets(state, actor.group))
    sides = tuple(die.sides for die in action_pool.action_pool(state, actor, plan))
    resistance = tuple(die.sides for die in action_pool.resistance_pool(state, target, plan)) if target else ()
    check = Check.of(traits.real_self(state, actor.id), plan, sides, resistance)
    return Prospect(actor, plan, check, target) if sides else None


def drop_chance(target: GoreMember, kind: DamageKind, rolls: Distribution, answer: Answer = "take") -> Fraction:
    """That one hit takes the target's last HP, after their answer and any cap."""
    amounts = list(rolls)
    least = bisect_left(
        amounts, target.stats.hp, key=lambda rolled: damage_after(target, Hit(target.id, kind, rolled), answer)
    )
    return rolls.at_least(amounts[least]) if least < len(amounts) else Fraction()


def would_act(state: State, selection: Sequence[str]) -> GoreMember | None:
    """In a fight, whoever has the turn. Outside one, the first selected, or on the Astral Plane their double."""
    person = acting_member(state) if whose_turn(state) else state.members[selection[0]] if selection else None
    if person and person.status == "dead" and whose_turn(state) is None:
        return None
    return (astral_body(state, person.id) or person) if person and state.scene.kind else person


def _target(state: State, actor: str, aimed: Sequence[str]) -> GoreMember | None:
    return next((state.members[each] for each in targets.candidates(state, actor, aimed, 1)), None)


def of_roll(state: State, roll: OpenRoll) -> Prospect:
    check = Check(
        tuple(die.sides for die in roll.dice),
        outcome.read(state, roll).column,
        action_table.is_simple(roll.plan),
        faces=tuple(die.face for die in roll.dice),
        luck=roll.luck,
    )
    aimed = [each.member for each in roll.chosen] if roll.chosen else roll.aimed
    return Prospect(state.members[roll.actor], roll.plan, check, _target(state, roll.actor, aimed))


def threatened(state: State, selection: Sequence[str] = ()) -> set[str]:
    match waiting.top(state):
        case OpenRoll() as roll:
            return {target.member for target in targets.targets_hit(state, roll, outcome.read(state, roll))}
        case Damage(hits=hits):
            return {hit.target for hit in hits}
    actor = acting_member(state)
    if actor is None or has_acted(state, actor.group):
        return set()
    plan = kept_attacks.usual_plan(state, actor)
    return set(targets.declared(state, actor, plan, selection)) if plan.kind == "attack" else set()
