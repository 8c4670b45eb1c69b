"""The levels of danger. A toll is the share of the party that is lost: the dead, or everyone in a wipe."""

from typing import NamedTuple


class Danger(NamedTuple):
    title: str
    most: float  # the highest toll that goes by this name
    aim: float  # the one that fitting looks for
    meaning: str


DANGERS = (
    Danger("Light", 0.05, 0.025, "everyone should walk away"),
    Danger("Risky", 0.15, 0.1, "someone may die"),
    Danger("Dangerous", 0.35, 0.25, "expect a death"),
    Danger("Deadly", 0.65, 0.5, "expect to lose half the party"),
    Danger("Massacre", 1, 0.85, "expect a wipe"),
)
STALEMATE = "Stalemate"


def danger_of(toll: float) -> Danger:
    return next(danger for danger in DANGERS if min(toll, 1) <= danger.most)
