"""Strike Rank's actions."""

from functools import partial

from gorefest_desktop.games.strike_rank.rules import actions, harm, points, ranks, reading
from gorefest_desktop.games.strike_rank.state import HARMS, STATS, Weapon, Wounds
from gorefest_desktop.games.strike_rank.tables import TASKS
from gorefest_desktop.structs import replace
from tests.support.random_play.moves.shared import copies
from tests.support.random_play.table import Row


def _person(t, *, character):
    blank = t.game.blank(character=character)
    weapon = Weapon("Arm", t.of("Melee", "Firearms"), "2d6", t.pick(HARMS), t.of("plain", "bullet", "thrown", "spell"))
    stats = replace(
        blank.stats,
        dexterity=t.number(2, 9),
        intelligence=t.number(2, 7),
        will=t.number(2, 7),
        weapons=(weapon,),
        actions=t.number(1, 3),
        luck=t.number(0, 3),
        experience=t.of(0, 40),
        nature=t.of("human", "human", "vampire"),
    )
    return replace(blank, stats=stats)


def newcomer(t):
    return _person(t, character=True)


def troop(t):
    return copies(t, _person(t, character=False))


def edited(t, stats):
    return replace(stats, wounds=Wounds(lethal=t.number(0, stats.max_life + 3)), mana=t.number(-1, stats.max_mana))


def _attack(t):
    actor = t.actor()
    plan = reading.attack_plan(next(iter(t.stats(actor).weapons), reading.UNARMED))
    varied = replace(plan, modifier=t.number(0, 6), defence=t.of("dodge", "parry", "none"), ambush=t.chance(0.2))
    return actor, t.of(varied, reading.usual_plan(t.state, t.state.members[actor])), t.target(actor)


def _task(t):
    task = t.pick(each for each in TASKS.values() if each.effect or t.chance(0.1))
    return t.actor(), reading.task_plan(task), t.one()


ROWS = (
    Row(22, actions.roll, _attack, acts=True),
    Row(5, actions.roll, _task, acts=True),
    Row(1, ranks.take_move, lambda t: (t.actor(),), acts=True),
    Row(2, harm.deal, lambda t: (t.some(), t.amounts(), t.pick(HARMS))),
    Row(0.7, harm.bleed, lambda t: ([t.who(lambda each: each.stats.now.bleeding)], t.number(1, 2))),
    Row(0.4, harm.bandage, lambda t: (t.some(),)),
    Row(1, harm.heal, lambda t: (t.some(), t.amounts())),
    Row(0.4, harm.restore, lambda t: (t.some(),)),
    Row(0.4, harm.regenerate, lambda t: (t.some(), t.amounts())),
    Row(0.5, harm.rest, lambda t: (t.some(), t.number(1, 14), t.chance())),
    Row(1.5, harm.change_mana, lambda t: (t.some(), t.amounts(8), t.of(1, -1))),
    Row(1, points.adjust_luck, lambda t: (t.some(), t.of(1, 1, -1))),
    Row(0.8, points.boost, lambda t: (t.one(),), acts=True),
    Row(0.3, partial(points.boost, damage=True), lambda t: (t.one(),), acts=True),
    Row(0.8, points.heal_by_luck, lambda t: (t.one(),)),
    Row(0.5, points.award, lambda t: (t.some(), t.amounts(20))),
    Row(0.5, points.raise_skill, lambda t: (t.character(), "Dodge")),
    Row(0.5, points.raise_stat, lambda t: (t.character(), t.pick(STATS))),
)
