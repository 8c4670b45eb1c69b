"""How someone tends to fight, and how a whole table does."""

from collections.abc import Mapping
from math import inf
from typing import Literal

from msgspec import Struct, field

from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import Column, Plan, Powers

CROWD = 3  # against fewer enemies, the targets declared say little about a table
FULL_SUCCESS = 100
_FINENESS = 1000

Role = Literal["party", "allies", "groups", "loners"]  # the last two are foes
Choice = Literal[
    "survive",  # a bounty against a fatal hit, for someone who pays those by default
    "survive-anyway",  # the same for someone who does not, such as one of a mob
    "negate",  # where reducing is the better bargain
    "award-on-miss",
    "award-on-weak-hit",
    "award-on-full-hit",
    "award-for-another",  # on the miss of a character who has none
    "immediate-action",  # straight after their own attack, or reloading
    "first-in-line",  # a foe with no target takes the one that the tracker offers
    "dodge",
    "luck-up",
    "luck-down",
    "nanobots",
    "weak-spot",
    "henshin",
    "command-underlings",
    "bounty-hunter",
    "expert-striking",
    "stunt-cancellation",
    "stunt-shark",
    "ghosting",
]


class Declaration(Struct, frozen=True):
    """An attack that was really made."""

    plan: Plan
    enemies: int  # standing at the time
    usual_targets: bool  # left as the tracker offered them
    usual_difficulty: bool

    @property
    def at_a_crowd(self) -> bool:
        return self.enemies >= CROWD


class Habits(Struct, frozen=True):
    """The defaults are those of a GM who only presses Enter."""

    targets: int = 1  # of an attack that is not a kept one
    explosives: float = inf  # thrown in a fight, by someone who has another weapon
    hp_per_sp: float = inf  # what a bounty must save, when the hit is not fatal
    reserve: float = 1  # the share of their starting SP that they keep for bounties
    rates: Mapping[Choice, float] = field(
        default_factory=lambda: {"survive": 1}
    )  # how often each is taken, when it could be
    declared: tuple[Declaration, ...] = ()
    own_attacks: bool = False  # whether `declared` are this very character's
    form: Powers | None = None
    underlings: int = 0  # the most SP for one band, where that is known
    set_targets: int | None = None  # by the GM, for every attack
    set_difficulty: Column | None = None

    def takes(self, choice: Choice, dice: DiceSource) -> bool:
        """What they always or never do rolls no die."""
        rate = self.rates.get(choice, 0)
        return rate >= 1 or (rate > 0 and dice.roll(_FINENESS) <= rate * _FINENESS)


class Style(Struct, frozen=True):
    name: str
    roles: Mapping[Role, Habits]
    characters: Mapping[str, Habits] = {}  # by member, where theirs are known


def role_of(state: State, person: GoreMember) -> Role:
    combatant = state.combatants[person.group]
    if combatant.side == "foe":
        return "groups" if len(combatant.members) > 1 else "loners"
    return "party" if combatant.side == "party" else "allies"
