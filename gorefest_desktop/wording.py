"""Small helpers for text a GM reads."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import groupby

_ACCENTS = re.compile(r"[\u0300-\u036f]+")
_PUNCTUATION = (("’", "'"), ("‘", "'"), ("“", '"'), ("”", '"'), ("—", "-"), ("–", "-"), ("…", "..."))
_VOWEL_SOUND = re.compile(r"(?!uni|us[eu]|eu|one\b)[aeiou]", re.IGNORECASE)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def one(noun: str) -> str:
    """ "a Goon" or "an Oozer", by its spelling."""
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def ordinal(number: int) -> str:
    """ "third", or "21st"."""
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def listed(names: Sequence[str], most: int = 3) -> str:
    """ "A", "A and B", or "A, B and 7 more"."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else "".join(names)


def in_runs(names: Sequence[str]) -> str:
    """Every one of them, briefly: "Boss, Goon 1–4 and Goon 7"."""
    runs: list[tuple[str, int, int]] = []
    for name in names:
        stem, _, number = name.rpartition(" ")
        if not (stem and number.isascii() and number.isdecimal() and number[0] != "0" and len(number) < 6):
            runs.append((name, 0, 0))
        elif runs and runs[-1][1] and runs[-1][::2] == (stem, int(number) - 1):
            runs[-1] = (stem, runs[-1][1], int(number))
        else:
            runs.append((stem, int(number), int(number)))
    told = [f"{stem} {first}{f'–{last}' * (last > first)}" if first else stem for stem, first, last in runs]
    return listed(told, len(told))


def dice_text(sides: Iterable[int]) -> str:
    """(12, 12, 8) as "2d12 + d8"."""
    runs = ((die, len(list(run))) for die, run in groupby(sides))
    return " + ".join(f"{count if count > 1 else ''}d{die}" for die, count in runs)


def title_of(key: str) -> str:
    """ "very-hard" as "Very Hard"."""
    return key.replace("-", " ").title()


def percent(chance: float) -> str:
    """A chance that never rounds to a false 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{float(chance):.0%}"


def folded(text: str) -> str:
    """For searching: without case, accents or curly quotes and dashes."""
    if not text.isascii():
        for typeset, typed in _PUNCTUATION:  # which leaves most text ASCII, and many times quicker to fold
            text = text.replace(typeset, typed)
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return text.casefold()


def differing_letters(old: str, new: str) -> tuple[int, str, str]:
    """Where two texts first differ, and each without the beginning and end that they share. Found by halving."""
    most = min(len(old), len(new))
    start = bisect_left(range(1, most + 1), True, key=lambda size: not old.startswith(new[:size]))
    end = bisect_left(range(1, most - start + 1), True, key=lambda size: not old.endswith(new[-size:]))
    return start, old[start : len(old) - end], new[start : len(new) - end]


def aligned(rows: Sequence[Sequence[str]], widest: int = 40) -> list[str]:
    """A table as lines of text. A cell longer than `widest` pushes only its own row along."""
    widths = [min(widest, max(map(len, column))) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
