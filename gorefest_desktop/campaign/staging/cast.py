"""Actions on the cast: joining it, leaving it, and going into scenes and encounters as the same person."""

from collections.abc import Collection, Sequence

from gorefest_desktop.campaign.cast_records import cast_members, cast_troop, is_off_stage, scenes_with, side_of
from gorefest_desktop.campaign.encounters.prepared import find_encounter, save_encounter
from gorefest_desktop.campaign.encounters.troops import add_troops
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.people.regrouping import split_group
from gorefest_desktop.campaign.state import Appearance, Encounter, Member, S, Scene, Side, Troop, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import split_number
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.wording import listed

_MOST_AT_ONCE = 100  # a slip of Select All must not fill the cast with mooks


def create(move: Move[S, X, W], member: Member[S], side: Side = "foe") -> str:
    """A new one of the cast, off stage. Returns their lasting id."""
    return _create(move, Troop(member.name, (member,)), side)


def adopt(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    """NPCs in play join the cast, and stay where they are."""
    people = [move.member(each) for each in dict.fromkeys(move.rules.real_id(move.member(k)) for k in member_ids)]
    people = [each for each in people if each.group not in move.state.party]
    new = [each for each in people if each.id not in move.state.cast]
    if not new:
        known = f"Already in the cast: {listed([each.name for each in people])}."
        raise Refusal(known if people else "The cast is for NPCs. Select one first.")
    _check_number(len(new))
    for person in new:
        _enrol(move, person.id)
        for scene_id in scenes_with(move.state, person.id):
            note_appearance(move, person.id, move.state.scenes[scene_id])
        _link_source(move, person.id)
    _announce(move, [each.name for each in new])


def adopt_prepared(move: Move[S, X, W], encounter_id: str, member_ids: Collection[str]) -> list[str]:
    """Members of a prepared encounter join the cast, and stay in it as themselves. Returns their lasting ids."""
    encounter = find_encounter(move.state, encounter_id)
    if encounter is None:
        raise Refusal("That encounter is no longer prepared.")
    _check_number(len(member_ids))
    troops: list[Troop[S]] = []
    joined = []
    for troop in encounter.troops:
        chosen = [each for each in troop.members if each.id in member_ids and not troop.cast]
        if rest := tuple(each for each in troop.members if each not in chosen):
            troops.append(replace(troop, members=rest))
        for member in chosen:
            alone = troop if len(troop.members) == 1 else replace(troop, notes="", id="", entry="")
            joined.append(_create(move, replace(alone, members=(member,)), "foe"))
            troops.append(replace(alone, name=member.name, members=(member,), cast=joined[-1]))
    if not joined:
        raise Refusal("They are in the cast already.")
    _put_troops(move, encounter, [each if each.id else replace(each, id=move.new_id()) for each in troops])
    return joined


def adopt_copies(move: Move[S, X, W], troops: Sequence[Troop[S]]) -> list[str]:
    """From the library: each lone NPC, and any member of a group who has a name and not a number."""
    named = [
        troop if len(troop.members) == 1 else replace(troop, members=(member,), notes="")
        for troop in troops
        for member in troop.members
        if len(troop.members) == 1 or has_a_name(member)
    ]
    if not named:
        raise Refusal("The cast is for NPCs with names of their own, and these are only numbered.")
    _check_number(len(named))
    return [_create(move, each, "foe") for each in named]


def has_a_name(member: Member[S]) -> bool:
    return not split_number(member.name)[1]


def bring_on(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    """Into the scene in focus, as they are."""
    coming = [move.member(each) for each in member_ids if move.member(each).group not in move.state.scene.combatants]
    if not coming:
        raise Refusal(f"Already in this scene: {listed([move.member(each).name for each in member_ids])}.")
    move.label = f"bring in {listed([each.name for each in coming])}"
    for person in coming:
        if person.status == "dead":
            move.forbid(f"{person.name} is dead.")
        _enter(move, person.id, move.state.combatant_of(person.id).side)


def send_troops(move: Move[S, X, W], troops: Sequence[Troop[S]], side: Side = "foe") -> None:
    """Into the scene in focus: whoever of the cast they stand for, and copies of the rest."""
    for troop in [each for each in troops if each.cast in move.state.cast]:
        person = move.member(troop.cast)
        if person.status == "dead":
            move.warn(f"{person.name} is dead, and does not come.")
        elif person.group in move.state.scene.combatants:
            move.warn(f"{person.name} is here already.")
        else:
            _enter(move, person.id, side_of(move.state, troop, side))
    if strangers := [each for each in troops if each.cast not in move.state.cast]:
        members.enlist_all(move, strangers, side)


def add_to_encounter(move: Move[S, X, W], encounter: Encounter[S] | None, member_ids: Sequence[str]) -> Encounter[S]:
    """With no encounter, into a new one. Returns it as stored."""
    return add_troops(move, encounter, [cast_troop(move.state, each) for each in member_ids])


def use_look_alike(move: Move[S, X, W], encounter: Encounter[S], troop_id: str) -> None:
    """The troop becomes an NPC of its own, unhurt."""
    troops = [
        replace(each, members=tuple(map(move.rules.rested, each.members)), cast="") if each.id == troop_id else each
        for each in encounter.troops
    ]
    save_encounter(move, replace(encounter, troops=tuple(troops)))


def set_side(move: Move[S, X, W], member_ids: Sequence[str], side: Side) -> None:
    for member_id in member_ids:
        if move.state.combatant_of(member_id).side != side:
            _stand_alone(move, member_id)
            move.put_combatant(replace(move.state.combatant_of(member_id), side=side))
            move.say(f"{move.member(member_id).name} is now {'a foe' if side == 'foe' else 'on the party’s side'}")


def rest(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    """Time off stage heals everything, even death if the GM says so."""
    for person in [move.member(each) for each in member_ids]:
        if not is_off_stage(move.state, person.id):
            raise Refusal(f"{person.name} is in a scene. Heal them there, or take them out of it first.")
        if (rested := move.rules.rested(person)) != person:
            move.say(f"{person.name} {'is alive after all' if person.status == 'dead' else 'has recovered'}")
            move.put_member(rested)


def kill(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    for person in [move.member(each) for each in member_ids if move.member(each).status != "dead"]:
        move.label = f"the death of {person.name}"
        move.rules.drop(move, person.id)
        members.set_status(move, [person.id], "dead")  # in some games, dropping someone only knocks them out


def set_notes(move: Move[S, X, W], member_id: str, notes: str) -> None:
    if member_id in move.state.members:
        move.label = f"write notes on {move.member(member_id).name}"
        move.put_member(replace(move.member(member_id), notes=notes))


def release(move: Move[S, X, W], member_ids: Sequence[str]) -> None:
    """Out of the cast. In any scene or encounter that holds them they stay, as an ordinary NPC."""
    move.say(f"Out of the cast: {listed([move.member(each).name for each in member_ids])}")
    for member_id in member_ids:
        off_stage = is_off_stage(move.state, member_id)
        move.state = replace(move.state, cast=without_keys(move.state.cast, [member_id]))
        if off_stage:
            members.discard(move, move.member(member_id).group)


def note_appearance(move: Move[S, X, W], member_id: str, scene: Scene[W]) -> None:
    """Once for each scene, under its latest title."""
    earlier = move.state.cast[member_id]
    noted = tuple(replace(each, title=scene.title) if each.scene == scene.id else each for each in earlier)
    if all(each.scene != scene.id for each in earlier):
        noted = (*noted, Appearance(scene.id, scene.title, move.rules.session(move.state)))
    move.state = replace(move.state, cast={**move.state.cast, member_id: noted})


def _create(move: Move[S, X, W], troop: Troop[S], side: Side) -> str:
    if side == "party":
        raise Refusal("One of the cast is a foe or an ally.")
    (member_id,) = members.register(move, replace(troop, id=""), side).members
    _enrol(move, member_id)
    _announce(move, [move.member(member_id).name])
    return member_id


def _enrol(move: Move[S, X, W], member_id: str) -> None:
    name = move.member(member_id).name
    if any(each.name == name for each in cast_members(move.state)):
        move.warn(f"The cast now has more than one {name}.")
    move.state = replace(move.state, cast={**move.state.cast, member_id: ()})


def _announce(move: Move[S, X, W], names: Sequence[str]) -> None:
    move.say(f"{listed(names)} {'joins' if len(names) == 1 else 'join'} the cast")


def _check_number(count: int) -> None:
    if count > _MOST_AT_ONCE:
        raise Refusal(f"At most {_MOST_AT_ONCE} can join the cast at once, not {count:,}.")


def _link_source(move: Move[S, X, W], member_id: str) -> None:
    """The lone prepared NPC whom they were sent in as now stands for them, and so brings them back."""
    person, source = move.member(member_id), move.state.combatant_of(member_id).source

    def is_them(troop: Troop[S]) -> bool:
        return troop.id == source and not troop.cast and [each.name for each in troop.members] == [person.name]

    for encounter in move.state.prepared:
        if any(map(is_them, encounter.troops)):
            _put_troops(move, encounter, [replace(t, cast=member_id) if is_them(t) else t for t in encounter.troops])
            return


def _put_troops(move: Move[S, X, W], encounter: Encounter[S], troops: Sequence[Troop[S]]) -> None:
    """Unlike saving it, this edits nobody."""
    changed = replace(encounter, troops=tuple(troops))
    move.state = replace(move.state, prepared=tuple(changed if e is encounter else e for e in move.state.prepared))


def _stand_alone(move: Move[S, X, W], member_id: str) -> None:
    if len(move.state.combatant_of(member_id).members) > 1:
        with move.within(next(iter(scenes_with(move.state, member_id)), move.state.focus)):
            split_group(move, [member_id])


def _enter(move: Move[S, X, W], member_id: str, side: Side) -> None:
    state, name = move.state, move.member(member_id).name
    elsewhere = [state.scenes[each] for each in scenes_with(state, member_id)]
    if elsewhere and (state.scene.kind or elsewhere[0].kind):
        raise Refusal(f"{name} is in {elsewhere[0].title}, and cannot be in {state.scene.title} as well.")
    _stand_alone(move, member_id)
    combatant = replace(move.state.combatant_of(member_id), side=side)
    move.put_combatant(combatant)
    move.say(f"Enter {name}{', on the party’s side' if side == 'ally' else ''}")
    if not elsewhere:
        move.rules.enlisted(move, combatant.id)
    members.enter_scene(move, combatant.id)
    note_appearance(move, member_id, move.state.scene)
