"""Who is in which scene, and who is in the party at all."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed


def choose_cast(move: Move[S, X, W], combatant_ids: Collection[str]) -> None:
    """Of the characters, just these are in the scene in focus. Their followers come and go with them."""
    state = move.state
    if state.scene.kind:
        raise Refusal(f"Nobody can simply walk into {state.scene.title}, or out of it.")
    move.label = "choose who is in the scene"
    for combatant_id in state.party:
        if combatant_id in combatant_ids and combatant_id not in state.scene.combatants:
            _walk_in(move, combatant_id)
    for combatant_id in state.party:
        if combatant_id not in combatant_ids and combatant_id in state.scene.combatants:
            move.say(f"{state.combatants[combatant_id].name} leaves the scene")
            _walk_out(move, combatant_id)


def bring_in(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    """Characters who were elsewhere walk into the scene in focus."""
    choose_cast(move, {*move.state.scene.combatants, *(move.member(each).group for each in member_ids)})


def in_no_scene(state: Campaign[S, X, W], combatant_ids: Collection[str]) -> list[Member[S]]:
    """The living characters among these who could walk into the scene in focus, and are nowhere else."""
    placed = {each for scene in state.scenes.values() for each in scene.combatants}
    able = () if state.scene.kind else state.characters(present_only=True)
    return [each for each in able if each.group in combatant_ids and each.group not in placed and each.status != "dead"]


def split_party(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    """These characters go off into a scene of their own, which gets the focus."""
    state = move.state
    leaving = [group for each in member_ids if (group := state.members[each].group) in state.party]
    if not leaving or state.scene.kind:
        raise Refusal("Select the characters who go off by themselves, in an ordinary scene.")
    for combatant_id in leaving:
        members.require_at_the_table(move, combatant_id)
    names = listed([state.combatants[each].name for each in leaving])
    move.say(scenes.PARTY_SPLITS + names, "heading")
    for combatant_id in leaving:
        _walk_out(move, combatant_id)
    scenes.open_scene(move, names[:100])
    cast = tuple(each for group in leaving for each in _with_followers(move.state, group))
    source = state.focus if state.scene.page else state.scene.split_from
    move.put_scene(replace(move.state.scene, combatants=cast, split_from=source))


def set_free_for_all(move: Move[S, X, W], wanted: bool) -> None:
    move.put_scene(replace(move.state.scene, free_for_all=wanted))
    move.say("In this scene anyone can be a target" if wanted else "Only the other side are targets again")


def retire(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    """They leave every scene and the party's list, and can be brought back as they were."""
    for person in [move.member(each) for each in member_ids]:
        if person.group not in move.state.party:
            raise Refusal(f"{person.name} is not a character.")
        if move.state.combatants[person.group].retired:
            raise Refusal(f"{person.name} has left the party already.")
        if person.status == "helpless":
            move.forbid(f"{person.name} is helpless, and in no state to go anywhere.")
        move.say(f"{person.name} {'is laid to rest' if person.status == 'dead' else 'retires'}")
        for scene in list(move.state.scenes.values()):
            with move.within(scene.id):
                _walk_out(move, person.group)
        move.put_combatant(replace(move.state.combatants[person.group], absent=True, retired=True))


def bring_back(move: Move[S, X, W], combatant_id: str) -> None:
    combatant = move.state.combatants[combatant_id]
    move.put_combatant(replace(combatant, absent=False, retired=False))
    move.say(f"{combatant.name} comes out of retirement")
    if not move.state.scene.kind:
        members.enter_scene(move, combatant_id)
    move.rules.joined(move, combatant.members[0])


def dismiss_followers(move: Move[S, X, W], leader_ids: Collection[str] | None = None) -> None:
    """Those of these leaders, or everyone's."""
    for each in list(move.state.combatants.values()):
        if each.leader and (leader_ids is None or each.leader in leader_ids):
            move.say(f"{each.name} are dismissed")
            members.discard(move, each.id)


def _with_followers(state: Campaign[S, X, W], combatant_id: str) -> list[str]:
    leader = state.combatants[combatant_id].members[0]
    return [
        combatant_id,
        *(each.id for each in state.combatants.values() if each.leader == leader and state.standing(each.id)),
    ]


def _walk_in(move: Move[S, X, W], combatant_id: str) -> None:
    """Out of any other scene, unless a fight is paused there. A scene that this leaves empty is over."""
    members.require_at_the_table(move, combatant_id)
    move.say(f"{move.state.combatants[combatant_id].name} enters the scene")
    for scene in scenes.ordinary_scenes(move.state):
        if combatant_id in scene.combatants and not scene.order.round:
            with move.within(scene.id):
                _walk_out(move, combatant_id)
            if not move.state.scenes[scene.id].combatants:
                scenes.close_scene(move, scene.id)
    for each in _with_followers(move.state, combatant_id):
        members.enter_scene(move, each)


def _walk_out(move: Move[S, X, W], combatant_id: str) -> None:
    for each in _with_followers(move.state, combatant_id):
        if each in move.state.scene.combatants:
            waiting.require_settled(move, interrupted_too=True)
            members.leave_scene(move, each)
