"""Fang's tables, validated on load, and the values read straight from them."""

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.fang.state import (
    ATTRIBUTES,
    DIFFICULTIES,
    Attribute,
    Court,
    Difficulty,
    HouseRules,
    Kind,
    Pace,
    Scale,
    Stats,
)


class ScaleRow(Struct, frozen=True):
    title: str
    dice: int


class PaceRow(Struct, frozen=True):
    times: int
    stamina: Difficulty
    every: int  # rounds between Stamina checks
    halved: bool = False


class Tables(Struct, frozen=True):
    complex: int
    execution_margin: int
    most_absorbing_strength: int
    metres_per_die: int
    fire_dice: int
    drowning_dice: int
    skills: dict[Attribute, tuple[str, ...]]
    opposed_by: dict[str, str]
    scales: dict[Scale, ScaleRow]
    paces: dict[Pace, PaceRow]
    kinds: dict[Kind, str]
    courts: dict[Court, str]


TABLES = load_table("fang/tables.toml", Tables)
SKILLS = {skill: attribute for attribute, skills in TABLES.skills.items() for skill in skills}
WEAPON_SKILLS = ("Melee", "Brawl", "Grapple", "Firearms", "Throw", "Gunnery")
DEFENCES = ("Dodge", "Melee", "Grapple", "Piloting")

_ATTRIBUTE_OF = {name.casefold(): attribute for name, attribute in SKILLS.items()} | {each: each for each in ATTRIBUTES}


def attribute_of(skill: str) -> Attribute | None:
    return _ATTRIBUTE_OF.get(skill.casefold())


def opposing_skill(skill: str) -> str:
    return TABLES.opposed_by.get(skill, skill if attribute_of(skill) else "Willpower")


def pool(stats: Stats, skill: str) -> int:
    """Attribute + skill. A skill or power that the game does not list has no attribute: its dice stand alone."""
    attribute = attribute_of(skill)
    base: int = getattr(stats, attribute) if attribute else 0
    vehicle = {"piloting": stats.maneuverability, "gunnery": stats.fire_control}.get(skill.casefold(), 0)
    return base + rating_of(stats.skills, skill) + vehicle


def academics_bonus(stats: Stats, skill: str) -> int:
    """The dice placed in Academics, which can help any other skill."""
    return 0 if skill.casefold() == "academics" else rating_of(stats.skills, "Academics")


def squares(stats: Stats, pace: Pace) -> int:
    """In a round."""
    row = TABLES.paces[pace]
    return stats.move * row.times // (1 + row.halved)


def absorbing_dice(stats: Stats) -> int:
    return min(stats.strength, TABLES.most_absorbing_strength) + stats.armour


def larger_by(first: Stats, second: Stats) -> int:
    """The scale dice between them if `first` is the larger, else 0."""
    return max(0, TABLES.scales[first.scale].dice - TABLES.scales[second.scale].dice)


def difficulty(house: HouseRules, rating: Difficulty, harder: int = 0) -> int:
    rating = DIFFICULTIES[min(DIFFICULTIES.index(rating) + harder, len(DIFFICULTIES) - 1)]
    number: int = TABLES.complex if rating == "complex" else getattr(house, rating)
    return number
