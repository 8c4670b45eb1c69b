"""What follows from the way an action is declared."""

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.stats import BlastSize, DamageKind, Plan, Stats
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.structs import replace


def revised(before: Plan, plan: Plan) -> Plan:
    """`plan` is `before` with one change, which can imply others."""
    if is_simple(plan):
        # One die only: the ability just pressed, or the skill once one is picked.
        pressed = tuple(each for each in plan.abilities if each not in before.abilities)
        abilities = () if (plan.force, plan.skill) != (before.force, before.skill) else pressed or plan.abilities[:1]
        difficulty = plan.difficulty if is_simple(before) else "routine"
        return replace(plan, abilities=abilities, difficulty=difficulty, range=None, cover=None, resistance=None)
    if any((plan.range, plan.cover, plan.resistance)) and not any((before.range, before.cover, before.resistance)):
        # The first range, cover or resistance takes over from a difficulty that was only the default.
        return replace(plan, difficulty=None) if plan.difficulty == Plan().difficulty else plan
    return plan


def damage_of(stats: Stats, plan: Plan) -> tuple[DamageKind, BlastSize]:
    """As declared, except that Energy Projection's level sets its own."""
    energy = traits.powers_of(stats).energy if plan.force == "energy" else 0
    return traits.energy_damage(energy) if energy else (plan.damage, plan.blast)
