"""Actions that bring people into a campaign, change them and take them out."""

from collections.abc import Sequence

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.records.changes import Change, change_text, changes_between, differences
from gorefest_desktop.campaign.records.events import DROPPED
from gorefest_desktop.campaign.state import (
    MAX_GROUP,
    MAX_PARTY,
    MAX_SCENE,
    Combatant,
    Member,
    S,
    Side,
    Status,
    Troop,
    W,
    X,
)
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import NamesInUse, checked_name
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.turns import order as orders
from gorefest_desktop.wording import listed

STATUS_TEXT: dict[Status, str] = {
    "standing": "standing",
    "dead": "dead",
    "knocked-out": "knocked out",
    "helpless": "helpless",
    "away": "out of sight",
    "fled": "fled",
    "surrendered": "surrendered",
}


def numbered(member: Member[S], count: int) -> tuple[Member[S], ...]:
    """`count` copies of a member, numbered if there are several."""
    check_group_size(count)
    if count == 1:
        return (member,)
    return tuple(replace(member, name=f"{member.name} {number}") for number in range(1, count + 1))


def check_group_size(count: int) -> None:
    if not 1 <= count <= MAX_GROUP:
        raise Refusal(f"A group has from 1 to {MAX_GROUP:,} members, not {count:,}.")


def add_character(move: Move[S, X, W], member: Member[S]) -> str:
    """Add to the party and to the scene in focus. Returns the member's id."""
    if len(move.state.party) >= MAX_PARTY:
        raise Refusal(f"A party can have at most {MAX_PARTY} characters.")
    combatant = register(move, Troop(member.name, (member,)), "party")
    move.state = replace(move.state, party=(*move.state.party, combatant.id))
    move.say(f"{combatant.name} joins the party")
    if not move.state.scene.kind:
        enter_scene(move, combatant.id)
    move.rules.joined(move, combatant.members[0])
    return combatant.members[0]


def enlist(move: Move[S, X, W], troop: Troop[S], side: Side = "foe", leader: str = "") -> str:
    """Put an independent copy of a troop into the scene in focus. Returns the combatant's id."""
    return enlist_all(move, [troop], side, leader)[0]


def enlist_all(move: Move[S, X, W], troops: Sequence[Troop[S]], side: Side = "foe", leader: str = "") -> list[str]:
    """All in one go, since each change copies the campaign's tables."""
    state = move.state
    present = [member.name for each in state.scene.combatants for member in state.members_of(each)]
    if (crowd := len(present) + sum(len(each.members) for each in troops)) > MAX_SCENE:
        raise Refusal(f"A scene can hold at most {MAX_SCENE:,} people, and this would make {crowd:,}.")
    people, groups = NamesInUse(present), NamesInUse(each.name for each in state.in_scene())

    def renamed(troop: Troop[S]) -> Troop[S]:
        names = people.admit([member.name for member in troop.members])
        members = tuple(replace(member, name=name) for member, name in zip(troop.members, names, strict=True))
        return replace(troop, name=groups.admit([troop.name])[0], members=members)

    combatants = _register_all(move, [renamed(each) for each in troops], side, leader)
    told = [f"{each.name} ({len(each.members)})" if len(each.members) > 1 else each.name for each in combatants]
    move.say(f"Enter {listed(told, 8)}{', on the party’s side' if side == 'ally' else ''}")
    combatant_ids = [each.id for each in combatants]
    for combatant_id in combatant_ids:
        move.rules.enlisted(move, combatant_id)
    move.label = move.label or f"bring in {listed([each.name for each in combatants])}"
    move.put_scene(replace(move.state.scene, combatants=(*move.state.scene.combatants, *combatant_ids)))
    initiative.join_order(move, *combatant_ids)
    return combatant_ids


def register(move: Move[S, X, W], troop: Troop[S], side: Side, leader: str = "") -> Combatant:
    """Make a troop part of the campaign, in no scene yet."""
    return _register_all(move, [troop], side, leader)[0]


def _register_all(move: Move[S, X, W], troops: Sequence[Troop[S]], side: Side, leader: str) -> list[Combatant]:
    combatants, everyone = [], []
    for troop in troops:
        check_group_size(len(troop.members))
        combatant_id = move.new_id()
        members = []
        for member in troop.members:
            move.rules.check_member(member)
            copy = replace(member, id=move.new_id(), name=checked_name(member.name), group=combatant_id)
            members.append(move.rules.readied(copy))
        everyone += members
        name = members[0].name if len(members) == 1 else checked_name(troop.name)
        member_ids = tuple(member.id for member in members)
        combatants.append(
            Combatant(
                combatant_id,
                name,
                side,
                member_ids,
                troop.notes,
                leader,
                hidden=troop.hidden,
                alias=troop.alias,
                source=troop.id,
            )
        )
    move.put_members(everyone)
    move.state = replace(move.state, combatants={**move.state.combatants, **{each.id: each for each in combatants}})
    return combatants


def enter_scene(move: Move[S, X, W], combatant_id: str) -> None:
    if combatant_id not in move.state.scene.combatants:
        move.label = move.label or f"bring in {move.state.combatants[combatant_id].name}"
        move.put_scene(replace(move.state.scene, combatants=(*move.state.scene.combatants, combatant_id)))
        scene = move.state.scene
        spent = scene.left_in.get(combatant_id) == scene.order.round
        initiative.join_order(move, combatant_id, first_round=(scene.order.round + 1) * spent)


def require_at_the_table(move: Move[S, X, W], combatant_id: str) -> None:
    if (combatant := move.state.combatants[combatant_id]).absent:
        move.forbid(f"{combatant.name} is not at the table.")


def leave_scene(move: Move[S, X, W], combatant_id: str) -> None:
    """Take a combatant out of the scene in focus. If it was its turn, play moves on."""
    scene = move.state.scene
    turn = scene.order.current_turn
    used = scene.order.taken | ({turn.id} if turn and move.rules.has_acted(move.state) else set())
    if combatant_id in move.state.party and any(e.owner == combatant_id and e.id in used for e in scene.order.turns):
        move.put_scene(replace(scene, left_in={**scene.left_in, combatant_id: scene.order.round}))
    if turn and turn.owner == combatant_id:
        # Move on before the turn goes, so that the next one can tell whether it is on the same count.
        move.put_scene(
            replace(
                move.state.scene,
                combatants=tuple(each for each in scene.combatants if each != combatant_id),
                order=orders.without(scene.order, lambda each: each.owner == combatant_id and each.id != turn.id),
            )
        )
        if not initiative.finish_turn(move):
            move.set_order(orders.without(move.state.scene.order, lambda each: each.id == turn.id))
            initiative.finish_round(move)
        if move.state.scene.order.current:
            move.set_order(replace(move.state.scene.order, interrupts=scene.order.interrupts))  # they were paid for
        scene = move.state.scene
    order = orders.without(scene.order, lambda each: each.owner == combatant_id)
    move.put_scene(
        replace(
            move.state.scene,
            combatants=tuple(each for each in scene.combatants if each != combatant_id),
            order=replace(order, interrupts=tuple(each for each in order.interrupts if each.owner != combatant_id)),
        )
    )


def remove_from_fight(move: Move[S, X, W], combatant_id: str) -> None:
    """A character or one of the cast steps out of the scene; any other NPC is gone."""
    combatant = move.state.combatants[combatant_id]
    move.say(f"{combatant.name} leaves the scene")
    elsewhere = any(
        combatant_id in each.combatants for each in move.state.scenes.values() if each.id != move.state.focus
    )
    if combatant_id in move.state.party or (elsewhere and all(each in move.state.cast for each in combatant.members)):
        leave_scene(move, combatant_id)
    else:
        discard(move, combatant_id)


def delete_character(move: Move[S, X, W], member_id: str) -> None:
    move.say(f"{move.member(member_id).name} leaves the party")
    discard(move, move.member(member_id).group)


def discard(move: Move[S, X, W], combatant_id: str) -> None:
    """Delete a combatant and its members from every scene and from the campaign. Those of the cast go off stage."""
    member_ids = frozenset(move.state.combatants[combatant_id].members)
    move.rules.member_leaving(move, member_ids)
    for scene in list(move.state.scenes.values()):
        if combatant_id in scene.combatants:
            with move.within(scene.id):
                leave_scene(move, combatant_id)
                move.put_scene(replace(move.state.scene, just_fallen=move.state.scene.just_fallen - member_ids))
                order = move.state.scene.order  # one who was split off leaves an interrupt with the old group
                move.set_order(
                    replace(order, interrupts=tuple(e for e in order.interrupts if e.member not in member_ids))
                )
    for follower in [each for each in move.state.combatants.values() if each.leader in member_ids]:
        move.put_combatant(replace(follower, leader=""))
    state = move.state
    group = state.combatants[combatant_id]
    move.state = replace(
        state,
        members=without_keys(state.members, member_ids - state.cast.keys()),
        combatants=without_keys(state.combatants, (combatant_id,)),
        party=tuple(each for each in state.party if each != combatant_id),
        fates=without_keys(state.fates, member_ids),
        shown_rolls=tuple(roll for roll in state.shown_rolls if roll.member not in member_ids),
    )
    for member_id in group.members:
        if member_id in state.cast:
            _keep_off_stage(move, member_id, group)


def _keep_off_stage(move: Move[S, X, W], member_id: str, group: Combatant) -> None:
    """Wounds and death carry over. Flight and surrender do not."""
    person, lone = move.member(member_id), len(group.members) == 1
    own = replace(group, name=person.name, members=(member_id,), leader="", source="")
    own = own if lone else replace(own, id=move.new_id(), notes="")
    move.put_combatant(own)
    status = person.status if person.status in ("dead", "knocked-out") else "standing"
    move.put_member(replace(person, group=own.id, status=status))


def edit_member(move: Move[S, X, W], edited: Member[S]) -> None:
    """The GM's last word on a member's name, face, stats, gear and notes."""
    before = move.member(edited.id)
    move.rules.check_member(edited)
    name = checked_name(edited.name)
    move.put_member(
        replace(move.member(edited.id), name=name, stats=edited.stats, notes=edited.notes, gear=edited.gear)
    )
    move.put_member(replace(move.member(edited.id), emblem=edited.emblem, portrait=edited.portrait))
    if move.member(edited.id) == before:
        return
    if len(move.state.combatants[before.group].members) == 1:
        move.put_combatant(replace(move.state.combatants[before.group], name=name))
    edits = changes_between({before.id: before}, {before.id: move.member(before.id)})
    move.say(f"{name} edited: {listed([change_text(each) for each in edits], 8)}")
    move.rules.member_edited(move, before)


def set_portrait(move: Move[S, X, W], member_ids: Sequence[str], file: str) -> None:
    move.label = f"give {listed([move.member(each).name for each in member_ids])} a portrait"
    move.put_members([replace(move.member(each), portrait=file) for each in member_ids])


def edit_combatant(move: Move[S, X, W], edited: Combatant) -> None:
    """Change a combatant's name, side, notes and what players see of it."""
    name = checked_name(edited.name)
    move.label = f"edit {name}"
    before = move.state.combatants[edited.id]
    move.put_combatant(
        replace(
            move.state.combatants[edited.id],
            name=name,
            side=edited.side,
            notes=edited.notes,
            hidden=edited.hidden,
            alias=edited.alias.strip(),
        )
    )
    after = move.state.combatants[edited.id]
    if edits := [change_text(Change("", *each)) for each in differences(before, after)]:
        move.say(f"{name} edited: {listed(edits, 8)}")
    if len(edited.members) == 1:
        move.put_member(replace(move.member(edited.members[0]), name=name))


def drop(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    members = move.state.members
    targets = [members[member_id] for member_id in member_ids if members[member_id].status != "dead"]
    move.label = f"drop {listed([member.name for member in targets])}"
    for member in targets:
        with move.happening("hit", member.id, how=DROPPED):
            move.rules.drop(move, member.id)


def set_status(move: Move[S, X, W], member_ids: Sequence[str], status: Status) -> None:
    """Flee, surrender or stand up again. In a mixed selection the dead stay dead."""
    members = [move.member(member_id) for member_id in member_ids]
    changing = [member for member in members if member.status != status]
    living = [member for member in changing if member.status != "dead"]
    changing = living if living or status != "standing" else changing
    if changing:
        move.say(f"{listed([member.name for member in changing])}: {STATUS_TEXT[status]}")
    for member in changing:
        move.set_status(member.id, status)
        move.rules.member_edited(move, member)
