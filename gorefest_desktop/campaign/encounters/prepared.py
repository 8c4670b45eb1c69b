"""Actions on a campaign's prepared encounters."""

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people.members import check_group_size, edit_combatant, edit_member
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
    """Replace the prepared encounter with this id, or add it. Returns it as stored, every part with an id.

    A change to a troop that stands for one of the cast is a change to them.
    """
    known = find_encounter(move.state, encounter.id)
    troops = tuple(_checked(move, troop, keep_ids=known is not None) for troop in encounter.troops)
    stored = replace(
        encounter, name=checked_name(encounter.name), troops=troops, id=known.id if known else move.new_id()
    )
    move.label = move.label or f"{'edit' if known else 'prepare'} {stored.name}"
    earlier = {troop.cast: troop for troop in known.troops if troop.cast} if known else {}
    for troop in troops:
        if troop.cast in earlier and troop != earlier[troop.cast]:
            _edit_cast(move, troop, earlier[troop.cast])
    prepared = move.state.prepared
    move.state = replace(
        move.state, prepared=tuple(stored if e is known else e for e in prepared) if known else (*prepared, stored)
    )
    return stored


def delete_encounter(move: Move[S, X, W], encounter_id: str) -> None:
    if encounter := find_encounter(move.state, encounter_id):
        move.label = f"delete {encounter.name}"
        move.state = replace(move.state, prepared=tuple(each for each in move.state.prepared if each is not encounter))


def _edit_cast(move: Move[S, X, W], troop: Troop[S], before: Troop[S]) -> None:
    if troop.members != before.members:
        edit_member(move, replace(troop.members[0], id=troop.cast))
    if (troop.notes, troop.hidden, troop.alias) != (before.notes, before.hidden, before.alias):
        group = move.state.combatant_of(troop.cast)
        edit_combatant(move, replace(group, notes=troop.notes, hidden=troop.hidden, alias=troop.alias))


def _checked(move: Move[S, X, W], troop: Troop[S], *, keep_ids: bool) -> Troop[S]:
    def identity(old: str) -> str:
        return old if old and keep_ids else move.new_id()

    check_group_size(len(troop.members))
    if troop.cast not in move.state.cast:
        troop = replace(troop, cast="")
    elif len(troop.members) > 1:
        raise Refusal(f"{move.member(troop.cast).name} is one of the cast, and there is only one of them.")
    for member in troop.members:
        move.rules.check_member(member)
    members = tuple(replace(m, id=identity(m.id), name=checked_name(m.name), group="") for m in troop.members)
    return replace(troop, id=identity(troop.id), name=checked_name(troop.name), members=members)
