"""Fang's actions."""

from gorefest_desktop.games.fang.rules import actions, harm, reading, rounds, tasks
from gorefest_desktop.games.fang.state import Weapon
from gorefest_desktop.structs import replace
from tests.support.random_play.moves.shared import copies
from tests.support.random_play.table import Row

_WEAPONS = (Weapon("Knife", "Melee", 4, 3), Weapon("Pistol", "Firearms", 4), Weapon("Claws", "Brawl", 6))


def _person(t, *, character):
    blank = t.game.blank(character=character)
    stats = replace(
        blank.stats,
        dexterity=t.number(2, 6),
        aptitude=t.number(2, 5),
        intellect=t.number(2, 5),
        weapons=(t.pick(_WEAPONS),),
        cinema_points=t.number(0, 3),
        first_aid_kits=1,
        emergency_kits=1,
        scale=t.of(*["character"] * 5, "ground-vehicle"),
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
    plan = reading.attack_plan(t.state, reading.usual_weapon(t.stats(actor)))
    return actor, t.of(plan, reading.usual_plan(t.state, t.state.members[actor])), t.target(actor)


def _task(t):
    actor = t.actor()
    return actor, t.pick(tasks.task_menu(t.state, t.state.members[actor]))[1], t.one()


ROWS = (
    Row(16, actions.roll, _attack, acts=True),
    Row(12, actions.roll, _task, acts=True),
    Row(1, actions.full_dodge, lambda t: (t.actor(),), acts=True),
    Row(0.5, actions.set_sneaking, lambda t: (t.one(), t.chance()), by_hand=True),
    Row(0.3, actions.set_pace, lambda t: (t.one(), t.of("walk", "jog", "sprint")), by_hand=True),
    Row(2.5, rounds.declare, lambda t: (t.actor(), t.of("multiple-actions", "full-attack", "")), acts=True),
    Row(2, rounds.hold, lambda t: (t.actor(),), acts=True),
    Row(3, rounds.release, lambda t: (t.who(lambda each: each.stats.now.held),), acts=True),
    Row(0.7, rounds.toggle_leverage),
    Row(1, harm.deal, lambda t: (t.some(), t.amounts(), t.chance())),
    Row(0.4, harm.deal_dice, lambda t: (t.some(), t.amounts(5))),
    Row(0.4, harm.fall, lambda t: (t.some(), t.amounts(30))),
    Row(0.8, harm.burn, lambda t: (t.some(2),)),
    Row(0.3, harm.drown, lambda t: ([t.one()],)),
    Row(1, harm.rescue, lambda t: (t.some(),)),
    Row(1.5, harm.heal, lambda t: (t.some(), t.amounts())),
    Row(1, harm.adjust_points, lambda t: (t.some(), t.of(1, 1, -1))),
)
