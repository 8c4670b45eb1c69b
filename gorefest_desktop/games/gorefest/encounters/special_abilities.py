"""Rolling special abilities into slots."""

from collections.abc import Iterable, Sequence

from msgspec.structs import asdict

from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.games.gorefest.core.traits import TOP_DURABILITY, TOP_ENERGY
from gorefest_desktop.games.gorefest.core.validation import MAX_POWER
from gorefest_desktop.games.gorefest.model.stats import NPC_ABILITIES, Ability, DamageKind, Powers
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.structs import replace

POINTS_PER_SLOT = 2
_VULNERABLE_ON_D6: tuple[DamageKind, ...] = ("explosive", "explosive", "lethal", "lethal", "non-lethal", "non-lethal")
_TOP_POWER = {"durability": TOP_DURABILITY, "energy": TOP_ENERGY}


def slots_used(abilities: Iterable[Ability]) -> int:
    return sum(ability.slots for ability in abilities)


def power_points(abilities: Iterable[Ability]) -> int:
    return sum(POINTS_PER_SLOT * each.level for each in abilities if each.id == "extra-normal-powers")


def roll_abilities(
    dice: DiceSource, slots: int, start: Sequence[Ability] = (), *, fixed: bool = False
) -> tuple[Ability, ...]:
    """Roll on from `start` until `slots` are filled. With `fixed`, those in `start` keep their levels."""
    held = {ability.id: ability for ability in start}
    closed = set(held) if fixed else set()

    def top_level(ability: Ability) -> int:
        return ability.level if ability.id in closed else TABLES.abilities[ability.id].top_level

    def room_left() -> bool:
        return any(each not in held or held[each].level < top_level(held[each]) for each in NPC_ABILITIES)

    while slots_used(held.values()) < slots and room_left():
        rolled = NPC_ABILITIES[(dice.roll(20) - 1) % len(NPC_ABILITIES)]
        if rolled not in held:
            vulnerable = pick(dice, _VULNERABLE_ON_D6) if rolled == "damage-immunity" else None
            held[rolled] = Ability(rolled, vulnerable=vulnerable)
        elif held[rolled].level < top_level(held[rolled]):
            held[rolled] = replace(held[rolled], level=held[rolled].level + 1)
    return tuple(held.values())


def roll_powers(dice: DiceSource, points: int, start: Powers | None = None) -> Powers:
    """Spend at random whatever `start` leaves of `points`."""
    levels = asdict(start or Powers())
    for _ in range(points - sum(levels.values())):
        levels[pick(dice, [name for name, level in levels.items() if level < _TOP_POWER.get(name, MAX_POWER)])] += 1
    return Powers(**levels)
