"""An adventure is a page whose own pages are its scenes, in order."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.encounters.prepared import find_encounter, save_encounter
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.campaign.state import AnyCampaign, Encounter, Page, S, Troop, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import MAX_NAME
from gorefest_desktop.notebook.outline import ancestors, find_page, need_page, outline_of
from gorefest_desktop.notebook.pages import add_page, hold_encounter, put_pages
from gorefest_desktop.structs import replace


def add_adventure(move: Move[S, X, W], title: str = "", text: str = "") -> str:
    page_id = add_page(move, title, text)
    set_adventure(move, page_id, True)
    return page_id


def add_scene(
    move: Move[S, X, W], adventure_id: str, title: str, text: str = "", troops: Sequence[Troop[S]] = ()
) -> str:
    """The adventure's last scene, with an encounter of these troops if there are any. Returns the page's id."""
    page_id = add_page(move, title, text, adventure_id)
    if troops:
        add_encounter(move, page_id, troops)
    return page_id


def add_encounter(move: Move[S, X, W], page_id: str, troops: Sequence[Troop[S]] = ()) -> None:
    name = need_page(move.state, page_id).title[:MAX_NAME]
    hold_encounter(move, page_id, save_encounter(move, Encounter(name, tuple(troops))).id)


def set_adventure(move: Move[S, X, W], page_id: str, wanted: bool) -> None:
    page = move.state.pages[page_id]
    move.label = move.label or f"make {page.title} {'an adventure' if wanted else 'a plain page'}"
    put_pages(move, [replace(page, adventure=wanted)])


def set_played(move: Move[S, X, W], page_ids: Sequence[str], played: bool) -> None:
    move.label = f"mark as {'played' if played else 'not played'}"
    put_pages(move, [replace(move.state.pages[each], played=played) for each in page_ids])


def next_scene(state: AnyCampaign) -> Page | None:
    """The first still to play after the one played last. A scene that was skipped stays skipped."""
    outline, adventures = outline_of(state), [page for page in state.pages.values() if page.adventure]
    adventures.sort(key=lambda page: [each.rank for each in (*reversed(ancestors(state, page)), page)])
    last = state.pages.get(state.last_played)
    if last and state.pages.get(last.parent) in adventures:
        siblings = outline.children(last.parent)
        if last.played:
            siblings = siblings[siblings.index(last) :]
        if found := next((page for page in siblings if not page.played), None):
            return found
    for adventure in adventures:
        its_scenes = outline.children(adventure.id)
        if its_scenes and not its_scenes[-1].played:
            done = max((number + 1 for number, page in enumerate(its_scenes) if page.played), default=0)
            return its_scenes[done]
    return None


def page_in_hand(state: AnyCampaign) -> Page | None:
    """The scene's own, or that of the scene which a special or split-off one left. Between scenes the last stays."""
    scene = state.scene
    if scene.kind and not scene.page:
        return next((find_page(state, each.page) for each in reversed(list(state.scenes.values())) if each.page), None)
    if not scene.page and (left := state.scenes.get(scene.split_from)):
        return find_page(state, left.page)
    between = not scene.page and not scenes.in_use(state)
    last = state.pages.get(state.last_played)
    return last if between and last and last.played else find_page(state, scene.page)


def play_next(move: Move[S, X, W]) -> None:
    if (page := next_scene(move.state)) is None:
        if any(each.adventure for each in move.state.pages.values()):
            raise Refusal("No adventure has a scene left to play. Any page can be played from the Notebook.")
        raise Refusal("There is no adventure yet. Make one in the Notebook, and put its scenes inside it.")
    play_scene(move, page.id)


def play_scene(move: Move[S, X, W], page_id: str) -> None:
    """End the scene in focus and begin this one. A special scene is left waiting."""
    page, state = need_page(move.state, page_id), move.state
    title = page.title[:MAX_NAME]
    if state.scene.kind:
        scenes.pause_scene(move, title)
    elif state.scene.page or scenes.in_use(state):
        waiting.require_settled(move, interrupted_too=True)
        scenes.close_scene(move, state.focus)
        while move.state.focus in state.scenes and _is_idle(move.state):  # the other half of a split party
            scenes.close_scene(move, move.state.focus)
        if move.state.focus in state.scenes:  # a paused one, which waits on
            scenes.open_scene(move, title)
    elif state.scene.split_from:  # the half that is left, once the other's scene has ended
        casting.bring_in(move, [each.id for each in casting.in_no_scene(state, state.party)])
    move.put_scene(replace(move.state.scene, title=title, page=page.id))
    move.say(f"Scene: {title}", "heading")
    if (encounter := find_encounter(move.state, page.encounter)) and encounter.troops:
        scenes.send_encounter(move, encounter)
    note_played(move, page)
    move.state = replace(move.state, handout=None)
    move.label = f"play {title}"


def keep_notes(move: Move[S, X, W], encounter: Encounter[S]) -> None:
    """An encounter from outside the campaign gives its notes, as a page, to a scene that has none."""
    if encounter.notes.strip() and not move.state.scene.page:
        alike = (key for key, e in move.state.pages.items() if (e.text, e.encounter) == (encounter.notes, ""))
        page_id = next(alike, "") or add_page(move, encounter.name, encounter.notes)
        move.put_scene(replace(move.state.scene, page=page_id))


def _is_idle(state: AnyCampaign) -> bool:
    return not (state.scene.page or state.scene.waiting or scenes.in_use(state))


def note_played(move: Move[S, X, W], page: Page) -> None:
    if page.id in move.state.pages:
        put_pages(move, [replace(move.state.pages[page.id], played=True)])
        if page.parent and move.state.pages[page.parent].adventure:
            move.state = replace(move.state, last_played=page.id)
