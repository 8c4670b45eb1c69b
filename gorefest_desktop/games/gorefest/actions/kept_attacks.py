"""What a combatant remembers of each kind of action, the attacks it keeps by name, and what it would do next."""

from collections.abc import Iterable

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import is_embattled
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import habit_of, is_same_action, remember, set_habit
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import ActionKind, Plan
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace


def usual_plan(state: State, person: GoreMember) -> Plan:
    """With anyone to fight, its latest attack. Otherwise the latest other thing that it did."""
    if is_embattled(state, person):
        return plan_of_kind(state, person, "attack")
    peaceful = (plan.kind for plan in habit_of(state, person.group).plans if plan.kind not in ("attack", "cool"))
    return plan_of_kind(state, person, next(peaceful, "simple"))


def plan_of_kind(state: State, person: GoreMember, kind: ActionKind) -> Plan:
    known = (*habit_of(state, person.group).plans, *person.stats.attacks)
    fresh = Plan(kind=kind, difficulty="routine") if kind in ("simple", "cool") else Plan(kind=kind)
    same_kind = (handed_to(state, person, plan) for plan in known if plan.kind == kind)
    latest = next(same_kind, fresh)
    if _is_possible(person, latest):
        return latest
    unpowered = replace(latest, name="", force="body", skill="")
    return next((plan for plan in same_kind if _is_possible(person, plan)), unpowered)


def handed_to(state: State, person: GoreMember, plan: Plan) -> Plan:
    """A group's plan as this member makes it: with their own weapon, if it names another member's."""
    if not plan.name or any(is_same_action(each, plan) for each in person.stats.attacks):
        return plan
    kept = (each for member in state.members_of(person.group) for each in member.stats.attacks)
    borrowed = next((each for each in kept if is_same_action(each, plan)), None)
    if borrowed is None:
        return plan
    own = next((each for each in person.stats.attacks if each.kind == plan.kind), Plan(kind=plan.kind))
    # Between weapons that differ only in name, what the GM changed for the group still holds.
    return replace(plan, name=own.name) if own == replace(borrowed, name=own.name) else as_last_made(state, person, own)


def as_last_made(state: State, person: GoreMember, kept: Plan) -> Plan:
    """A kept attack, with whatever was changed the last time in this scene."""
    made = (plan for plan in habit_of(state, person.group).plans if is_same_action(plan, kept))
    return next(made, kept)


def _is_possible(person: GoreMember, plan: Plan) -> bool:
    """Not if it needs a power that has lapsed."""
    return plan.force not in ("energy", "strength") or bool(getattr(traits.powers_of(person.stats), plan.force))


def forget_changes(move: GoreMove) -> None:
    """As a scene ends: a difficulty or a number of targets that was set on a kept attack was for that scene."""
    state = move.state
    for group in state.scene.combatants:
        habit = habit_of(state, group)
        if habit.plans and not state.fights_elsewhere(group):
            kept = {(each.kind, each.name): each for person in state.members_of(group) for each in person.stats.attacks}
            plans = tuple(kept.get((each.kind, each.name), each) for each in habit.plans)
            set_habit(move, group, replace(habit, plans=plans))


def keep_attack(move: GoreMove, combatant_id: str, plan: Plan) -> None:
    """Keep a named attack for every member, in place of one of that name."""
    plan = replace(plan, name=checked_name(plan.name))
    forget_attack(move, combatant_id, plan.name)
    for person in move.state.members_of(combatant_id):
        move.set_stats(person.id, replace(move.stats(person.id), attacks=(*person.stats.attacks, plan)))
    remember(move, combatant_id, plan)
    move.label = f"keep the attack {plan.name}"


def checked_attacks(plans: Iterable[Plan]) -> tuple[Plan, ...]:
    """For an editor: attacks are told apart by name."""
    named: dict[str, Plan] = {}
    for plan in plans:
        if not plan.name.strip():
            raise Refusal("Each attack needs a name.")
        if (name := checked_name(plan.name)) in named:
            raise Refusal(f"Two attacks are called {name}.")
        named[name] = replace(plan, name=name)
    return tuple(named.values())


def forget_attack(move: GoreMove, combatant_id: str, name: str) -> None:
    move.label = f"forget the attack {name}"
    for person in move.state.members_of(combatant_id):
        move.set_stats(
            person.id,
            replace(move.stats(person.id), attacks=tuple(each for each in person.stats.attacks if each.name != name)),
        )
    habit = habit_of(move.state, combatant_id)
    set_habit(move, combatant_id, replace(habit, plans=tuple(plan for plan in habit.plans if plan.name != name)))
    if habit.plans and habit.plans[0].name == name:
        remember(move, combatant_id, replace(habit.plans[0], name=""))
