"""Kills, transformations and deaths, picked out of the log as they happen, for the players to see."""

from collections.abc import Iterable, Iterator
from typing import Generic, Literal, NamedTuple

from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.state import S, W, X
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.public.persona import Persona, alias_of, group_persona, is_hidden, persona
from gorefest_desktop.wording import listed

MomentKind = Literal["kill", "transformation", "death"]


class Moment(NamedTuple):
    kind: MomentKind
    headline: str
    name: str
    credit: str
    cast: tuple[Persona, ...]
    major: bool  # anything but the death of some of a group


class _Cue(NamedTuple):
    """By id: names are looked up when it is shown, so hiding someone reaches a moment that is already waiting."""

    kind: MomentKind
    members: tuple[str, ...]
    by: str = ""


class Reel(Generic[S, X, W]):
    """The moments still to be shown. Only a fresh action adds any, and undo or redo drops them all."""

    def __init__(self, game: Game[S, X, W], history: History[S, X, W]) -> None:
        self._game, self._history = game, history
        self._position = history.position
        self._newest = max((history.position, *(change.number for change in history.timeline.changes)))
        self._cues: list[_Cue] = []

    def catch_up(self) -> None:
        history = self._history
        if history.position > self._newest:
            start = next(change.log_start for change in history.timeline.changes if change.number > self._newest)
            for line in history.log.lines[start : history.log.length]:
                self._queue(cue for event in line.events for cue in self._cues_in(event))
            self._newest = history.position
        elif history.position != self._position:
            self._cues.clear()
        self._position = history.position

    def current(self) -> Moment | None:
        while self._cues:
            if moment := self._moment(self._cues[0]):
                return moment
            del self._cues[0]
        return None

    def advance(self) -> None:
        del self._cues[:1]

    def _cues_in(self, event: Event) -> Iterator[_Cue]:
        state = self._history.state
        if event.kind == "death":
            yield _Cue("death", (event.member,), event.by)
        elif event.kind == "form" and event.detail is not None:
            yield _Cue("transformation", (event.member,))
        elif event.kind != "correction":
            for change in event.changes:
                died = (change.path, change.after) == ("status", "dead") and change.member in state.members
                if died and state.combatant_of(change.member).side != "party":
                    yield _Cue("kill", (change.member,), event.by)

    def _queue(self, cues: Iterable[_Cue]) -> None:
        """Deaths in a row are one moment, with a killer only if they all have the same."""
        for kind, (member,), killer in cues:
            if not self._in_sight(member):
                continue
            by = killer if self._in_sight(killer) and killer != member else ""
            if self._cues and (last := self._cues[-1]).kind == kind != "transformation":
                self._cues[-1] = _Cue(kind, (*last.members, member), by if by == last.by else "")
            else:
                self._cues.append(_Cue(kind, (member,), by))

    def _in_sight(self, member_id: str) -> bool:
        state = self._history.state
        if is_hidden(state, member_id):
            return False
        group = state.combatant_of(member_id)
        return group.id in state.scene.combatants or (group.id in state.party and not group.absent)

    def _moment(self, cue: _Cue) -> Moment | None:
        game, state = self._game, self._history.state
        people = [state.members[each] for each in dict.fromkeys(cue.members) if self._in_sight(each)]
        if cue.kind != "transformation":
            people = [each for each in people if each.status == "dead"]
        if not people:
            return None
        cast = tuple(persona(game, state, each.id) for each in people)
        if cue.kind == "transformation":
            masked = "" if alias_of(game, state, people[0].id) else game.masked_name(people[0])
            credit = f"{cast[0].name} transforms" if masked else ""
            return Moment(cue.kind, game.transformation_cry, masked or cast[0].name, credit, cast, major=True)
        credit = f"Killed by {persona(game, state, cue.by).name}" if self._in_sight(cue.by) else ""
        if cue.kind == "death":
            return Moment(cue.kind, "Rest in peace", listed([each.name for each in cast]), credit, cast, major=True)
        groups = list(dict.fromkeys(each.group for each in people))
        names = listed([group_persona(game, state, each).name for each in groups])
        lone = any(len(state.combatants[each].members) == 1 for each in groups)
        return Moment(cue.kind, f"{len(people):,} dead" if len(people) > 1 else "Dead", names, credit, cast, lone)
