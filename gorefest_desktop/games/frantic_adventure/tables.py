"""The weapon, wound and special-skill tables."""

from typing import Literal

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.frantic_adventure.state import Stats, Weapon


class Wound(Struct, frozen=True):
    name: str
    most: int  # the highest roll that gives it
    loss: dict[str, int] = {}


class Skill(Struct, frozen=True):
    name: str
    text: str
    bonus: dict[str, int] = {}
    when: Literal["ticked", "drunk", "automatic"] = "ticked"
    against: dict[str, int] = {}
    uses: int = 0
    episode: bool = False


class Tables(Struct, frozen=True):
    weapons: tuple[Weapon, ...]
    hindrances: tuple[str, ...]
    shots: tuple[str, ...]
    wounds: tuple[Wound, ...]
    skills: dict[str, Skill]


TABLES = load_table("frantic_adventure/tables.toml", Tables)
SKILLS = TABLES.skills
WHIP = Weapon("Whip", 3, 3)


def weapons_for(stats: Stats) -> tuple[Weapon, ...]:
    return (*stats.gadgets, *TABLES.weapons, *((WHIP,) if "whip" in stats.skills else ()))


def find_weapon(stats: Stats, name: str) -> Weapon:
    for weapon in weapons_for(stats):
        if weapon.name == name:
            return weapon
    raise Refusal(f"There is no weapon called “{name}”.")


def wound_for(roll: int) -> Wound:
    return next(wound for wound in TABLES.wounds if roll <= wound.most)


def loss_text(loss: dict[str, int]) -> str:
    return ", ".join(f"-{amount} {attribute.upper()}" for attribute, amount in loss.items())
