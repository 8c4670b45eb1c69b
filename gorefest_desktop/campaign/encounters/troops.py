"""Actions on the troops and members inside a prepared encounter."""

from collections.abc import Collection, Sequence
from itertools import cycle, islice
from typing import Any

from msgspec.structs import asdict

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people.members import check_group_size
from gorefest_desktop.campaign.state import Encounter, Member, S, Troop, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import MAX_NAME, split_number
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

UNNAMED = "New encounter"


def duplicate_encounter(move: Move[S, X, W], encounter: Encounter[S]) -> None:
    move.label = f"duplicate {encounter.name}"
    remark = " (copy)"
    save_encounter(move, replace(encounter, id="", name=encounter.name[: MAX_NAME - len(remark)] + remark))


def add_troop(move: Move[S, X, W], encounter: Encounter[S], troop: Troop[S]) -> Encounter[S]:
    move.label = move.label or f"add {troop.name}"
    return _set_troops(move, encounter, (*encounter.troops, troop))


def add_troops(move: Move[S, X, W], encounter: Encounter[S] | None, troops: Sequence[Troop[S]]) -> Encounter[S]:
    """With no encounter, to a new one. Nobody of the cast is added twice."""
    encounter = encounter or Encounter(UNNAMED)
    there, coming = {each.cast for each in encounter.troops}, []
    for troop in troops:
        if not troop.cast or troop.cast not in there:
            coming.append(troop)
            there.add(troop.cast)
    if not coming:
        raise Refusal(f"Already in {encounter.name}: {listed([troop.name for troop in troops])}.")
    move.label = move.label or f"add {listed([troop.name for troop in coming])}"
    return _set_troops(move, encounter, (*encounter.troops, *coming))


def replace_troop(move: Move[S, X, W], encounter: Encounter[S], troop: Troop[S]) -> None:
    move.label = move.label or f"edit {troop.name}"
    _set_troops(move, encounter, [troop if each.id == troop.id else each for each in encounter.troops])


def remove_members(move: Move[S, X, W], encounter: Encounter[S], member_ids: Collection[str]) -> None:
    """A troop goes with its last member."""
    leaving = [member.name for troop in encounter.troops for member in troop.members if member.id in member_ids]
    move.label = f"remove {listed(leaving)}"
    troops = [replace(t, members=tuple(m for m in t.members if m.id not in member_ids)) for t in encounter.troops]
    _set_troops(move, encounter, [troop for troop in troops if troop.members])


def with_member(troop: Troop[S], edited: Member[S]) -> Troop[S]:
    """A troop of one goes by its member's name."""
    members = tuple(edited if member.id == edited.id else member for member in troop.members)
    return replace(troop, members=members, name=edited.name if len(members) == 1 else troop.name)


def renamed(troop: Troop[S], name: str) -> Troop[S]:
    if len(troop.members) == 1:
        return with_member(troop, replace(troop.members[0], name=name))
    return replace(troop, name=name)


def resized(troop: Troop[S], count: int) -> Troop[S]:
    """Members leave from the end. New ones are copies of the present ones in turn, numbered on."""
    check_group_size(count)
    members = list(troop.members[:count])
    if len(members) == 1 < count and not split_number(members[0].name)[1]:
        members[0] = replace(members[0], name=f"{members[0].name} 1")
    highest = max(len(members), *(split_number(member.name)[1] for member in members))
    for number, model in enumerate(islice(cycle(tuple(members)), count - len(members)), highest + 1):
        members.append(replace(model, id="", name=f"{split_number(model.name)[0]} {number}"))
    return replace(troop, members=tuple(members))


def stand_in(troop: Troop[S]) -> Member[S]:
    """The first member without its number, to be edited on behalf of all."""
    first = troop.members[0]
    return replace(first, name=split_number(first.name)[0])


def with_all_edited(troop: Troop[S], edited: Member[S]) -> Troop[S]:
    """Give every member whatever was changed in the `stand_in`, and leave them their other differences."""
    before: Member[Any] = stand_in(troop)
    after: Member[Any] = edited
    old = asdict(before.stats)
    changes = {field: value for field, value in asdict(after.stats).items() if value != old[field]}

    def changed(number: int, member: Member[Any]) -> Member[S]:
        return replace(
            member,
            name=member.name if after.name == before.name else f"{after.name} {number}",
            notes=member.notes if after.notes == before.notes else after.notes,
            emblem=member.emblem if after.emblem == before.emblem else after.emblem,
            portrait=member.portrait if after.portrait == before.portrait else after.portrait,
            gear=member.gear if after.gear == before.gear else after.gear,
            stats=replace(member.stats, **changes),
        )

    return replace(troop, members=tuple(changed(*each) for each in enumerate(troop.members, 1)))


def _set_troops(move: Move[S, X, W], encounter: Encounter[S], troops: Sequence[Troop[S]]) -> Encounter[S]:
    """An encounter is named after its troops until the GM names it."""
    name = _name_for(troops) if encounter.name == _name_for(encounter.troops) else encounter.name
    return save_encounter(move, replace(encounter, name=name, troops=tuple(troops)))


def _name_for(troops: Sequence[Troop[S]]) -> str:
    return " ".join(listed([troop.name for troop in troops]).split())[:MAX_NAME].strip() or UNNAMED
