"""Whatever lasts for a time ends when that is up, and not before."""

from tests.support.random_play.invariants.lives import changed

_SPELLS = ("away", "knocked-out")


def _passing(played):
    """The scenes in which a turn has ended, a round has, and a turn has begun."""
    turns, rounds, begun = set(), set(), {}
    for key, scene in played.after.scenes.items():
        earlier = played.before.scenes.get(key)
        if earlier is None or earlier.order is scene.order or played.name == "turns.cut":
            continue
        old, new = earlier.order, scene.order
        if old.round and new.round > old.round:
            rounds.add(key)
        if old.current and (key in rounds or (old.current in new.taken and old.current != new.current)):
            turns.add(key)
        if new.current and (new.current != old.current or key in rounds) and new.current not in old.held:
            begun[key] = new.current_turn.owner
    return turns, rounds, begun


def conditions_end_on_time(played):
    before, after = played.before, played.after
    marked = [each for each in before.members.values() if each.conditions and each.id in after.members]
    if not marked or played.name in ("conditions.add_condition", "conditions.remove_condition"):
        return
    turns, rounds, begun = _passing(played)
    for person in marked:
        now = {each.text: each for each in after.members[person.id].conditions}
        for old in person.conditions:
            new, what = now.get(old.text), f"{person.name}’s {old}"
            if old.expiry == "never":
                assert new or played.row.by_hand, f"{what} ends by itself"
            elif (
                old.scene not in after.scenes
                or (old.expiry == "turn" and old.scene in turns)
                or (old.expiry == "own-turn" and person.group in begun.values())
                or (old.expiry == "round" and old.scene in rounds and old.rounds <= 1)
            ):
                assert new is None, f"{what} outlasts its time"
            elif old.expiry == "round" and old.scene in rounds:
                assert new and new.rounds == old.rounds - 1, f"{what} does not count down"
            elif old.expiry in ("round", "scene") and not old.tag and after.scenes[old.scene].order.round:
                assert new == old or played.name == "cast.rest", f"{what} is cut short"


class SpellsEndWithTheirScene:
    """In Gore Fest a form, a knock-out or ghosting ends with the scene or phase in which it began, and no other."""

    def __init__(self):
        self._began = {}

    def __call__(self, played):
        if played.game.id != "gorefest":
            return
        before, after = played.before, played.after
        for old, new in changed(played):
            for spell in self._spells(new) - (self._spells(old) if old else set()):
                # One that is put back, by a loan or from the history, goes on from where it first began.
                resumed = played.name in ("corrections.correct", "option cover") and (new.id, spell) in self._began
                if not resumed or self._began[new.id, spell] not in after.scenes:
                    self._began[new.id, spell] = None if played.name == "corrections.correct" else _home(before, new)
        if played.name not in ("scenes.end_scene", "phases.set_phase", "astral_plane.return_to_body"):
            return
        for (key, spell), scene in self._began.items():
            if scene and key in after.members and key in before.members and spell in self._spells(before.members[key]):
                lasts, name = spell in self._spells(after.members[key]), after.members[key].name
                changes = scene not in after.scenes or after.scenes[scene].phase != before.scenes[scene].phase
                offered = spell == "form" and scene in after.scenes and after.scenes[scene].phase == "action"
                assert offered or lasts != changes, (
                    f"{name}’s {spell} {'outlasts its' if lasts else 'ends with another'} scene"
                )

    @staticmethod
    def _spells(person):
        shade = any(each.tag == "shade" for each in person.conditions)
        return {"form"} & {person.stats.form and "form"} | {person.status} & set(() if shade else _SPELLS)


def _home(state, person):
    """The scene in focus if they are in it, or else their only one. None where that cannot be told."""
    homes = [key for key, scene in state.scenes.items() if person.group in scene.combatants]
    return state.focus if state.focus in homes else homes[0] if len(homes) == 1 else None


def a_round_takes_its_effects_along(played):
    _, rounds, begun = _passing(played)
    for key in () if played.name == "option roll-all" else rounds:  # which can start a bout and then a round
        for group in played.after.scenes[key].combatants:
            for person in played.after.members_of(group):
                old = played.before.members.get(person.id, person).stats
                assert not _outlasts(played.game.id, old, person.stats), f"{person.name} keeps something of last round"
    if played.game.id == "frantic-adventure":
        for person in (each for group in begun.values() for each in played.after.members_of(group)):
            stats = person.stats
            assert not (stats.ducking or stats.floored or stats.mesmerised), f"{person.name} is still down"


def _outlasts(game_id, old, new):
    match game_id:
        case "fang":
            return new.now.stance or new.now.held or new.now.sneaking
        case "strike-rank":
            return new.now.round.attacks or new.now.round.defences or new.now.round.moved or new.now.round.aim
        case "d100-horror":
            return new.mind.bout != max(0, old.mind.bout - 1)
    return False
