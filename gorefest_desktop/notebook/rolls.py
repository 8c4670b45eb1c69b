"""Dice in a page's text, and lists as random tables. Neither roll is shown to the players."""

import re
from collections.abc import Sequence

from gorefest_desktop import dice
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Page, S, W, X

_TERM = r"\d{0,4}d(?:\d{1,6}|%)!?+(?:k[hl]\d{1,3})?+"
# In prose a spaced hyphen is a dash, and an exclamation mark ends the sentence unless more of the sum follows it.
DICE = re.compile(rf"(?<![\w/.#-]){_TERM}(?:(?: ?\+ ?|[-−×*]|x(?=\d))(?:{_TERM}|\d{{1,6}}+))*+(?!\w)", re.IGNORECASE)
TASK = re.compile(r"\[([ xX])\] ")


def dice_in(text: str) -> list[tuple[int, int]]:
    return [(each.start(), each.end() - each[0].endswith("!")) for each in DICE.finditer(text)]


def is_random_table(items: Sequence[str], page: Page) -> bool:
    """Things to do are none, and nor are a night's jottings."""
    return len(items) > 1 and not TASK.match(items[0]) and not page.session


def roll_dice(move: Move[S, X, W], expression: str) -> None:
    rolled = dice.roll(expression, move.dice)
    move.say(f"{expression} = {rolled.total}   {rolled.detail}", "roll")


def roll_list(move: Move[S, X, W], title: str, items: Sequence[str]) -> None:
    number = dice.roll(f"d{len(items)}", move.dice).total
    move.say(f"{title}, {number} on a d{len(items)}: {items[number - 1]}", "roll")
