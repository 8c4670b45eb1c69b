"""What the fights played so far add up to, in figures and in words."""

from collections import Counter
from itertools import accumulate
from math import ceil, sqrt
from typing import NamedTuple

from gorefest_desktop.games.gorefest.forecast.fights import Fight
from gorefest_desktop.games.gorefest.forecast.staging import characters_in, left_out
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.wording import percent

_Z = 1.96  # for 95% confidence
_OFTEN = 0.25


class Danger(NamedTuple):
    title: str
    most: float  # the highest chance of a wipe that goes by this name
    aim: float  # the one that Balance looks for
    meaning: str


DANGERS = (
    Danger("Light", 0.03, 0.01, "the party nearly always wins"),
    Danger("Risky", 0.15, 0.08, "the party usually wins"),
    Danger("Dangerous", 0.35, 0.25, "a wipe is a real threat"),
    Danger("Deadly", 0.65, 0.5, "it could go either way"),
    Danger("Massacre", 1, 0.85, "expect a wipe"),
)


class Tally:
    def __init__(self, start: State) -> None:
        characters = characters_in(start)
        self.names = tuple(person.name for person in characters)
        self.party_sp = sum(person.stats.sp for person in characters)
        self.left_out = left_out(start)
        self.fights = 0
        self.endings: Counter[str] = Counter()
        self.lengths: Counter[int] = Counter()  # fights, by their rounds
        self._deaths = [0] * len(characters)
        self._sp_spent = 0
        self._ghosted = 0
        self._fatal_fights = 0

    def add(self, fight: Fight) -> None:
        self.fights += 1
        self.endings[fight.ending] += 1
        self.lengths[fight.rounds] += 1
        self._deaths = [count + died for count, died in zip(self._deaths, fight.died, strict=True)]
        self._sp_spent += fight.sp_spent
        self._ghosted += fight.ghosted
        self._fatal_fights += any(fight.died)

    @property
    def wipe(self) -> float:
        return self.endings["wipe"] / self.fights

    @property
    def undecided(self) -> float:
        return self.endings["undecided"] / self.fights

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
    def deaths(self) -> list[tuple[str, float]]:
        """Each character's chance of dying."""
        return [(name, count / self.fights) for name, count in zip(self.names, self._deaths, strict=True)]

    @property
    def mean_deaths(self) -> float:
        return sum(self._deaths) / self.fights

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * count for rounds, count in self.lengths.items()) / self.fights

    @property
    def mean_sp_spent(self) -> float:
        return self._sp_spent / self.fights

    @property
    def danger(self) -> Danger:
        return next(danger for danger in DANGERS if self.wipe <= danger.most)

    def rounds_within(self, share: float) -> int:
        """The rounds by which this share of the fights were over."""
        lengths = sorted(self.lengths)
        ended = accumulate(self.lengths[rounds] for rounds in lengths)
        return next(rounds for rounds, count in zip(lengths, ended, strict=True) if count >= share * self.fights)

    def verdict(self) -> tuple[str, str]:
        """A word, and what it means."""
        if self.undecided > 0.5:
            return "Stalemate", "neither side can finish the other"
        costly = self.danger in DANGERS[:2] and self._fatal_fights > _OFTEN * self.fights
        return self.danger.title, self.danger.meaning + (", but often loses someone" if costly else "")

    def wipe_text(self) -> str:
        return f"{percent(self.wipe)} ± {ceil(self.margin * 100)}"

    def summary(self) -> list[str]:
        low, high = self.rounds_within(0.1), self.rounds_within(0.9)
        ghosted = round(self._ghosted / self.fights, 1)
        lines = [
            f"Party wipe: {self.wipe_text()}",
            f"Deaths: {self.mean_deaths:.1f} of {len(self.names)}" + (f", {ghosted} ghosted" if ghosted else ""),
            f"Rounds: {self.mean_rounds:.1f}" + (f", mostly {low} to {high}" if low < high else ""),
            f"SP spent: {self.mean_sp_spent:.0f} of {self.party_sp}",
        ]
        if self.undecided:
            lines.append(f"Cut off undecided: {percent(self.undecided)}")
        return lines
