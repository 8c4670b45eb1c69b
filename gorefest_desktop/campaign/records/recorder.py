"""Watches an action as it runs, and ties each change to a member to the event and log line that it belongs to."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Generic, Protocol

from gorefest_desktop.campaign.cast_records import is_off_stage
from gorefest_desktop.campaign.records.changes import Change, changes_between
from gorefest_desktop.campaign.records.events import UNSEEN, Die, Event, Shown, Stamp
from gorefest_desktop.campaign.records.log import LineKind, LogLine
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.structs import replace

_MOST_DICE = 100  # to a line; generating a mob throws thousands


class Watched(Protocol[S, X, W]):
    """What is needed of a `Move`."""

    state: Campaign[S, X, W]
    lines: list[LogLine]
    label: str
    override: bool

    def say(self, text: str, kind: LineKind = "note") -> None: ...


class Recorder(Generic[S, X, W]):
    def __init__(
        self,
        move: Watched[S, X, W],
        values: Callable[[Member[S]], Mapping[str, str]],
        session: Callable[[Campaign[S, X, W]], int],
    ) -> None:
        self._move, self._values, self._session = move, values, session
        self._first = self._seen = move.state.members
        self._first_groups = move.state.combatants
        self._events: list[tuple[int, Event]] = []  # each with its line, in order
        self._place: tuple[int, str, int, str, str] | None = None
        self._thread = ""
        self._led = False  # the thread under way has its leading event, here or in another step
        self._threads = 0
        self._inside = False
        self._attacker = ""

    def new_thread(self) -> str:
        self._threads += 1
        return f"{self._move.state.log_length}.{self._threads}"

    @contextmanager
    def following(self, thread: str, *, leading: bool) -> Iterator[str]:
        self._note_the_rest()
        if self._thread:
            yield self._thread
            return
        self._thread, self._led = thread or self.new_thread(), not leading
        yield self._thread
        self._note_the_rest()
        self._thread, self._led = "", False

    @contextmanager
    def crediting(self, attacker: str) -> Iterator[None]:
        outer, self._attacker = self._attacker, attacker
        yield
        self._attacker = outer

    @contextmanager
    def happening(self, event: Event, *, says: bool) -> Iterator[str]:
        """What happens inside another event is part of that one."""
        if self._inside:
            yield self._thread
            return
        self._note_the_rest()
        if event.kind == "hit" and not event.by:
            event = replace(event, by=self._attacker)
        move, said = self._move, len(self._move.lines)
        thread = event.thread or self._thread or self.new_thread()
        self._inside = True
        yield thread
        self._inside = False
        line = said if says else said - 1
        span = max(0, len(move.lines) - 1 - line)
        leads = event.leads and not self._led
        self._led = self._led or (leads and bool(self._thread))
        self._add(
            line, replace(event, thread=thread, leads=leads, forced=move.override, span=span), self._fresh_changes()
        )
        self._seen = move.state.members

    def written(self, line: LogLine, dice: Sequence[Die]) -> LogLine:
        """The line that is about to be said, with its dice and its stamp."""
        state = self._move.state
        self._note_the_rest(line.text)
        order = state.scene.order
        turn = order.interrupts[-1] if order.interrupts else order.current_turn
        actor = turn and (state.members.get(turn.member) or state.combatants.get(turn.owner))
        place = (self._session(state), state.scene.title, order.round, actor.name if actor else "", state.focus)
        stamp = Stamp(int(time.time()), *place) if place != self._place else None
        self._place = place
        return replace(line, dice=tuple(dice[:_MOST_DICE]), stamp=stamp)

    def finish(self) -> None:
        move = self._move
        self._mourn()
        if not move.lines and (self._events or changes_between(self._seen, move.state.members)):
            move.say(f"{move.label[:1].upper()}{move.label[1:]}" or "A change")
        self._note_the_rest()
        for number, events in groupby(self._events, lambda each: min(each[0], len(move.lines) - 1)):
            move.lines[number] = replace(move.lines[number], events=tuple(event for _, event in events))

    def _mourn(self) -> None:
        """However a character has come to die, it is announced and its cause is kept."""
        move = self._move
        for person in [each for group in move.state.party for each in move.state.members_of(group)]:
            if person.status == "dead" and (before := self._first.get(person.id)) and before.status != "dead":
                deaths = (
                    event
                    for _, event in reversed(self._events)
                    if Change(person.id, "status", before.status, "dead") in event.changes
                )
                blow = next(deaths, Event("change"))
                fate = _fate(move.state, blow)
                move.state = replace(move.state, fates={**move.state.fates, person.id: fate})
                with self.happening(Event("death", person.id, what=fate, by=blow.by), says=True):
                    move.say(f"{person.name} has died. {fate}", "warning")

    def _fresh_changes(self) -> list[Change]:
        return changes_between(self._seen, self._move.state.members)

    def _note_the_rest(self, coming: str | None = None) -> None:
        """Rules say a thing and then do it, or the other way about, so a change goes to the line that names them."""
        move = self._move
        if self._inside or self._seen is move.state.members:
            return
        last = move.lines[-1].text if move.lines else ""
        noted = []
        for member_id, changes in groupby(self._fresh_changes(), lambda change: change.member):
            name = (move.state.members.get(member_id) or self._seen[member_id]).name
            earlier = coming is None or (name in last and name not in coming)
            noted.append((len(move.lines) - earlier, member_id, list(changes)))
        for line, member_id, own in sorted(noted, key=lambda each: each[0]):
            leader = "" if member_id in self._seen else move.state.combatant_of(member_id).leader
            how = UNSEEN if self._left_hidden(member_id) else ""
            self._add(line, Event("change", member_id, how=how, by=leader, thread=self._thread), own)
        self._seen = move.state.members

    def _left_hidden(self, member_id: str) -> bool:
        gone = None if member_id in self._move.state.members else self._first.get(member_id)
        return gone is not None and self._first_groups[gone.group].hidden

    def _add(self, line: int, event: Event, changes: Sequence[Change]) -> None:
        move = self._move
        touched = dict.fromkeys(change.member for change in changes if not _only_leaves(move.state, change))
        shown = shown_between(self._values, self._seen, move.state.members, touched)
        line = max(line, self._events[-1][0] if self._events else 0)
        self._events.append((line, replace(event, changes=tuple(changes), shown=shown)))


def shown_between(
    values: Callable[[Member[S]], Mapping[str, str]],
    before: Mapping[str, Member[S]],
    after: Mapping[str, Member[S]],
    member_ids: Iterable[str],
) -> tuple[Shown, ...]:
    shown: list[Shown] = []
    for member_id in member_ids:
        if member_id in before and member_id in after:
            old, name = values(before[member_id]), after[member_id].name
            new = values(after[member_id]).items()
            shown += (Shown(name, label, old.get(label, ""), value) for label, value in new if old.get(label) != value)
    return tuple(shown)


def _only_leaves(state: Campaign[S, X, W], change: Change) -> bool:
    """One of the cast who fled is standing again once off stage, which is no news."""
    lapsed = change.path == "status" and change.before not in ("dead", "knocked-out") and change.after == "standing"
    return lapsed and change.member in state.cast and is_off_stage(state, change.member)


def _fate(state: Campaign[S, X, W], blow: Event) -> str:
    number, killer = state.scene.order.round, state.members.get(blow.by)
    harm = f"{blow.amount} {blow.what or 'damage'}" if blow.kind == "hit" and blow.amount else blow.what
    when = f"in round {number} of" if number else "in"
    how = (f"by {killer.name}" if killer else "", f"({harm})" if harm else "")
    return " ".join(filter(None, ("Killed", *how, when, f"{state.scene.title}.")))
