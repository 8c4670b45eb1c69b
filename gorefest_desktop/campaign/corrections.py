"""Correcting an event of the past, and keeping all that was played since.

Those whom it touched are wound back to just before it, by the recorded changes. Then what befell them since is done
again by the rules, with no dice, so that a later hit, a capped heal or a death comes out as it would have.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, Generic, NamedTuple

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.called_dice import rehearse
from gorefest_desktop.campaign.changes import Change, field_name, value_at, with_value
from gorefest_desktop.campaign.events import DROPPED, Event
from gorefest_desktop.campaign.history_text import values_text
from gorefest_desktop.campaign.log import LogLine
from gorefest_desktop.campaign.members import drop
from gorefest_desktop.campaign.move import Move, Rules
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.recorder import shown_between
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace


class Corrector(ABC, Generic[S, X, W]):
    """A game's part in that. A thread's events are given in order, and `lead` is the one that leads it."""

    @abstractmethod
    def replay(self, move: Move[S, X, W], event: Event) -> None:
        """Do to its member what the event did. Only what becomes of members is kept."""

    def resized(self, events: Sequence[Event], amount: int) -> Sequence[Event]:
        return [replace(event, amount=amount) if event.leads else event for event in events]

    def redirected(self, move: Move[S, X, W], events: Sequence[Event], member_id: str) -> Sequence[Event]:
        """`move` has the new member as they were at the time."""
        return [replace(lead_of(events), member=member_id)]

    def corrected(self, move: Move[S, X, W], old: Sequence[Event], new: Sequence[Event]) -> None:
        """Bring into line whatever the game keeps outside its members."""
        return


class Correction(NamedTuple):
    """With neither a member nor an amount, the event is taken back."""

    thread: str
    member: str = ""
    amount: int | None = None


class _Past(NamedTuple):
    line: int
    event: Event


def lead_of(events: Sequence[Event]) -> Event:
    return next(event for event in events if event.leads)


def thread_now(lines: Sequence[LogLine], thread: str) -> tuple[Sequence[Event], bool]:
    """What a thread consists of after any corrections, and whether it is taken back."""
    events = [each.event for each in _since(lines, _start(thread)) if each.event.thread == thread]
    now: list[Event] = []
    taken_back = False
    for event in events:
        if event.kind != "correction":
            now.append(event)
        else:
            now, taken_back = list(event.instead) or now, not event.instead
    return now, taken_back


def correct(move: Move[S, X, W], corrector: Corrector[S, X, W], log: Sequence[LogLine], correction: Correction) -> None:
    """`log` may run on into lines that were undone."""
    lines = log[: move.state.log_length]
    old, taken_back = thread_now(lines, correction.thread)
    if not any(event.leads for event in old):
        raise Refusal("That is no longer in the history.")
    lead = lead_of(old)
    member = correction.member or lead.member
    if correction.amount is not None and lead.how == DROPPED:
        raise Refusal("They were simply taken out, so there is no amount to change.")
    for member_id in (member,) if taken_back else (lead.member, member):
        if member_id not in move.state.members:
            raise Refusal("They are no longer in the campaign, so this cannot be corrected.")

    def instead(then: Move[S, X, W]) -> Sequence[Event]:
        if correction.amount is not None:
            return corrector.resized(old, correction.amount)
        if member != lead.member:
            then.dice = move.dice
            return corrector.redirected(then, old, member)
        return old if correction.member else ()

    members, new = _replayed(move, corrector, lines, correction.thread, instead, {lead.member, member})
    before = move.state
    verb = "Taken back" if not new else "Corrected" if not taken_back else "Put back"
    to = f" (now {lead_of(new).amount})" if correction.amount is not None else ""
    to = f" (now {move.member(member).name})" if member != lead.member else to
    text = next(
        line.text
        for line in lines[_start(correction.thread) :]
        if any(_leads(each, correction.thread) for each in line.events)
    )
    move.label = f"the correction of “{text[:60]}”"
    event = Event("correction", lead.member, thread=correction.thread, instead=new)
    with move.recorder.happening(event, says=True) if move.recorder else nullcontext():
        move.say(f"{verb}: {text}{to}")
        move.put_members(members)
    corrector.corrected(move, () if taken_back else old, new)
    _back_in_the_fight(move, before)


def foresee(
    rules: Rules[S, X, W],
    state: Campaign[S, X, W],
    corrector: Corrector[S, X, W],
    log: Sequence[LogLine],
    correction: Correction,
) -> str:
    """What would change. Whatever is in the way is raised."""
    trial = rehearse(rules, state, Call(correct, corrector, log, correction), override=False)
    if trial.state is None:
        return f"The app rolls {trial.app_rolls} first"
    changed = [key for key, member in trial.state.members.items() if member is not state.members.get(key)]
    return (
        values_text(shown_between(rules.values, state.members, trial.state.members, changed))
        or "Nobody’s values change"
    )


def _leads(event: Event, thread: str) -> bool:
    return event.leads and event.thread == thread


def _start(thread: str) -> int:
    """A thread is named after the line at which its first step began."""
    return int(thread.partition(".")[0])


def _since(lines: Sequence[LogLine], start: int) -> list[_Past]:
    return [_Past(number, event) for number in range(start, len(lines)) for event in lines[number].events]


def _replayed(
    move: Move[S, X, W],
    corrector: Corrector[S, X, W],
    lines: Sequence[LogLine],
    thread: str,
    instead: Callable[[Move[S, X, W]], Sequence[Event]],
    people: set[str],
) -> tuple[list[Member[S]], tuple[Event, ...]]:
    """Everyone who comes out differently, and what the thread now consists of."""
    past = _involving(lines, thread, people)
    amended = {each.event.thread: each.event.instead for each in past if each.event.kind == "correction"}
    recorded = dict(move.state.members)  # kept as the log has them at each point
    for each in reversed(past):
        _apply(recorded, reversed(each.event.changes), lambda change: change.before)
    then = Move(move.rules, replace(move.state, members=dict(recorded)), RandomDice(0))
    new: tuple[Event, ...] = ()
    corrected_at = {each.event.thread: each.line for each in past if each.event.kind == "correction"}
    for number, event in past:
        replaced = event.thread == thread or number < corrected_at.get(event.thread, -1)
        if event.kind != "correction" and (event.leads or not replaced):
            if event.thread == thread:
                new = tuple(_bare(each, thread) for each in instead(then))
                then.dice = RandomDice(0)
            for step in new if event.thread == thread else amended[event.thread] if replaced else (event,):
                try:
                    _again(then, corrector, step, recorded if step is event else None, move.override)
                except Refusal as refusal:
                    raise type(refusal)(f"“{lines[number].text[:80]}” is in the way. {refusal}") from None
        _apply(recorded, event.changes, lambda change: change.after)
    now = move.state.members
    return [each for key, each in then.state.members.items() if each is not now[key] and each != now[key]], new


def _involving(lines: Sequence[LogLine], thread: str, people: set[str]) -> list[_Past]:
    """The events to do again: all that touch these people or anyone tied to them, back to the earliest corrected."""
    start, threads = _start(thread), {thread}
    while True:
        known, found = (start, len(people), len(threads)), []
        for each in _since(lines, start):
            event = each.event
            touched = {event.member, *(c.member for c in event.changes), *(e.member for e in event.instead)}
            if event.kind != "roll" and (event.thread in threads or not people.isdisjoint(touched)):
                found.append(each)
                people |= touched
                if event.kind == "correction":
                    threads.add(event.thread)
                    start = min(start, _start(event.thread))
        if known == (start, len(people), len(threads)):
            return found


def _apply(members: dict[str, Member[S]], changes: Iterable[Change], value: Callable[[Change], Any]) -> None:
    """Someone who arrived later is there all along, as they arrived."""
    for change in changes:
        if change.path and change.member in members:
            members[change.member] = with_value(members[change.member], change.path, value(change))


def _again(
    then: Move[S, X, W],
    corrector: Corrector[S, X, W],
    event: Event,
    recorded: Mapping[str, Member[S]] | None,
    override: bool,
) -> None:
    members = then.state.members
    if event.member not in members:
        return
    touched = {event.member, *(change.member for change in event.changes)} & members.keys()
    unaffected = recorded is not None and all(members[each] == recorded[each] for each in touched)
    if event.kind != "change" and not unaffected:
        then.override = override or event.forced
        if event.how == DROPPED:
            drop(then, [event.member])
        else:
            corrector.replay(then, event)
        return
    for change in event.changes:
        if change.path and change.member in members:
            person = then.member(change.member)
            if value_at(person, change.path) not in (change.before, change.after):
                then.override = override
                then.forbid(
                    f"It set {person.name}’s {field_name(change.path)}, which would have been different by then."
                )
            then.put_member(with_value(person, change.path, change.after))


def _bare(event: Event, thread: str) -> Event:
    return replace(event, thread=thread, shown=(), changes=event.changes if event.kind == "change" else ())


def _back_in_the_fight(move: Move[S, X, W], before: Campaign[S, X, W]) -> None:
    risen = {
        key for key, member in move.state.members.items() if member.status == "standing" != before.members[key].status
    }
    for scene in move.state.scenes.values():
        if not risen.isdisjoint(scene.just_fallen):
            move.put_scene(replace(scene, just_fallen=scene.just_fallen - risen))
    for group in sorted({move.member(each).group for each in risen}):
        initiative.rejoin_order(move, group)
