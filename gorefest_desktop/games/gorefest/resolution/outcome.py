"""What an open roll comes to, as it stands: its reading and who it would hit."""

from functools import lru_cache
from typing import NamedTuple

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.state import HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import Column, DamageKind
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.action_pool import is_psionic
from gorefest_desktop.games.gorefest.resolution.action_table import Colour
from gorefest_desktop.structs import Latest
from gorefest_desktop.wording import title_of


class Reading(NamedTuple):
    column: Column
    result: int
    success: bool
    percent: int | None = None  # None for a simple action
    fumble: bool = False
    colour: Colour | None = None

    @property
    def headline(self) -> str:
        """Short enough to read across a room."""
        if self.percent is None:
            return str(self)
        return f"{'Fumble! ' * self.fumble}{self.percent}% at {title_of(self.column)}"

    @property
    def merit(self) -> int:
        """Any fumble ranks below any other roll."""
        return self.result - 1000 * self.fumble

    def __str__(self) -> str:
        return _in_words(self)


_LAST_READ: Latest[Reading] = Latest()


@lru_cache(maxsize=1024)
def _in_words(reading: Reading) -> str:
    if reading.percent is None:
        needed = action_table.simple_target(reading.column)
        return f"{reading.result} against {needed}: {'success' if reading.success else 'failure'}"
    marks = "".join(f", {mark}" for mark in (reading.colour, reading.fumble and "fumble") if mark)
    return f"{reading.result} at {title_of(reading.column)}: {reading.percent}%{marks}"


def read(state: State, roll: OpenRoll) -> Reading:
    return _LAST_READ.of((roll, state.members, state.own.house), lambda: _read(state, roll))


def _read(state: State, roll: OpenRoll) -> Reading:
    actor = traits.real_self(state, roll.actor)
    resisted = max([die.face for die in roll.resistance]) if roll.resistance else None
    column = action_table.column_of(actor, roll.plan, resisted)
    faces = sorted([die.face for die in roll.dice])
    return _reading(state.own.house, column, action_table.is_simple(roll.plan), faces[0], faces[-1], roll.luck)


@lru_cache(maxsize=1024)  # a forecast reads the same few results over and over
def _reading(
    house: HouseRules, column: Column, simple: bool, lowest: int, result: int, luck: tuple[int, ...]
) -> Reading:
    if simple:
        return Reading(column, result, (result >= action_table.simple_target(column)) != (len(luck) % 2 == 1))
    cell = action_table.cell(column, result)
    percent = action_table.with_luck(cell.percent, luck)
    fumble = action_table.is_fumble(house, column, (lowest, result))
    return Reading(column, result, percent >= house.hit_threshold, percent, fumble, cell.colour)


def self_damage(state: State, roll: OpenRoll, reading: Reading) -> DamageKind | None:
    """What a coloured cell does to the actor."""
    if reading.colour is None:
        return None
    if is_psionic(state.members[roll.actor], roll.plan):
        psyche = traits.real_self(state, roll.actor).stats.psyche
        return None if psyche and psyche.training >= 3 else "non-lethal"
    if roll.plan.kind == "dangerous" or roll.backfire:
        return "lethal" if reading.colour == "red" else "non-lethal"
    return None
