"""What stays the same about each fighter from the start of a fight to its end."""

from math import ceil, inf

from msgspec import Struct

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import habit_of
from gorefest_desktop.games.gorefest.forecast.fighters.habits import Habits, Style, role_of
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import AbilityId, Plan, Stats
from gorefest_desktop.games.gorefest.stunts import spends


class Fighter(Struct, frozen=True):
    habits: Habits
    foe: bool
    abilities: frozenset[AbilityId]
    reserve: int  # SP kept for bounties
    remembered: tuple[Plan, ...]  # what the tracker would offer them
    pays_as_usual: bool  # their bounties are the tracker's default answers

    def spare(self, stats: Stats) -> int:
        """Never the SP that a form or an astral life hangs on."""
        return stats.sp - (self.reserve or (stats.astral or stats.form is not None))


class Roster:
    """Good for every fight from one start."""

    def __init__(self, start: State, style: Style) -> None:
        self._start, self._style = start, style
        self._known: dict[str, Fighter] = {}
        self._holders: dict[AbilityId, list[str]] = {}

    def of(self, state: State, person: GoreMember) -> Fighter:
        return self._known.get(person.id) or self._meet(state, person)

    def _meet(self, state: State, person: GoreMember) -> Fighter:
        start, role = self._start, role_of(state, person)
        habits = self._style.characters.get(person.id, self._style.roles[role])
        foe = role in ("groups", "loners")
        if person.id not in start.members:  # an underling, whose id is someone else's in the next fight
            return Fighter(habits, foe, frozenset(), 0, (), True)
        stats = start.members[person.id].stats
        abilities = frozenset(each.id for each in traits.abilities_of(stats))
        reserve = ceil(round(stats.sp * habits.reserve, 6))
        known = Fighter(habits, foe, abilities, reserve, habit_of(start, person.group).plans, _pays_as_usual(habits))
        self._known[person.id] = known
        return known

    def holders(self, state: State, ability_id: AbilityId, *, foe: bool) -> list[GoreMember]:
        """Those on one side who could use this class ability now."""
        if ability_id not in self._holders:
            self._holders[ability_id] = [each.id for each in spends.holders(self._start, ability_id)]
        people = (state.members[key] for key in self._holders[ability_id])
        return [each for each in people if traits.is_in_play(state, each) and self.of(state, each).foe == foe]


def _pays_as_usual(habits: Habits) -> bool:
    rate = habits.rates.get
    return habits.hp_per_sp == inf and rate("survive") == 1 and not (rate("survive-anyway") or rate("negate"))
