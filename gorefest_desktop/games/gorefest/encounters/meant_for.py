"""Which characters a prepared encounter is for."""

from collections.abc import Collection

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.table import usual_party
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace


def party_for(state: State, encounter: Encounter[Stats]) -> list[GoreMember]:
    """Whoever is at the table, unless some were chosen who are still alive."""
    chosen = state.own.meant_for.get(encounter.id, ())
    return [each for each in state.characters() if each.id in chosen and each.status != "dead"] or usual_party(state)


def set_party(move: GoreMove, encounter: Encounter[Stats], member_ids: Collection[str]) -> None:
    """Choosing just those at the table leaves it for whoever is there on the night."""
    if not member_ids:
        raise Refusal(f"{encounter.name} must be for at least one character.")
    move.label = move.label or f"choose who {encounter.name} is for"
    others = {each.id for each in move.state.prepared} - {encounter.id}
    meant_for = {key: each for key, each in move.own.meant_for.items() if key in others}
    if set(member_ids) != {person.id for person in usual_party(move.state)}:
        meant_for[encounter.id] = tuple(member_ids)
    move.own = replace(move.own, meant_for=meant_for)
