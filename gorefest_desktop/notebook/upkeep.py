"""What the notebook does after any action, so that no action need remember it."""

from collections.abc import Iterator, Mapping
from typing import Any

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import AnyCampaign, Combatant, Encounter, Member, S, Troop, W, X
from gorefest_desktop.notebook.adventures import note_played
from gorefest_desktop.notebook.cues import cues_for
from gorefest_desktop.notebook.links import follow_names
from gorefest_desktop.notebook.outline import find_page, notes_of
from gorefest_desktop.notebook.pages import put_pages
from gorefest_desktop.structs import replace

_Named = Member[Any] | Combatant | Encounter[Any] | Troop[Any]


def keep_up(move: Move[S, X, W], before: AnyCampaign) -> None:
    written = move.state.pages or any(each.notes for each in move.state.prepared)
    if written and (renamed := dict(_renamed(before, move.state))):
        follow_names(move, before, renamed)
    if move.state.prepared is not before.prepared:
        prepared = {"", *(each.id for each in move.state.prepared)}
        if bereft := [page for page in move.state.pages.values() if page.encounter not in prepared]:
            put_pages(move, (replace(page, encounter="") for page in bereft))
    if move.state.last_played and move.state.last_played not in move.state.pages:
        move.state = replace(move.state, last_played="")
    _tie_scenes(move)
    _give_cues(move, before)


def _tie_scenes(move: Move[S, X, W]) -> None:
    """Sending in a page's encounter plays that page, and a scene outlives its page."""
    for scene in [each for each in move.state.scenes.values() if each.page and each.page not in move.state.pages]:
        page = find_page(move.state, scene.page)
        if scene.page != (page_id := page.id if page else ""):
            move.put_scene(replace(scene, page=page_id))
            if page:
                note_played(move, page)


def _give_cues(move: Move[S, X, W], before: AnyCampaign) -> None:
    scene = move.state.scene
    begun = scene.id in before.scenes and scene.order.round > before.scenes[scene.id].order.round
    if begun and (page := find_page(move.state, scene.page)):
        for cue in cues_for(notes_of(move.state, page), scene.order.round):
            move.warn(cue)


def _renamed(before: AnyCampaign, after: AnyCampaign) -> Iterator[tuple[str, str]]:
    yield from _differing(before.members, after.members)
    yield from _differing(before.combatants, after.combatants)
    if before.prepared is not after.prepared:
        old = {each.id: each for each in before.prepared}
        for new in after.prepared:
            if old.get(new.id, new) is not new:
                yield from _differing(_parts(old[new.id]), _parts(new))


def _parts(encounter: Encounter[Any]) -> dict[str, _Named]:
    parts: list[_Named] = [encounter, *encounter.troops, *(each for t in encounter.troops for each in t.members)]
    return {each.id: each for each in parts}


def _differing(before: Mapping[str, _Named], after: Mapping[str, _Named]) -> list[tuple[str, str]]:
    if before is after:
        return []
    return [(old.name, new.name) for key, new in after.items() if (old := before.get(key, new)).name != new.name]
