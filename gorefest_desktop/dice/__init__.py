"""Dice notation, rolling and exact odds, for any game. `odds` and the `Distribution` it returns are public."""

from gorefest_desktop.dice.comparison import chance
from gorefest_desktop.dice.distribution import Distribution, fraction_text
from gorefest_desktop.dice.exact.planning import is_instant, odds
from gorefest_desktop.dice.expression import EXPLOSION_CUTOFF, DiceError
from gorefest_desktop.dice.notation import pool_sides
from gorefest_desktop.dice.rolling import Roll, roll

__all__ = [
    "EXPLOSION_CUTOFF",
    "DiceError",
    "Distribution",
    "Roll",
    "chance",
    "fraction_text",
    "is_instant",
    "odds",
    "pool_sides",
    "roll",
]
