"""Ids that agree with their keys, do not repeat, and will not be given out again."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, at, id_number, quoted, require
from gorefest_desktop.campaign.state import Campaign, Combatant, Member, Page, S, Scene, W, X
from gorefest_desktop.structs import replace

Keyed = TypeVar("Keyed", Member[Any], Combatant, Scene[Any], Page)

NEXT_IDS = range(-(10**99), 10**99)  # as far as `id_number` reads


def check_ids(audit: Audit[S, X, W]) -> None:
    state = audit.state
    state = replace(
        state,
        members=_keyed(audit, "members", state.members),
        combatants=_keyed(audit, "combatants", state.combatants),
        scenes=_keyed(audit, "scenes", state.scenes),
        pages=_keyed(audit, "pages", state.pages),
    )
    free = 1 + max(map(id_number, _ids(state)), default=0)
    if state.next_id < free:
        audit.mend("next_id", "is missing or too low", f"it is now {free}", sure=True)
        state = replace(state, next_id=free)
    audit.state = state


def fresh_id(audit: Audit[S, X, W]) -> str:
    number = audit.state.next_id
    audit.state = replace(audit.state, next_id=number + 1)
    return str(number)


def _keyed(findings: Findings, place: str, table: Mapping[str, Keyed]) -> dict[str, Keyed]:
    """Everything else refers to the key, so that is the one to trust."""
    require("" not in table, at(place, ""), "has no id")
    mended = dict(table)
    for key, each in table.items():
        if each.id != key:
            findings.mend(f"{at(place, key)}.id", f"is {quoted(each.id)}, unlike its key", "the key stands")
            mended[key] = replace(each, id=key)
    return mended


def _ids(state: Campaign[S, X, W]) -> Iterator[str]:
    yield from (*state.members, *state.combatants, *state.scenes, *state.pages)
    yield from (member.group for member in state.members.values())  # a lost combatant is rebuilt under its old id
    yield from (turn.id for scene in state.scenes.values() for turn in scene.order.turns)
    for encounter in state.prepared:
        yield encounter.id
        for troop in encounter.troops:
            yield troop.id
            yield from (member.id for member in troop.members)
