"""The forecast as a job: something that can be sent to the worker, and reports as it goes."""

from collections.abc import Iterator
from itertools import islice

from msgspec import Struct

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.forecast.fights import play_fights
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, stage
from gorefest_desktop.games.gorefest.forecast.tally import Tally

FIGHTS = 1000
SEED = 1


class ForecastJob(Struct, frozen=True):
    matchup: Matchup
    fights: int = FIGHTS
    seed: int = SEED

    def steps(self) -> Iterator[Tally]:
        """The one running tally, after each fight."""
        start = stage(self.matchup)
        tally = Tally(start)
        for fight in islice(play_fights(start, self.matchup.assumptions, RandomDice(self.seed)), self.fights):
            tally.add(fight)
            yield tally

    def result(self) -> Tally:
        *_, tally = self.steps()
        return tally
