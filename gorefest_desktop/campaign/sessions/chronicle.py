"""What a game session's stretch of the log comes to, with every correction applied, however much later it was made."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, cast

import msgspec

from gorefest_desktop.campaign.move import Rules
from gorefest_desktop.campaign.records.events import DROPPED, UNSEEN, WITHDRAWN, Event, Stamp, began_at
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.session_state import Recap
from gorefest_desktop.campaign.staging.scenes import PARTY_SPLITS, SCENE_ENDED, UNTITLED
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.names import split_number

_FALLEN = ("dead", "knocked-out")


class Person(NamedTuple):
    id: str
    name: str
    is_character: bool
    kind: str = ""  # of one who has only a number for a name: "Goon"
    leader: str = ""  # by name
    hidden: bool = False  # from the players: now, or when they left the campaign


class Fall(NamedTuple):
    victim: Person
    killer: Person | None
    dead: bool  # or only knocked out
    scene: str  # a key of `Chronicle.scenes`
    round: int


class Roll(NamedTuple):
    roller: Person
    merit: int
    words: str  # to follow their name
    scene: str


TwistKind = Literal["fled", "surrendered", "returned", "transformed", "joined"]


class Twist(NamedTuple):
    kind: TwistKind
    person: Person
    scene: str
    other: str = ""  # whom they became, or after whose death they joined


class Award(NamedTuple):
    thread: str
    receiver: Person
    prize: str
    reason: str


@dataclass
class PlayedScene:
    title: str
    rounds: set[int] = field(default_factory=set)
    played: bool = False  # and not merely passed through
    apart: bool = False  # its title is the names of those who split off


class Chronicle(NamedTuple):
    at: int  # seconds since 1970; 0 where the log does not say
    scenes: dict[str, PlayedScene]
    falls: list[Fall]
    rolls: list[Roll]  # the characters' best and worst
    awards: list[Award]
    twists: list[Twist]

    @property
    def bodies(self) -> list[Fall]:
        return [fall for fall in self.falls if fall.dead and not fall.victim.is_character]


def chronicle(rules: Rules[S, X, W], state: Campaign[S, X, W], log: Sequence[LogLine], recap: Recap) -> Chronicle:
    """`log` may run on into lines that were undone."""
    return _Reader(rules, state, log, recap).chronicle()


class _Told(NamedTuple):
    line: int
    event: Event
    stamp: Stamp


_UNSTAMPED = Stamp(0, 0, "", 0, "")


def _scene_key(stamp: Stamp) -> str:
    return stamp.scene_id or stamp.scene


class _Reader(Generic[S, X, W]):
    def __init__(self, rules: Rules[S, X, W], state: Campaign[S, X, W], log: Sequence[LogLine], recap: Recap) -> None:
        self._rules, self._state, self._log, self._recap = rules, state, log, recap
        self._characters = {each.member for each in recap.party} | {state.combatants[k].members[0] for k in state.party}
        self._departed: dict[str, Any] = {}  # as JSON
        self._left_unseen: set[str] = set()
        self._threads: dict[str, list[_Told]] = {}  # as corrected
        self._first: dict[str, _Told] = {}  # where each thread began
        self._hits: dict[str, list[str]] = {}  # by member, the threads that may hold a hit on them
        self._falls: dict[str, tuple[_Told, str]] = {}  # by member, the blow and their status
        self._reasons: dict[str, str] = {}
        self._scenes: dict[str, PlayedScene] = {}
        self._stamps: list[Stamp] = []
        self._began: dict[str, int] = {}  # by scene, its first line
        self._ended: set[str] = set()
        self._splits: set[str] = set()
        self._arrivals: list[_Told] = []
        self._leaders: dict[str, str] = {}
        self._escapes: dict[tuple[str, str], tuple[int, TwistKind]] = {}  # by member and scene

    def chronicle(self) -> Chronicle:
        stamp = _UNSTAMPED
        for number in range(self._recap.log_from, min(self._state.log_length, len(self._log))):
            line, inside = self._log[number], number < self._recap.log_to
            stamp = line.stamp or stamp
            if inside:
                self._note_place(number, line, stamp)
            for event in line.events:
                self._note_event(_Told(number, event, stamp), inside=inside)
        events = sorted((each for thread in self._threads.values() for each in thread), key=lambda each: each.line)
        falls = sorted(self._falls.items(), key=lambda each: each[1][0].line)
        fallen = [fall for victim, (blow, status) in falls if (fall := self._fall(victim, blow, status))]
        scenes, rolls = self._played(fallen), list(self._rolls(events))
        twists = sorted((*self._flights(), *self._forms(events), *self._newcomers()), key=lambda each: each[0])
        return Chronicle(self._date(), scenes, fallen, rolls, self._awards(events), [each for _, each in twists])

    def _note_place(self, number: int, line: LogLine, stamp: Stamp) -> None:
        ended = line.kind == "heading" and line.text.startswith(SCENE_ENDED)
        if stamp is _UNSTAMPED:  # format 1 said only where a scene ended
            if ended:
                self._scenes[f"line {number}"] = PlayedScene(line.text.removeprefix(SCENE_ENDED), played=True)
            return
        if line.stamp:
            self._stamps.append(stamp)
        key = _scene_key(stamp)
        self._began.setdefault(key, number)
        if ended:
            self._ended.add(key)
        elif line.kind == "heading" and line.text.startswith(PARTY_SPLITS):
            self._splits.add(line.text.removeprefix(PARTY_SPLITS))
        if ended or line.kind != "heading" or key in self._scenes:
            scene = self._scenes.setdefault(key, PlayedScene(stamp.scene))
            scene.title, scene.played = stamp.scene, scene.played or ended or stamp.scene != UNTITLED
            scene.apart = stamp.scene in self._splits
            if stamp.round and (
                line.kind in ("roll", "harm") or any(each.kind in ("hit", "heal") for each in line.events)
            ):
                scene.rounds.add(stamp.round)

    def _note_event(self, told: _Told, *, inside: bool) -> None:
        event = told.event
        for change in event.changes:
            if not change.path and change.after is None:
                self._departed[change.member] = change.before
                if event.how == UNSEEN:
                    self._left_unseen.add(change.member)
            elif not change.path and inside:
                self._arrivals.append(told)
                self._leaders[change.member] = event.by
        if event.kind == "death":
            self._characters.add(event.member)  # who may have been deleted since
        if event.kind == "reason":
            self._reasons |= dict.fromkeys(map(str, event.detail if isinstance(event.detail, list) else ()), event.what)
        elif event.kind == "correction":
            self._correct(told)
        elif inside:
            if event.thread:
                self._first.setdefault(event.thread, told)
                self._keep(told)
            for member_id, before, after in _statuses(event):
                if after in _FALLEN:
                    self._falls[member_id] = (told, after)
                elif before == "dead":
                    self._falls.pop(member_id, None)
                self._note_escape(told, member_id, after)

    def _note_escape(self, told: _Told, member_id: str, status: str) -> None:
        """One that is taken back in the same scene never was. Going off stage, which shows nothing, is not that."""
        key = (member_id, _scene_key(told.stamp))
        if status in ("fled", "surrendered"):
            self._escapes[key] = (told.line, "fled" if status == "fled" else "surrendered")
        elif status == "standing" and told.event.shown and key[1] not in self._ended:
            self._escapes.pop(key, None)

    def _keep(self, told: _Told) -> None:
        self._threads.setdefault(told.event.thread, []).append(told)
        if told.event.kind == "hit":
            self._hits.setdefault(told.event.member, []).append(told.event.thread)

    def _correct(self, told: _Told) -> None:
        """Whoever it strikes down, or leaves down by another blow, fell to the last hit that still stands."""
        thread = told.event.thread
        if began_at(thread) >= self._recap.log_to:
            return
        if first := self._first.get(thread):
            self._threads[thread] = []
            for event in told.event.instead:
                self._keep(first._replace(event=event))
        now = {key: status for key, (blow, status) in self._falls.items() if blow.event.thread == thread}
        now |= {member_id: after for member_id, _, after in _statuses(told.event)}
        for member_id, status in now.items():
            self._falls.pop(member_id, None)
            if status in _FALLEN and (blow := self._last_hit(member_id) or first):
                self._falls[member_id] = (blow, status)

    def _last_hit(self, member_id: str) -> _Told | None:
        events = (each for thread in self._hits.get(member_id, ()) for each in self._threads[thread])
        hits = (each for each in events if each.event.kind == "hit" and each.event.member == member_id)
        return max(hits, key=lambda each: each.line, default=None)

    def _member(self, member_id: str) -> Member[S] | None:
        if member_id not in self._state.members and member_id in self._departed:
            kind = cast(Any, Member)[self._rules.stats_type]
            with suppress(msgspec.ValidationError):  # a log that was edited by hand
                return cast(Member[S], msgspec.convert(self._departed[member_id], kind))
        return self._state.members.get(member_id)

    @cached_property
    def _stems(self) -> Counter[str]:
        """Of everyone's names. Ask only once the log has been read."""
        gone = (each.get("name") for each in self._departed.values() if isinstance(each, dict))
        names = (*(each.name for each in self._state.members.values()), *gone)
        return Counter(split_number(name)[0] for name in names if isinstance(name, str))

    def _person(self, member_id: str) -> Person | None:
        """A double stands for whoever it is the double of."""
        member = self._member(member_id)
        if member is None:
            return None
        member = self._member(self._rules.real_id(member)) or member
        is_character, (stem, number) = member.id in self._characters, split_number(member.name)
        one_of_many = number == 1 or (number and self._stems[stem] > 1)  # unlike "Agent 47"
        kind = stem if one_of_many and not is_character and member.id not in self._state.cast else ""
        group = self._state.combatants.get(member.group)
        leader = self._member(self._leaders.get(member.id) or (group.leader if group else ""))
        hidden = group.hidden if group and member.id in group.members else member.id in self._left_unseen
        return Person(member.id, member.name, is_character, kind, leader.name if leader else "", hidden)

    def _fall(self, member_id: str, blow: _Told, status: str) -> Fall | None:
        victim = self._person(member_id)
        if victim is None or victim.id != member_id:
            return None
        killer = self._person(blow.event.by) if blow.event.kind == "hit" else None
        if killer is None and blow.event.how == DROPPED and not victim.is_character:
            # The GM drops a mook on the turn of whoever has just described its end.
            characters = filter(None, map(self._person, sorted(self._characters)))
            killer = next((each for each in characters if each.name == blow.stamp.turn), None)
        killer = None if killer == victim else killer
        return Fall(victim, killer, status == "dead", _scene_key(blow.stamp), blow.stamp.round)

    def _played(self, falls: Sequence[Fall]) -> dict[str, PlayedScene]:
        deadly = {fall.scene for fall in falls}
        return {key: each for key, each in self._scenes.items() if each.played or each.rounds or key in deadly}

    def _date(self) -> int:
        """A session that was never started may have days of preparation in its stretch, so it goes by its end."""
        started = (stamp.at for stamp in self._stamps if stamp.session == self._recap.number)
        return next(started, self._stamps[-1].at if self._stamps else 0)

    def _rolls(self, events: Sequence[_Told]) -> Iterator[Roll]:
        """The best and then the worst. Of equals, the first."""
        rolls = [each for each in events if each.event.kind == "roll"]
        people = {key: self._person(key) for key in {each.event.member for each in rolls}}
        own = [(each, who) for each in rolls if (who := people[each.event.member]) and who.is_character]
        picked = [pick(own, key=lambda each: each[0].event.merit) for pick in (max, min)] if own else []
        for (line, event, stamp), roller in picked[: 1 if own and picked[0] is picked[1] else 2]:
            said = f"rolled this: {self._log[line].text.removeprefix(roller.name).strip(':,. ')}"
            yield Roll(roller, event.merit, self._rules.roll_words(self._state, event) or said, _scene_key(stamp))

    def _flights(self) -> Iterator[tuple[int, Twist]]:
        """And the first scene in which each who got away came back. Followers who scatter are no story."""
        for (member_id, scene), (line, kind) in self._escapes.items():
            if (person := self._person(member_id)) and not person.leader:
                yield line, Twist(kind, person, scene)
                later = (e.scene for e in self._state.cast.get(member_id, ()) if self._began.get(e.scene, 0) > line)
                if kind == "fled" and (again := next(later, None)):
                    yield self._began[again], Twist("returned", person, again)

    def _forms(self, events: Sequence[_Told]) -> Iterator[tuple[int, Twist]]:
        for line, event, stamp in events:
            if event.kind == "form" and event.detail is not None and (person := self._person(event.member)):
                yield line, Twist("transformed", person, _scene_key(stamp), event.what)

    def _newcomers(self) -> Iterator[tuple[int, Twist]]:
        """Before a session is started or anyone has died, a new character is only preparation."""
        lost = sorted(
            (blow.line, key)
            for key, (blow, status) in self._falls.items()
            if status == "dead" and key in self._characters
        )
        for line, event, stamp in self._arrivals:
            if event.member in self._characters and (person := self._person(event.member)):
                dead = self._person(lost.pop(0)[1]) if lost and lost[0][0] < line else None
                if dead or stamp.session:
                    yield line, Twist("joined", person, _scene_key(stamp), dead.name if dead else "")

    def _awards(self, events: Sequence[_Told]) -> list[Award]:
        kept: list[Event] = []
        for _, event, _ in events:
            if event.kind == "award" and self._rules.prize(event):
                kept.append(event)
            elif event.what == WITHDRAWN:
                same = [each for each in kept if (each.member, each.amount) == (event.member, event.amount)]
                kept = [each for each in kept if not (same and each is same[-1])]
        return [
            Award(each.thread, person, self._rules.prize(each), self._reasons.get(each.thread, str(each.detail or "")))
            for each in kept
            if (person := self._person(each.member))
        ]


def _statuses(event: Event) -> list[tuple[str, str, str]]:
    return [(each.member, each.before, each.after) for each in event.changes if each.path == "status"]
