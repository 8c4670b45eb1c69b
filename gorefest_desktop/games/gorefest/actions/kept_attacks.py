"""The attacks that a combatant keeps by name, and the one it would make next."""

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import habit_of, set_habit
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace


def usual_plan(state: State, person: GoreMember) -> Plan:
    """What this combatant did last, less whatever it can no longer do."""
    habit = state.own.habits.get(person.group)
    plan = habit.plan if habit else Plan()
    if plan == Plan() and person.stats.attacks:
        plan = person.stats.attacks[0]
    powers = traits.powers_of(person.stats)
    if (plan.force == "energy" and not powers.energy) or (plan.force == "strength" and not powers.strength):
        return Plan(difficulty=plan.difficulty)
    return plan


def keep_attack(move: GoreMove, combatant_id: str, plan: Plan) -> None:
    """Keep a named attack for every member, in place of one of that name."""
    plan = replace(plan, name=checked_name(plan.name))
    forget_attack(move, combatant_id, plan.name)
    for person in move.state.members_of(combatant_id):
        move.set_stats(person.id, replace(move.stats(person.id), attacks=(*person.stats.attacks, plan)))
    set_habit(move, combatant_id, replace(habit_of(move.state, combatant_id), plan=plan))
    move.label = f"keep the attack {plan.name}"


def forget_attack(move: GoreMove, combatant_id: str, name: str) -> None:
    move.label = f"forget the attack {name}"
    for person in move.state.members_of(combatant_id):
        move.set_stats(
            person.id,
            replace(move.stats(person.id), attacks=tuple(each for each in person.stats.attacks if each.name != name)),
        )
    if (plan := habit_of(move.state, combatant_id).plan).name == name:
        set_habit(move, combatant_id, replace(habit_of(move.state, combatant_id), plan=replace(plan, name="")))
