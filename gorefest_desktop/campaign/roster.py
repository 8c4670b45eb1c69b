"""Actions that bring people into a campaign, change them and take them out."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import MAX_GROUP, MAX_PARTY, Campaign, Combatant, Member, S, Side, Status, Troop, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.turns import order as orders
from gorefest_desktop.wording import counted, listed

MAX_NAME = 200
STATUS_TEXT: dict[Status, str] = {
    "standing": "standing",
    "dead": "down",
    "knocked-out": "knocked out",
    "helpless": "helpless",
    "away": "out of sight",
    "fled": "fled",
    "surrendered": "surrendered",
}

_NUMBERED = re.compile(r"(.*\S) (\d{1,6})", re.DOTALL)


def split_number(name: str) -> tuple[str, int]:
    """ "Goon 3" as ("Goon", 3). A name with no number has 0."""
    match = _NUMBERED.fullmatch(name)
    return (match[1], int(match[2])) if match else (name, 0)


def numbered(member: Member[S], count: int) -> tuple[Member[S], ...]:
    """`count` copies of a member, numbered if there are several."""
    check_group_size(count)
    if count == 1:
        return (member,)
    return tuple(replace(member, name=f"{member.name} {number}") for number in range(1, count + 1))


def check_group_size(count: int) -> None:
    if not 1 <= count <= MAX_GROUP:
        raise Refusal(f"A group has from 1 to {MAX_GROUP:,} members, not {count:,}.")


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"A name can have at most {MAX_NAME} characters." if name else "A name is needed.")
    return name


def add_character(move: Move[S, X], member: Member[S]) -> str:
    """Add to the party and to the scene in focus. Returns the member's id."""
    if len(move.state.party) >= MAX_PARTY:
        raise Refusal(f"A party can have at most {MAX_PARTY} characters.")
    combatant = register(move, Troop(member.name, (member,)), "party")
    move.update(party=(*move.state.party, combatant.id))
    move.say(f"{combatant.name} joins the party")
    if not move.state.scene.kind:
        enter_scene(move, combatant.id)
    return combatant.members[0]


def enlist(move: Move[S, X], troop: Troop[S], side: Side = "foe", leader: str = "") -> str:
    """Put an independent copy of a troop into the scene in focus. Returns the combatant's id."""
    state = move.state
    present = [member.name for each in state.scene.combatants for member in state.members_of(each)]
    names = _told_apart([member.name for member in troop.members], present)
    members = tuple(replace(member, name=name) for member, name in zip(troop.members, names, strict=True))
    name = _told_apart([troop.name], [each.name for each in state.in_scene()])[0]
    combatant = register(move, replace(troop, name=name, members=members), side, leader)
    size = f" ({len(members)})" if len(members) > 1 else ""
    move.say(f"Enter {combatant.name}{size}{', on the party’s side' if side == 'ally' else ''}")
    move.rules.enlisted(move, combatant.id)
    enter_scene(move, combatant.id)
    return combatant.id


def register(move: Move[S, X], troop: Troop[S], side: Side, leader: str = "") -> Combatant:
    """Make a troop part of the campaign, in no scene yet."""
    check_group_size(len(troop.members))
    combatant_id = move.new_id()
    members = []
    for member in troop.members:
        move.rules.check_member(member)
        copy = replace(member, id=move.new_id(), name=checked_name(member.name), group=combatant_id)
        members.append(move.rules.readied(copy))
    move.state.members.update((member.id, member) for member in members)
    combatant = Combatant(
        combatant_id,
        members[0].name if len(members) == 1 else checked_name(troop.name),
        side,
        tuple(member.id for member in members),
        notes=troop.notes,
        leader=leader,
        hidden=troop.hidden,
        alias=troop.alias,
    )
    move.state.combatants[combatant_id] = combatant
    return combatant


def enter_scene(move: Move[S, X], combatant_id: str) -> None:
    if combatant_id not in move.state.scene.combatants:
        move.label = move.label or f"bring in {move.state.combatants[combatant_id].name}"
        move.update_scene(combatants=(*move.state.scene.combatants, combatant_id))
        initiative.join_order(move, combatant_id)


def leave_scene(move: Move[S, X], combatant_id: str) -> None:
    """Take a combatant out of the scene in focus. If it was its turn, play moves on."""
    scene = move.state.scene
    turn = scene.order.current_turn
    if turn and turn.owner == combatant_id:
        # Move on before the turn goes, so that the next one can tell whether it is on the same count.
        move.update_scene(
            combatants=tuple(each for each in scene.combatants if each != combatant_id),
            order=orders.without(scene.order, lambda each: each.owner == combatant_id and each.id != turn.id),
        )
        if not initiative.finish_turn(move):
            move.set_order(orders.without(move.state.scene.order, lambda each: each.id == turn.id))
            initiative.finish_round(move)
        if move.state.scene.order.current:
            move.set_order(replace(move.state.scene.order, interrupts=scene.order.interrupts))  # they were paid for
        scene = move.state.scene
    order = orders.without(scene.order, lambda each: each.owner == combatant_id)
    move.update_scene(
        combatants=tuple(each for each in scene.combatants if each != combatant_id),
        order=replace(order, interrupts=tuple(each for each in order.interrupts if each.owner != combatant_id)),
    )


def remove_from_fight(move: Move[S, X], combatant_id: str) -> None:
    """A character steps out of the scene; an NPC is gone."""
    combatant = move.state.combatants[combatant_id]
    move.say(f"{combatant.name} leaves the scene")
    if combatant.side == "party" and combatant_id in move.state.party:
        leave_scene(move, combatant_id)
    else:
        discard(move, combatant_id)


def delete_character(move: Move[S, X], member_id: str) -> None:
    move.say(f"{move.state.members[member_id].name} leaves the party")
    discard(move, move.state.members[member_id].group)


def discard(move: Move[S, X], combatant_id: str) -> None:
    """Delete a combatant and its members from every scene and from the campaign."""
    member_ids = frozenset(move.state.combatants[combatant_id].members)
    move.rules.member_leaving(move, member_ids)
    focus = move.state.focus
    for scene in list(move.state.scenes.values()):
        if combatant_id in scene.combatants:
            move.update(focus=scene.id)
            leave_scene(move, combatant_id)
            move.update_scene(just_fallen=move.state.scene.just_fallen - member_ids)
    state = move.state
    for member_id in member_ids:
        del state.members[member_id]
    del state.combatants[combatant_id]
    for follower in [each for each in state.combatants.values() if each.leader in member_ids]:
        move.update_combatant(follower.id, leader="")
    move.update(
        focus=focus,
        party=tuple(each for each in state.party if each != combatant_id),
        shown_rolls=tuple(roll for roll in state.shown_rolls if roll.member not in member_ids),
    )


def edit_member(move: Move[S, X], edited: Member[S]) -> None:
    """The GM's last word on a member's name, stats and notes."""
    before = move.state.members[edited.id]
    move.rules.check_member(edited)
    name = checked_name(edited.name)
    move.update_member(edited.id, name=name, stats=edited.stats, notes=edited.notes)
    if move.state.members[edited.id] == before:
        return
    if len(move.state.combatants[before.group].members) == 1:
        move.update_combatant(before.group, name=name)
    move.say(f"{name} edited")
    move.rules.member_edited(move, before)


def edit_combatant(move: Move[S, X], edited: Combatant) -> None:
    """Change a combatant's name, side, notes and what players see of it."""
    name = checked_name(edited.name)
    move.label = f"edit {name}"
    move.update_combatant(
        edited.id, name=name, side=edited.side, notes=edited.notes, hidden=edited.hidden, alias=edited.alias.strip()
    )
    if len(edited.members) == 1:
        move.update_member(edited.members[0], name=name)


def drop(move: Move[S, X], member_ids: Sequence[str]) -> None:
    members = move.state.members
    targets = [members[member_id] for member_id in member_ids if members[member_id].status != "dead"]
    move.label = f"drop {listed([member.name for member in targets])}"
    for member in targets:
        move.rules.drop(move, member.id)


def set_status(move: Move[S, X], member_ids: Sequence[str], status: Status) -> None:
    """Flee, surrender or stand up again. In a mixed selection the dead stay dead."""
    members = [move.state.members[member_id] for member_id in member_ids]
    changing = [member for member in members if member.status != status]
    living = [member for member in changing if member.status != "dead"]
    changing = living if living or status != "standing" else changing
    if changing:
        move.say(f"{listed([member.name for member in changing])}: {STATUS_TEXT[status]}")
    for member in changing:
        move.update_member(member.id, status=status)
        move.rules.member_edited(move, member)


def split_group(move: Move[S, X], member_ids: Collection[str]) -> None:
    """The members become a group of their own, which rolls for turns like a latecomer."""
    source = _one_group(move.state, member_ids)
    if source.id not in move.state.scene.combatants:
        raise Refusal(f"{source.name} is not in this scene.")
    leaving = tuple(each for each in source.members if each in member_ids)
    if len(leaving) == len(source.members):
        raise Refusal("Select only some of a group's members to split them off.")
    names = [each.name for each in move.state.in_scene()]
    name = move.state.members[leaving[0]].name if len(leaving) == 1 else _told_apart([source.name], names)[0]
    part = replace(source, id=move.new_id(), name=name, members=leaving)
    move.state.combatants[part.id] = part
    move.update_combatant(source.id, members=tuple(each for each in source.members if each not in member_ids))
    for member_id in leaving:
        move.update_member(member_id, group=part.id)
    move.label = f"split {source.name}"
    move.say(f"{source.name} splits: {name} ({counted(len(leaving), 'member')})")
    order = move.state.scene.order
    spent = all(turn.id in order.taken for turn in order.turns if turn.owner == source.id)
    move.update_scene(combatants=(*move.state.scene.combatants, part.id))
    initiative.join_order(move, part.id, order.round + 1 if spent else 0)


def merge_groups(move: Move[S, X], combatant_ids: Sequence[str]) -> None:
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
    move.update_combatant(
        first.id,
        members=members,
        notes="\n".join(dict.fromkeys(group.notes for group in groups if group.notes)),
        # What was secret in any part stays secret in the whole.
        hidden=any(group.hidden for group in groups),
        alias=next((group.alias for group in groups if group.alias), ""),
    )
    for member_id in members:
        move.update_member(member_id, group=first.id)
    for group in rest:
        del move.state.combatants[group.id]
        for scene in list(move.state.scenes.values()):
            if group.id in scene.combatants:
                present = dict.fromkeys(first.id if each == group.id else each for each in scene.combatants)
                order = orders.reassigned(scene.order, group.id, first.id)
                move.update_scene(scene, combatants=tuple(present), order=order)
    move.say(f"{listed([group.name for group in rest])} merged into {first.name}")


def _one_group(state: Campaign[S, X], member_ids: Collection[str]) -> Combatant:
    groups = {state.members[member_id].group for member_id in member_ids}
    if len(groups) != 1:
        raise Refusal("Select members of one group.")
    return state.combatants[groups.pop()]


def _told_apart(names: Sequence[str], taken: Sequence[str]) -> list[str]:
    """Number `names` on from those `taken`, wherever they share a stem."""
    highest: dict[str, int] = {}
    for stem, number in map(split_number, taken):
        highest[stem] = max(highest.get(stem, 1), number)
    renamed = []
    for name in names:
        stem, _ = split_number(name)
        if stem in highest:
            highest[stem] += 1
            name = f"{stem} {highest[stem]}"
        renamed.append(name)
    return renamed
