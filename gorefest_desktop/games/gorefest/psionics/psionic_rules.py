"""The psionic tables, and the action that each talent and power rolls."""

from typing import Literal

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, TOP_LEVEL, PsionicPower, Psyche, Talent
from gorefest_desktop.games.gorefest.model.stats import DAMAGE_KINDS, Column, DamageKind, Plan

PULL: Talent = "universal-force-sensitive"
DREAM: Talent = "traveler-in-dreams"
PULL_RESISTANCE = 12
AWARENESS_DIE = 20


class TalentRules(Struct, frozen=True):
    title: str
    text: str
    success: str


class PowerRules(Struct, frozen=True):
    title: str
    levels: tuple[str, str, str]
    damage: tuple[DamageKind | Literal["none"], ...] = ()  # empty for a power that is never rolled

    def text(self, level: int) -> str:
        return self.levels[max(1, min(level, TOP_LEVEL)) - 1]


class PsionicTables(Struct, frozen=True, forbid_unknown_fields=True):
    awareness_dice: tuple[int, int, int]
    points: dict[int, int]
    talents: dict[Talent, TalentRules]
    powers: dict[PsionicPower, PowerRules]


PSIONICS = load_table("gorefest/psionics.toml", PsionicTables)
ROLLED_POWERS = tuple(power for power in PSIONIC_POWERS if PSIONICS.powers[power].damage)


def points_earned(die: int) -> int:
    return max((points for sides, points in PSIONICS.points.items() if sides <= die), default=0)


def points_left(psyche: Psyche) -> int:
    return points_earned(psyche.die) - sum(map(psyche.level, PSIONIC_POWERS))


def awareness_allowance(psyche: Psyche) -> int:
    """The d20s that each game session brings."""
    return (0, *PSIONICS.awareness_dice)[min(psyche.awareness, TOP_LEVEL)]


def damage_kinds(psyche: Psyche, power: PsionicPower) -> tuple[DamageKind, ...]:
    """What the power can deal at its level, mildest first."""
    reached = PSIONICS.powers[power].damage[: psyche.level(power)]
    return tuple(kind for kind in DAMAGE_KINDS if kind in reached)


def talent_plan(talent: Talent) -> Plan:
    title = PSIONICS.talents[talent].title
    if talent == PULL:
        return Plan(title, "complex", "talent", difficulty=None, purpose=talent)
    return Plan(title, "simple", "talent", difficulty="routine", purpose=talent)


def power_plan(power: PsionicPower, difficulty: Column, damage: DamageKind | None = None) -> Plan:
    """Without `damage` it harms nobody."""
    title = PSIONICS.powers[power].title
    kind: Literal["attack", "complex"] = "attack" if damage else "complex"
    return Plan(title, kind, "psionic", difficulty=difficulty, damage=damage or "non-lethal", purpose=power)
