"""What an open roll comes to, as it stands: its reading and who it would hit."""

from typing import NamedTuple

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.stats import Column, DamageKind
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.action_pool import is_psionic
from gorefest_desktop.games.gorefest.resolution.action_table import Colour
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

    def __str__(self) -> str:
        if self.percent is None:
            needed = action_table.simple_target(self.column)
            return f"{self.result} against {needed}: {'success' if self.success else 'failure'}"
        marks = "".join(f", {mark}" for mark in (self.colour, self.fumble and "fumble") if mark)
        return f"{self.result} at {title_of(self.column)}: {self.percent}%{marks}"


def read(state: State, roll: OpenRoll) -> Reading:
    faces = [die.face for die in roll.dice]
    result = max(faces)
    resisted = max([die.face for die in roll.resistance]) if roll.resistance else None
    column = action_table.column_of(traits.real_self(state, roll.actor), roll.plan, resisted)
    if action_table.is_simple(roll.plan):
        return Reading(column, result, (result >= action_table.simple_target(column)) != (len(roll.luck) % 2 == 1))
    house = state.own.house
    cell = action_table.cell(column, result)
    percent = action_table.with_luck(cell.percent, roll.luck)
    fumble = action_table.is_fumble(house, column, faces)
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
