"""What a Frantic Adventure campaign stores."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Option
from gorefest_desktop.campaign.state import Campaign, Member, Step

Rolled = Literal["fists", "gats", "guts", "stunts", "smarts"]
ROLLED: tuple[Rolled, ...] = get_args(Rolled)
ATTRIBUTES = (*ROLLED, "hits")
MAX_RATING = 12
MAX_HITS = 99
MAX_SHOTS = 12
MAX_SPEED = 48

DeedKind = Literal["punch", "shoot", "test", "move", "speed", "bend", "fear", "grip", "hypnotise"]


class Weapon(Struct, frozen=True, omit_defaults=True):
    """One way of firing a weapon."""

    name: str
    short: int
    long: int
    dice: int = 1
    modifier: int = 0
    automatic: bool = False
    actions: int = 1


class Knack(Struct, frozen=True):
    """A special skill of the table's own invention."""

    name: str
    attribute: str
    bonus: int


class Stats(Struct, frozen=True, omit_defaults=True):
    fists: int
    gats: int
    guts: int
    stunts: int
    smarts: int
    hits: int
    hero: bool = False  # an extra's attributes are all the same, and one wound takes it out
    skills: tuple[str, ...] = ()
    knacks: tuple[Knack, ...] = ()
    weapon: str = ""  # the usual one; none means fists
    gadgets: tuple[Weapon, ...] = ()
    lost: Mapping[str, int] = {}  # to wounds, by attribute
    wounds: int = 0
    grave: bool = False
    shaken: bool = False
    needs_slap: bool = False
    ducking: bool = False
    mesmerised: bool = False
    drunk: bool = False
    speed: int = 0  # of the vehicle they drive
    used: tuple[str, ...] = ()  # "cut", "interrupt" or a skill's id, once for each use
    spent: int = 0  # actions, this turn
    changed_speed: bool = False  # since their turn began
    floored: bool = False  # knocked down, until their next turn
    put_off: bool = False  # their turn has begun once, so what is spent stays spent when it comes again

    @classmethod
    def extra(cls, rating: int, weapon: str = "") -> "Stats":
        return cls(rating, rating, rating, rating, rating, rating, weapon=weapon)

    def left(self, attribute: str) -> int:
        """An attribute after wounds."""
        full: int = getattr(self, attribute)
        return max(0, full - self.lost.get(attribute, 0))


class Deed(Struct, frozen=True, omit_defaults=True):
    """Something to roll for."""

    kind: DeedKind
    actors: tuple[str, ...]
    targets: tuple[str, ...] = ()
    attribute: Rolled | Literal[""] = ""  # of a test
    modifier: int = 0
    skills: tuple[str, ...] = ()  # the names of those that the GM says apply
    weapon: str = ""
    hindrances: int = 0
    lethal: bool = False
    free: bool = False  # a test that takes no action
    running: bool = False
    rough: bool = False
    speed: int = 0  # wanted, or at the bend
    safe_speed: int = 0


class Blow(Step, frozen=True, omit_defaults=True):
    """Rolls that an attack has left `target` to make."""

    called = "a roll"

    stage: Literal["guts", "wound", "counter"]
    target: str
    attacker: str = ""
    count: int = 1
    shot: bool = True
    lethal: bool = True


GameStep = Blow


class Take(Struct, frozen=True):
    """How a turn began, so that a Cut can play it over."""

    scene: str
    round: int
    turn: str
    taken: frozenset[str]
    before: Mapping[str, Member[Stats]] = {}  # only those it has changed


class Latest(Struct, frozen=True):
    """What a re-roll goes back to."""

    scene: str
    deed: Deed | None  # None if the roll settled the top step
    waiting: tuple[Blow, ...]
    before: Mapping[str, Member[Stats]] = {}


class House(Struct, frozen=True, omit_defaults=True):
    one_action: bool = False
    brawl_table: bool = False
    roll_kills: bool = False  # a wound roll above the HITS left
    rising_costs: bool = False  # an action, after being knocked down


class GameState(Struct, frozen=True, omit_defaults=True):
    house: House = House()
    takes: tuple[Take, ...] = ()  # the previous turn and this one
    latest: Latest | None = None


FranticMember = Member[Stats]
State = Campaign[Stats, GameState, GameStep]
FranticMove = Move[Stats, GameState, GameStep]


FranticOption = Option[Stats, GameState, GameStep]
