"""Effective dice, prices and caps: the one place where class, abilities, powers and conditions add up."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.character import Character, ClassId
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import (
    BLAST_SIZES,
    Ability,
    AbilityDie,
    AbilityId,
    BlastSize,
    DamageKind,
    Powers,
    Skill,
    Stats,
)
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES

DAMAGE_CAP = 5
POWER_DIE = 20  # one for each level of Super Strength, Speed or Agility
ENERGY_DIE = 12
TOP_ENERGY = 6
TOP_DURABILITY = 16  # the app's limit: each level doubles HP
FOOTING = "footing"  # tags of the conditions that fumbles set
RELOAD = "reload"

_CLASS_ABILITIES: dict[ClassId | None, dict[AbilityId, Ability]] = {
    None: {},
    **{key: {each.id: each for each in rules.abilities} for key, rules in TABLES.classes.items()},
}


def class_skills(character: Character) -> tuple[Skill, ...]:
    rules = TABLES.classes[character.class_id]
    return (character.versatile and rules.versatile_skills) or rules.skills


def abilities_of(stats: Stats) -> tuple[Ability, ...]:
    class_id = stats.class_id
    return stats.abilities + TABLES.classes[class_id].abilities if class_id else stats.abilities


def ability(stats: Stats, ability_id: AbilityId) -> Ability | None:
    for each in stats.abilities:
        if each.id == ability_id:
            return each
    return _CLASS_ABILITIES[stats.character.class_id if stats.character else stats.npc_class].get(ability_id)


def holder(state: State, member_id: str, ability_id: AbilityId) -> GoreMember:
    """The member, who is refused without the ability."""
    person = state.members[member_id]
    if not ability(person.stats, ability_id):
        raise Refusal(f"{person.name} does not have {TABLES.abilities[ability_id].title}.")
    return person


def user(move: GoreMove, member_id: str, ability_id: AbilityId) -> GoreMember:
    """A holder who is about to use the ability, which the dead and the absent do not."""
    person = holder(move.state, member_id, ability_id)
    if person.status == "dead" and person.id not in move.state.scene.just_fallen:
        move.forbid(f"{person.name} is dead.")
    if person.status == "knocked-out" and person.id not in move.state.scene.just_fallen:
        move.forbid(f"{person.name} is out cold.")
    require_present(move, person)
    return person


def require_present(move: GoreMove, person: GoreMember) -> None:
    if move.state.combatants[person.group].absent:
        move.forbid(f"{person.name} is not at the table.")


def is_in_play(state: State, person: GoreMember) -> bool:
    """Alive and awake, or fallen on this very count, and played by someone at the table."""
    alive = person.status not in ("dead", "knocked-out") or person.id in state.scene.just_fallen
    return alive and not state.combatants[person.group].absent


def level(stats: Stats, ability_id: AbilityId) -> int:
    """0 for an ability they lack."""
    found = ability(stats, ability_id)
    return found.level if found else 0


def powers_of(stats: Stats) -> Powers:
    return stats.powers if stats.form is None else stats.form


def ability_dice(stats: Stats, which: AbilityDie) -> tuple[int, ...]:
    powers = powers_of(stats)
    boost = powers.agility if which == "agility" else powers.speed if which == "speed" else 0
    return (POWER_DIE,) * boost or (getattr(stats, which),)


def usable_skills(stats: Stats) -> list[Skill]:
    """The usual one first."""
    holding = ("always", "unmasked" if stats.form is None else "masked", "on-job" if stats.on_job else "")
    return [skill for skill in stats.skills if skill.when in holding]


def damage_cap(stats: Stats) -> int | None:
    return DAMAGE_CAP if powers_of(stats).durability else None


def capped(stats: Stats, amount: int) -> int:
    return DAMAGE_CAP if amount > DAMAGE_CAP and powers_of(stats).durability else amount


def hp_factor(powers: Powers) -> int:
    return 1 << max(0, powers.durability - 1)


def energy_damage(energy: int) -> tuple[DamageKind, BlastSize]:
    """What Energy Projection deals at a level of 1 or more. The size matters only to explosions."""
    if energy <= 2:
        return ("non-lethal" if energy == 1 else "lethal"), "small"
    return "explosive", BLAST_SIZES[min(energy, TOP_ENERGY) - 3]


def ghosting_price(stats: Stats) -> int:
    return PRICES.ghosting[level(stats, "ghosting") > 1]


def real_self(state: State, member_id: str) -> GoreMember:
    """An astral body's owner, who keeps the psionic powers and award dice; anyone else is themselves."""
    person = state.members[member_id]
    return state.members.get(person.stats.body, person)
