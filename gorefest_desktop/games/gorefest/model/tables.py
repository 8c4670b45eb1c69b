"""The rule tables, validated on load."""

from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.stats import Ability, AbilityId, BlastSize, Column, DamageKind, Skill

UnderlingKind = Literal["mooks", "goons", "heavies"]
RINGS = ("Epicentre", "Main blast", "Splash")


class DiceSum(NamedTuple):
    """Some dice of one size, summed."""

    number: int
    sides: int

    def rolled(self, dice: DiceSource, what: str = "") -> int:
        """A flat number rolls no die."""
        return self.number if self.sides == 1 else total(dice, self.number, self.sides, what)

    def __str__(self) -> str:
        if self.sides == 1:
            return str(self.number)
        return f"{self.number if self.number > 1 else ''}d{self.sides}"


class ResolutionRow(Struct, frozen=True):
    least: int
    percent: tuple[int, int, int, int, int, int, int]


class ColumnRules(Struct, frozen=True):
    resistance: int
    fumbles: bool = False
    red: int = 0
    orange: int = 0


class GroupRow(Struct, frozen=True):
    least: int
    action_dice: int
    initiative_rolls: int


class Remedy(Struct, frozen=True):
    name: str
    roll: DiceSum


class StuntPrices(Struct, frozen=True, forbid_unknown_fields=True):
    """In SP. The rules charge these, and the texts quote them."""

    immediate_action: int
    block: int
    reroll: int
    hunch: int
    punks_luck: int
    expert_striking: int
    bounty_hunter: int
    immunity: int
    ghosting: tuple[int, int]  # by level
    henshin_level: int
    outbid_by: int  # what Stunt Cancellation costs beyond the spend


class Bounty(Struct, frozen=True):
    reduced_to: int
    reduce: int
    negate: int
    dodger_negate: int
    dodger_reduce: int | None = None


class Ring(Struct, frozen=True):
    feet: int
    catches: int  # how many of a group, until the GM says otherwise
    roll: DiceSum


class Underlings(Struct, frozen=True):
    one: str
    skill: int
    numbers: tuple[DiceSum, ...]


class AbilityRules(Struct, frozen=True):
    title: str
    top_level: int = 1


class ClassRules(Struct, frozen=True):
    emblem: str
    skills: tuple[Skill, ...]
    abilities: tuple[Ability, ...]
    versatile_skills: tuple[Skill, ...] = ()


class Tables(Struct, frozen=True, forbid_unknown_fields=True):
    simple_targets: dict[Column, int]
    psionic_costs: dict[Column, int]
    ranges: dict[Column, str]
    covers: dict[Column, str]
    fumbles: tuple[Literal["reload", "footing", "minor", "major"], ...]
    life_draining: tuple[DiceSum, ...]
    injuries: tuple[str, ...]
    resolution: tuple[ResolutionRow, ...]
    groups: tuple[GroupRow, ...]
    healing: tuple[Remedy, ...]
    columns: dict[Column, ColumnRules]
    prices: StuntPrices
    bounties: dict[DamageKind, Bounty]
    explosions: dict[BlastSize, tuple[Ring, Ring, Ring]]
    underlings: dict[UnderlingKind, Underlings]
    abilities: dict[AbilityId, AbilityRules]
    classes: dict[ClassId, ClassRules]


TABLES = load_table("gorefest/tables.toml", Tables)
PRICES = TABLES.prices
UNDERLING_HP = DiceSum(2, 6)
MOST_FOR_UNDERLINGS = len(TABLES.underlings["mooks"].numbers)


@lru_cache(maxsize=256)
def group_row(size: int) -> GroupRow:
    for row in reversed(TABLES.groups):
        if size >= row.least:
            return row
    return TABLES.groups[0]
