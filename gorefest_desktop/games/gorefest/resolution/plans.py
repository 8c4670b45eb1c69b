"""What follows from the way an action is declared."""

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.stats import AbilityDie, BlastSize, DamageKind, Force, Plan, Stats
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.structs import replace


def with_skill(plan: Plan, force: Force, skill: str | None) -> Plan:
    """A simple action rolls one die, so the skill takes the ability's place."""
    return replace(plan, force=force, skill=skill, abilities=() if is_simple(plan) else plan.abilities)


def with_ability(plan: Plan, ability: AbilityDie | None) -> Plan:
    """In place of the ability that it had, in every kind of action."""
    force = "body" if ability and is_simple(plan) else plan.force
    return replace(plan, force=force, abilities=(ability,) if ability else ())


def hindered(before: Plan, plan: Plan) -> Plan:
    """`plan` is `before` with another range, cover or resistance. The first takes over from the default difficulty."""
    hindrances = any((plan.range, plan.cover, plan.resistance))
    if hindrances and not any((before.range, before.cover, before.resistance)):
        return replace(plan, difficulty=None) if plan.difficulty == Plan().difficulty else plan
    return plan if hindrances or plan.difficulty else replace(plan, difficulty=Plan().difficulty)


def damage_of(stats: Stats, plan: Plan) -> tuple[DamageKind, BlastSize]:
    """As declared, except that Energy Projection's level sets its own."""
    energy = traits.powers_of(stats).energy if plan.force == "energy" else 0
    return traits.energy_damage(energy) if energy else (plan.damage, plan.blast)


def in_effect(stats: Stats, plan: Plan) -> Plan:
    """With what is derived filled in: a power's damage, and how many an explosion catches. Never remembered."""
    if plan.force == "energy":
        kind, blast = damage_of(stats, plan)
        plan = replace(plan, damage=kind, blast=blast)
    if is_explosion(plan):
        plan = replace(plan, targets=sum(ring.catches for ring in TABLES.explosions[plan.blast]))
    return plan


def is_explosion(plan: Plan) -> bool:
    return plan.damage == "explosive" and plan.kind == "attack"
