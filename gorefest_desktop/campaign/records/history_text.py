"""The history in words: values before and after, where in the game a line belongs, and whom it concerns."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from itertools import takewhile
from typing import Any

from gorefest_desktop.campaign.records.events import Shown, Stamp
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.state import Member, S
from gorefest_desktop.names import split_number
from gorefest_desktop.structs import replace

Recasts = Mapping[tuple[int, int], tuple[Shown, ...]]  # by line, and place among its events

_BACK = "back in play"
_MOST_PEOPLE = 4
_LONGEST_EVENT = 4  # lines
_REMEMBERED = 5000  # lines in which to look for those who have left
_NEAR = 20  # lines between a damage roll and its last hit
_LONGEST_STEP = 200  # lines to look back over
_DAY, _FAR_OFF = 86_400, 2**32  # a clock outside these cannot be shown on every system


def values_text(shown: Iterable[Shown], known: str = "") -> str:
    """Each value from its first state to its last. What the text `known` says already is left out."""
    spans: dict[tuple[str, str], tuple[str, str]] = {}
    for each in shown:
        spans[each.name, each.label] = (spans.get((each.name, each.label), (each.before,))[0], each.after)
    people: dict[str, list[str]] = {}
    for (name, label), (before, after) in spans.items():
        value = f"{label} {before} → {after}" if label else _BACK if after == "standing" else after
        if before != after and not (_says(known, value) if label else known.lower().rstrip(".").endswith(after)):
            people.setdefault(name, []).append(value)
    if len(people) == 1 and next(iter(people)) in known and [_BACK] not in people.values():
        return ", ".join(*people.values())
    told = [f"{name}: {', '.join(values)}" for name, values in people.items()]
    return "; ".join(
        told if len(told) <= _MOST_PEOPLE else [*told[: _MOST_PEOPLE - 1], f"and {len(told) - _MOST_PEOPLE + 1} more"]
    )


def values_of(line: LogLine) -> str:
    """A correction's text names two people, so its values say whose they are. A heading is about nobody."""
    if line.kind == "heading":
        return ""
    known = "" if any(event.kind == "correction" for event in line.events) else line.text
    return values_text((each for event in line.events for each in event.shown), known)


def recasts(lines: Sequence[LogLine], start: int, end: int) -> Recasts:
    """What the corrections among these lines have made of earlier events."""
    return {
        (number - each.back, each.place): each.shown
        for number in range(start, end)
        for event in lines[number].events
        for each in event.recast
    }


def values_now(line: LogLine, number: int, recast: Recasts) -> str:
    """Empty unless a correction of an earlier line has changed how this one comes out."""
    events = tuple(replace(each, shown=recast.get((number, n), each.shown)) for n, each in enumerate(line.events))
    if events == line.events:
        return ""
    shown = [each for event in events for each in event.shown]
    return values_text(shown, shown[0].name if shown and shown[0].name in line.text else "") or "no change"


def no_longer_so(lines: Sequence[LogLine], number: int, recast: Recasts) -> bool:
    """Whether a line tells of a death or a fall that a correction of an earlier line has averted."""
    for back in range(min(number, _LONGEST_EVENT) + 1):
        for place, event in enumerate(lines[number - back].events):
            now = recast.get((number - back, place), event.shown)
            averted = any(not each.label and each not in now for each in event.shown)
            if (averted and 0 < back <= event.span) or (event.kind == "death" and now and not back):
                return True
    return False


def has_acted(person: Member[S], lines: Iterable[LogLine]) -> bool:
    named = _naming([person.name])
    return any(
        (line.kind == "roll" and named.match(line.text)) or any(event.by == person.id for event in line.events)
        for line in lines
    )


def departed(lines: Sequence[LogLine], end: int) -> dict[str, list[Member[Any]]]:
    """By combatant, the latest first: those who have lately left the campaign, with only their ids and names."""
    groups: dict[str, list[Member[Any]]] = {}
    for line in reversed(lines[max(0, end - _REMEMBERED) : end]):
        for change in (change for event in line.events for change in event.changes):
            if not change.path and isinstance(last := change.before, dict):
                groups.setdefault(str(last.get("group")), []).append(Member(change.member, str(last.get("name")), None))
    return groups


def departed_name(people: Sequence[Member[S]]) -> str:
    name = people[0].name
    return f"{name} (gone)" if len(people) == 1 else f"{split_number(name)[0]} ×{len(people)} (gone)"


def place_text(stamp: Stamp, before: Stamp | None, *, in_detail: bool) -> str:
    """What is new about the place, from the largest part that differs. `in_detail` goes down to the turn."""
    parts, earlier = _place(stamp), _place(before) if before else ()
    wanted = len(parts) if in_detail else 2
    same = next((n for n, (part, old) in enumerate(zip(parts, earlier, strict=False)) if part != old), len(earlier))
    return " · ".join(filter(None, parts[min(same, 2) if same < wanted else wanted : wanted]))


def day_of(seconds: int) -> date:
    return datetime.fromtimestamp(min(max(seconds, _DAY), _FAR_OFF)).astimezone().date()


def stamp_at(lines: Sequence[LogLine], number: int) -> Stamp | None:
    """None for a line from format 1. Every later step stamps its first line, so the search is short."""
    nearest = range(number, max(-1, number - _LONGEST_STEP), -1)
    return next((stamp for each in nearest if (stamp := lines[each].stamp)), None)


def concerning(people: Sequence[Member[S]]) -> Callable[[LogLine], bool]:
    """By a line's events, or else by name, which is all that a roll's target or a line from format 1 has."""
    ids = {person.id for person in people}
    named = _naming(person.name for person in people)

    def concerns(line: LogLine) -> bool:
        involved = {
            each for event in line.events for each in (event.member, event.by, *(e.member for e in event.instead))
        }
        by_name = all(event.kind == "roll" for event in line.events)
        return not ids.isdisjoint(involved) or (by_name and named.search(line.text) is not None)

    return concerns


def threads_meant(lines: Sequence[LogLine], number: int) -> list[str]:
    """A line's own. One that only tells of a hit, such as its damage roll or the death, means that hit."""
    line = lines[number]
    if own := [event.thread for event in line.events if event.thread and event.kind not in ("roll", "death")]:
        return list(dict.fromkeys(own))
    if line.kind not in ("roll", "harm", "warning"):
        return []
    near = lines[number + 1 : number + _NEAR] if line.kind == "roll" else lines[max(0, number - 2) : number][::-1]
    found: dict[str, str] = {}
    for each in takewhile(lambda other: other.kind not in ("turn", "heading"), near):
        for event in each.events:
            name = event.shown[0].name if event.shown else ""
            if event.kind == "hit" and name and _naming([name]).search(line.text):
                found.setdefault(name, event.thread)
    return list(found.values())


def _says(text: str, value: str) -> bool:
    return value in text and re.search(rf"(?<!max ){re.escape(value)}(?!\d)", text) is not None


def _naming(names: Iterable[str]) -> re.Pattern[str]:
    """ "Goon 1" is not in "Goon 12", nor "Goon" in "Goon 1"."""
    return re.compile("|".join(rf"(?<!\w){re.escape(name)}(?! ?\d|\w)" for name in names) or "(?!)")


def _place(stamp: Stamp) -> tuple[str, ...]:
    session = f"Game session {stamp.session}" if stamp.session else day_of(stamp.at).isoformat()
    return session, stamp.scene, f"Round {stamp.round}" if stamp.round else "", stamp.turn and f"Turn: {stamp.turn}"
