"""Frantic Adventure's actions."""

from functools import partial

from gorefest_desktop.games.frantic_adventure.rules import actions, people, turns, wounds
from gorefest_desktop.games.frantic_adventure.state import ROLLED, Deed, Stats
from gorefest_desktop.games.frantic_adventure.tables import SKILLS
from gorefest_desktop.structs import replace
from tests.support.random_play.moves.shared import copies
from tests.support.random_play.table import Row

_WEAPONS = ("Pistol, aimed", "Pistol, blazing away", "Thompson gun")


def newcomer(t):
    skills = tuple(each for each in SKILLS if t.chance(0.3))
    stats = Stats(*(t.number(2, 6) for _ in range(6)), True, skills, weapon=t.pick(_WEAPONS))
    return replace(t.game.blank(character=True), stats=stats)


def troop(t):
    extra = replace(t.game.blank(character=False), stats=Stats.extra(t.number(2, 5), t.pick(_WEAPONS)))
    return copies(t, newcomer(t) if t.chance(0.2) else extra)


def edited(t, stats):
    return replace(stats, hits=t.number(1, 6))


def _attack(t):
    actor = t.actor()
    weapon, gang = t.stats(actor).weapon, actions.attackers(t.state, t.state.members[actor], t.number(1, 3))
    kind = "shoot" if weapon and t.chance() else "punch"
    return (Deed(kind, gang, (t.target(actor),), weapon=weapon, hindrances=t.of(0, 0, 1), lethal=t.chance()),)


def _deed(t):
    kind = t.of("test", "move", "speed", "bend", "fear", "fear", "grip", "hypnotise")
    actor = t.who(lambda each: each.stats.shaken) if kind == "grip" else t.actor()
    names = tuple(SKILLS[each].name for each in t.stats(actor).skills if t.chance())
    deed = Deed(kind, (actor,), attribute=t.pick(ROLLED), skills=names, running=t.chance(), speed=t.number(0, 30))
    return (replace(deed, targets=(t.target(actor),)) if kind in ("fear", "hypnotise") else deed,)


ROWS = (
    Row(18, actions.act, _attack, acts=True),
    Row(10, actions.act, _deed, acts=True),
    Row(0.7, turns.other_action, lambda t: (t.actor(),), acts=True),
    Row(1, turns.go_next, lambda t: (t.one(),)),
    Row(1.5, turns.interrupt, lambda t: (t.one(),), acts=True),
    Row(1.5, turns.cut, lambda t: (t.one(),), by_hand=True),  # a Cut is the player's, and can undo their hero's death
    Row(1, partial(wounds.hit, shot=True, wounded=True), lambda t: (t.some(),)),
    Row(1, partial(wounds.hit, shot=False), lambda t: (t.some(),)),
    Row(0.6, wounds.lose_hits, lambda t: (t.some(), t.amounts(3))),
    Row(1.5, wounds.heal, lambda t: (t.some(), t.of(None, t.amounts(3)))),
    Row(1, people.slap, lambda t: (t.who(lambda each: each.stats.needs_slap),)),
    Row(0.3, people.calm, lambda t: (t.some(),)),
    Row(0.4, people.set_drunk, lambda t: (t.one(), t.chance())),
    Row(0.3, people.new_episode, everywhere=True),
)
