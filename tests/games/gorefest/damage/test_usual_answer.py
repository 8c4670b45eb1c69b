"""What Enter pays for a hit."""

import pytest

from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Powers
from tests.support.fight import Fight, hero, hit


@pytest.mark.parametrize(("hp", "after"), [(13, (1, 10)), (12, (9, 8)), (4, (1, 8)), (3, (3, 6))])
def test_a_character_who_would_die_pays_the_least_that_saves_them(hp, after):
    fight = Fight(hero("Ann", "veteran", hp=hp))
    hit(fight, "Ann", 12)
    fight.accept()
    assert (fight["Ann"].stats.hp, fight["Ann"].stats.sp) == after


@pytest.mark.parametrize(("sp", "after"), [(6, (14, 1)), (5, (5, 2))])
def test_a_habit_of_reducing_stops_short_of_ending_a_form(sp, after):
    fight = Fight(hero("Ann", "mask", sp=sp, awards=(8,)))
    fight.do(transformation.transform, fight.id("Ann"), Powers(agility=1))
    for option in ("reduce", "accept"):
        hit(fight, "Ann", 12)
        fight.choose(option)
    assert (fight["Ann"].stats.hp, fight["Ann"].stats.sp) == after
