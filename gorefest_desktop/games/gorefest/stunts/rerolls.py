"""Paying to roll a pool again, where the house rules allow it."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, pay
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie
from gorefest_desktop.games.gorefest.resolution.called_faces import matched
from gorefest_desktop.games.gorefest.resolution.open_rolls import afresh, faces_text, roll_pool
from gorefest_desktop.structs import replace


def reroll(move: GoreMove) -> None:
    roll = waiting.expect(move.state, OpenRoll)
    before = checkpoint(move.state)
    if not move.own.house.rerolls:
        move.forbid("Re-rolls are off in this campaign’s house rules.")
    pool = [PoolDie(die.sides, die.label) for die in (*roll.dice, *roll.unrolled)]
    faces = hand(move.dice, "the new roll").called_faces()
    dice, unrolled = matched(pool, faces) if faces else (roll_pool(move, pool, "the new roll"), ())
    waiting.change(
        move,
        replace(
            afresh(roll), dice=dice, unrolled=unrolled, real=bool(faces), fumble_face=0, luck=(), luck_by_app=False
        ),
    )
    move.say(f"{move.member(roll.actor).name} pays {PRICES.reroll} SP to roll again: {faces_text(dice)}", "roll")
    pay(move, roll.actor, PRICES.reroll, "A re-roll", before)
