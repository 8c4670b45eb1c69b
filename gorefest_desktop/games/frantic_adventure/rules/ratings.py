"""The number that a roll needs, after wounds, fear, weapons and special skills."""

from gorefest_desktop.games.frantic_adventure.state import Deed, FranticMember, State, Stats, Weapon
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, find_weapon

SHAKEN = -2
INCHES_PER_BEND_ROLL = 6

_ATTRIBUTES = {
    "punch": "fists",
    "shoot": "gats",
    "bend": "stunts",
    "fear": "guts",
    "grip": "guts",
    "hypnotise": "smarts",
}


def attribute_of(deed: Deed) -> str:
    return _ATTRIBUTES.get(deed.kind, deed.attribute)


def rating(stats: Stats, attribute: str, opponent: FranticMember | None = None) -> int:
    """With everything that applies without the GM's say-so."""
    total = stats.left(attribute) + SHAKEN * stats.shaken
    if stats.drunk:
        total += sum(SKILLS[each].bonus.get(attribute, 0) for each in stats.skills if SKILLS[each].when == "drunk")
    if opponent:
        total += sum(SKILLS[each].against.get(attribute, 0) for each in opponent.stats.skills)
    return total


def optional_bonuses(stats: Stats, attribute: str) -> dict[str, int]:
    """The special skills that the GM may tick for a roll, by name."""
    bonuses = {knack.name: knack.bonus for knack in stats.knacks if knack.attribute == attribute}
    for skill_id in stats.skills:
        skill = SKILLS[skill_id]
        if skill.when == "ticked" and attribute in skill.bonus and not (skill.uses and not uses_left(stats, skill_id)):
            bonuses[skill.name] = skill.bonus[attribute]
    return bonuses


def uses_left(stats: Stats, skill_id: str) -> int:
    return SKILLS[skill_id].uses - stats.used.count(skill_id) if skill_id in stats.skills else 0


def shooting_modifier(stats: Stats, weapon: Weapon) -> int:
    """The weapon's own, and what the shooter's skills add with it."""
    skills = (SKILLS[each] for each in stats.skills if weapon.automatic)
    return weapon.modifier + sum(each.bonus["gats"] for each in skills if each.when == "automatic")


def needed(state: State, deed: Deed, roller: FranticMember, opponent: FranticMember | None = None) -> int:
    stats, attribute = roller.stats, attribute_of(deed)
    ticked = set(deed.skills) | ({SKILLS["driver"].name} if deed.kind == "bend" else set())
    total = rating(stats, attribute, opponent) + deed.modifier
    total += sum(bonus for name, bonus in optional_bonuses(stats, attribute).items() if name in ticked)
    if deed.kind == "shoot":
        weapon = find_weapon(state.members[deed.actors[0]].stats, deed.weapon)
        total += shooting_modifier(stats, weapon) - deed.hindrances
    return total - (deed.kind == "hypnotise")


def arithmetic(state: State, deed: Deed, roller: FranticMember, opponent: FranticMember | None = None) -> str:
    """How `needed` comes from their rating. Empty if nothing changes it."""
    attribute, shot = attribute_of(deed), deed.kind == "shoot"
    base = roller.stats.left(attribute)
    terms = {
        "weapon": find_weapon(state.members[deed.actors[0]].stats, deed.weapon).modifier if shot else 0,
        "hindered": -deed.hindrances * shot,
        "shaken": SHAKEN * roller.stats.shaken,
        "modifier": deed.modifier,
    }
    terms["skills"] = needed(state, deed, roller, opponent) - base - sum(terms.values())
    told = [f"{name} {value:+}" for name, value in terms.items() if value]
    return ", ".join([f"{attribute.upper()} {base}", *told]) if told else ""


def dice_each(state: State, deed: Deed) -> int:
    """How many dice each roller throws against a rating."""
    if deed.kind == "shoot":
        return find_weapon(state.members[deed.actors[0]].stats, deed.weapon).dice
    if deed.kind == "bend":
        return max(0, deed.speed - deed.safe_speed) // INCHES_PER_BEND_ROLL
    return 1
