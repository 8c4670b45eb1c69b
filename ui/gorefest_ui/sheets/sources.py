"""Who is printed, for the window and the command line alike."""

from collections.abc import Iterable
from typing import Any

from gorefest_desktop.campaign.state import AnyCampaign, Encounter, Member, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace


def troops_of(state: AnyCampaign, members: Iterable[Member[Any]]) -> tuple[Troop[Any], ...]:
    """The members, each in what there is here of their group."""
    groups = {member.id: member.group for member in members}
    troops = map(state.troop, dict.fromkeys(groups.values()))
    return tuple(replace(troop, members=tuple(m for m in troop.members if m.id in groups)) for troop in troops)


def scene_npcs(state: AnyCampaign) -> Encounter[Any]:
    troops = tuple(state.troop(each.id) for each in state.in_scene() if each.side != "party")
    if not troops:
        raise Refusal("There are no NPCs in this scene.")
    return Encounter(state.scene.title, troops, _page_notes(state, state.scene.page), state.scene.page)


def party(state: AnyCampaign) -> Encounter[Any]:
    if not state.party:
        raise Refusal("The party has no characters yet.")
    return Encounter(f"The party of {state.name}", troops_of(state, state.characters()))


def with_its_page(state: AnyCampaign, encounter: Encounter[Any]) -> Encounter[Any]:
    """A prepared encounter, with the notes of the page that holds it."""
    return replace(encounter, notes=_page_notes(state, encounter.id) or encounter.notes)


def _page_notes(state: AnyCampaign, page_id: str) -> str:
    from gorefest_desktop.notebook.outline import find_page, notes_of  # not needed to start

    page = find_page(state, page_id)
    return notes_of(state, page) if page else ""
