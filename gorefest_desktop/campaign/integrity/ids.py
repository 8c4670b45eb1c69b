"""Ids that are there, and will not be given out again."""

from collections.abc import Iterator

from gorefest_desktop.campaign.integrity.audit import Audit, at, id_number, require
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.structs import replace

NEXT_IDS = range(-(10**99), 10**99)  # as far as `id_number` reads


def check_ids(audit: Audit[S, X, W]) -> None:
    state = audit.state
    for place, table in (("members", state.members), ("combatants", state.combatants), ("scenes", state.scenes)):
        require("" not in table, at(place, ""), "has no id")
    free = 1 + max(map(id_number, _ids(state)), default=0)
    if state.next_id < free:
        audit.mend("next_id", "is missing or too low", f"it is now {free}", sure=True)
        state = replace(state, next_id=free)
    audit.state = state


def fresh_id(audit: Audit[S, X, W]) -> str:
    number = audit.state.next_id
    audit.state = replace(audit.state, next_id=number + 1)
    return str(number)


def _ids(state: Campaign[S, X, W]) -> Iterator[str]:
    yield from (*state.members, *state.combatants, *state.scenes, *state.pages)
    yield from (member.group for member in state.members.values())  # a lost combatant is rebuilt under its old id
    yield from (turn.id for scene in state.scenes.values() for turn in scene.order.turns)
    for encounter in state.prepared:
        yield encounter.id
        for troop in encounter.troops:
            yield troop.id
            yield from (member.id for member in troop.members)
