"""Reading the cast: the named NPCs who stay in the campaign from scene to scene.

One of the cast is a member like any other, whose combatant is in no scene while they are off stage. A prepared troop
that stands for one holds a copy, which `in_step` keeps equal to them, so whatever reads an encounter needs no more.
"""

from gorefest_desktop.campaign.state import Campaign, Encounter, Member, S, Side, Troop, W, X
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, ordinal


def cast_members(state: Campaign[S, X, W]) -> list[Member[S]]:
    return [state.members[member_id] for member_id in state.cast]


def scenes_with(state: Campaign[S, X, W], member_id: str) -> list[str]:
    group = state.members[member_id].group
    return [scene.id for scene in state.scenes.values() if group in scene.combatants]


def is_off_stage(state: Campaign[S, X, W], member_id: str) -> bool:
    return member_id in state.cast and not scenes_with(state, member_id)


def appearance_text(state: Campaign[S, X, W], member_id: str) -> str:
    """ "third appearance" in the scene in focus, or else "3 appearances". Empty for anyone not of the cast."""
    scenes = [each.scene for each in state.cast.get(member_id, ())]
    if state.focus in scenes:
        return f"{ordinal(scenes.index(state.focus) + 1)} appearance"
    return counted(len(scenes), "appearance") if scenes else ""


def scene_titles(state: Campaign[S, X, W], member_id: str) -> list[str]:
    """Of the scenes they were in, oldest first."""
    return [
        (state.scenes.get(each.scene) or each).title + (f" (session {each.session})" if each.session else "")
        for each in state.cast[member_id]
    ]


def encounters_with(state: Campaign[S, X, W], member_id: str) -> list[Encounter[S]]:
    return [each for each in state.prepared if any(troop.cast == member_id for troop in each.troops)]


def side_of(state: Campaign[S, X, W], troop: Troop[S], sent_as: Side = "foe") -> Side:
    """An ally stays one, even when they arrive with foes."""
    return state.combatant_of(troop.cast).side if troop.cast in state.cast and sent_as == "foe" else sent_as


def cast_troop(state: Campaign[S, X, W], member_id: str) -> Troop[S]:
    """The troop that stands for them in an encounter."""
    member, group = state.members[member_id], state.combatant_of(member_id)
    notes = group.notes if len(group.members) == 1 else ""
    return Troop(member.name, (replace(member, id="", group=""),), notes, group.hidden, group.alias, cast=member_id)


def in_step(state: Campaign[S, X, W]) -> Campaign[S, X, W]:
    """With each prepared troop as the one it stands for is now. Whatever is unchanged stays the same object."""

    def current(troop: Troop[S]) -> Troop[S]:
        if troop.cast not in state.cast:
            return replace(troop, cast="") if troop.cast else troop
        now = cast_troop(state, troop.cast)
        now = replace(now, members=(replace(now.members[0], id=troop.members[0].id),), id=troop.id, entry=troop.entry)
        return troop if now == troop else now

    def revised(encounter: Encounter[S]) -> Encounter[S]:
        troops = tuple(map(current, encounter.troops))
        return encounter if troops == encounter.troops else replace(encounter, troops=troops)

    prepared = tuple(map(revised, state.prepared))
    return state if prepared == state.prepared else replace(state, prepared=prepared)


def kept_in_step(before: Campaign[S, X, W], after: Campaign[S, X, W]) -> Campaign[S, X, W]:
    """`in_step`, for a move. Most touch nobody of the cast, and cost no look at the encounters."""
    untouched = (
        before.cast is after.cast
        and before.prepared is after.prepared
        and before.combatants is after.combatants
        and all(before.members[each] is after.members[each] for each in after.cast)
    )
    return after if untouched else in_step(after)
