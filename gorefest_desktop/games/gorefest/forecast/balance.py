"""Balance: the head count, or a boss's HP and SP, that makes an encounter as dangerous as the GM wants."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from msgspec import Struct

from gorefest_desktop.campaign.encounters.troops import replace_troop, resized
from gorefest_desktop.campaign.state import MAX_GROUP, Encounter, Troop
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.encounters.preparing import recipe_of
from gorefest_desktop.games.gorefest.encounters.table import row_for
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.tally import Danger, Tally
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted

_LEAST_FIGHTS = 20
_USUAL_ROUNDS = 8  # longer fights are played fewer times, which the margin shows
_CLOSE_ENOUGH = 0.04  # sizes nearer than this share of each other cannot be told apart in so few fights


class Proposal(NamedTuple):
    """The size being tried; once `settled`, the answer."""

    troop: Troop[Stats]
    boss: bool  # whether its size is its HP and SP, or else its head count
    tally: Tally
    settled: bool = False


def is_boss(state: State, troop: Troop[Stats]) -> bool:
    """One who is made tougher, where a mob or squad is made larger."""
    recipe = recipe_of(state, troop)
    return len(troop.members) == 1 and (recipe is None or recipe.kind == "boss")


def book_text(state: State, troop: Troop[Stats]) -> str:
    """The encounter table's figure, for a troop that came from it."""
    recipe = recipe_of(state, troop)
    if recipe is None:
        return ""
    cell = row_for(recipe.party_sp).cell(recipe.kind)
    if recipe.kind == "boss":
        return f"The book: {cell.hp} HP, {cell.sp} SP."
    return f"The book: {cell.head_count(recipe.party_size):,}."


def proposal_text(proposal: Proposal, wanted: Danger) -> str:
    troop, boss, tally, settled = proposal
    stats = troop.members[0].stats
    size = f"{stats.max_hp:,} HP, {stats.max_sp:,} SP" if boss else counted(len(troop.members), "member")
    if not settled:
        return f"Trying {size}…"
    title, _ = tally.verdict()
    return f"{'' if title == wanted.title else f'Nearest is {title}, '}{size}: wipe {tally.wipe_text()}."


def with_hit_points(troop: Troop[Stats], hp: int) -> Troop[Stats]:
    """The boss with these HP, and SP in the same proportion to them as before."""
    (boss,) = troop.members
    sp = min(MAX_POINTS, round(boss.stats.max_sp * hp / boss.stats.max_hp))
    return replace(troop, members=(replace(boss, stats=replace(boss.stats, hp=hp, max_hp=hp, sp=sp, max_sp=sp)),))


class BalanceJob(Struct, frozen=True):
    """Resizes one troop of a prepared encounter, and leaves the others as they are."""

    matchup: Matchup
    troop: Troop[Stats]
    danger: Danger
    fights: int = 300  # at each size, at most

    def steps(self) -> Iterator[Proposal]:
        """Double until the danger is too great, halve the gap, then take the nearer of the two sizes left."""
        boss = self._boss
        limit = MAX_POINTS if boss else MAX_GROUP
        size = min(limit, self.troop.members[0].stats.max_hp if boss else len(self.troop.members))
        too_safe, too_deadly = 0, limit + 1
        tried: dict[int, Tally] = {}
        while too_deadly - too_safe > max(1, too_safe * _CLOSE_ENOUGH):
            tally = tried[size] = yield from self._try(size, until_clear=True)
            # A fight too long to finish is too big, whoever would have won it.
            if tally.wipe > self.danger.aim or tally.undecided > 0.5:
                too_deadly = size
            else:
                too_safe = size
            size = min(limit, size * 2) if too_deadly > limit else (too_safe + too_deadly) // 2
        nearest = []
        for size in (too_safe, too_deadly):
            if 1 <= size <= limit:
                known = tried[size]
                tally = known if known.fights == self.fights else (yield from self._try(size))
                nearest.append(Proposal(self._resized(size), boss, tally, settled=True))
        yield min(nearest, key=lambda each: (each.tally.danger != self.danger, abs(each.tally.wipe - self.danger.aim)))

    @property
    def _boss(self) -> bool:
        return is_boss(self.matchup.state, self.troop)

    def _resized(self, size: int) -> Troop[Stats]:
        return (with_hit_points if self._boss else resized)(self.troop, size)

    def _try(self, size: int, *, until_clear: bool = False) -> Generator[Proposal, None, Tally]:
        troop, boss = self._resized(size), self._boss
        troops = tuple(troop if each.id == troop.id else each for each in self.matchup.troops or ())
        for tally in ForecastJob(replace(self.matchup, troops=troops), self.fights).steps():
            yield Proposal(troop, boss, tally)
            low, high = tally.interval
            clear = not low <= self.danger.aim <= high or tally.undecided > 0.5
            long = tally.mean_rounds * tally.fights > _USUAL_ROUNDS * self.fights
            if tally.fights >= _LEAST_FIGHTS and (long or (until_clear and clear)):
                break
        return tally


def apply_balance(move: GoreMove, encounter: Encounter[Stats], troop: Troop[Stats]) -> None:
    move.label = f"balance {encounter.name}"
    replace_troop(move, encounter, troop)
