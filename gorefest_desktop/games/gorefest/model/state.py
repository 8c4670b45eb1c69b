"""Gore Fest's own share of a campaign, and short names for the generic types it fills in."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Option
from gorefest_desktop.campaign.state import Campaign, Member
from gorefest_desktop.games.gorefest.model.night import Night
from gorefest_desktop.games.gorefest.model.recipe import Recipe
from gorefest_desktop.games.gorefest.model.stats import Plan, Stats
from gorefest_desktop.games.gorefest.model.steps import Answer, GameStep, OpenRoll, Spend, Target
from gorefest_desktop.games.gorefest.model.theme import Theme
from gorefest_desktop.structs import replace, without_keys


class HouseRules(Struct, frozen=True):
    fumble_on_any_die: bool = True
    footing_until: Literal["own-turn", "turn"] = "own-turn"
    attacks_backfire: bool = False
    hit_threshold: int = 50
    lethal_die: int = 20
    rerolls: bool = False
    awards_lapse: bool = True
    reroll_initiative: bool = False
    more_heavies: bool = False  # 4d6 for six SP
    free_ascent: bool = False
    cyberpunk: bool = False
    double_damage: bool = True  # at 200% with nobody else to hit


class Habit(Struct, frozen=True, omit_defaults=True):
    """What a combatant did last, which is what Enter does next."""

    plans: tuple[Plan, ...] = ()  # as declared, one for each kind and name, the latest first
    targets: tuple[str, ...] = ()
    answer: Answer = "take"
    actor: str = ""  # a group's members act in rotation
    acted: tuple[int, ...] = ()  # in this turn, by how many interrupts deep


class Debt(Struct, frozen=True):
    debtor: str
    expert: str
    amount: int


class ClosedRoll(Struct, frozen=True):
    roll: OpenRoll
    targets: tuple[Target, ...]


class GameState(Struct, frozen=True):
    house: HouseRules = HouseRules()
    spends: tuple[Spend, ...] = ()  # of the latest action that cost SP
    habits: Mapping[str, Habit] = {}  # by combatant
    debts: tuple[Debt, ...] = ()
    night: Night = Night()
    recipes: Mapping[str, Recipe] = {}  # by prepared troop
    meant_for: Mapping[str, tuple[str, ...]] = {}  # by prepared encounter, where it is for only some characters
    astral_notes: str = ""
    # By member, the scene with which their form, and their knock-out or ghosting, will end.
    form_scenes: Mapping[str, str] = {}
    absence_scenes: Mapping[str, str] = {}
    latest: Mapping[str, ClosedRoll] = {}  # by scene; it stays on show until the turn there ends
    themes: tuple[Theme, ...] = ()  # the GM's own, for the generator


State = Campaign[Stats, GameState, GameStep]
GoreMove = Move[Stats, GameState, GameStep]
GoreMember = Member[Stats]


GoreOption = Option[Stats, GameState, GameStep]


def latest_roll(state: State) -> ClosedRoll | None:
    return state.own.latest.get(state.focus)


def set_latest_roll(move: GoreMove, closed: ClosedRoll | None) -> None:
    own, scene = move.own, move.state.focus
    if closed or scene in own.latest:
        move.own = replace(own, latest={**own.latest, scene: closed} if closed else without_keys(own.latest, [scene]))
