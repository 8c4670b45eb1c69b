"""What a psionic character or NPC has developed."""

from typing import Literal

from msgspec import Struct

Talent = Literal["flashes-of-insight", "universal-force-sensitive", "traveler-in-dreams", "firestarter"]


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
