"""The search for the troops that are as dangerous as the GM wants."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import NamedTuple

from msgspec import Struct

from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.encounters.troops import replace_troop
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.preparing import sure_recipe
from gorefest_desktop.games.gorefest.forecast.crew import Crew
from gorefest_desktop.games.gorefest.forecast.dangers import DANGERS, STALEMATE, Danger
from gorefest_desktop.games.gorefest.forecast.fitting.shapes import Dial
from gorefest_desktop.games.gorefest.forecast.jobs import SEED, lessons_of, next_fights, trials_of
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, characters_in, stage
from gorefest_desktop.games.gorefest.forecast.styles import BOLD
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace

Troops = tuple[Troop[Stats], ...]

_HALVINGS = 6
_FINE_HALVINGS = 3
_FINE_RANGE = 2  # HP may be halved or doubled


class Fit(NamedTuple):
    troops: Troops
    tally: Tally


class FitJob(Struct, frozen=True):
    """Turns every troop of one prepared encounter up or down together, for the likeliest style."""

    matchup: Matchup
    danger: Danger
    seed: int = SEED
    fights: int = 180  # for each try, at most
    keep_heads: bool = False

    def steps(self, crew: Crew) -> Iterator[Fit]:
        """Each try as it goes, and last the answer."""
        return _Search(self, crew).run()

    def result(self, crew: Crew | None = None) -> Fit:
        *_, fit = self.steps(crew or Crew(0))
        return fit


class _Search:
    def __init__(self, job: FitJob, crew: Crew) -> None:
        self._job, self._crew = job, crew
        matchup = job.matchup
        (self._encounter,) = matchup.encounters
        if self._encounter.troops and all(each.cast for each in self._encounter.troops):
            raise Refusal("Fitting leaves the cast as they are. Edit them, or add other foes to be fitted.")
        self._names = tuple(each.name for each in characters_in(stage(matchup)))
        self._style = lessons_of(matchup).style or BOLD
        self._dials = [
            Dial(matchup.state, troop, len(self._names), keep_heads=job.keep_heads) for troop in self._encounter.troops
        ]
        self._tried: dict[Troops, Tally] = {}

    def run(self) -> Iterator[Fit]:
        """Leave it alone if it will do. Else halve the dial's range, and then, if that falls between two, HP's."""
        first = yield from self._try(self._encounter.troops, patient=True)
        if first.tally.verdict == self._job.danger.title:
            yield first
            return
        end = -1 if self._is_too_much(first.tally) else 1
        setting = yield from self._halve(self._at, min(0, end), max(0, end), _HALVINGS)
        if abs(setting) >= 1 - 2**-_HALVINGS:
            yield from self._try(self._at(end))
        if not any(map(self._will_do, self._tried.values())):
            with_hp = partial(self._at, setting)
            yield from self._halve(lambda power: with_hp(_FINE_RANGE**power), -1, 1, _FINE_HALVINGS)
        while True:  # a try that was cut short may only seem the nearest
            nearest = min(self._tried, key=lambda troops: self._distance(self._tried[troops]))
            known = self._tried[nearest]
            fit = yield from self._try(nearest, patient=True)
            if fit.tally is known:
                yield fit
                return

    def _at(self, setting: float, more_hp: float = 1) -> Troops:
        return tuple(dial.at(setting, more_hp) for dial in self._dials)

    def _halve(self, at: Callable[[float], Troops], low: float, high: float, times: int) -> Generator[Fit, None, float]:
        for _ in range(times):
            middle = (low + high) / 2
            _, tally = yield from self._try(at(middle))
            if self._will_do(tally):
                break
            low, high = (low, middle) if self._is_too_much(tally) else (middle, high)
        return middle

    def _try(self, troops: Troops, *, patient: bool = False) -> Generator[Fit, None, Fit]:
        """Until it is clear which side of the aim it lies; if `patient`, until it is clearly another verdict."""
        job = self._job
        matchup = replace(job.matchup, encounters=(replace(self._encounter, troops=troops),))
        trials, tally = trials_of(matchup, self._style, job.seed), self._tried.get(troops, Tally(self._names))
        low, high = self._band if patient else (job.danger.aim, job.danger.aim)
        while tally.fights < job.fights and not (tally.fights and self._is_outside(tally, low, high)):
            for _, runs in self._crew.play([(trials, next_fights(tally.fights, job.fights))]):
                tally = self._tried[troops] = tally.plus([run[-1] for run in runs])
                yield Fit(troops, tally)
        return Fit(troops, tally)

    @property
    def _band(self) -> tuple[float, float]:
        place = DANGERS.index(self._job.danger)
        return DANGERS[place - 1].most if place else 0, self._job.danger.most

    def _is_outside(self, tally: Tally, low: float, high: float) -> bool:
        return tally.verdict == STALEMATE or not low - tally.toll_margin <= tally.toll <= high + tally.toll_margin

    def _is_too_much(self, tally: Tally) -> bool:
        """A fight too long to finish is too big, whoever would have won it."""
        return tally.toll > self._job.danger.aim or tally.verdict == STALEMATE

    def _will_do(self, tally: Tally) -> bool:
        """In the middle half of the verdict's range."""
        low, high = self._band
        return tally.fights >= self._job.fights and self._distance(tally) <= (False, (high - low) / 4)

    def _distance(self, tally: Tally) -> tuple[bool, float]:
        return tally.verdict != self._job.danger.title, abs(tally.toll - self._job.danger.aim)


def apply_fit(move: GoreMove, encounter: Encounter[Stats], troops: Troops) -> None:
    if find_encounter(move.state, encounter.id) != encounter:
        raise Refusal(f"{encounter.name} changed while it was being fitted. Fit it again.")
    move.label = f"fit {encounter.name}"
    for before, after in zip(encounter.troops, troops, strict=True):
        if after != before:
            if recipe := sure_recipe(move.state, before):
                move.own = replace(move.own, recipes={**move.own.recipes, before.id: replace(recipe, fitted=True)})
            replace_troop(move, find_encounter(move.state, encounter.id) or encounter, after)


def outcome_text(tally: Tally, wanted: Danger, *, changed: bool) -> str:
    figures = _figures(tally)
    if tally.verdict == wanted.title:
        return f"{'Fitted to' if changed else 'It is already'} {wanted.title}: {figures}."
    return f"These foes cannot be made {wanted.title} for this party. The nearest is {tally.verdict}: {figures}."


def correction_text(tally: Tally, told: str) -> str:
    return f"Over more fights it is {tally.verdict}, not {told}: {_figures(tally)}."


def _figures(tally: Tally) -> str:
    return f"wipe {tally.wipe_text()}, {tally.mean_deaths:.1f} dead"
