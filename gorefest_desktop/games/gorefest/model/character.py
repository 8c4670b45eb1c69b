"""The part of a player character's sheet that NPCs do not have."""

from typing import Literal

from msgspec import Struct

ClassId = Literal[
    "veteran", "martial-artist", "expert", "assassin", "avenger", "investigator", "mask", "kingpin", "punk"
]
CyberneticKind = Literal["eye", "hand", "arm", "leg", "nervous-system", "medical-nanobots"]


class Quirk(Struct, frozen=True, omit_defaults=True):
    name: str
    detail: str = ""


class Cybernetic(Struct, frozen=True, omit_defaults=True):
    kind: CyberneticKind
    die: int
    spent: bool = False  # nanobots that need recharging


class Character(Struct, frozen=True, omit_defaults=True):
    class_id: ClassId
    player: str = ""
    versatile: bool = False  # a Martial Artist who is not focused
    power_level: int = 1
    masked_name: str = ""
    on_job: bool = False  # a contract, a vendetta or a case
    job: str = ""  # its name
    field: str = ""  # an Expert's
    never_easy: bool = False  # holds the "Never Easy, Never Impossible" award
    awards: tuple[int, ...] = ()  # award dice in hand
    quirks: tuple[Quirk, ...] = ()
    cybernetics: tuple[Cybernetic, ...] = ()
