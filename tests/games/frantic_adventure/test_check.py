from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from gorefest_desktop.games.frantic_adventure.rules.check import RATING_CHECK, throw
from gorefest_desktop.games.frantic_adventure.rules.people import roll_hero
from gorefest_desktop.games.rating_check import Attempt
from tests.support.scripted_dice import ScriptedDice

D6 = range(1, 7)


def passes(rating, first, second):
    return first <= rating and not (first == 6 and second >= 4)


@pytest.mark.parametrize("rating", range(-1, 9))
def test_odds_and_rolls_equal_brute_force(rating):
    pairs = list(product(D6, D6))
    assert all(throw(ScriptedDice(pair), [rating])[0].passed == passes(rating, *pair) for pair in pairs)
    hits = Counter(passes(rating, *a) + passes(rating, *b) for a, b in product(pairs, pairs))
    wounds = [passes(rating, first, second) and guts >= 5 for first, second, guts in product(D6, repeat=3)]
    panics = sum(not passes(rating, a, b) and (a == 6 or a - rating >= 3) for a, b in pairs)
    odds = RATING_CHECK.odds(Attempt(3, None, {"modifier": rating - 3, "dice": 2}))
    assert dict(odds.outcomes) == {count: Fraction(ways, 36**2) for count, ways in hits.items()}
    assert odds.success == 1 - Fraction(hits[0], 36**2)
    assert {each.key: each.value for each in odds.extras} == {
        "wound": Fraction(sum(a or b for a, b in product(wounds, wounds)), 216**2),
        "panic": Fraction(panics, 36),
    }


@pytest.mark.parametrize(
    ("faces", "ratings", "skills"),
    [
        ((1, 6, 6, 3, 3, 4, 2, 2), [2, 3, 3, 4, 5, 6], 2),  # one pair becomes 2 and 5; the other 6 stays
        ((1, 1, 1, 1, 6, 6, 6, 6), [2, 2, 5, 5, 5, 5], 4),
        ((5, 1, 1, 2, 2, 2, 2, 2), [2, 2, 2, 2, 2, 5], 0),
        ((1, 1, 1, 2, 2, 2, 2, 2), [1, 2, 2, 2, 2, 3], 0),  # HITS is raised to 3
    ],
)
def test_creation(faces, ratings, skills):
    hero = roll_hero(ScriptedDice((*faces, *[1] * skills)))
    assert sorted(hero.ratings.values()) == ratings
    assert len(set(hero.skills)) == skills
    assert hero.ratings["hits"] >= 3
