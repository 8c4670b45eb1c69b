import random

import pytest

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, stage
from gorefest_desktop.games.gorefest.game import GAME
from tests.support.random_play.player import opening


def has_two_sides(matchup):
    try:
        return stage(matchup)
    except Refusal:
        return None


@pytest.mark.parametrize("seed", range(4))
def test_whatever_play_comes_to_can_be_learned_from_and_forecast(seed):
    player, forecasts = opening(GAME, random.Random(seed)), 0
    for step in range(1, 201):
        player.step()
        state, log = player.state, player.table().log
        matchups = (Matchup(state, encounters, log=log) for encounters in ((), state.prepared[:2]))
        for matchup in filter(has_two_sides, matchups) if step % 20 == 0 else ():
            assert ForecastJob(matchup, 1, step).result().tally.fights == 1
            forecasts += 1
    assert forecasts
