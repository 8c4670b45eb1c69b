"""The log's events, each with the people as they were just before it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from gorefest_desktop.campaign.records.changes import Change, with_value
from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.games.gorefest.model.state import GoreMember, State

MOST_LINES = 20_000
MOST_ATTACKS = 400  # a table's habits change, so only the latest count

_TELLING = ("roll", "hit", "spend", "heal", "change")


class Moment(NamedTuple):
    event: Event
    person: GoreMember  # whom it befell, or who rolled
    members: Mapping[str, GoreMember]


def moments(state: State, log: Sequence[LogLine]) -> list[Moment]:
    """Oldest first. `log` ends where `state` stands."""
    return list(_backwards(state, log))[::-1]


def _backwards(state: State, log: Sequence[LogLine]) -> Iterator[Moment]:
    members, attacks = dict(state.members), 0
    for line in reversed(log[-MOST_LINES:]):
        for event in reversed(line.events):
            for change in reversed(event.changes):
                # A stored log can hold anything, and one odd change spoils only what is learned of that member.
                with suppress(msgspec.ValidationError, AttributeError, KeyError, TypeError):
                    _take_back(members, change)
            if event.kind in _TELLING and event.member in members:
                yield Moment(event, members[event.member], members)
                members = dict(members)
                attacks += event.kind == "roll" and event.what == "attack"
                if attacks == MOST_ATTACKS:
                    return


def _take_back(members: dict[str, GoreMember], change: Change) -> None:
    if change.path:
        members[change.member] = with_value(members[change.member], change.path, change.before)
    elif change.before is None:
        del members[change.member]
    else:
        members[change.member] = msgspec.convert(change.before, GoreMember)
