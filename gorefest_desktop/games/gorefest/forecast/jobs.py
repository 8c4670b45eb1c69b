"""The forecast as a job: which fights to play, in what order, and when to stop."""

from collections.abc import Callable, Iterator, Mapping

from msgspec import Struct

from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.games.gorefest.forecast.crew import Crew
from gorefest_desktop.games.gorefest.forecast.dangers import danger_of
from gorefest_desktop.games.gorefest.forecast.fighters.habits import CROWD, Style
from gorefest_desktop.games.gorefest.forecast.fights import Cell, Run, Trials
from gorefest_desktop.games.gorefest.forecast.learning.lessons import Lessons, learn
from gorefest_desktop.games.gorefest.forecast.outlook import Outlook
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, characters_in, left_out, ready, stage
from gorefest_desktop.games.gorefest.forecast.styles import BOLD, STYLES
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

FIGHTS = 1000
SEED = 1

_LEAST = 24
_MOST_AT_ONCE = 200
_ON_THE_LINE = 0.06  # a toll known this closely needs no more fights to tell two verdicts apart
_SHARP = 0.03  # the margin on a wipe at which the likeliest style stops
_SHARP_ENOUGH = 0.08  # and the others
_ENDINGS = {
    "win": "the party wins",
    "wipe": "the party is wiped out",
    "setback": "the last fight is lost",
    "undecided": "nobody has won",
}


def lessons_of(matchup: Matchup) -> Lessons:
    return learn(matchup.state, matchup.log) if matchup.assumptions.learning else Lessons()


def trials_of(matchup: Matchup, style: Style, seed: int, cell: Cell | None = None) -> Trials:
    return Trials(ready(matchup), matchup.bouts, matchup.assumptions.imposed_on(style), seed, cell)


def next_fights(played: int, most: int) -> range:
    """Whether to go on is decided only between these, so that the number of cores has no say in it."""
    return range(played, min(most, played + max(_LEAST, min(played // 2, _MOST_AT_ONCE))))


def is_settled(tally: Tally) -> bool:
    margin = tally.toll_margin
    return margin <= _ON_THE_LINE or danger_of(tally.toll - margin) == danger_of(tally.toll + margin)


class ForecastJob(Struct, frozen=True):
    matchup: Matchup
    fights: int = FIGHTS  # in each style, at most
    seed: int = SEED
    in_full: bool = False  # the likeliest style plays them all
    cell: Cell | None = None

    def steps(self, crew: Crew) -> Iterator[Outlook]:
        """The verdict first, then the other styles, then sharper figures for each."""
        start, lessons = stage(self.matchup), lessons_of(self.matchup)
        styles = (*STYLES, *filter(None, [lessons.style]))
        trials = {each.name: trials_of(self.matchup, each, self.seed, self.cell) for each in styles}
        likeliest = (lessons.style or BOLD).name
        others = [name for name in trials if name != likeliest]
        party = trials[likeliest].characters
        titles = tuple(each.name for each in self.matchup.encounters) or (start.scene.title,)
        outlook = Outlook(
            dict.fromkeys(trials, (Tally(tuple(each.name for each in party)),) * len(titles)),
            likeliest,
            titles,
            sum(each.stats.sp for each in party),
            lessons,
            left_out(start),
            not self.matchup.assumptions.party_targets and _aim_matters(start),
        )
        stages: tuple[tuple[list[str], Callable[[Tally], bool]], ...] = (
            ([likeliest], is_settled),
            (others, is_settled),
            ([likeliest], lambda tally: tally.margin <= _SHARP and not self.in_full),
            (others, lambda tally: tally.margin <= _SHARP_ENOUGH),
        )
        for names, is_enough in stages:
            while wanted := self._wanted(outlook, names, is_enough):
                for trial, runs in crew.play([(trials[name], numbers) for name, numbers in wanted.items()]):
                    outlook = _with_runs(outlook, trial.style.name, runs)
                    yield outlook
            outlook = replace(outlook, settled=True)
            yield outlook

    def result(self, crew: Crew | None = None) -> Outlook:
        """Without a crew, in this process."""
        for outlook in self.steps(crew or Crew(0)):  # noqa: B007
            pass
        return outlook

    def _wanted(self, outlook: Outlook, names: list[str], is_enough: Callable[[Tally], bool]) -> Mapping[str, range]:
        tallies = {name: outlook.legs[name][-1] for name in names}
        return {
            name: next_fights(tally.fights, self.fights)
            for name, tally in tallies.items()
            if tally.fights < self.fights and not (tally.fights and is_enough(tally))
        }


class Sample(Struct, frozen=True):
    style: str
    names: tuple[str, ...]
    run: Run
    lines: list[LogLine]

    @property
    def ending(self) -> str:
        last = self.run[-1]
        how = _ENDINGS[last.ending]
        dead = [name for name, died in zip(self.names, last.died, strict=True) if died]
        toll = f"Dead: {listed(dead, 6)}." if dead else "No character dies."
        return f"{self.style}: {how} after {counted(sum(each.rounds for each in self.run), 'round')}. {toll}"


class SampleJob(Struct, frozen=True):
    """One of the forecast's own fights, to read."""

    matchup: Matchup
    number: int = 0
    style: str = ""  # the likeliest, unless named

    def steps(self, crew: Crew) -> Iterator[Sample]:
        stage(self.matchup)
        style = next((each for each in STYLES if each.name == self.style), None) or lessons_of(self.matchup).style
        trials = trials_of(self.matchup, style or BOLD, SEED)
        yield Sample(trials.style.name, tuple(each.name for each in trials.characters), *trials.tell(self.number))


def _with_runs(outlook: Outlook, style: str, runs: list[Run]) -> Outlook:
    legs = zip(outlook.legs[style], zip(*runs, strict=True), strict=True)
    return replace(outlook, legs={**outlook.legs, style: tuple(tally.plus(fights) for tally, fights in legs)})


def _aim_matters(start: State) -> bool:
    foes = sum(len(start.standing(each.id)) for each in start.in_scene() if each.side == "foe")
    armed = (
        any(plan.kind == "attack" and plan.force == "body" for plan in person.stats.attacks)
        for person in characters_in(start)
    )
    return foes > CROWD and not all(armed)
