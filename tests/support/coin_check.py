"""A made-up rating check: flip that many coins and count the heads."""

from fractions import Fraction
from math import comb

from gorefest_desktop.dice import Distribution
from gorefest_desktop.games.rating_check import Chance, Input, RatingCheck, RatingOdds


def _solve(coins, target, options):
    heads = Distribution({count + options["lucky"]: comb(coins, count) for count in range(coins + 1)})
    return RatingOdds(heads.at_least(target), heads, (Chance("tails", "All tails", Fraction(1, 2**coins)),))


COIN_CHECK = RatingCheck(
    Input("coins", "Coins", 1, 9, 2),
    _solve,
    "Heads",
    Input("heads", "Heads needed", 1, 9, 1),
    (Input.switch("lucky", "Lucky"),),
)
