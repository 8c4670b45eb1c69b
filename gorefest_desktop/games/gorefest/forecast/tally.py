"""What the fights played so far in one style add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil, sqrt

from msgspec import Struct

from gorefest_desktop.games.gorefest.forecast.dangers import STALEMATE, Danger, danger_of
from gorefest_desktop.games.gorefest.forecast.fights import Fight
from gorefest_desktop.wording import percent

_Z = 1.96  # for 95% confidence


class Tally(Struct, frozen=True):
    """Sums over the fights."""

    names: tuple[str, ...]  # of the characters
    fights: int = 0
    wipes: int = 0
    cut_off: int = 0
    lengths: Mapping[int, int] = {}  # fights, by their rounds
    died: tuple[int, ...] = ()
    lost: int = 0  # characters: the dead, or everyone in a wipe
    lost_squared: int = 0
    sp_spent: int = 0
    hp_left: int = 0
    ghosted: int = 0

    def plus(self, fights: Sequence[Fight]) -> "Tally":
        lost = [len(self.names) if each.ending == "wipe" else sum(each.died) for each in fights]
        died = zip(self.died or (0,) * len(self.names), *(each.died for each in fights), strict=True)
        return Tally(
            self.names,
            self.fights + len(fights),
            self.wipes + sum(each.ending == "wipe" for each in fights),
            self.cut_off + sum(each.ending == "undecided" for each in fights),
            Counter(self.lengths) + Counter(each.rounds for each in fights),
            tuple(map(sum, died)),
            self.lost + sum(lost),
            self.lost_squared + sum(each * each for each in lost),
            self.sp_spent + sum(each.sp_spent for each in fights),
            self.hp_left + sum(each.hp_left for each in fights),
            self.ghosted + sum(each.ghosted for each in fights),
        )

    @property
    def wipe(self) -> float:
        return self.wipes / self.fights

    @property
    def undecided(self) -> float:
        return self.cut_off / self.fights

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the chance of a wipe, which stays honest at 0% and 100%."""
        weight = _Z * _Z / self.fights
        centre = (self.wipe + weight / 2) / (1 + weight)
        half = sqrt(weight * (self.wipe * (1 - self.wipe) + weight / 4)) / (1 + weight)
        return max(0, centre - half), min(1, centre + half)

    @property
    def margin(self) -> float:
        low, high = self.interval
        return max(self.wipe - low, high - self.wipe)

    @property
    def toll(self) -> float:
        """The share of the party that is lost, on average. A wipe loses everyone."""
        return self.lost / self.fights / len(self.names)

    @property
    def toll_margin(self) -> float:
        """At 95%, with the spread of one more fight that goes wholly the other way, for when all so far agree."""
        spread = max(0, self.lost_squared / self.fights / len(self.names) ** 2 - self.toll**2)
        return _Z * sqrt((spread + 1 / self.fights) / self.fights)

    @property
    def danger(self) -> Danger:
        return danger_of(self.toll)

    @property
    def verdict(self) -> str:
        return STALEMATE if self.undecided > 0.5 else self.danger.title

    @property
    def meaning(self) -> str:
        return "neither side can finish the other" if self.verdict == STALEMATE else self.danger.meaning

    @property
    def deaths(self) -> list[tuple[str, float]]:
        """Each character's chance of dying."""
        return [(name, count / self.fights) for name, count in zip(self.names, self.died, strict=True)]

    @property
    def mean_deaths(self) -> float:
        return sum(self.died) / self.fights

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.lengths.items()) / self.fights

    @property
    def mean_sp_spent(self) -> float:
        return self.sp_spent / self.fights

    @property
    def mean_hp_left(self) -> float:
        return self.hp_left / self.fights

    def rounds_within(self, share: float) -> int:
        """The rounds by which this share of the fights were over."""
        lengths = sorted(self.lengths)
        ended = accumulate(self.lengths[rounds] for rounds in lengths)
        return next(rounds for rounds, count in zip(lengths, ended, strict=True) if count >= share * self.fights)

    def wipe_text(self) -> str:
        return f"{percent(self.wipe)} ± {ceil(self.margin * 100)}"
