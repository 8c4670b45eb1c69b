"""What happened, as data: who did what to whom, with each value before and after."""

from typing import Any, Literal

from msgspec import Struct

from gorefest_desktop.campaign.records.changes import Change

# A "reset" puts a value in place whatever it was, as a refill does. A "change" is
# anything else that befell someone, known only by its fields. A "reason" says why awards were given.
EventKind = Literal[
    "hit", "heal", "spend", "gain", "award", "drain", "form", "reset", "roll", "death", "change", "correction", "reason"
]
CORRECTABLE = ("hit", "heal", "spend", "gain", "award")


class Shown(Struct, frozen=True, array_like=True):
    """A value as the GM knows it, such as HP."""

    name: str  # whose
    label: str
    before: str
    after: str


class Recast(Struct, frozen=True, array_like=True):
    """How an earlier event comes out after a correction."""

    back: int  # lines before the correction's own
    place: int  # among that line's events
    shown: tuple[Shown, ...]


class Event(Struct, frozen=True, omit_defaults=True):
    kind: EventKind
    member: str = ""  # to whom
    amount: int = 0  # as meant, before any floor or ceiling
    what: str = ""  # in the game's own words: a damage type, or what was paid for
    how: str = ""
    by: str = ""  # of a follower's arrival, their leader
    detail: Any = None  # JSON of the game's own; of an award, any reason given with it; of a roll, its words
    thread: str = ""  # shared with all that followed from it, such as a bounty paid
    leads: bool = False  # it is the one that its thread followed from
    forced: bool = False  # by the GM's override
    span: int = 0  # how many more lines tell of it, such as the death
    changes: tuple[Change, ...] = ()
    shown: tuple[Shown, ...] = ()
    instead: tuple["Event", ...] = ()  # of a correction: what its thread now consists of
    recast: tuple[Recast, ...] = ()  # of a correction: what it made of the events since
    merit: int = 0  # of a roll: higher is better, among one game's rolls


class Die(Struct, frozen=True, array_like=True):
    sides: int  # 0 for a total that was called
    face: int
    by_app: bool


class Stamp(Struct, frozen=True, array_like=True):
    """When, by the clock and in the game. It holds for the lines after it, up to the next."""

    at: int  # seconds since 1970
    session: int
    scene: str
    round: int
    turn: str
    scene_id: str = ""


DROPPED = "dropped"  # the `how` of a hit that simply takes someone out
UNSEEN = "unseen"  # the `how` of a change that takes a hidden NPC out of the campaign
WITHDRAWN = "withdrawn"  # the `what` of the loss of an award that the GM takes back
RESTORED = "restored"  # the `how` of a correction that leaves its thread as it first was


def began_at(thread: str) -> int:
    """A thread is named after the line at which its first step began. 0 for a name that is not."""
    line = thread.partition(".")[0]
    return int(line) if len(line) < 20 and line.isdecimal() else 0
