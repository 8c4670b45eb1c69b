"""What is kept about the game session under way, and about those before it."""

from typing import Literal

from msgspec import Struct

MontageKind = Literal["montage", "training"]


class Award(Struct, frozen=True):
    """One award from the GM that counts toward the night's limits."""

    member: str
    die: int


class CastLine(Struct, frozen=True):
    """A character as a game session left them."""

    name: str
    role: str
    hp: str
    sp: str
    awards: tuple[int, ...]
    state: str


class Recap(Struct, frozen=True, omit_defaults=True):
    number: int
    cast: tuple[CastLine, ...] = ()
    mvp: str = ""  # a name
    gains: tuple[str, ...] = ()
    debts: tuple[str, ...] = ()
    notes: str = ""
    log_from: int = 0
    log_to: int = 0


class Night(Struct, frozen=True, omit_defaults=True):
    number: int = 0
    running: bool = False
    log_from: int = 0
    attended: tuple[str, ...] = ()  # members who have had their dice for showing up
    awards: tuple[Award, ...] = ()
    gains: tuple[str, ...] = ()  # lasting improvements, in words for the recap
    notes: str = ""
    mvp: str = ""  # the member still owed the last vote's die
    montage: MontageKind | None = None
    hurt: frozenset[str] = frozenset()  # characters who have lost HP
    recaps: tuple[Recap, ...] = ()
