"""What a line in the roll box means: some dice, the name of a roll, or `name = dice`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign.state import NamedRoll, RecentRoll
from gorefest_desktop.dice.expression import DiceError
from gorefest_desktop.dice.notation import parse
from gorefest_desktop.dice.plain_text import without_command
from gorefest_desktop.wording import folded

MAX_NAMED = 50
MAX_NAME = 40

_NAMING = re.compile(r"([^=＝\[［]*)(?<![<>])[=＝]")  # not the "=" of 5d10>=7, nor one in a label
_WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’])*")


class RollLine(NamedTuple):
    expression: str
    name: str = ""
    naming: bool = False


def read_line(named: Sequence[NamedRoll], text: str) -> RollLine:
    """Raises `DiceError`, whose position is in the whole line."""
    line = without_command(text)
    if naming := _NAMING.match(line):
        name = _checked_name(named, naming[1])
        dice = line[naming.end() :]
        parse(dice.rjust(len(line)))
        return RollLine(tidied(dice), name, naming=True)
    if known := find_named(named, line):
        return RollLine(known.expression, known.name)
    try:
        parse(text)
    except DiceError as error:
        raise _about_names(named, line) or error from None
    return RollLine(tidied(text))


def has_nothing_to_roll(named: Sequence[NamedRoll], text: str) -> bool:
    """As a player would call them, such as `8` or `9 vs 3`: no die and no name."""
    return set("d=").isdisjoint(folded(text)) and not find_named(named, text)


def tidied(expression: str) -> str:
    return " ".join(without_command(expression).split())


def find_named(named: Sequence[NamedRoll], name: str) -> NamedRoll | None:
    key = name_key(name)
    return next((each for each in named if name_key(each.name) == key), None)


def name_key(name: str) -> str:
    return " ".join(folded(name).split())


def completion(named: Sequence[NamedRoll], text: str) -> str:
    """The rest of the first name that starts with `text`. Nothing if the text can be rolled as it is."""
    start = without_command(text).lstrip()
    fitting = [each.name for each in named if start and folded(each.name[: len(start)]) == folded(start)]
    if not fitting or find_named(named, start) or _is_notation(start):
        return ""
    return fitting[0][len(start) :]


def line_for(named: Sequence[NamedRoll], recent: RecentRoll) -> str:
    """What to type to make a roll again: its name, unless that now means something else."""
    known = find_named(named, recent.name)
    return known.name if known and known.expression == recent.expression else recent.expression


def _checked_name(named: Sequence[NamedRoll], typed: str) -> str:
    name, start = " ".join(typed.split()), len(typed) - len(typed.lstrip())
    if len(name) > MAX_NAME:
        raise DiceError(f"A roll’s name can have at most {MAX_NAME} characters.", start + MAX_NAME)
    if not name.isprintable():
        raise DiceError("A roll’s name cannot hold invisible characters.", start)
    # Names match whatever their accents, so "d6́" would stand in for d6.
    if _is_notation(name) or _is_notation(name_key(name)):
        raise DiceError(f"“{name}” is dice notation, so it cannot be a name.", start)
    if not any(map(str.isalpha, name)) or without_command(name) != name:
        raise DiceError("Put a name before “=”, as in fireball = 8d6.", start)
    if len(named) >= MAX_NAMED and not find_named(named, name):
        raise DiceError(f"A campaign keeps at most {MAX_NAMED} named rolls. Forget one in the list first.", start)
    return name


def _about_names(named: Sequence[NamedRoll], line: str) -> DiceError | None:
    """The error for a bad line that was meant as a name rather than as dice."""
    words, start = line.strip(), len(line) - len(line.lstrip())
    for mark in re.finditer(r"[-+*/\[]", line[: start + MAX_NAME + 2]):
        if known := find_named(named, line[: mark.start()]):
            return DiceError(f"A name is rolled by itself. “{known.name}” is {known.expression}.", mark.start())
    if 1 < len(words) <= MAX_NAME and _WORDS.fullmatch(words) and words.lower() not in ("df", "max", "min", "pool"):
        return DiceError(f"No roll is named “{words}”. To name one, add its dice: {words} = 2d6.", start + len(words))
    return None


def _is_notation(text: str) -> bool:
    try:
        parse(text)
    except DiceError:
        return False
    return True
