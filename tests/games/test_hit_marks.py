"""Where each small game says that a miss becomes a hit."""

from itertools import product

import pytest

from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.rating_check import Attempt


@pytest.mark.parametrize("game", ["fang", "strike-rank", "frantic-adventure", "d100-horror"])
def test_the_outcomes_past_the_mark_add_up_to_the_chance_of_success(game):
    check = find_game(game).rating_check
    for rating, target in product((1, 3, 6, 12), (1, 2, 4) if check.target else (None,)):
        for options in ({}, {"difficulty": 2}) if game == "d100-horror" else ({},):
            odds = check.odds(Attempt(rating, target, options))
            assert odds.outcomes.at_least(odds.hit_from) == odds.success


def test_against_a_roll_the_mark_is_where_the_odds_turn_even():
    # One wild die shows 1, 2 or 3 half the time, and a tie does not win.
    odds = find_game("fang").rating_check.odds(Attempt(3, options={"against": 1}))
    assert (odds.hit_from, odds.opposed) == (4, True)
