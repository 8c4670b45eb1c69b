"""What Gore Fest adds to a game session."""

from msgspec import Struct


class Award(Struct, frozen=True):
    """One award from the GM that counts toward the night's limits."""

    member: str
    die: int


class Night(Struct, frozen=True, omit_defaults=True):
    attended: tuple[str, ...] = ()  # members who have had their dice for showing up
    awards: tuple[Award, ...] = ()
    gains: tuple[str, ...] = ()  # lasting improvements, in words for the recap
    mvp: str = ""  # the member still owed the last vote's die
    hurt: frozenset[str] = frozenset()  # characters who have lost HP
