"""Reading what the table calls out: numbers, faces marked as faces, dice expressions, and who is against."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gorefest_desktop.dice.expression import DiceError
from gorefest_desktop.dice.notation import dice_in, parse
from gorefest_desktop.dice.rolling import roll
from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.errors import Refusal

MAX_LINE = 4000  # room for one amount each in the largest group

_AGAINST = re.compile(r"(?<![a-z])(?:vs\.?|v|against)(?![a-z])|(?<=\s)/|/(?=\s|\[|$)")
_WHOLE = re.compile(r"[+-]?[0-9]{1,9}")
_DOTTED = re.compile(r"[0-9]{1,4}(?:\.[0-9]{1,4})+")
_AROUND_OPERATORS = re.compile(r"\s*([-+*])\s+|\s+([+*])|\s+(x)\s+")
_OF_THE_DICE = re.compile(r"d[0-9%]\S*(?:\s+/\s*|/\s+)(?=[0-9(d])|d[0-9%]\S*\s+(?=\[[^0-9])")  # a divisor or a label
_SAME = str.maketrans({"−": "-", "–": "-", "×": "x", ";": ","})


class Faces(NamedTuple):
    """Typed as [6 3 2] or 6.3.2, so that nobody takes them for totals."""

    faces: tuple[int, ...]

    def __str__(self) -> str:
        return f"[{' '.join(map(str, self.faces))}]"


class Formula(NamedTuple):
    """Dice for the app to roll."""

    text: str

    def __str__(self) -> str:
        return self.text


Called = int | Faces | Formula


class Line(NamedTuple):
    entries: tuple[Called, ...] = ()
    against: tuple[Called, ...] = ()  # after "vs": the other side's


def read_line(text: str) -> Line:
    if len(text) > MAX_LINE:
        raise Refusal(f"A line can have at most {MAX_LINE:,} characters.")
    ours, *theirs = _AGAINST.split(_OF_THE_DICE.sub(lambda found: "".join(found[0].split()), _plain(text)))
    if len(theirs) > 1:
        raise Refusal("One “vs” is enough: the roll, then what it is against.")
    against = _entries(theirs[0]) if theirs else ()
    if theirs and not against:
        raise Refusal("After “vs” comes what the other side rolled.")
    return Line(_entries(ours), against)


def take_tag(text: str, letter: str, meaning: str) -> tuple[str, int | None]:
    """The line without a lettered number, such as the x5 of 9x5, and that number."""
    plain = _plain(text[: MAX_LINE + 1])
    found = list(re.finditer(rf"(?<![a-z]){letter}(?![a-z])\s*([0-9]{{1,9}})?", plain))
    if not found:
        return text, None
    if len(found) > 1 or found[0][1] is None:
        raise Refusal(f"“{letter}” comes once, followed by {meaning}.")
    return f"{plain[: found[0].start()]} {plain[found[0].end() :]}", int(found[0][1])


def read_entries(text: str) -> tuple[Called, ...]:
    """Where there is no other side."""
    line = read_line(text)
    if line.against:
        raise Refusal("Nothing is rolled against this, so “vs” has no place here.")
    return line.entries


def as_faces(entries: Iterable[Called]) -> list[int]:
    """Where nothing is summed, a bare number is a face too."""
    faces: list[int] = []
    for entry in entries:
        if isinstance(entry, Formula):
            raise Refusal(f"Type what the dice show, not “{entry.text[:20]}”.")
        faces += entry.faces if isinstance(entry, Faces) else (entry,)
    return faces


def read_numbers(text: str) -> list[int]:
    return as_faces(read_entries(text))


def _plain(text: str) -> str:
    return (text if text.isascii() else unicodedata.normalize("NFKC", text)).translate(_SAME).lower()


def _entries(text: str) -> tuple[Called, ...]:
    joined = _AROUND_OPERATORS.sub(lambda found: found[1] or found[2] or found[3], text)
    return tuple(map(_entry, _words(joined)))


def _words(text: str) -> Iterator[str]:
    """Split at spaces and commas, but not inside brackets."""
    depth, word = 0, ""
    for letter in text + " ":
        depth += (letter in "([") - (letter in ")]")
        if depth > 0 or not (letter.isspace() or letter == ","):
            word += letter
        elif word:
            yield word
            word = ""
    if word:
        raise Refusal(f"“{word.strip()[:20]}” lacks its closing bracket.")


def _entry(word: str) -> Called:
    if _WHOLE.fullmatch(word):
        return int(word)
    if _DOTTED.fullmatch(word):
        return Faces(tuple(map(int, word.split("."))))
    if word.startswith("["):
        faces = word[1:-1].replace(",", " ").split()
        if not (word.endswith("]") and faces and all(map(_WHOLE.fullmatch, faces))):
            raise Refusal(f"Square brackets hold the faces of dice, as in [6 3 2], not “{word[:20]}”.")
        return Faces(tuple(map(int, faces)))
    if "/" in word and "d" not in word:
        raise Refusal(f"For a roll against another, put “vs” between them: {word[:20].replace('/', ' vs ')}.")
    try:
        rolls = dice_in(parse(word))
    except DiceError as error:
        why = re.sub(r" \(at character \d+\)", "", str(error))  # it would count from the word, not the line
        raise Refusal(f"“{word[:20]}” is neither a number nor dice. {why}") from None
    return Formula(word) if rolls else roll(word, LoadedDice(high=True)).total
