"""The Astral Plane: a scene of its own, where each traveller is a second member tied to a helpless body."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

from gorefest_desktop import names
from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.cast_records import is_off_stage
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.campaign.initiative import rejoin_order, whose_turn
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Condition, Member, Scene, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.forms import in_form
from gorefest_desktop.games.gorefest.core.phases import ASTRAL
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.core.vitals import astral_body
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import Column, Plan, Purpose, Stats
from gorefest_desktop.games.gorefest.model.steps import GameStep
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.resolution.chances import chances, unresisted_check
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

TITLE = "The Astral Plane"
ASCENT: Purpose = "ascent"
SHADE = Condition("Shade: only watches", tag="shade")

# These need a body, or belong to the player and so stay on the real sheet.
_LEFT_BEHIND = ("henshin", "persistence", "double-awards", "stunt-shark", "stunt-cancellation", "extra-normal-powers")
_BEATEN = ("dead", "knocked-out", "fled", "surrendered")
_LOW_SP = TABLES.bounties["lethal"].negate
# These give both the result needed and the price.
ASCENT_DIFFICULTY: Column = "difficult"
AWARE_ASCENT_DIFFICULTY: Column = "routine"


def plane(state: State) -> Scene[GameStep] | None:
    return next((scene for scene in state.scenes.values() if scene.kind == ASTRAL), None)


def minds(state: State) -> list[GoreMember]:
    """Everyone on the plane: astral bodies, shades and natives."""
    scene = plane(state)
    return [person for group in scene.combatants for person in state.members_of(group)] if scene else []


def is_shade(person: GoreMember) -> bool:
    return has_condition(person, SHADE.tag)


def is_travelling(state: State, member_id: str) -> bool:
    double = astral_body(state, member_id)
    return double is not None and double.status != "dead"


def psychics(state: State) -> list[GoreMember]:
    """Those with a psionic die and a body: the party first, then NPCs."""
    found = [each for each in state.members.values() if each.stats.psyche and not each.stats.astral]
    found = [each for each in found if not is_off_stage(state, each.id)]
    return sorted(found, key=lambda person: person.group not in state.party)


def ascent_plan(house: HouseRules, psyche: Psyche) -> Plan:
    difficulty = AWARE_ASCENT_DIFFICULTY if psyche.awareness else ASCENT_DIFFICULTY
    return Plan("Ascent", "simple", "talent" if house.free_ascent else "psionic", difficulty=difficulty, purpose=ASCENT)


def entry_chance(state: State, person: GoreMember, plan: Plan) -> Fraction:
    """Before any award or Awareness die joins."""
    return chances(state.own.house, unresisted_check(state, person, plan)).at_least(100)


def entry_obstacle(state: State, person: GoreMember, *, shade: bool = False) -> str:
    """What rules out the plane altogether, if anything does."""
    if person.stats.astral or is_travelling(state, person.id):
        return f"{person.name} is already on the Astral Plane."
    if person.status == "dead":
        return f"{person.name} is dead."
    if not (person.stats.max_sp or shade):
        return f"{person.name} has no SP at all, and an astral body dies at 0 SP."
    return ""


def danger(double: GoreMember, body: GoreMember) -> str:
    """A warning while either astral pool, or the body's HP, is near zero."""
    if double.status == "dead":
        return ""
    mind, flesh = double.stats, body.stats
    pools = [("HP in the body", flesh.hp, flesh.max_hp // 3)] if flesh.hp else []
    if not is_shade(double):
        pools += [("astral HP", mind.hp, mind.max_hp // 3), ("astral SP", mind.sp, min(_LOW_SP, -(-mind.max_sp // 2)))]
    low = [f"{value} {name}" for name, value, limit in pools if value <= limit]
    return f"Only {listed(low)} left: 0 is death" if low else ""


@contextmanager
def on_the_plane(move: GoreMove) -> Iterator[None]:
    """Give the plane the focus for a moment, opening it if need be."""
    focus = move.state.focus
    if scene := plane(move.state):
        move.state = replace(move.state, focus=scene.id)
    else:
        scenes.open_scene(move, TITLE, ASTRAL)
    yield
    move.state = replace(move.state, focus=focus)


def arrive(move: GoreMove, member_id: str, *, shade: bool = False) -> None:
    """Leave the body helpless and put its astral double on the plane. The focus stays where it is."""
    person = move.member(member_id)
    if obstacle := entry_obstacle(move.state, person, shade=shade):
        raise Refusal(obstacle)
    if remains := astral_body(move.state, member_id):
        remove_double(move, remains)  # they died there once, and the GM has brought the body back
    name = f"{person.name[: names.MAX_NAME - 9]} ({'shade' if shade else 'astral'})"
    stats = astral_stats(person)
    double = Member("", name, stats, "away", (SHADE,)) if shade else Member("", name, stats)
    source = move.state.combatant_of(member_id)
    pools = "as a shade" if shade else f"with {stats.hp} HP and {stats.sp} SP"
    move.say(f"{person.name} reaches the Astral Plane {pools}; the body lies helpless")
    if person.status != "knocked-out":
        move.set_status(member_id, "helpless")
    with on_the_plane(move):
        troop = Troop(name, (double,), hidden=source.hidden, alias=source.alias)
        members.enter_scene(move, members.register(move, troop, source.side).id)


def return_to_body(move: GoreMove, double_id: str) -> None:
    """The real body's pools resume as they are. The last to leave a beaten plane ends its scene."""
    double = move.member(double_id)
    body = traits.real_self(move.state, double_id)
    if body is double:
        raise Refusal(f"{double.name} has no body to return to.")
    if double.status == "dead":
        raise Refusal(f"{body.name} died on the Astral Plane. Undo, or heal the body, to change that.")
    move.label = f"bring {body.name} back"
    others = [each for each in minds(move.state) if each.id != double_id]
    deserted = bool(others) and all(each.status in _BEATEN for each in others)
    if not deserted:  # or the plane's closing says it
        _tell_of_return(move, body)
    with on_the_plane(move):
        waiting.require_settled(move)
        turn = whose_turn(move.state)
        if turn and turn.owner != double.group and not is_shade(double):
            move.warn(f"Returning takes an action, and this is not {body.name}’s turn.")
    if deserted and (scene := plane(move.state)):
        if move.state.focus == scene.id:
            cut_across(move)
        scenes.close_scene(move, scene.id)
    else:
        remove_double(move, double)
    rejoin_order(move, body.group)
    if move.state.scene.kind == ASTRAL and not any(each.stats.body for each in minds(move.state)):
        cut_across(move)
    if (scene := plane(move.state)) and not scene.combatants:
        move.remove_scene(scene.id)


def _tell_of_return(move: GoreMove, body: GoreMember) -> None:
    move.say(f"{body.name} returns to the body: {body.stats.hp} HP, {body.stats.sp} SP")


def cut_across(move: GoreMove) -> None:
    """Move the focus up to the plane, or back down."""
    state = move.state
    scene = plane(state)
    if scene is None:
        raise Refusal("Nobody is on the Astral Plane yet.")
    scenes.focus_scene(move, scene_below(state).id if state.focus == scene.id else scene.id)


def scene_below(state: State) -> Scene[GameStep]:
    """The one in focus. From the plane, the one where a traveller's body lies, if there is one."""
    if state.scene.kind != ASTRAL:
        return state.scene
    bodies = {state.members[each.stats.body].group for each in minds(state) if each.stats.body}
    below = scenes.ordinary_scenes(state)
    return ([each for each in below if not bodies.isdisjoint(each.combatants)] or below)[-1]


def close_plane(move: GoreMove) -> None:
    """The plane's scene is ending: every traveller goes home, so that none is kept as a surviving NPC."""
    move.set_order(replace(move.state.scene.order, current=""))  # or each who left would pass the turn on
    for double in minds(move.state):
        if double.stats.body:
            if double.status != "dead":
                _tell_of_return(move, move.member(double.stats.body))
            remove_double(move, double)


def set_notes(move: GoreMove, notes: str) -> None:
    move.label = "edit the astral notes"
    move.own = replace(move.own, astral_notes=notes)


def astral_stats(person: GoreMember) -> Stats:
    stats = in_form(person.stats, None)
    hp, sp = min(2 * stats.max_hp, MAX_POINTS), max(1, stats.max_sp)
    abilities = tuple(each for each in traits.abilities_of(stats) if each.id not in _LEFT_BEHIND)
    dice = (stats.agility, stats.speed, stats.perception, stats.cool)
    return Stats(hp, hp, sp, sp, *dice, abilities=abilities, astral=True, body=person.id)


def remove_double(move: GoreMove, double: GoreMember) -> None:
    """Discarding an astral body is what wakes the real one."""
    if len(move.state.combatants[double.group].members) > 1:
        with on_the_plane(move):
            regrouping.split_group(move, [double.id])
    members.discard(move, move.member(double.id).group)
