"""What each fighter is willing to spend."""

from math import ceil

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.forecast.assumptions import THRIFT, Spending
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import AbilityId


class Purse:
    """Built once for a forecast. Whoever joins a fight later is an underling, with no SP and no abilities."""

    def __init__(self, start: State, spending: Spending) -> None:
        thrift = THRIFT[spending]
        self.open = spending != "never"
        self.hp_per_sp = thrift.hp_per_sp
        self._reserves = {key: ceil(each.stats.sp * thrift.reserve) for key, each in start.members.items()}
        self._abilities = {
            key: frozenset(ability.id for ability in traits.abilities_of(each.stats))
            for key, each in start.members.items()
            if self.open
        }

    def spare(self, person: GoreMember) -> int:
        """SP beyond those kept for bounties. At least one is kept, so this never ends a form or an astral life."""
        return person.stats.sp - self._reserves.get(person.id, 0)

    def uses(self, member_id: str) -> frozenset[AbilityId]:
        """The abilities this member may pay for."""
        return self._abilities.get(member_id, frozenset())
