"""What a campaign consists of.

`S` is a game's stats for one person, `X` the rest of its own state, and `W` the steps that it can wait for.
"""

from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from gorefest_desktop.campaign.results import Result
from gorefest_desktop.campaign.session_state import Sessions
from gorefest_desktop.turns.order import TurnOrder

S = TypeVar("S")
X = TypeVar("X")

Side = Literal["party", "ally", "foe"]
# Only the standing take turns. The helpless can still be hurt; those away cannot.
Status = Literal["standing", "dead", "knocked-out", "helpless", "away", "fled", "surrendered"]
Expiry = Literal["turn", "own-turn", "round", "scene", "never"]

MAX_GROUP = 1000
MAX_SCENE = 5000
MAX_PARTY = 100
MAX_PAGES = 10_000
MAX_PAGE_BYTES = 1_000_000
LOOSE_ID = "encounters"  # no page has it: in the outline, it heads the encounters that no page holds
MAX_HANDOUT = 3000  # letters, which is all that can be read on one screen
MAX_TITLE = 255  # of a page, which may come from a file's name


class Condition(Struct, frozen=True, omit_defaults=True):
    text: str
    expiry: Expiry = "never"
    tag: str = ""  # lets a rule recognise a condition it set
    rounds: int = 0  # still to run, counting this one, where it lasts for more than one
    scene: str = ""  # whose turns, rounds and end it goes by

    @property
    def label(self) -> str:
        return f"{self.text} ({self.rounds})" if self.rounds else self.text


class Member(Struct, Generic[S], frozen=True, omit_defaults=True):
    """One person, monster or machine."""

    id: str
    name: str
    stats: S
    status: Status = "standing"
    conditions: tuple[Condition, ...] = ()
    notes: str = ""
    group: str = ""  # its combatant, once in the campaign
    emblem: str = ""  # the name of an icon; without one, the game picks
    gear: str = ""
    portrait: str = ""  # a picture's file, which is shown in place of the emblem


class Combatant(Struct, frozen=True, omit_defaults=True):
    """Whatever rolls for turns as one: a character, a lone NPC or a group."""

    id: str
    name: str
    side: Side
    members: tuple[str, ...]
    notes: str = ""
    leader: str = ""  # the member it follows from scene to scene
    absent: bool = False  # a character whose player is not at the table
    retired: bool = False  # a character who is absent for good, and no longer listed
    hidden: bool = False  # players do not know it is there
    alias: str = ""  # what players know it as, when its name is secret
    source: str = ""  # the prepared troop that it is a copy of, which may be gone


class Troop(Struct, Generic[S], frozen=True, omit_defaults=True):
    """A combatant complete in itself and not in play: prepared, in the library, or on paper."""

    name: str
    members: tuple[Member[S], ...]
    notes: str = ""
    hidden: bool = False
    alias: str = ""
    id: str = ""
    cast: str = ""  # the one of the cast whom it stands for
    entry: str = ""  # the library entry that it came from, which may be gone


class Encounter(Struct, Generic[S], frozen=True, omit_defaults=True):
    name: str
    troops: tuple[Troop[S], ...] = ()
    notes: str = ""
    id: str = ""
    entry: str = ""  # as a troop's


class Appearance(Struct, frozen=True, omit_defaults=True):
    """A scene that one of the cast was in."""

    scene: str
    title: str
    session: int = 0


class Page(Struct, frozen=True, omit_defaults=True, gc=False):
    """Of the notebook."""

    id: str
    title: str
    text: str = ""  # Markdown, exactly as written or imported
    parent: str = ""
    rank: float = 0.0  # orders it among its parent's pages
    encounter: str = ""  # the prepared one that it holds
    adventure: bool = False  # its own pages are scenes
    played: bool = False
    session: int = 0  # the game session whose notes it is
    folder: bool = False  # never written in, so it has no file of its own in a folder of Markdown
    marked: bool = False  # its file began with a byte order mark


class Step(Struct, frozen=True, kw_only=True):
    """Something that waits on people, such as damage to be answered. Each game derives its own."""

    called: ClassVar[str]  # in a sentence: "an open roll"
    interruptible: ClassVar[bool] = False  # whether an interrupt sets it aside until that is over
    holds_up_play: ClassVar[bool] = True

    depth: int = 0  # how many interrupts were under way when it opened

    @property
    def can_be_overridden(self) -> bool:
        return True


W = TypeVar("W", bound=Step)


class Scene(Struct, Generic[W], frozen=True, omit_defaults=True):
    id: str
    title: str
    order: TurnOrder
    combatants: tuple[str, ...] = ()
    kind: str = ""  # a game's name for a special scene, which the party does not simply walk into
    phase: str = ""  # a game's own
    just_fallen: frozenset[str] = frozenset()  # members who fell on the current count
    acted: frozenset[str] = frozenset()  # members who have had the current turn, where a group's go one by one
    waiting: tuple[W, ...] = ()  # a stack: the last is answered first
    results: tuple[Result, ...] = ()  # the latest rolls, in a game that keeps only their cards
    left_in: Mapping[str, int] = {}  # by character, the round in which they walked out after having a turn
    free_for_all: bool = False  # a selected friend is a target too
    page: str = ""  # its notes: a page, or a prepared encounter that no page holds
    split_from: str = ""  # the scene whose notes it shows while it has none. That one may have ended


class ShownRoll(Struct, frozen=True):
    """A roll for the players' eyes. The text names nobody: the name is looked up when it is shown."""

    member: str
    text: str


class Handout(Struct, frozen=True, omit_defaults=True):
    """All that the players ever see of the notebook: a copy of one read-aloud box, or one picture."""

    text: str = ""
    picture: str = ""  # its file


class RecentRoll(Struct, frozen=True, omit_defaults=True):
    expression: str
    total: str  # as text, since it can be too long for a number in JSON
    name: str = ""


class NamedRoll(Struct, frozen=True):
    name: str
    expression: str


class Campaign(Struct, Generic[S, X, W], frozen=True):
    id: str
    name: str
    game: str
    own: X
    scenes: Mapping[str, Scene[W]]
    focus: str
    members: Mapping[str, Member[S]] = {}
    combatants: Mapping[str, Combatant] = {}
    party: tuple[str, ...] = ()  # combatants of one member each
    prepared: tuple[Encounter[S], ...] = ()
    fates: Mapping[str, str] = {}  # how each character last died
    secret_rolls: bool = False
    real_initiative: bool = False  # where it is rolled each round, the round waits for the table's dice
    shown_rolls: tuple[ShownRoll, ...] = ()
    next_id: int = 1
    log_length: int = 0
    recent_rolls: tuple[RecentRoll, ...] = ()  # the newest first
    named_rolls: tuple[NamedRoll, ...] = ()  # in order of name
    sessions: Sessions = Sessions()
    cast: Mapping[str, tuple[Appearance, ...]] = {}  # by member: the NPCs who outlast their scenes
    leftovers: Encounter[S] | None = None  # the nameless survivors of the last scene that had any
    pages: Mapping[str, Page] = {}
    last_played: str = ""  # the page of an adventure that the next scene follows
    handout: Handout | None = None  # on the player display
    pictures: Mapping[str, str] = {}  # the notebook's: each one's file, by the path that pages know it by

    @property
    def scene(self) -> Scene[W]:
        return self.scenes[self.focus]

    def members_of(self, combatant_id: str) -> list[Member[S]]:
        members = self.members
        return [members[member_id] for member_id in self.combatants[combatant_id].members]

    def standing(self, combatant_id: str) -> list[Member[S]]:
        members = self.members
        return [m for key in self.combatants[combatant_id].members if (m := members[key]).status == "standing"]

    def combatant_of(self, member_id: str) -> Combatant:
        return self.combatants[self.members[member_id].group]

    def characters(self, *, present_only: bool = False) -> list[Member[S]]:
        party = map(self.combatants.__getitem__, self.party)
        return [self.members[each.members[0]] for each in party if not (each.absent and (present_only or each.retired))]

    def in_scene(self) -> list[Combatant]:
        return [self.combatants[combatant_id] for combatant_id in self.scene.combatants]

    def scene_of(self, member_id: str) -> str:
        """Where what befalls them now happens: the scene in focus, unless they are only in another."""
        group = self.members[member_id].group
        if group in self.scene.combatants:
            return self.focus
        scenes = (self.scene, *reversed(list(self.scenes.values())))
        ordinary = next(scene for scene in scenes if not scene.kind)
        return next((scene for scene in scenes if group in scene.combatants), ordinary).id

    def fights_elsewhere(self, combatant_id: str) -> bool:
        """Whether it is in a paused fight, which the end of the scene in focus must leave as it is."""
        return any(s.order.round and s.id != self.focus and combatant_id in s.combatants for s in self.scenes.values())

    def standing_in_scene(self) -> list[Member[S]]:
        return [member for combatant_id in self.scene.combatants for member in self.standing(combatant_id)]

    def able(self, combatant_id: str) -> list[Member[S]]:
        """Who can act on this count: the standing, and those who fell on it."""
        fallen = self.scene.just_fallen
        if not fallen:
            return self.standing(combatant_id)
        return [m for m in self.members_of(combatant_id) if m.status == "standing" or m.id in fallen]

    def troop(self, combatant_id: str) -> Troop[S]:
        source = self.combatants[combatant_id]
        return Troop(source.name, tuple(self.members_of(combatant_id)), source.notes, source.hidden, source.alias)


AnyCampaign = Campaign[Any, Any, Any]  # for storage and the window, which hold whichever game is open
