"""What is known about one Gore Fest character or NPC. A die is its number of sides."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from msgspec import Struct

from gorefest_desktop.games.gorefest.model.character import Character, ClassId
from gorefest_desktop.games.gorefest.model.psyche import PsionicPower, Psyche, Talent
from gorefest_desktop.structs import replace

DamageKind = Literal["non-lethal", "lethal", "explosive"]
Column = Literal["easy", "routine", "challenging", "difficult", "hard", "very-hard", "impossible"]
AbilityDie = Literal["agility", "speed", "perception", "cool"]
Resistance = AbilityDie | Literal["skill"]
BlastSize = Literal["small", "medium", "large", "very-large"]
ActionKind = Literal["attack", "complex", "dangerous", "simple", "cool"]
# What drives an action. A talent rolls the psionic die like a psionic action, but is free.
Force = Literal["body", "strength", "energy", "psionic", "talent"]
Purpose = Literal["", "ascent", "dodge", Talent, PsionicPower]
RolePart = Literal["want", "tactic", "read_aloud", "weak_spot"]  # how the GM plays an NPC
AbilityId = Literal[
    "bounty-dodger",
    "bounty-hunter",
    "damage-immunity",
    "command-underlings",
    "life-draining",
    "weak-spot",
    "punks-luck",
    "multiple-actions",
    "extra-normal-powers",
    "ghosting",
    # The rest belong to classes.
    "brutal-damage",
    "expert-striking",
    "stunt-shark",
    "hunch",
    "persistence",
    "henshin",
    "stunt-cancellation",
    "double-awards",
]

DAMAGE_KINDS: tuple[DamageKind, ...] = get_args(DamageKind)
COLUMNS: tuple[Column, ...] = get_args(Column)
ABILITY_DICE: tuple[AbilityDie, ...] = get_args(AbilityDie)
RESISTANCES: tuple[Resistance, ...] = (*ABILITY_DICE, "skill")
BLAST_SIZES: tuple[BlastSize, ...] = get_args(BlastSize)
NPC_ABILITIES: tuple[AbilityId, ...] = get_args(AbilityId)[:10]  # in the order of the book's roll
ROLE_PARTS: tuple[RolePart, ...] = get_args(RolePart)
DICE = (4, 6, 8, 10, 12, 20)


class Ability(Struct, frozen=True, omit_defaults=True):
    id: AbilityId
    level: int = 1
    vulnerable: DamageKind | None = None  # Damage Immunity's exception

    @property
    def slots(self) -> int:
        return -1 if self.id == "weak-spot" else self.level


class Skill(Struct, frozen=True, omit_defaults=True):
    name: str
    dice: tuple[int, ...]
    when: Literal["always", "on-job", "masked", "unmasked"] = "always"
    learned: bool = False  # picked up in play, so it can be improved


class Powers(Struct, frozen=True, omit_defaults=True):
    """Levels of the five Henshin powers."""

    strength: int = 0
    speed: int = 0
    durability: int = 0
    agility: int = 0
    energy: int = 0

    @property
    def total(self) -> int:
        return self.strength + self.speed + self.durability + self.agility + self.energy


class Loadout(Struct, frozen=True):
    name: str
    powers: Powers


class Plan(Struct, frozen=True, omit_defaults=True):
    """An action as declared, before any die is rolled. With a name, it is a kept attack."""

    name: str = ""
    kind: ActionKind = "attack"
    force: Force = "body"
    skill: str | None = ""  # a skill's name; "" for the usual one, None for no skill die
    abilities: tuple[AbilityDie, ...] = ("agility",)
    extra: tuple[int, ...] = ()  # cybernetic and other dice
    # The hardest of these four sets the column.
    difficulty: Column | None = "challenging"
    range: Column | None = None
    cover: Column | None = None
    resistance: Resistance | None = None  # what the first target rolls
    damage: DamageKind = "lethal"
    blast: BlastSize = "small"
    targets: int = 1
    purpose: Purpose = ""  # for a rule that acts on the result, such as an ascent


class Stats(Struct, frozen=True, omit_defaults=True):
    hp: int
    max_hp: int
    sp: int
    max_sp: int
    agility: int = 6
    speed: int = 6
    perception: int = 6
    cool: int = 6
    skills: tuple[Skill, ...] = ()
    abilities: tuple[Ability, ...] = ()  # beyond those of a character's class
    powers: Powers = Powers()  # Extra-Normal Powers, always on
    attacks: tuple[Plan, ...] = ()
    character: Character | None = None
    psyche: Psyche | None = None
    form: Powers | None = None  # a Mask's, while transformed
    loadouts: tuple[Loadout, ...] = ()
    hp_factor: int = 1  # what Super Durability has multiplied both HP figures by
    astral: bool = False  # an astral body, or a native of the plane
    body: str = ""  # the member an astral body belongs to
    npc_class: ClassId | None = None  # a character's is on their sheet
    pays: bool | None = None  # a bounty, rather than fall; None leaves it to what kind of combatant they are
    want: str = ""
    tactic: str = ""
    read_aloud: str = ""
    weak_spot: str = ""  # where it is, such as "the steel knee"; it counts only with the ability

    @property
    def unmasked_hp(self) -> int:
        """What is left once Super Durability lapses."""
        return -(-self.hp // self.hp_factor)

    @property
    def class_id(self) -> ClassId | None:
        return self.character.class_id if self.character else self.npc_class

    @property
    def on_job(self) -> bool:
        """An NPC is only ever met on theirs."""
        return self.character.on_job if self.character else True

    def role(self, part: RolePart) -> str:
        text: str = getattr(self, part)
        return text

    def with_role(self, texts: Mapping[RolePart, str]) -> "Stats":
        changes: dict[str, Any] = {str(part): text for part, text in texts.items()}
        return replace(self, **changes)

    def with_dice(self, dice: Mapping[AbilityDie, int]) -> "Stats":
        agility, speed, perception, cool = (dice.get(which, getattr(self, which)) for which in ABILITY_DICE)
        return replace(self, agility=agility, speed=speed, perception=perception, cool=cool)
