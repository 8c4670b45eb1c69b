"""What a d100 Horror campaign stores."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Option
from gorefest_desktop.campaign.state import Campaign, Member, Step
from gorefest_desktop.games.common import Rating

CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU")
DRIVING = "Drive Auto"
MAX_RATING = 999
MAX_MOV = 30
MAX_BUILD = 20
MAX_SANITY = 99

RollKind = Literal[
    "damage", "poison", "breath", "sanity", "loss", "trauma", "hours", "madness", "speed", "delay", "barrier", "defence"
]


class Attack(Struct, frozen=True):
    name: str
    chance: int
    damage: str


class Vehicle(Struct, frozen=True):
    name: str
    mov: int
    build: int
    hp: int
    max_hp: int


class Choking(Struct, frozen=True, omit_defaults=True):
    damage: str
    exerting: bool = False
    failed: bool = False


class Mind(Struct, frozen=True, omit_defaults=True):
    dawn: int | None = None  # Sanity as the day began; None until it first changes
    lost_today: int = 0
    hours: int = 0  # of temporary insanity
    indefinite: bool = False
    bout: int = 0  # rounds


class Stats(Struct, frozen=True, omit_defaults=True):
    hp: int
    max_hp: int
    san: int
    max_san: int  # 0 for whatever has no Sanity to lose
    mov: int
    characteristics: tuple[Rating, ...]
    skills: tuple[Rating, ...] = ()
    attacks: tuple[Attack, ...] = ()
    occupation: str = ""
    sanity_loss: str = ""  # for seeing it, such as "1/1d6"
    vehicle: Vehicle | None = None
    mind: Mind = Mind()
    choking: Choking | None = None
    symptoms: tuple[str, ...] = ()  # of poison
    backstory: tuple[str, ...] = ()
    backstory_due: bool = False  # a bout of madness has yet to leave its mark there


class Blow(Struct, frozen=True, omit_defaults=True):
    """An attack that its target may still answer."""

    attacker: str
    target: str
    grade: int
    answer: Attack | None = None  # what they have chosen to roll. A Dodge does no damage
    bonus: int = 0  # dice, on that roll


class DueRoll(Step, frozen=True, omit_defaults=True):
    """A roll that is waiting, so that a player can make it with real dice."""

    called = "a roll"

    kind: RollKind
    member: str
    dice: str = ""
    halved: bool = False
    on_vehicle: bool = False
    suffocating: bool = False
    blow: Blow | None = None
    by: str = ""  # whose damage it is; they may have left since

    @property
    def can_be_overridden(self) -> bool:
        return self.kind != "speed"  # the chase could not set off


GameStep = DueRoll


class Obstacle(Struct, frozen=True, omit_defaults=True):
    """A hazard slows those who fail it. A barrier stops them."""

    kind: Literal["hazard", "barrier"]
    name: str
    skill: str
    difficulty: int = 0
    damage: str = ""  # for failing a hazard
    hp: int = 0  # of a barrier; 0 if it cannot be broken
    max_hp: int = 0

    @property
    def broken(self) -> bool:
        return self.hp == 0 < self.max_hp


class Node(Struct, frozen=True, omit_defaults=True):
    name: str = ""
    obstacle: Obstacle | None = None  # on the way to the next node


class Runner(Struct, frozen=True, omit_defaults=True):
    fleeing: bool
    node: int
    driving: bool = False
    adjustment: int | None = None  # to MOV; None until the speed roll
    left: int = 0  # movement actions this round; below zero, they are owed
    attacked: bool = False


class Chase(Struct, frozen=True, omit_defaults=True):
    """The track stays laid out between chases. One is on while there are runners."""

    nodes: tuple[Node, ...] = (Node(),) * 8
    scene: str = ""
    runners: Mapping[str, Runner] = {}  # by member
    under_way: bool = False  # the opening speed rolls are over


class House(Struct, frozen=True, omit_defaults=True):
    zero_kills: bool = False


class GameState(Struct, frozen=True, omit_defaults=True):
    house: House = House()
    chase: Chase = Chase()
    misses: Mapping[str, Blow] = {}  # by scene: the attack just missed, which can still be fought back against
    halted: Chase | None = None  # as it stood when a fall ended it, in case that is corrected. Its people may be gone


HorrorMember = Member[Stats]
State = Campaign[Stats, GameState, GameStep]
HorrorMove = Move[Stats, GameState, GameStep]


HorrorOption = Option[Stats, GameState, GameStep]
