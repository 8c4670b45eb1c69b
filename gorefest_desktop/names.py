"""Checking names, and numbering those who share one."""

import re
from collections.abc import Sequence

from gorefest_desktop.errors import Refusal

MAX_NAME = 200
_NUMBERED = re.compile(r"(.*\S) (\d{1,6})", re.DOTALL)


def split_number(name: str) -> tuple[str, int]:
    """ "Goon 3" as ("Goon", 3). A name with no number has 0."""
    match = _NUMBERED.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, 0)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"A name can have at most {MAX_NAME} characters." if name else "A name is needed.")
    return name


def told_apart(names: Sequence[str], taken: Sequence[str]) -> list[str]:
    """Where one of `names` is taken, all that share its stem are numbered on from the highest."""
    highest: dict[str, int] = {}
    clashing = {split_number(name)[0] for name in set(names).intersection(taken)}
    for stem, number in map(split_number, taken):
        if stem in clashing:
            highest[stem] = max(highest.get(stem, 1), number)
    renamed = []
    for name in names:
        stem, _ = split_number(name)
        if stem in highest:
            highest[stem] += 1
            name = f"{stem} {highest[stem]}"
        renamed.append(name)
    return renamed
