"""Actions on a campaign's prepared encounters."""

from gorefest_desktop.campaign.members import check_group_size
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Campaign, Encounter, S, Troop, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace


def find_encounter(state: Campaign[S, X, W], encounter_id: str) -> Encounter[S] | None:
    return next((each for each in state.prepared if each.id == encounter_id), None)


def peopled(encounter: Encounter[S]) -> Encounter[S]:
    """The encounter, unless it is empty."""
    if not encounter.troops:
        raise Refusal(f"{encounter.name} has nobody in it yet.")
    return encounter


def save_encounter(move: Move[S, X, W], encounter: Encounter[S]) -> Encounter[S]:
    """Replace the prepared encounter with this id, or add it. Returns it as stored, every part with an id."""
    known = find_encounter(move.state, encounter.id)
    troops = tuple(_checked(move, troop, keep_ids=known is not None) for troop in encounter.troops)
    stored = Encounter(checked_name(encounter.name), troops, encounter.notes, known.id if known else move.new_id())
    move.label = move.label or f"{'edit' if known else 'prepare'} {stored.name}"
    prepared = move.state.prepared
    move.state = replace(
        move.state, prepared=tuple(stored if e is known else e for e in prepared) if known else (*prepared, stored)
    )
    return stored


def delete_encounter(move: Move[S, X, W], encounter_id: str) -> None:
    if encounter := find_encounter(move.state, encounter_id):
        move.label = f"delete {encounter.name}"
        move.state = replace(move.state, prepared=tuple(each for each in move.state.prepared if each is not encounter))


def _checked(move: Move[S, X, W], troop: Troop[S], *, keep_ids: bool) -> Troop[S]:
    def identity(old: str) -> str:
        return old if old and keep_ids else move.new_id()

    check_group_size(len(troop.members))
    for member in troop.members:
        move.rules.check_member(member)
    members = tuple(replace(m, id=identity(m.id), name=checked_name(m.name), group="") for m in troop.members)
    return replace(troop, id=identity(troop.id), name=checked_name(troop.name), members=members)
