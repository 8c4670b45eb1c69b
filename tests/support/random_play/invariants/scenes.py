"""What is done in one scene leaves the others alone."""

from msgspec import Struct, structs

from gorefest_desktop.campaign.options import Call
from tests.support.random_play.invariants.lives import changed


def other_scenes_stand_still(played):
    before, after = played.before, played.after
    if played.row.everywhere or (len(before.scenes) == 1 and not before.scene.kind):
        return
    others = [each for each in before.scenes.values() if each.id != before.focus]
    if played.name == "adventures.play_scene":  # which gathers in the characters who were only standing about
        others = [each for each in others if each.id in after.scenes or each.order.round or each.page or each.waiting]
    people = [(old, new) for old, new in changed(played) if old and old != new]
    relinks = played.name.startswith(("pages.", "prepared."))  # a scene follows its notes, or forgets those that go
    moved = [
        each
        for each in others
        if (now := after.scenes.get(each.id)) != each and not (relinks and now == structs.replace(each, page=now.page))
    ]
    if not (people or moved):
        return
    named = _with_their_ties(
        before, _named([played.chosen.args, before.scene.waiting, played.option and played.option.who])
    )
    if played.name in ("turns.cut", "option re-roll"):  # these go back over all who took part
        named |= _named([getattr(before.own, "takes", ()), before.own.latest])
    involved = [group for each in before.scenes.values() if each not in others for group in each.combatants]
    here = _with_their_ties(before, {key for group in involved for key in before.combatants[group].members})
    still = list(others)
    for scene in moved:  # when someone leaves on their own turn, play there moves on
        if scene.id in after.scenes and not set(scene.combatants) <= set(after.scenes[scene.id].combatants):
            here |= {key for group in scene.combatants for key in before.combatants[group].members}
            still.remove(scene)
    for old, new in people:
        if any(old.group in each.combatants for each in others) and not _began_here(before, old, still):
            assert old.id in here | named or _lends_a_hand(played, old), f"{old.name} is elsewhere, and changes"
        if played.name == "scenes.end_scene" and played.game.id != "gorefest" and not played.overridden:
            fighting = any(old.group in each.combatants and each.order.round for each in others)
            if fighting and not before.scene.order.round:
                assert (old.stats, old.status) == (new.stats, new.status), f"{old.name} changes in a paused fight"
    touched = {old.id for old, _ in people} | (before.members.keys() - after.members.keys()) | named
    arrived = after.members.keys() - before.members.keys()
    for scene in moved:
        cast = {key for group in scene.combatants for key in before.combatants[group].members} | _named(scene.waiting)
        assert cast & touched or (scene.kind and arrived), f"{scene.title} changes, though nobody in it is involved"
        now = after.scenes.get(scene.id)
        if now and now.combatants == scene.combatants:
            assert (now.order.round, now.order.current) == (scene.order.round, scene.order.current), "its turn passes"


def _began_here(state, person, others):
    """Someone who has walked out takes along what will end with this scene."""
    spells = (getattr(state.own, each, {}).get(person.id) for each in ("form_scenes", "absence_scenes"))
    here = state.scenes.keys() - {each.id for each in others}
    return not here.isdisjoint((*spells, *(each.scene for each in person.conditions)))


def _lends_a_hand(played, person):
    return played.remedied and any(event.by == person.id for event in played.events)


def _named(value):
    """Every string in it, among which are the ids."""
    if isinstance(value, str):
        return {value}
    if isinstance(value, Call):
        value = value.args
    if isinstance(value, Struct):
        value = structs.astuple(value)
    return set().union(*map(_named, value)) if isinstance(value, list | tuple | dict) else set()


def _with_their_ties(state, keys):
    """The members of groups, a body and its astral double, and a leader's followers."""
    keys = keys | {key for each in keys if each in state.combatants for key in state.combatants[each].members}
    for person in state.members.values():
        body = getattr(person.stats, "body", "")
        if body and (body in keys or person.id in keys):
            keys |= {body, person.id}
    return keys | {
        key for each in state.combatants.values() if each.leader and each.leader in keys for key in each.members
    }
