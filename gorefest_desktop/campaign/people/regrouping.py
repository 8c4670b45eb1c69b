"""Actions that split and merge groups."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people.members import check_group_size
from gorefest_desktop.campaign.state import Campaign, Combatant, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import NamesInUse
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.turns import order as orders
from gorefest_desktop.wording import counted, listed


def split_group(move: Move[S, X, W], member_ids: Collection[str]) -> None:
    """The members become a group of their own, which rolls for turns like a latecomer."""
    source = _one_group(move.state, member_ids)
    if source.id not in move.state.scene.combatants:
        raise Refusal(f"{source.name} is not in this scene.")
    leaving = tuple(each for each in source.members if each in member_ids)
    if len(leaving) == len(source.members):
        raise Refusal("Select only some of a group's members to split them off.")
    names = [each.name for each in move.state.in_scene()]
    name = move.state.members[leaving[0]].name if len(leaving) == 1 else NamesInUse(names).admit([source.name])[0]
    part = detach(move, source, leaving, name)
    move.label = f"split {source.name}"
    move.say(f"{source.name} splits: {name} ({counted(len(leaving), 'member')})")
    order = move.state.scene.order
    spent = all(turn.id in order.taken for turn in order.turns if turn.owner == source.id)
    move.put_scene(replace(move.state.scene, combatants=(*move.state.scene.combatants, part.id)))
    initiative.join_order(move, part.id, first_round=order.round + 1 if spent else 0)


def detach(move: Move[S, X, W], source: Combatant, leaving: Sequence[str], name: str) -> Combatant:
    """Some of a group become a combatant of their own, as yet in no scene."""
    part, gone = replace(source, id=move.new_id(), name=name, members=tuple(leaving)), set(leaving)
    move.put_combatant(part)
    move.put_combatant(replace(source, members=tuple(each for each in source.members if each not in gone)))
    move.put_members(replace(move.member(member_id), group=part.id) for member_id in leaving)
    return part


def merge_groups(move: Move[S, X, W], combatant_ids: Sequence[str]) -> None:
    """The rest join the first. All keep this round's turns; the next round counts them afresh."""
    groups = [move.state.combatants[combatant_id] for combatant_id in dict.fromkeys(combatant_ids)]
    if len(groups) < 2:
        raise Refusal("Select members of two or more groups to merge them.")
    first, *rest = groups
    if first.side == "party" or any(group.side != first.side for group in rest):
        raise Refusal("Only NPCs on the same side can merge.")
    if len({group.leader for group in groups}) > 1:
        move.forbid(f"They follow different leaders; merged, all would go where {first.name} does.")
    members = tuple(member_id for group in groups for member_id in group.members)
    check_group_size(len(members))
    move.put_combatant(
        replace(
            move.state.combatants[first.id],
            members=members,
            notes="\n".join(dict.fromkeys(group.notes for group in groups if group.notes)),
            # What was secret in any part stays secret in the whole.
            hidden=any(group.hidden for group in groups),
            alias=next((group.alias for group in groups if group.alias), ""),
        )
    )
    move.put_members(replace(move.member(member_id), group=first.id) for member_id in members)
    for group in rest:
        move.state = replace(move.state, combatants=without_keys(move.state.combatants, (group.id,)))
        for scene in list(move.state.scenes.values()):
            if group.id in scene.combatants:
                present = dict.fromkeys(first.id if each == group.id else each for each in scene.combatants)
                order = orders.reassigned(scene.order, group.id, first.id)
                move.put_scene(replace(scene, combatants=tuple(present), order=order))
    move.say(f"{listed([group.name for group in rest])} merged into {first.name}")


def _one_group(state: Campaign[S, X, W], member_ids: Collection[str]) -> Combatant:
    groups = {state.members[member_id].group for member_id in member_ids}
    if len(groups) != 1:
        raise Refusal("Select members of one group.")
    return state.combatants[groups.pop()]
