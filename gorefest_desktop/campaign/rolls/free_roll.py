"""Rolls outside the rules, and the campaign's memory of them: the latest, and those given a name."""

from gorefest_desktop import dice
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.rolls.roll_line import find_named, name_key, read_line, tidied
from gorefest_desktop.campaign.state import NamedRoll, RecentRoll, S, W, X
from gorefest_desktop.dice.plain_text import without_labels
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace

MAX_RECENT = 30


def roll_expression(move: Move[S, X, W], text: str, name: str = "") -> None:
    rolled = dice.roll(text, move.dice)
    expression = tidied(text)
    move.say(f"{name}{': ' * bool(name)}{expression} = {rolled.total}   {rolled.detail}", "roll")
    move.show_roll("", f"{without_labels(text)} = {rolled.total}")  # a name or a label may give a secret away
    recent = (RecentRoll(expression, str(rolled.total), name), *move.state.recent_rolls)
    move.state = replace(move.state, recent_rolls=recent[:MAX_RECENT])


def roll_line(move: Move[S, X, W], text: str) -> None:
    """Roll some dice or a name. `name = dice` keeps the name as well, in place of any like it."""
    named = move.state.named_rolls
    line = read_line(named, text)
    old, new = find_named(named, line.name), NamedRoll(line.name, line.expression)
    if line.naming and new != old:
        kept = sorted((new, *(each for each in named if each != old)), key=lambda each: name_key(each.name))
        move.state = replace(move.state, named_rolls=tuple(kept))
        move.say(f"Named a roll: {new.name} = {new.expression}" + (f" (was {old.expression})" if old else ""))
    roll_expression(move, line.expression, line.name)


def forget_roll(move: Move[S, X, W], name: str) -> None:
    named = move.state.named_rolls
    known = find_named(named, name)
    if known is None:
        raise Refusal(f"No roll is named “{name}”.")
    move.state = replace(move.state, named_rolls=tuple(each for each in named if each != known))
    move.say(f"Forgot a roll: {known.name} = {known.expression}")
