"""Actions on scenes: starting, pausing, returning to and ending them."""

from gorefest_desktop.campaign.conditions import expire
from gorefest_desktop.campaign.encounters.prepared import find_encounter, peopled
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people.members import discard
from gorefest_desktop.campaign.people.regrouping import detach
from gorefest_desktop.campaign.staging.cast import send_troops
from gorefest_desktop.campaign.staging.survivors import keep_survivors
from gorefest_desktop.campaign.state import Campaign, Encounter, S, Scene, Side, W, X
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace
from gorefest_desktop.turns.order import TurnOrder

UNTITLED = "Scene"
SCENE_ENDED = "End of scene: "
PARTY_SPLITS = "The party splits: "


def travellers(state: Campaign[S, X, W]) -> tuple[str, ...]:
    """Who walks into a new scene: the living characters at the table, and the followers who are still with them."""
    party = [state.combatants[each] for each in state.party if not state.combatants[each].absent]
    party = [each for each in party if state.members[each.members[0]].status != "dead"]
    leaders = {each.members[0] for each in party}
    followers = [
        each
        for each in state.combatants.values()
        if each.leader in leaders and any(member.status not in ("dead", "fled") for member in state.members_of(each.id))
    ]
    return tuple(each.id for each in party + followers)


def ordinary_scenes(state: Campaign[S, X, W]) -> list[Scene[W]]:
    return [scene for scene in state.scenes.values() if not scene.kind]


def in_use(state: Campaign[S, X, W]) -> bool:
    """Whether the scene in focus is anything more than the party, standing about."""
    scene = state.scene
    return bool(scene.kind or scene.order.round or not set(scene.combatants) <= {*travellers(state), *state.party})


def open_scene(move: Move[S, X, W], title: str, kind: str = "") -> str:
    """Add a scene beside the others and give it the focus. The party is in it unless it has a `kind`."""
    present = () if kind else travellers(move.state)
    scene: Scene[W] = Scene(move.new_id(), title, TurnOrder(move.rules.direction), present, kind)
    move.put_scene(scene)
    move.state = replace(move.state, focus=scene.id)
    return scene.id


def pause_scene(move: Move[S, X, W], next_title: str = UNTITLED) -> None:
    """Leave the scene in focus as it is, and start another."""
    move.say(f"{move.state.scene.title} is paused")
    open_scene(move, next_title)


def focus_scene(move: Move[S, X, W], scene_id: str) -> None:
    if scene_id != move.state.focus:
        move.state = replace(move.state, focus=scene_id)
        move.say(f"Cut to: {move.state.scene.title}", "heading")


def rename_scene(move: Move[S, X, W], title: str) -> None:
    move.label = "rename the scene"
    move.put_scene(replace(move.state.scene, title=checked_name(title)))


def send_encounter(
    move: Move[S, X, W], encounter: Encounter[S], side: Side = "foe", *, new_fight: bool = False
) -> None:
    """Put an encounter's troops in play. With `new_fight`, a scene in use is paused first."""
    troops = peopled(encounter).troops
    move.label = f"send in {encounter.name}"
    scene = move.state.scene
    if new_fight and in_use(move.state):
        pause_scene(move, encounter.name)
    elif scene.title == UNTITLED and side == "foe":
        move.put_scene(replace(move.state.scene, title=encounter.name))
    if side == "foe" and not move.state.scene.page and find_encounter(move.state, encounter.id):
        move.put_scene(replace(move.state.scene, page=encounter.id))
    send_troops(move, troops, side)


def end_scene(move: Move[S, X, W]) -> None:
    """The one in focus. Play goes back to the last that was paused, if any."""
    before = move.state
    move.label = "end the scene"
    close_scene(move, before.focus)
    if move.state.focus in before.scenes:
        move.say(f"Back to: {move.state.scene.title}", "heading")


def close_scene(move: Move[S, X, W], scene_id: str) -> None:
    """Expire what lasts a scene and clear its stage. Named NPCs who are still alive join the cast.

    The focus moves only if it was there.
    """
    here = move.state.focus
    move.state = replace(move.state, focus=scene_id)
    move.label = move.label or f"close {move.state.scene.title}"
    move.say(SCENE_ENDED + move.state.scene.title, "heading")
    move.rules.scene_ending(move)
    if here == scene_id:
        move.state = replace(move.state, shown_rolls=())
    scene = move.state.scene
    expire(move, ("turn", "own-turn", "round", "scene"), scene.combatants)
    state = move.state
    elsewhere = {each for other in state.scenes.values() if other.id != scene.id for each in other.combatants}
    staying = {*state.party, *travellers(state), *elsewhere}
    leaving = [each for each in scene.combatants if each not in staying]
    keep_survivors(move, leaving)
    for group in move.state.in_scene():
        follows_on = group.leader and group.id in staying and group.id not in elsewhere
        if follows_on and (dead := [each for each in group.members if move.member(each).status == "dead"]):
            leaving.append(detach(move, group, dead, group.name).id)
    move.remove_scene(scene.id)
    if here != scene_id:
        move.state = replace(move.state, focus=here)
    elif paused := ordinary_scenes(move.state):
        move.state = replace(move.state, focus=paused[-1].id)
    else:
        open_scene(move, UNTITLED)
    for combatant_id in leaving:
        if combatant_id in move.state.combatants:
            discard(move, combatant_id)
