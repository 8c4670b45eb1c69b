"""Paying to roll a pool again, where the house rules allow it."""

from gorefest_desktop.games.gorefest.core import pending
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie
from gorefest_desktop.games.gorefest.resolution.open_rolls import faces_text, roll_pool
from gorefest_desktop.structs import replace

REROLL_PRICE = 1


def reroll(move: GoreMove) -> None:
    roll = pending.expect(move.state, OpenRoll)
    before = pending.checkpoint(move.state)
    if not move.own.house.rerolls:
        move.forbid("Re-rolls are off in this campaign’s house rules.")
    dice = roll_pool(move, [PoolDie(die.sides, die.label) for die in roll.dice])
    pending.change(move, replace(roll, dice=dice, luck=()))
    move.say(f"{move.member(roll.actor).name} pays {REROLL_PRICE} SP to roll again: {faces_text(dice)}", "roll")
    pay(move, roll.actor, REROLL_PRICE, "A re-roll", before)
