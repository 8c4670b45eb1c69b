"""Correcting an event of the past, and keeping all that was played since.

Those whom it touched are wound back to just before it, by the recorded changes. Then what befell them since is done
again by the rules, with no dice, so that a later hit, a capped heal or a death comes out as it would have.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, Generic, NamedTuple, cast

import msgspec

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.move import Move, Rules
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people.members import STATUS_TEXT, drop
from gorefest_desktop.campaign.records.changes import Change, field_name, value_at, with_value
from gorefest_desktop.campaign.records.events import DROPPED, RESTORED, Event, Recast, Shown, began_at
from gorefest_desktop.campaign.records.history_text import has_acted, recasts, values_text
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.records.recorder import shown_between
from gorefest_desktop.campaign.rolls.called_dice import rehearse
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

UNREADABLE = "The history is damaged here, as by an edit to its file, so this cannot be corrected."


class Corrector(ABC, Generic[S, X, W]):
    """A game's part in that. A thread's events are given in order, and `lead` is the one that leads it."""

    @abstractmethod
    def replay(self, move: Move[S, X, W], event: Event) -> None:
        """Do to its member what the event did. Only what becomes of members is kept."""

    @abstractmethod
    def maker(self, step: W) -> str:
        """Whose doing a waiting step is, if anyone's. It is dropped when a correction fells them."""

    def amount_means(self, lead: Event) -> str:
        """What the GM would type for it. Empty where it has none."""
        return "the amount"

    def answers(self, lead: Event) -> Mapping[str, str]:
        """The other ways in which it could have been answered, with their labels."""
        return {}

    def resized(self, move: Move[S, X, W], events: Sequence[Event], amount: int) -> Sequence[Event]:
        """Here and below, `move` has people as they were at the time."""
        return [replace(event, amount=amount) if event.leads else event for event in events]

    def answered(self, move: Move[S, X, W], events: Sequence[Event], answer: str) -> Sequence[Event]:
        return events

    def redirected(self, move: Move[S, X, W], events: Sequence[Event], member_id: str) -> Sequence[Event]:
        return [replace(lead_of(events), member=member_id)]

    def reconcile(self, move: Move[S, X, W], member_id: str) -> None:
        """The GM's edit has met other numbers than it did the first time: bring the rest into line with it."""
        return

    def corrected(self, move: Move[S, X, W], old: Sequence[Event], new: Sequence[Event]) -> None:
        """Bring into line whatever the game keeps outside its members."""
        return


class Correction(NamedTuple):
    """With nothing but a thread, its event is taken back."""

    thread: str
    member: str = ""
    amount: int | None = None
    answer: str = ""


class _Past(NamedTuple):
    line: int
    place: int  # among that line's events
    event: Event


class _Outcome(NamedTuple, Generic[S]):
    members: list[Member[S]]  # everyone who comes out differently
    thread: tuple[Event, ...]  # what it now consists of
    shown: Mapping[tuple[int, int], tuple[Shown, ...]]  # of each later event that reads differently, by line and place
    fell_at: Mapping[str, int]  # by member, the line


def lead_of(events: Sequence[Event]) -> Event:
    return next(event for event in events if event.leads)


def thread_now(lines: Sequence[LogLine], thread: str) -> tuple[Sequence[Event], bool]:
    """What a thread consists of after any corrections, and whether it is taken back."""
    events = [each.event for each in _since(lines, began_at(thread)) if each.event.thread == thread]
    now: list[Event] = []
    taken_back = False
    for event in events:
        if event.kind != "correction":
            now.append(event)
        else:
            now, taken_back = list(event.instead) or now, not event.instead
    return now, taken_back


def correct(move: Move[S, X, W], corrector: Corrector[S, X, W], log: Sequence[LogLine], correction: Correction) -> None:
    """`log` may run on into lines that were undone. It may have been edited too, so nothing in it is trusted."""
    before = move.state
    try:
        _correct(move, corrector, log[: before.log_length], correction)
    except Refusal:
        raise
    except (msgspec.ValidationError, LookupError, TypeError, AttributeError, StopIteration) as error:
        raise Refusal(UNREADABLE) from error
    if (flaw := move.rules.flaw(move.state)) and not move.rules.flaw(before):
        raise Refusal(f"That would leave the campaign unsound: {flaw}")


def _correct(
    move: Move[S, X, W], corrector: Corrector[S, X, W], lines: Sequence[LogLine], correction: Correction
) -> None:
    thread = correction.thread
    old, taken_back = thread_now(lines, thread)
    if not any(event.leads for event in old):
        raise Refusal("That is no longer in the history.")
    lead = lead_of(old)
    member = correction.member or lead.member
    if correction.amount is not None and not amount_means(corrector, lead):
        raise Refusal("They were simply taken out, so there is no amount to change.")
    if any(each not in move.state.members for each in ((member,) if taken_back else (lead.member, member))):
        raise Refusal("They are no longer in the campaign, so this cannot be corrected.")

    def instead(then: Move[S, X, W], there: Container[str]) -> Sequence[Event]:
        if member not in there:
            raise Refusal(f"{move.member(member).name} was not there at the time.")
        then.put_member(replace(then.member(member), group=move.member(member).group))
        then.dice, then.override = move.dice, move.override
        if correction.amount is not None:
            return corrector.resized(then, old, correction.amount)
        if correction.answer:
            return corrector.answered(then, old, correction.answer)
        if member != lead.member:
            return corrector.redirected(then, old, member)
        return old if correction.member else ()

    members, new, shown, fell_at = _replayed(move, corrector, lines, thread, instead, {lead.member, member})
    before = move.state
    first = [
        each
        for each in _since(lines, began_at(thread))
        if each.event.thread == thread and each.event.kind != "correction"
    ]
    as_it_was = new == tuple(_bare(each.event, thread) for each in first)
    lead_line = next(each.line for each in first if each.event.leads)
    text, here = lines[lead_line].text, len(lines) + len(move.lines)
    recast = tuple(Recast(here - line, place, values) for (line, place), values in shown.items())
    move.label = f"the correction of “{text[:60]}”"
    event = Event("correction", lead.member, how=RESTORED * as_it_was, thread=thread, instead=new, recast=recast)
    with move.recorder.happening(event, says=True) if move.recorder else nullcontext():
        move.say(f"{_what_is_done(before, corrector, lead, correction)}: “{text}”")
        move.put_members(members)
    for person in members:
        if person.status not in ("standing", before.members[person.id].status):
            move.say(f"{person.name} is {STATUS_TEXT[person.status]}", "harm")
            if before.members[person.id].status == "standing":
                _cut_short(move, corrector, person, lines[fell_at.get(person.id, lead_line) + 1 :])
    corrector.corrected(move, () if taken_back else old, new)
    _back_in_the_fight(move, before)


def amount_means(corrector: Corrector[S, X, W], lead: Event) -> str:
    return "" if lead.how == DROPPED else corrector.amount_means(lead)


def _what_is_done(state: Campaign[S, X, W], corrector: Corrector[S, X, W], lead: Event, correction: Correction) -> str:
    if correction.amount is not None:
        return f"Changed from {lead.amount} to {correction.amount}"
    if correction.answer:
        return f"Changed to {corrector.answers(lead)[correction.answer]}"
    if correction.member in ("", lead.member):
        return "Put back" if correction.member else f"Taken back from {state.members[lead.member].name}"
    return f"Moved to {state.members[correction.member].name}"


def foresee(
    rules: Rules[S, X, W],
    state: Campaign[S, X, W],
    corrector: Corrector[S, X, W],
    log: Sequence[LogLine],
    correction: Correction,
    named: str = "",
) -> str:
    """What would change, beginning with a member who is `named` already. Whatever is in the way is raised."""
    trial = rehearse(rules, state, Call(correct, corrector, log, correction), override=False)
    if trial.state is None:
        return f"The app rolls {trial.app_rolls} first"
    after = trial.state.members
    changed = [key for key, member in after.items() if member is not state.members.get(key) and key != named]
    told = [values_text(shown_between(rules.values, state.members, after, changed))]
    if named:
        theirs = shown_between(rules.values, state.members, after, [named])
        told.insert(0, values_text(theirs, after[named].name) or "no change")
    values = "; ".join(filter(None, told)) or "No value changes"
    return f"{values}. {trial.objection}" if trial.objection else values


def _since(lines: Sequence[LogLine], start: int) -> list[_Past]:
    return [_Past(number, *each) for number in range(start, len(lines)) for each in enumerate(lines[number].events)]


def _replayed(
    move: Move[S, X, W],
    corrector: Corrector[S, X, W],
    lines: Sequence[LogLine],
    thread: str,
    instead: Callable[[Move[S, X, W], Container[str]], Sequence[Event]],
    people: set[str],
) -> _Outcome[S]:
    now, past = move.state.members, _involving(lines, thread, people)
    amended = {each.event.thread: each for each in past if each.event.kind == "correction"}
    overridden_to = max((each.line for each in amended.values() if each.event.forced), default=-1)
    recorded = _wound_back(move, past, overridden_to)  # kept as the log has them at each point
    # The rest of the state is as it is now, and may name people who had yet to arrive. Until they do, they lie dead.
    to_come = {key: replace(now[key], status="dead") for key in now.keys() - recorded.keys()}
    idle = {key: replace(each, waiting=()) for key, each in move.state.scenes.items()}
    then = Move(move.rules, replace(move.state, members=recorded | to_come, scenes=idle), RandomDice(0))
    new: tuple[Event, ...] = ()
    as_told, shown, fell_at = recasts(lines, past[0].line, len(lines)), {}, dict[str, int]()
    for number, place, event in past:
        replaced = event.thread == thread or (event.thread in amended and number < amended[event.thread].line)
        if event.kind != "correction" and (event.leads or not replaced):
            if event.thread == thread:
                new = tuple(_bare(each, thread) for each in instead(then, recorded))
                then.dice = RandomDice(0)
            for step in (
                new if event.thread == thread else amended[event.thread].event.instead if replaced else (event,)
            ):
                then.override, then.lines = move.override or step.forced or number < overridden_to, []
                was = then.state.members.get(step.member)
                try:
                    values = _again(then, corrector, step, recorded if step is event else None, now)
                except Refusal as refusal:
                    if event.thread == thread:
                        raise refusal.retold(str(refusal)) from None
                    raise refusal.retold(f"“{lines[number].text[:80]}” is in the way. {refusal}") from None
                if step is event and values != as_told.get((number, place), event.shown):
                    shown[number, place] = values
                if was and was.status == "standing" != then.state.members.get(was.id, was).status:
                    fell_at[was.id] = number
                for line in then.lines if move.override and not step.forced and number >= overridden_to else ():
                    if line.kind == "override":
                        move.say(line.text, "override")
        _apply(recorded, event.changes, now)
    for key in sorted(people & now.keys() & then.state.members.keys()):
        if then.member(key) != now[key]:
            corrector.reconcile(then, key)
    after = then.state.members
    changed = [
        after[key] for key, each in now.items() if key in after and after[key] is not each and after[key] != each
    ]
    return _Outcome(changed, new, shown, fell_at)


def _wound_back(move: Move[S, X, W], past: Sequence[_Past], overridden_to: int) -> dict[str, Member[S]]:
    """A value that the log does not lead to has been edited in a file, or lines are missing."""
    now = move.state.members
    members, strays = dict(now), []
    for each in reversed(past):
        for change in reversed(each.event.changes):
            person = members.get(change.member)
            comparable = person and change.path != "group" and isinstance(change.after, int | str)
            if person and comparable and each.line > overridden_to and value_at(person, change.path) != change.after:
                strays.append(f"{person.name}’s {field_name(change.path)}")
            _apply(members, [Change(change.member, change.path, change.after, change.before)], now)
    if strays:
        move.forbid(f"The history does not account for {strays[0]}, so this would go by the history alone.")
    return members


def _involving(lines: Sequence[LogLine], thread: str, people: set[str]) -> list[_Past]:
    """The events to do again: all that touch these people or anyone tied to them, back to the earliest corrected."""
    start, threads = began_at(thread), {thread}
    while True:
        known, found = (start, len(people), len(threads)), []
        for each in _since(lines, start):
            event = each.event
            touched = {event.member, *(c.member for c in event.changes), *(e.member for e in event.instead)}
            if event.kind not in ("roll", "reason") and (event.thread in threads or not people.isdisjoint(touched)):
                found.append(each)
                people |= touched
                if event.kind == "correction":
                    threads.add(event.thread)
                    start = min(start, began_at(event.thread))
        if known == (start, len(people), len(threads)):
            return found


def _apply(members: dict[str, Member[S]], changes: Iterable[Change], now: Mapping[str, Member[S]]) -> None:
    """Groups stay as they are `now`, since those of the time may have been split or merged away."""
    for change in changes:
        if not change.path and change.after is None:
            members.pop(change.member, None)
        elif not change.path:
            person = msgspec.convert(change.after, cast(Any, Member)[type(next(iter(now.values())).stats)])
            members[change.member] = replace(person, group=now.get(change.member, person).group)
        elif change.member in members and change.path != "group":
            members[change.member] = with_value(members[change.member], change.path, change.after)


def _again(
    then: Move[S, X, W],
    corrector: Corrector[S, X, W],
    event: Event,
    recorded: Mapping[str, Member[S]] | None,
    now: Mapping[str, Member[S]],
) -> tuple[Shown, ...]:
    """Returns its values as they now come out. A death has none unless it no longer happens."""
    members = then.state.members
    touched = [each for each in dict.fromkeys((*(c.member for c in event.changes), event.member)) if each in members]
    unaffected = recorded is not None and all(members[each] == recorded[each] for each in touched if each in recorded)
    if event.kind == "death":
        spared = (members[each] for each in touched if members[each].status != "dead")
        return tuple(Shown(each.name, "", "dead", STATUS_TEXT[each.status]) for each in spared)
    if event.kind == "change" or unaffected:
        for change in event.changes:
            if change.path not in ("", "group") and change.member in members:
                _require_unchanged(then, members[change.member], change)
        if event.changes:
            changed = dict(members)
            _apply(changed, event.changes, now)
            then.state = replace(then.state, members=changed)
            for key in () if unaffected else sorted(changed.keys() & touched):
                corrector.reconcile(then, key)
    elif event.member in members and event.how == DROPPED:
        drop(then, [event.member])
    elif event.member in members:
        corrector.replay(then, event)
    return event.shown if unaffected else shown_between(then.rules.values, members, then.state.members, touched)


def _require_unchanged(then: Move[S, X, W], person: Member[S], change: Change) -> None:
    value = value_at(person, change.path)
    if value != change.before and (value != change.after or type(value) is int):
        then.forbid(f"It set {person.name}’s {field_name(change.path)}, which would have been different by then.")


def _bare(event: Event, thread: str) -> Event:
    return replace(event, thread=thread, shown=(), changes=event.changes if event.kind == "change" else ())


def _cut_short(move: Move[S, X, W], corrector: Corrector[S, X, W], person: Member[S], since: Sequence[LogLine]) -> None:
    """For someone who turns out to have fallen: what they have done since stands, and what still waits does not."""
    dropped = []
    for scene in list(move.state.scenes.values()):
        if theirs := [step for step in scene.waiting if corrector.maker(step) == person.id]:
            dropped += [move.rules.describe_step(move.state, step) for step in theirs]
            with move.within(scene.id):
                waiting.set_steps(move, tuple(step for step in scene.waiting if step not in theirs))
                for step in theirs:
                    move.rules.step_dropped(move, step)
    if dropped:
        move.warn(f"{person.name} has acted since. That stands, but {listed(list(dict.fromkeys(dropped)))} is dropped.")
    elif has_acted(person, since):
        move.warn(f"{person.name} has acted since. That stands.")


def _back_in_the_fight(move: Move[S, X, W], before: Campaign[S, X, W]) -> None:
    risen = {
        key for key, member in move.state.members.items() if member.status == "standing" != before.members[key].status
    }
    for scene in move.state.scenes.values():
        if not risen.isdisjoint(scene.just_fallen):
            move.put_scene(replace(scene, just_fallen=scene.just_fallen - risen))
    for group in sorted({move.member(each).group for each in risen}):
        initiative.rejoin_order(move, group)
