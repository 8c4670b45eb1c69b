"""What is kept about the game session under way, and about those before it."""

from msgspec import Struct

MVP = "MVP"  # the title of a recap's section that names one character


class PartyLine(Struct, frozen=True, omit_defaults=True):
    """A character as a game session left them."""

    name: str
    role: str = ""
    meters: tuple[str, ...] = ()  # such as "18/18 HP"
    state: str = ""
    member: str = ""  # who may have left the campaign since


class Section(Struct, frozen=True):
    title: str
    lines: tuple[str, ...]


class Recap(Struct, frozen=True, omit_defaults=True):
    """How a game session ended. What happened in it is read from its stretch of the log."""

    number: int
    party: tuple[PartyLine, ...] = ()
    sections: tuple[Section, ...] = ()  # the game's own, such as its MVP
    log_from: int = 0
    log_to: int = 0


class Montage(Struct, frozen=True, omit_defaults=True):
    training: bool = False
    turn: str = ""  # the character whose image it is; if they have left the table, the first who has not
    images: int = 0
    seconds: int = 0  # how long its song is
    ends_at: int = 0  # seconds since 1970


class Sessions(Struct, frozen=True, omit_defaults=True):
    number: int = 0  # of the one under way, or else the last
    running: bool = False
    log_from: int = 0
    montage: Montage | None = None
    recaps: tuple[Recap, ...] = ()
