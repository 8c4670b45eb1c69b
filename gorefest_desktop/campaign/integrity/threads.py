"""The threads of a log that may have been edited. They are named by line, so deleting old lines displaces them."""

from collections.abc import Sequence

from gorefest_desktop.campaign.records.events import Event, began_at
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.structs import replace


def check_threads(lines: Sequence[LogLine]) -> tuple[list[LogLine], list[str]]:
    """The lines as mended, and a note if any were. Whatever else is wrong with an event stops its correction."""
    names: dict[str, str] = {"": ""}
    led: set[str] = set()
    sound, mended = list(lines), []

    def placed(number: int, event: Event) -> Event:
        old = event.thread
        name = names.setdefault(old, old if old[:1].isdecimal() and began_at(old) <= number else f"{number}.{old}")
        if event.kind == "correction" and old not in led:  # what it corrected is gone, and what it did stays
            return replace(event, kind="change", thread="", instead=())
        if event.leads:
            led.add(old)
        return (
            event
            if name == old
            else replace(event, thread=name, instead=tuple(replace(each, thread=name) for each in event.instead))
        )

    for number, line in enumerate(lines):
        if (events := tuple(placed(number, each) for each in line.events)) != line.events:
            sound[number] = replace(line, events=events)
            mended.append(number)
    problem = "is out of its place, as when earlier lines are deleted; the log is numbered afresh."
    return sound, [f"line {number + 1} of the log {problem}" for number in mended[:1]]
