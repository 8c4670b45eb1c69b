"""Which dice an action rolls."""

from functools import lru_cache
from typing import NamedTuple

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import Force, Plan
from gorefest_desktop.games.gorefest.model.tables import group_row
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.wording import dice_text

POOL_CYBERNETICS = ("eye", "hand", "arm", "leg")  # the parts whose die can join a pool


class PoolDie(NamedTuple):
    sides: int
    label: str


def is_psionic(person: GoreMember, plan: Plan) -> bool:
    return person.stats.astral or plan.force in ("psionic", "talent")


def action_pool(state: State, person: GoreMember, plan: Plan) -> list[PoolDie]:
    return pool_with(state, person, plan, _action_dice(state, person))


def pool_with(state: State, person: GoreMember, plan: Plan, action_dice: int) -> list[PoolDie]:
    """Skill dice by the group table, then ability dice, then any extras. A simple action has just one of the two."""
    if is_psionic(person, plan):
        psyche = state.members.get(person.stats.body, person).stats.psyche
        pool = [PoolDie(psyche.die, "Psionics")] * action_dice if psyche else []
    else:
        simple = is_simple(plan)
        abilities = ("cool",) if plan.kind == "cool" else plan.abilities[:1] if simple else plan.abilities
        pool = [] if simple and abilities else _skill_dice(person, plan)
        if action_dice > 1:
            pool += pool[:1] * (action_dice - 1)
        for which in abilities:
            pool += _labelled(traits.ability_dice(person.stats, which), which.title())
    return [*pool, *_labelled(plan.extra, "Extra")] if plan.extra else pool


def resistance_pool(state: State, defender: GoreMember, plan: Plan) -> list[PoolDie]:
    if plan.resistance is None or defender.status in ("helpless", "knocked-out"):
        return []
    if defender.stats.astral:
        psyche = traits.real_self(state, defender.id).stats.psyche
        return [PoolDie(psyche.die, "Psionics")] if psyche else []
    if plan.resistance == "skill" and (skilled := _skill_dice(defender, Plan())):
        return skilled
    which = "agility" if plan.resistance == "skill" else plan.resistance
    return list(_labelled(traits.ability_dice(defender.stats, which), which.title()))


def skill_choices(state: State, person: GoreMember) -> list[tuple[Force, str | None, str]]:
    """What could drive their action: a plan's force and skill, and those in words."""
    psyche = traits.real_self(state, person.id).stats.psyche
    if psyche and person.stats.astral:
        return [("body", "", f"Psionics d{psyche.die}")]
    choices: list[tuple[Force, str | None, str]] = [
        ("body", skill.name if index else "", f"{skill.name} {dice_text(skill.dice)}")
        for index, skill in enumerate(traits.usable_skills(person.stats))
    ]
    powers = traits.powers_of(person.stats)
    if powers.strength:
        choices.append(("strength", "", f"Super Strength {dice_text([traits.POWER_DIE] * powers.strength)}"))
    if powers.energy:
        choices.append(("energy", "", f"Energy Projection d{traits.ENERGY_DIE}"))
    if psyche:
        choices += [("psionic", "", f"Psionics d{psyche.die}"), ("talent", "", f"Wild talent d{psyche.die}")]
    return [*choices, ("body", None, "No skill die")]


def _action_dice(state: State, person: GoreMember) -> int:
    if len(state.combatants[person.group].members) == 1:
        return 1
    order = state.scene.order
    if (turn := order.current_turn) and turn.member == person.id and not order.interrupts:
        return 1  # a turn of their own, and not the group's
    return group_row(len(state.able(person.group))).action_dice


def _skill_dice(person: GoreMember, plan: Plan) -> list[PoolDie]:
    if plan.force == "strength" and (level := traits.powers_of(person.stats).strength):
        return [PoolDie(traits.POWER_DIE, "Super Strength")] * level
    if plan.force == "energy":
        return [PoolDie(traits.ENERGY_DIE, "Energy")]
    skills = traits.usable_skills(person.stats)
    if plan.skill is None or not skills:
        return []
    skill = ([each for each in skills if each.name == plan.skill] or skills)[0]
    return list(_labelled(skill.dice, skill.name))


@lru_cache(maxsize=256)  # a forecast builds the same few pools over and over
def _labelled(dice: tuple[int, ...], label: str) -> tuple[PoolDie, ...]:
    return tuple(PoolDie(sides, label) for sides in dice)
