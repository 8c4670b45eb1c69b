"""Punk’s Luck."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, pay, same_use
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import DueDie, OpenRoll
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.games.gorefest.resolution import open_rolls
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.structs import replace


def luck_holders(state: State, preferred: Sequence[str]) -> Iterator[GoreMember]:
    """One member of each combatant who could pay for Punk's Luck: one of `preferred`, if they can."""
    others = (person for group in state.scene.combatants for person in state.standing(group))
    groups = set()
    for person in chain(map(state.members.__getitem__, preferred), others):
        lucky = person.stats.sp >= PRICES.punks_luck and traits.ability(person.stats, "punks-luck")
        if lucky and person.group not in groups and _is_up(state, person):
            groups.add(person.group)
            yield person


def use_luck(move: GoreMove, member_id: str, direction: Literal[1, -1]) -> None:
    """Punk's Luck: shift the percentage up (1) or down (-1), or flip a simple action."""
    roll = waiting.expect(move.state, OpenRoll)
    before, earlier = checkpoint(move.state), same_use(move.state, member_id, "Punk’s Luck")
    person = traits.user(move, member_id, "punks-luck")
    if traits.is_in_play(move.state, person) and not _is_up(move.state, person):
        move.forbid(f"{person.name} is in no state to get lucky.")
    thrown = hand(move.dice, "the luck d10")
    if is_simple(roll.plan):
        waiting.change(move, replace(roll, luck=(*roll.luck, 0)))
        effect = ": the result flips"
    elif thrown.by_app and (
        roll.real or (_has_a_player(move.state, member_id) and not _has_a_player(move.state, roll.actor))
    ):
        # An NPC's roll is the app's at most tables, and says nothing of whether this player rolls their own.
        waiting.change(move, replace(roll, due=(*roll.due, DueDie(10, "Luck", luck=direction))))
        effect = ""
    else:
        effect = f": {open_rolls.shift_by_luck(move, direction, thrown):+}%"
    move.say(f"{person.name} pays {PRICES.punks_luck} SP for Punk’s Luck{effect}", "roll")
    pay(move, member_id, PRICES.punks_luck, "Punk’s Luck", before, adding_to=earlier)


def _has_a_player(state: State, member_id: str) -> bool:
    return traits.real_self(state, member_id).stats.character is not None


def _is_up(state: State, person: GoreMember) -> bool:
    return traits.is_in_play(state, person) and (person.status == "standing" or person.id in state.scene.just_fallen)
