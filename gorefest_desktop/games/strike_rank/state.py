"""What a Strike Rank campaign stores, and short names for the generic types it fills in."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

from msgspec import Struct

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Option
from gorefest_desktop.campaign.state import Campaign, Member, Step
from gorefest_desktop.games.common import Rating
from gorefest_desktop.structs import replace

Stat = Literal["strength", "dexterity", "constitution", "intelligence", "perception", "will"]
Harm = Literal["bashing", "lethal", "aggravated", "karmic"]
Nature = Literal["human", "supernatural", "vampire"]
Delivery = Literal["plain", "bullet", "thrown", "spell"]
Defence = Literal["dodge", "parry", "none"]
Effect = Literal["", "aim", "bandage", "treat", "recall"]

STATS: tuple[Stat, ...] = get_args(Stat)
HARMS: tuple[Harm, ...] = get_args(Harm)  # quickest to heal first
MAX_RATING = 30
MAX_ACTIONS = 12
MAX_LOOKS = 10  # either way


class Weapon(Struct, frozen=True, omit_defaults=True):
    name: str
    skill: str = "Brawl"
    damage: str = "d4"  # a dice expression
    harm: Harm = "bashing"
    delivery: Delivery = "plain"
    specialised: bool = False


class Wounds(Struct, frozen=True, omit_defaults=True):
    """Life Points lost, by type."""

    bashing: int = 0
    lethal: int = 0
    aggravated: int = 0
    karmic: int = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated + self.karmic


class Tally(Struct, frozen=True, omit_defaults=True):
    """This round so far."""

    attacks: int = 0
    defences: int = 0
    botched: bool = False  # the initiative roll
    lucky_round: int = 0  # the round whose initiative had a Luck Point, which a corrected roll keeps
    aim: int | None = None  # the success levels of aiming
    moved: bool = False


class Moment(Struct, frozen=True, omit_defaults=True):
    """What passes: none of it goes into the library."""

    round: Tally = Tally()
    bleeding: bool = False
    drained: bool = False  # out cold for want of Mana
    lucky_roll: bool = False
    lucky_damage: bool = False
    insight: int = 0  # from Academics, for the next Research or identification
    days_rested: int = 0  # since the last wound


class Stats(Struct, frozen=True, omit_defaults=True):
    max_life: int
    strength: int = 2
    dexterity: int = 2
    constitution: int = 2
    intelligence: int = 2
    perception: int = 2
    will: int = 2
    skills: tuple[Rating, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    nature: Nature = "human"
    actions: int = 1
    reflexes: int = 0  # levels of Combat Reflexes
    move: int = 0
    mana: int = 0
    max_mana: int = 0
    luck: int = 0
    experience: int = 0
    quick_learner: bool = False
    raised: tuple[Stat, ...] = ()  # once for each time experience has raised it
    specialisations: str = ""
    player: str = ""
    wounds: Wounds = Wounds()
    now: Moment = Moment()
    attractiveness: int = 0

    @property
    def life(self) -> int:
        return self.max_life - self.wounds.total

    def with_raised(self, stat: Stat) -> "Stats":
        change: dict[str, Any] = {stat: getattr(self, stat) + 1}
        return replace(self, raised=(*self.raised, stat), **change)


class Plan(Struct, frozen=True, omit_defaults=True):
    stat: Stat = "perception"
    skill: str = "Alertness"
    modifier: int = 0
    specialised: bool = False
    task: str = ""
    weapon: Weapon | None = None  # makes it an attack
    defence: Defence = "dodge"
    defence_modifier: int = 0
    ambush: bool = False  # or from behind


class Test(Struct, frozen=True, omit_defaults=True):
    """One roll as it fell."""

    member: str
    title: str
    rating: int  # with every modifier
    first: int
    second: int = 0  # added after a 10, subtracted after a 1
    second_sides: int = 0
    by_app: bool = False

    @property
    def botch(self) -> bool:
        return self.first == self.second == 1

    @property
    def total(self) -> int:
        return self.rating - self.second if self.first == 1 else self.rating + self.first + self.second


class Exchange(Struct, frozen=True, omit_defaults=True):
    """The latest roll, with the defence against it."""

    test: Test
    target: str = ""
    defence: Test | None = None
    weapon: Weapon | None = None
    hit: bool = False
    aftermath: str = ""


class OpenHit(Step, frozen=True):
    """A hit whose damage has yet to be rolled."""

    called = "a hit"

    attacker: str
    target: str
    weapon: Weapon


GameStep = OpenHit


class Wound(Struct, frozen=True):
    """A wound just taken, which a Luck Point can still halve."""

    harm: Harm
    amount: int
    was_bleeding: bool
    scene: str
    thread: str = ""  # in the history


class HouseRules(Struct, frozen=True):
    cinematic: bool = True
    ties_hit: bool = False
    ambush_penalty: int = 2


class GameState(Struct, frozen=True):
    house: HouseRules = HouseRules()
    latest: Mapping[str, Exchange] = {}  # by scene
    fresh: Mapping[str, Wound] = {}  # by member
    habits: Mapping[str, Plan] = {}  # each combatant's last attack
    aims: Mapping[str, str] = {}  # and whom the GM last picked for it to attack


State = Campaign[Stats, GameState, GameStep]
RankMove = Move[Stats, GameState, GameStep]
RankMember = Member[Stats]
RankOption = Option[Stats, GameState, GameStep]


def set_now(move: RankMove, member_id: str, now: Moment) -> None:
    move.set_stats(member_id, replace(move.stats(member_id), now=now))


def set_tally(move: RankMove, member_id: str, tally: Tally) -> None:
    set_now(move, member_id, replace(move.stats(member_id).now, round=tally))


def fresh_wounds(state: State) -> dict[str, Wound]:
    """Those taken in the scene in focus, by member."""
    return {key: wound for key, wound in state.own.fresh.items() if wound.scene == state.focus}
