"""Who may act, and the pools that they live on."""

from collections import Counter

from gorefest_desktop.games.fang.rules import reading as fang_reading
from gorefest_desktop.games.frantic_adventure.tables import SKILLS

# A player's dice outlive the character, and the rest can undo the very blow that killed.
_OPEN_TO_THE_DEAD = ("accept", "end-form", "award-die", "luck-halve", "re-roll")
_NEEDS_A_DIE = "a form ends with the last award die"  # an override can transform someone who has none
_BY_THE_GM = ("That stunt",)


def changed(played):
    """Each member who is not as they were, before (None for a newcomer) and after."""
    before, after = played.before.members, played.after.members
    return (
        []
        if before is after
        else [(before.get(key), each) for key, each in after.items() if before.get(key) is not each]
    )


def _moment(scene):
    turn = scene.order.current_turn
    return turn and (scene.id, scene.order.round, turn.count)


class TheDeadDoNotAct:
    """In Gore Fest, one who falls on a count on which they have a turn still takes it. An interrupt is no tie."""

    def __init__(self):
        self._ties = {}
        self._let_roll = set()  # by an override or a tie, which holds until that roll is closed

    def __call__(self, played):
        before, after = played.before, played.after
        if not played.overridden:
            for key in self._actors(played):
                person = before.members.get(key)
                if person and person.status == "dead" and key not in self._let_roll:
                    assert self._is_tied(key, before.scene), f"{person.name} is dead, and acts"
        if played.name == "initiative.set_count" and played.chosen.args[0] == after.scene.order.current:
            for key in after.combatants[after.scene.order.current_turn.owner].members:
                if self._is_tied(key, before.scene):
                    self._ties[key] = _moment(after.scene)  # it is still the turn that they fell on
        for old, new in changed(played):
            if old and old.status == "standing" != new.status and played.game.id == "gorefest":
                self._ties[new.id] = self._tie(before.scene, new, played.name == "option block")
        rolling = {getattr(step, "actor", "") for scene in after.scenes.values() for step in scene.waiting}
        self._let_roll = {
            key for key in rolling if played.overridden or key in self._let_roll or self._is_tied(key, after.scene)
        }
        turn, earlier = after.scene.order.current_turn, before.scenes.get(after.focus)
        if turn and earlier and (earlier.order.current, earlier.order.round) != (turn.id, after.scene.order.round):
            takers = [turn.member] if turn.member else after.combatants[turn.owner].members
            # Roll all can go on into the next round, and kill someone whose turn has then begun.
            people = before.members if played.name == "option roll-all" else after.members
            able = (people[key].status != "dead" or self._is_tied(key, after.scene) for key in takers)
            assert any(able), f"the dead {after.combatants[turn.owner].name} get a turn"

    def _is_tied(self, key, scene):
        return self._ties.get(key) is not None and self._ties[key] == _moment(scene)

    @staticmethod
    def _tie(scene, person, blocking):
        moment = _moment(scene)
        on_it = moment and any(turn.owner == person.group and turn.count == moment[2] for turn in scene.order.turns)
        return moment if on_it and len(scene.order.interrupts) <= blocking else None

    @staticmethod
    def _actors(played):
        if played.row.acts:
            first = played.chosen.args[0]
            yield from getattr(first, "actors", [first])
        if played.option and played.option.id not in _OPEN_TO_THE_DEAD and not _is_for_dear_life(played):
            yield played.option.who
        if played.name == "checks.ask":
            yield from (each.member for each in played.after.shown_rolls if each not in played.before.shown_rolls)
        if played.game.id == "gorefest" and not played.row.by_hand:
            for event in played.events:
                if event.kind == "roll" or (
                    event.kind == "spend" and event.how != "die" and event.what not in _BY_THE_GM
                ):
                    yield event.member


def _is_for_dear_life(played):
    """In Fang, a dying patient's Stamina roll."""
    latest = played.game.id == "fang" and fang_reading.latest(played.before)
    return latest and latest.plan.purpose == "recovery"


def pools_are_within_bounds(played):
    for old, person in changed(played):
        for rule, holds in _BOUNDS[played.game.id](person, person.stats).items():
            waived = rule == _NEEDS_A_DIE and (played.overridden or (old and _had_no_die_to_lose(played, old)))
            assert holds or waived, f"{person.name}: {rule}. {person}"
        if old and old.status != "dead" == person.status and person.group in played.after.party:
            assert person.id in played.after.fates, f"{person.name} has died of nothing"


def _had_no_die_to_lose(played, old):
    """A loan brings back the form that a spend has just ended, however that was come by."""
    lapsed = any(each.member == old.id and each.ended_form for each in played.before.own.spends)
    return not _gorefest(old, old.stats)[_NEEDS_A_DIE] or (
        lapsed and old.stats.character and not old.stats.character.awards
    )


def _gorefest(person, stats):
    down = person.status in ("dead", "knocked-out")
    return {
        "HP run from 0 to the maximum": 0 <= stats.hp <= stats.max_hp,
        "SP are never negative": stats.sp >= 0,
        "0 HP is death or a knock-out": down or stats.hp,
        "only an astral body dies with HP left": not (down and stats.hp) or stats.astral,
        "an astral body dies at 0 SP": down or stats.sp or not stats.astral,
        "a form ends at 0 SP": stats.form is None or stats.sp,
        _NEEDS_A_DIE: stats.form is None or not stats.character or stats.character.awards,
        "Durability doubles HP at each level after the first": stats.hp_factor
        == 2 ** max(0, (stats.form or stats.powers).durability - 1),
    }


def _fang(person, stats):
    return {
        "HP run from 0 to the maximum": 0 <= stats.hp <= stats.max_hp,
        "Cinema Points are never negative": stats.cinema_points >= 0,
        "nobody stands at 0 HP": stats.hp or person.status != "standing",
        "the dead have no HP": not (stats.hp and person.status == "dead"),
    }


def _strike_rank(person, stats):
    return {
        "no wound is negative": min(getattr(stats.wounds, each) for each in stats.wounds.__struct_fields__) >= 0,
        "Mana stops at its maximum": stats.mana <= stats.max_mana,
        "Luck and experience are never negative": min(stats.luck, stats.experience) >= 0,
    }


def _frantic_adventure(person, stats):
    uses = Counter(stats.used)
    return {
        "no rating is lost below 0": all(0 <= stats.left(each) <= getattr(stats, each) for each in stats.lost),
        "no skill is used too often": all(count <= SKILLS[each].uses for each, count in uses.items() if each in SKILLS),
    }


def _d100_horror(person, stats):
    return {
        "HP run from 0 to the maximum": 0 <= stats.hp <= stats.max_hp,
        "Sanity runs from 0 to the maximum": 0 <= stats.san <= stats.max_san,
        "nobody stands at 0 HP": stats.hp or person.status != "standing",
    }


_BOUNDS = {
    "gorefest": _gorefest,
    "fang": _fang,
    "strike-rank": _strike_rank,
    "frantic-adventure": _frantic_adventure,
    "d100-horror": _d100_horror,
}
