from fractions import Fraction
from itertools import product

import pytest

from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.reference.pool_overlay import overlay
from gorefest_desktop.games.gorefest.resolution.chances import Check

# From the book, Easy to Impossible: the result that gives 50%, and the resistance roll that picks the column.
HITS_FROM = (2, 4, 5, 6, 7, 8, 9)
RESISTED_FROM = (1, 2, 4, 7, 9, 12, 16)
POOLS = ((4,), (10, 10), (8, 12), (20, 6))


def throws(sides):
    return [max(faces) for faces in product(*(range(1, die + 1) for die in sides))]


def share(flags):
    flags = list(flags)
    return Fraction(sum(flags), len(flags))


@pytest.mark.parametrize(("simple", "needed"), [(False, HITS_FROM), (True, (4, 6, 8, 10, 12))])
def test_each_pool_lands_and_hits_as_every_throw_does(simple, needed):
    shown = overlay(HouseRules(), tuple(Check(sides, "hard", simple) for sides in POOLS))
    for sides, pool in zip(POOLS, shown.pools, strict=True):
        assert pool.hits == tuple(share(result >= least for result in throws(sides)) for least in needed)
        for row, least in enumerate(shown.results):
            assert sum(pool.results[row:]) == share(result >= least for result in throws(sides))


@pytest.mark.parametrize(("column", "floor"), [("easy", 0), ("difficult", 3)])
def test_a_resistance_pool_picks_the_column(column, floor):
    shown = overlay(HouseRules(), (Check((12,), column, resistance=(20, 6)),))
    picked = [max(floor, sum(result >= least for least in RESISTED_FROM) - 1) for result in throws((20, 6))]
    assert shown.in_use == tuple(share(each == number for each in picked) for number in range(7))
    assert shown.hit_shares() == [share(result >= HITS_FROM[each] for each in picked) for result in range(1, 13)]
