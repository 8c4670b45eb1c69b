"""d100 Horror's actions."""

from functools import partial

from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.chases import runners, running, track
from gorefest_desktop.games.d100_horror.rules import chase_ending, harm, people, sanity, symptoms
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.d100_horror.state import Attack, Node, Obstacle, Runner, Vehicle
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.structs import replace
from tests.support.random_play.moves.shared import copies
from tests.support.random_play.table import Row

_OBSTACLES = (
    None,
    Obstacle("hazard", "Mud", "DEX", 1, "1d3"),
    Obstacle("barrier", "Gate", "Climb", hp=5, max_hp=5),
    Obstacle("barrier", "Wall", "Climb", hp=20, max_hp=20),
)


def _person(t, *, character):
    blank = t.game.blank(character=character)
    stats = replace(
        blank.stats,
        mov=t.number(7, 9),
        characteristics=people.characteristics(*(t.of(40, 50, 70) for _ in range(8))),
        skills=(Rating("Dodge", 40), Rating("Drive Auto", 50)),
        attacks=(Attack("Club", t.of(40, 80), t.of("1d3", "1d8")),),
        vehicle=Vehicle("Van", 9, 2, 20, 20) if t.chance(0.4) else None,
    )
    return replace(blank, stats=stats)


def newcomer(t):
    return _person(t, character=True)


def troop(t):
    return copies(t, _person(t, character=False))


def edited(t, stats):
    return replace(stats, hp=t.of(0, t.number(0, stats.max_hp)))


def _attack(t):
    actor = t.actor()
    way = t.pick(runners.attacks_of(t.state, t.state.members[actor]))
    return actor, t.target(actor), Check(way.name, way.chance, 0, t.of(0, 0, 1, -1)), way.damage


def _joining(t):
    joining = [each for each in t.some(4) if each not in t.state.own.chase.runners and each in t.here]
    t.require(not t.state.own.chase.runners or t.chance(0.1))
    return (
        {e: Runner(n % 2 == 0, t.number(0, 1), bool(t.stats(e).vehicle) and t.chance()) for n, e in enumerate(joining)},
    )


def _runner(t):
    return t.pick(t.state.own.chase.runners)


def _node(t):
    return t.pick(range(len(t.state.own.chase.nodes)))


def _obstacle(t):
    """Mostly in someone's way."""
    running = t.state.own.chase.runners
    return running[_runner(t)].node if running else t.number(0, 1), Node("", t.pick(_OBSTACLES))


ROWS = (
    Row(14, actions.attack, _attack, acts=True),
    Row(2, actions.try_skill, lambda t: (t.actor(), Check("Listen", 50, t.number(0, 2))), acts=True),
    Row(0.5, actions.done, lambda t: (t.actor(),)),
    Row(1, harm.damage, lambda t: (t.some(), t.amounts(6))),
    Row(0.4, partial(harm.damage, on_vehicle=True), lambda t: ([t.one()], t.amounts())),
    Row(2, harm.heal, lambda t: (t.some(), t.amounts())),
    Row(0.4, harm.repair, lambda t: ([t.one()],)),
    Row(0.5, harm.threaten, lambda t: (t.some(), "1d6")),
    Row(0.7, partial(harm.threaten, poison=True), lambda t: (t.some(2), "1d6")),
    Row(0.6, partial(harm.choke, exerting=True), lambda t: (t.some(2), "1d6")),
    Row(0.4, harm.breathe, lambda t: (t.some(),)),
    Row(0.4, symptoms.toggle, lambda t: (t.some(2), t.pick(TABLES.symptoms))),
    Row(0.8, symptoms.cure, lambda t: ([t.who(lambda each: each.stats.symptoms)],)),
    Row(1.5, sanity.call_for_rolls, lambda t: (t.some(), t.of("0/1d4", "1/2d6"))),
    Row(0.6, sanity.lose, lambda t: ([t.character()], t.amounts())),
    Row(0.4, sanity.regain, lambda t: ([t.character()], t.amounts())),
    Row(0.3, sanity.recover, lambda t: ([t.character()],), by_hand=True),
    Row(0.2, sanity.write_backstory, lambda t: (t.character(), ["Fears eels"])),
    Row(0.3, sanity.pass_hour, everywhere=True, by_hand=True),
    Row(0.2, sanity.new_day, everywhere=True, by_hand=True),
    Row(4, runners.join, _joining),
    Row(0.4, runners.place, lambda t: (_runner(t), _node(t))),
    Row(0.4, runners.drop_out, lambda t: (_runner(t),), everywhere=True),
    Row(0.3, chase_ending.end, everywhere=True),
    Row(10, running.advance, lambda t: (_runner(t), t.of(0, 0, 1)), acts=True),
    Row(5, running.batter, lambda t: (_runner(t), t.of("", "1d6")), acts=True),
    Row(0.7, running.other_action, lambda t: (_runner(t),), acts=True),
    Row(2, track.set_node, _obstacle),
    Row(0.2, track.insert_node, lambda t: (_node(t),)),
    Row(0.3, track.remove_node, lambda t: (_node(t),)),
    Row(0.2, track.clear_track),
)
