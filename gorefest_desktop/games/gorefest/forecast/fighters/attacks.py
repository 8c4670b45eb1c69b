"""The attacks that someone has, and which of them they make."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import prod

from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.dice.source import pick
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.damage.bounty_table import is_immune
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_dice
from gorefest_desktop.games.gorefest.forecast.fighters.habits import CROWD, Declaration, Habits
from gorefest_desktop.games.gorefest.forecast.fighters.roster import Fighter
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import AbilityDie, Column, Plan, Stats
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.psionics.psionic_rules import ROLLED_POWERS, damage_kinds, power_plan
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool
from gorefest_desktop.games.gorefest.resolution.action_table import TOP_RESULT
from gorefest_desktop.games.gorefest.resolution.plans import in_effect
from gorefest_desktop.games.gorefest.resolution.targets import candidates, placed
from gorefest_desktop.structs import replace

_AIMING: tuple[AbilityDie, ...] = ("agility", "perception")
_AIMING_PARTS = ("eye", "hand", "arm")
_USUAL_RESISTANCE = 5
_MOST_WEIGHED = 30  # enemies; more change no choice
_MOST_HP_WEIGHED = 60
_AGAINST_IMMUNITY = 0.2


def is_thrown(plan: Plan) -> bool:
    return plan.force == "body" and plan.damage == "explosive"


def arsenal(stats: Stats, fighter: Fighter) -> tuple[Plan, ...]:
    """Their kept attacks, their powers, and a plain attack if they keep no weapon. In an order of its own."""
    last = {plan.name: plan for plan in fighter.remembered if plan.kind == "attack"}
    kept = [last.get(plan.name, plan) for plan in stats.attacks if plan.kind == "attack"]
    kept = [plan for plan in kept if _has_the_power(stats, plan)]
    forces = {plan.force for plan in kept}
    plain = _plain(stats, fighter.habits.targets)
    others = [replace(plain, force=force) for force in ("strength", "energy") if force not in forces]
    others += (replace(plan, targets=plain.targets) for plan in _psionic_attacks(stats) if "psionic" not in forces)
    if "body" not in forces:
        again = last.get("") if not stats.character else None
        others.append(again if again and again.force == "body" else plain)
    found = [*kept, *(plan for plan in others if _has_the_power(stats, plan))]
    return tuple(sorted(found, key=repr) if len(found) > 1 else found)


def choose_attack(
    move: GoreMove, person: GoreMember, fighter: Fighter, plans: Sequence[Plan], aimed: Sequence[str], thrown: int
) -> Plan | None:
    """From their `arsenal`, if they can pay for any. `thrown` counts the explosives used in this fight."""
    habits = fighter.habits
    if len(plans) == 1 and not habits.declared and plans[0].force != "psionic":
        return _as_set(plans[0], habits)
    state = move.state
    enemies = candidates(state, person.id, aimed, _MOST_WEIGHED if len(plans) > 1 else CROWD)
    crowd = len(enemies) >= CROWD
    alike = [each for each in habits.declared if each.at_a_crowd == crowd]
    # What they did to a crowd will do for a few, but not the other way about.
    if habits.own_attacks and (
        made := _repeatable(person, fighter, plans, alike or (() if crowd else habits.declared))
    ):
        return _as_set(pick(move.dice, made), habits)
    if habits.declared:
        model = pick(move.dice, alike or habits.declared)
        plans = [_after(model, plan, with_targets=model.at_a_crowd or not crowd) for plan in plans]
    plans = [plan for plan in (_as_set(each, habits) for each in plans) if _affords(person, fighter, plan)]
    if thrown >= habits.explosives and any(plan.force == "body" and not is_thrown(plan) for plan in plans):
        plans = [plan for plan in plans if not is_thrown(plan)]
    if person.conditions and has_condition(person, traits.RELOAD):
        plans = [plan for plan in plans if plan.force != "body"] or plans
    if len(plans) < 2:
        return plans[0] if plans else None
    target = state.members[enemies[0]].stats
    return max(plans, key=lambda plan: _worth(state, person, plan, target, len(enemies)))


def _plain(stats: Stats, targets: int) -> Plan:
    if stats.character is None:
        return Plan(targets=targets)
    aim = max(_AIMING, key=lambda which: traits.ability_dice(stats, which))
    parts = sorted(part.die for part in stats.character.cybernetics if part.kind in _AIMING_PARTS)
    return Plan(abilities=(aim,), extra=tuple(parts[-1:]), targets=targets)


def _psionic_attacks(stats: Stats) -> Iterator[Plan]:
    for power in ROLLED_POWERS if stats.psyche else ():
        for kind in damage_kinds(stats.psyche, power) if stats.psyche else ():
            yield replace(power_plan(power, "challenging", kind), name="")


def _has_the_power(stats: Stats, plan: Plan) -> bool:
    if plan.force == "body":
        return True
    if stats.astral or plan.force == "talent":
        return False
    if plan.force != "psionic":
        return bool(getattr(traits.powers_of(stats), plan.force))
    able = (each for each in _psionic_attacks(stats) if plan.purpose in ("", each.purpose))
    return any(each.damage == plan.damage for each in able) and (plan.damage != "explosive" or plan.blast == "small")


def _affords(person: GoreMember, fighter: Fighter, plan: Plan) -> bool:
    """Whatever any resistance rolls."""
    if plan.force != "psionic":
        return True
    column = action_table.column_of(person, plan, TOP_RESULT if plan.resistance else None)
    return psionic_actions.price(person, plan, column) <= fighter.spare(person.stats)


def _repeatable(
    person: GoreMember, fighter: Fighter, plans: Sequence[Plan], declared: Sequence[Declaration]
) -> list[Plan]:
    """Those of their own past attacks that they could make now. One who has powers uses them, if they ever have."""
    stats, kept = person.stats, {plan.name for plan in plans}
    made = [
        each.plan
        for each in declared
        if (each.plan.name in kept or not each.plan.name or each.plan.purpose)
        and _has_the_power(stats, each.plan)
        and _affords(person, fighter, each.plan)
    ]
    return (stats.form and [plan for plan in made if plan.force in ("strength", "energy")]) or made


def _after(model: Declaration, plan: Plan, *, with_targets: bool) -> Plan:
    """Declared as another attack was. What the table leaves as kept stays as kept."""
    made = model.plan
    if with_targets and made.damage != "explosive" and not (plan.name and model.usual_targets):
        plan = replace(plan, targets=made.targets)
    if model.usual_difficulty:
        return plan
    return replace(plan, difficulty=made.difficulty, range=made.range, cover=made.cover, resistance=made.resistance)


def _as_set(plan: Plan, habits: Habits) -> Plan:
    if habits.set_targets or habits.set_difficulty:
        difficulty = habits.set_difficulty or plan.difficulty
        return replace(plan, targets=habits.set_targets or plan.targets, difficulty=difficulty)
    return plan


def _worth(state: State, person: GoreMember, plan: Plan, target: Stats, enemies: int) -> float:
    plan = in_effect(person.stats, plan)
    pool = tuple([die.sides for die in action_pool(state, person, plan)])
    column = action_table.column_of(person, plan, _USUAL_RESISTANCE if plan.resistance else None)
    most = traits.capped(target, min(target.hp, _MOST_HP_WEIGHED))
    harm = _expected_harm(state.own.house, pool, column, plan, enemies, most)
    return harm * _AGAINST_IMMUNITY if target.sp and is_immune(target, plan.damage) else harm


@lru_cache(maxsize=8192)
def _expected_harm(
    house: HouseRules, pool: tuple[int, ...], column: Column, plan: Plan, enemies: int, most: int
) -> float:
    """Roughly, counting no more than `most` HP a hit."""
    harm = [0.0]  # by the number hit
    for target in placed(plan, [""] * enemies):
        number, sides = damage_dice(house, plan.damage, plan.blast, target.ring)
        harm.append(harm[-1] + _mean_up_to(number, sides, most))
    return sum(
        chance * harm[min(enemies, action_table.suggested_hits(house, percent, plan.targets))]
        for percent, chance in _percentages(pool, column)
    )


@lru_cache(maxsize=1024)
def _mean_up_to(number: int, sides: int, most: int) -> float:
    return sum(min(number * face, most) for face in range(1, sides + 1)) / sides


@lru_cache(maxsize=256)
def _percentages(pool: tuple[int, ...], column: Column) -> list[tuple[int, float]]:
    at_most = [prod(min(1, result / sides) for sides in pool) for result in range(max(pool, default=0) + 1)]
    return [
        (action_table.cell(column, result).percent, at_most[result] - at_most[result - 1])
        for result in range(1, len(at_most))
    ]
