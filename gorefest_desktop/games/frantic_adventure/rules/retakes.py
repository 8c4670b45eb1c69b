"""Remembers people as they were before a turn and before a roll, for the Cut and for re-rolls."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from gorefest_desktop.campaign.state import Status
from gorefest_desktop.games.frantic_adventure.state import FranticMember, FranticMove, Latest, Stats, Take
from gorefest_desktop.structs import replace, without_keys

Record = TypeVar("Record", Take, Latest)


def change(move: FranticMove, member_id: str, status: Status | None = None, *, stats: Stats | None = None) -> None:
    """The one way that a rule changes someone."""
    person, own = move.member(member_id), move.own

    def noted(record: Record) -> Record:
        return record if member_id in record.before else replace(record, before={**record.before, member_id: person})

    takes = [take for take in own.takes if take.scene == move.state.focus]
    move.own = replace(move.own, takes=(*takes[:-1], *map(noted, takes[-1:])), latest=own.latest and noted(own.latest))
    move.put_member(replace(move.member(member_id), stats=stats or person.stats, status=status or person.status))


def begin_take(move: FranticMove) -> None:
    state = move.state
    order = state.scene.order
    earlier = [take for take in state.own.takes[-1:] if take.scene == state.focus]
    move.own = replace(
        move.own, takes=(*earlier, Take(state.focus, order.round, order.current, order.taken)), latest=None
    )


def restore(move: FranticMove, before: Mapping[str, FranticMember], kept: Collection[str]) -> None:
    """Put people back as they were. Uses named in `kept` stay spent."""
    for member_id, person in before.items():
        spent = (each for each in move.stats(member_id).used if each in kept)
        used = (*(each for each in person.stats.used if each not in kept), *spent)
        with move.happening("reset", member_id):
            move.put_member(
                replace(move.member(member_id), stats=replace(person.stats, used=used), status=person.status)
            )


def forget(move: FranticMove, member_ids: Collection[str]) -> None:
    """Those edited by hand or deleted are never put back."""
    takes = tuple(replace(take, before=without_keys(take.before, member_ids)) for take in move.own.takes)
    move.own = replace(move.own, takes=takes, latest=None)
