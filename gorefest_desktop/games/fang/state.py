"""What a Fang campaign stores, and short names for the generic types it fills in."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Option
from gorefest_desktop.campaign.state import Campaign, Member, Step
from gorefest_desktop.games.common import Rating
from gorefest_desktop.structs import replace

Attribute = Literal["dexterity", "strength", "persona", "intellect", "aptitude"]
Kind = Literal["mortal", "vampire", "shifter", "magi", "fallen"]
Court = Literal["shadow", "kings", "pact", "devourers"]
Scale = Literal["character", "person", "ground-vehicle", "airplane", "freighter", "battleship", "tower"]
Difficulty = Literal["effortless", "easy", "moderate", "hard", "complex"]
Pace = Literal["walk", "jog", "sprint", "climb", "swim"]
Stance = Literal["", "multiple-actions", "full-attack", "full-dodge"]
Mode = Literal["check", "opposed", "attack"]
Purpose = Literal[
    "",
    "full-dodge",
    "wrest",
    "jog",
    "sprint",
    "wind",
    "breath",
    "first-aid-kit",
    "emergency-kit",
    "climb",
    "swim",
    "tactics",
    "treatment",
    "recovery",
]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
MAX_DICE = 20  # in any one rating
MAX_POOL = 80
MAX_DIFFICULTY = 999
USUAL_MULTIPLIER = 2  # the lower of the two that the game calls typical


class Weapon(Struct, frozen=True, omit_defaults=True):
    name: str
    skill: str = "Melee"
    damage: int = 1  # dice
    multiplier: int = 1  # of a melee weapon's damage while sneaking
    silent: bool = False  # a firearm that does not end a sneak


class Moment(Struct, frozen=True, omit_defaults=True):
    """What passes: none of it goes into the library."""

    stance: Stance = ""
    dodge: int = 0  # the Full Dodge's total
    held: bool = False
    sneaking: bool = False
    pace: Pace = "walk"
    rounds_run: int = 0
    rounds_burnt: int = 0
    drowning: bool = False
    stable: bool = False  # treated, and not hurt since
    tactics: int = 0  # added to one round's initiative
    tactics_round: int = 0


class Stats(Struct, frozen=True, omit_defaults=True):
    hp: int
    max_hp: int
    dexterity: int = 2
    strength: int = 2
    persona: int = 2
    intellect: int = 2
    aptitude: int = 2
    skills: tuple[Rating, ...] = ()  # dice on top of the attribute
    weapons: tuple[Weapon, ...] = ()
    kind: Kind = "mortal"
    court: Court = "shadow"  # vampires only
    scale: Scale = "character"
    move: int = 0
    armour: int = 0
    initiative: int = 0  # dice on top of Dexterity
    cinema_points: int = 0
    first_aid_kits: int = 0
    emergency_kits: int = 0
    player: str = ""
    now: Moment = Moment()
    maneuverability: int = 0  # their vehicle's dice for Piloting
    fire_control: int = 0  # and for Gunnery


class Plan(Struct, frozen=True, omit_defaults=True):
    mode: Mode = "check"
    skill: str = "Search"  # or an attribute
    bonus: int = 0
    difficulty: int = 1
    against: str = ""  # the other side's skill; an attack without one faces the difficulty
    weapon: Weapon = Weapon("")
    purpose: Purpose = ""
    academics: bool = False  # its dice are a bonus


class Throw(Struct, frozen=True, omit_defaults=True):
    """One pool as it fell."""

    member: str
    skill: str
    size: int
    plain: tuple[int, ...] = ()
    wild: tuple[int, ...] = ()  # its first face, then every further roll of it
    called: int = 0  # the total a player called out, in place of faces
    cinema: tuple[int, ...] = ()
    by_app: bool = False
    cinema_by_app: tuple[int, ...] = ()  # places in `cinema`

    @property
    def fumble(self) -> bool:
        return self.wild == (1, 6)

    @property
    def total(self) -> int:
        wild = 1 if self.wild[:1] == (1,) else sum(self.wild)
        return self.called + sum(self.plain) + wild + sum(self.cinema)


class Challenge(Struct, frozen=True, omit_defaults=True):
    """The latest roll. Until it is settled, Cinema Points can still change it."""

    plan: Plan
    throw: Throw
    needed: int = 0  # the least total that succeeds, when nobody rolls against it
    target: str = ""
    defence: Throw | None = None
    evasion: str = ""  # the skill the target defends with, rolled now or as a Full Dodge
    from_hiding: bool = False
    settled: bool = False
    aftermath: str = ""


class Lead(Struct, frozen=True, omit_defaults=True):
    holder: str  # a combatant, or "party" or "foe" when sides roll
    total: int
    leveraged: bool = False


class Contest(Struct, frozen=True, omit_defaults=True):
    """Who won a round's initiative, and who had won the round before."""

    round: int
    lead: Lead
    before: Lead | None = None


class Hazard(Struct, frozen=True):
    member: str
    cause: str
    dice: int


class Outcome(Step, frozen=True, tag="outcome"):
    """A roll that something follows from, such as damage."""

    called = "a roll"

    challenge: Challenge


class Hazards(Step, frozen=True, tag="hazards"):
    """This round's fire and drowning. What is not rolled by the end of the turn is rolled then."""

    called = "a hazard"
    holds_up_play = False

    due: tuple[Hazard, ...]


GameStep = Outcome | Hazards


class HouseRules(Struct, frozen=True):
    by_side: bool = False
    effortless: int = 1
    easy: int = 6
    moderate: int = 11
    hard: int = 21
    hasty_sneak: int = 1  # dice lost for sneaking at more than half Move


class GameState(Struct, frozen=True):
    house: HouseRules = HouseRules()
    latest: Mapping[str, Challenge] = {}  # by scene, unless it is waiting there as a step
    contests: Mapping[str, Contest] = {}  # by scene
    habits: Mapping[str, Plan] = {}  # each combatant's last attack
    aims: Mapping[str, str] = {}  # and whom the GM last picked for it to attack


State = Campaign[Stats, GameState, GameStep]
FangMove = Move[Stats, GameState, GameStep]
FangMember = Member[Stats]
FangOption = Option[Stats, GameState, GameStep]


def set_now(move: FangMove, member_id: str, now: Moment) -> None:
    move.set_stats(member_id, replace(move.stats(member_id), now=now))
