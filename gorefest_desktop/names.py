"""Checking names, and numbering those who share one."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gorefest_desktop.errors import Refusal

MAX_NAME = 200
_NUMBERED = re.compile(r"(.*\S) (\d{1,6})", re.DOTALL)


@lru_cache(maxsize=1024)  # asked of everyone in a scene whenever anyone joins it
def split_number(name: str) -> tuple[str, int]:
    """ "Goon 3" as ("Goon", 3). A name with no number has 0."""
    match = _NUMBERED.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, 0)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"A name can have at most {MAX_NAME} characters." if name else "A name is needed.")
    return name


class NamesInUse:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self._taken: set[str] = set()
        self._highest: dict[str, int] = {}
        self._take(list(names))

    def admit(self, names: Sequence[str]) -> list[str]:
        """Where one of `names` is taken, all that share its stem are numbered on from the highest."""
        clashing = {split_number(name)[0] for name in self._taken.intersection(names)}
        renamed = []
        for name in names:
            if (stem := split_number(name)[0]) in clashing:
                self._highest[stem] = self._highest.get(stem, 1) + 1
                name = f"{stem} {self._highest[stem]}"
            renamed.append(name)
        self._take(renamed)
        return renamed

    def _take(self, names: Sequence[str]) -> None:
        self._taken.update(names)
        for stem, number in map(split_number, names):
            if number > self._highest.get(stem, 1):
                self._highest[stem] = number
