"""A roll of any dice expression, outside the rules."""

from gorefest_desktop import dice
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, W, X


def roll_expression(move: Move[S, X, W], text: str) -> None:
    rolled = dice.roll(text, move.dice)
    expression = " ".join(text.split())
    move.say(f"{expression} = {rolled.total}   {rolled.detail}", "roll")
    move.show_roll("", f"{expression} = {rolled.total}")
