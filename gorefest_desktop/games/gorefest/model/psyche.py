"""What a psionic character or NPC has developed."""

from typing import Any, Literal, get_args

from msgspec import Struct

from gorefest_desktop.structs import replace

Talent = Literal["flashes-of-insight", "universal-force-sensitive", "traveler-in-dreams", "firestarter"]
PsionicPower = Literal["telepathy", "telekinesis", "pyrokinesis", "training", "awareness", "body_development"]

TALENTS: tuple[Talent, ...] = get_args(Talent)  # in the order of the book's d4
PSIONIC_POWERS: tuple[PsionicPower, ...] = get_args(PsionicPower)
TOP_LEVEL = 3


class Psyche(Struct, frozen=True, omit_defaults=True):
    die: int = 4
    talent: Talent | None = None
    telepathy: int = 0
    telekinesis: int = 0
    pyrokinesis: int = 0
    training: int = 0
    awareness: int = 0
    body_development: int = 0
    awareness_dice: int = 0  # d20s left in this game session
    succeeded: bool = False  # in this game session, which earns an improvement roll
    improvement_rolled: bool = False  # in this game session

    def level(self, power: PsionicPower) -> int:
        level: int = getattr(self, power)
        return level

    def with_level(self, power: PsionicPower, level: int) -> "Psyche":
        change: dict[str, Any] = {power: level}
        return replace(self, **change)


def top_level(power: PsionicPower) -> int:
    """The book sets Body Development none; 99 is only as far as an editor goes."""
    return 99 if power == "body_development" else TOP_LEVEL
