"""Plain-text descriptions a game hands to shared panels and sheets."""

from typing import Generic, Literal, NamedTuple

from msgspec import Struct

from gorefest_desktop.campaign.state import S


class Meter(NamedTuple):
    """A resource drawn as a bar, or as tick boxes on paper."""

    label: str
    value: int
    maximum: int


class Likeness(NamedTuple):
    """What stands for someone, wherever they are shown."""

    emblem: str  # the name of an icon in the icon font
    portrait: str = ""  # a picture's file, which takes its place


class Stretch(NamedTuple):
    """A place on a chase's track, and what lies between it and the next."""

    name: str
    obstacle: str = ""
    kind: Literal["", "hazard", "barrier"] = ""


class TrackRunner(NamedTuple):
    member: str
    place: int
    fleeing: bool


class Track(NamedTuple):
    stretches: tuple[Stretch, ...]
    runners: tuple[TrackRunner, ...]


class Fact(NamedTuple):
    label: str
    value: str


class RuleNote(NamedTuple):
    title: str
    price: str
    text: str
    kind: Literal["ability", "attack", "quirk", "role"] = "ability"  # a role is a hint on playing an NPC


class Table(NamedTuple):
    title: str
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    note: str = ""
    marks: tuple[tuple[int, int, int], ...] = ()  # (row, column, severity): 1 for a warning cell, 2 for a grave one


class Profile(NamedTuple):
    """Everything needed to run one member, apart from its name, meters and notes."""

    subtitle: str
    facts: tuple[Fact, ...] = ()
    rules: tuple[RuleNote, ...] = ()
    tables: tuple[Table, ...] = ()


class Preset(Struct, Generic[S], frozen=True):
    """Ready stats for an NPC made on the spot."""

    title: str
    stats: S
    source: str = "Our own numbers, not the game’s."
    emblem: str = ""


class Topic(NamedTuple):
    """An entry in the rules reference."""

    title: str
    text: str
    tables: tuple[Table, ...] = ()
    on_screen: bool = False  # its tables go on the GM screen's first panel


class Setting(NamedTuple):
    """A house rule: one field of the game's `own.house` struct. Without `choices` it is a whole number."""

    field: str
    label: str
    choices: tuple[tuple[object, str], ...] = ()
    minimum: int = 0
    maximum: int = 999
