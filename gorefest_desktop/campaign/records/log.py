"""The campaign's log. It lives outside the snapshots, which hold only its length."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from gorefest_desktop.campaign.records.events import Die, Event, Stamp

LineKind = Literal["note", "heading", "turn", "roll", "harm", "warning", "override"]


class LogLine(Struct, frozen=True, array_like=True):
    text: str
    kind: LineKind = "note"
    app: str = ""  # which of its dice the app rolled, and not the table
    events: tuple[Event, ...] = ()
    dice: tuple[Die, ...] = ()
    stamp: Stamp | None = None

    @property
    def mark(self) -> str:
        return f"(app: {self.app})" if self.app else ""


class Log:
    """`lines[:length]` is the log. Lines past that were undone, and wait for a redo."""

    def __init__(self, lines: Iterable[LogLine] = ()) -> None:
        self.lines = list(lines)
        self.length = len(self.lines)

    def extend(self, lines: Iterable[LogLine]) -> None:
        self.lines[self.length :] = lines
        self.length = len(self.lines)
