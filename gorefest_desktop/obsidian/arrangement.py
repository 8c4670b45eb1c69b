"""What a folder cannot say of its pages. It goes in a hidden file, which is written only if there is any."""

import re

from msgspec import Struct

from gorefest_desktop.wording import folded

ARRANGEMENT_FILE = ".gorefest-outline.json"

_DIGITS = re.compile(r"\d+")


class Placed(Struct, frozen=True, omit_defaults=True):
    """The file lists one for each page, in the outline's order."""

    path: str  # without ".md"
    title: str = ""  # where a file cannot have it as its name
    adventure: bool = False
    played: bool = False
    session: int = 0


def usual_order(name: str) -> tuple[str, str]:
    """Scene 2 comes before Scene 10."""
    return _DIGITS.sub(lambda number: number[0].zfill(12), folded(name)), name
