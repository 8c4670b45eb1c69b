"""Which attack someone makes, and which powers a Mask takes."""

from collections import Counter
from itertools import cycle, islice

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.stats import AbilityDie, Column, Plan, Powers, Stats
from gorefest_desktop.structs import replace

_AIMING: tuple[AbilityDie, ...] = ("agility", "perception")
_POWER_ORDER = ("durability", "durability", "speed", "speed", "speed")
_MOST_LEVELS = 20


def kept_attack(stats: Stats) -> Plan | None:
    """The first that costs no SP and needs no power."""
    return next((plan for plan in stats.attacks if plan.kind == "attack" and plan.force == "body"), None)


def best_attack(stats: Stats, difficulty: Column, targets: int) -> Plan:
    powers = traits.powers_of(stats)
    aim = max(_AIMING, key=lambda which: traits.ability_dice(stats, which))
    if stats.astral:
        plan = Plan()
    elif powers.energy > 2 or (powers.energy == 2 and not powers.strength):
        plan = Plan(force="energy", abilities=(aim,))
    elif powers.strength:
        plan = Plan(force="strength", abilities=(aim,))
    else:
        plan = kept_attack(stats) or Plan(abilities=(aim,))
    return replace(plan, difficulty=difficulty, targets=targets)


def best_form(stats: Stats, budget: int) -> Powers:
    for loadout in stats.loadouts:
        if 0 < loadout.powers.total <= budget:
            return loadout.powers
    return Powers(**Counter(islice(cycle(_POWER_ORDER), min(budget, _MOST_LEVELS))))
