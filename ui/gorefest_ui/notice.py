"""Something to tell the GM in place, with what they can do about it."""

from collections.abc import Callable
from typing import Literal, NamedTuple


class Notice(NamedTuple):
    text: str
    level: Literal["info", "warning", "error"] = "warning"
    choices: tuple[tuple[str, Callable[[], object]], ...] = ()  # buttons: (label, what it does)
