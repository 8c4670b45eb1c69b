"""Punk’s Luck."""

from collections.abc import Sequence

from gorefest_desktop.games.gorefest.core import pending, traits
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.structs import replace

LUCK_PRICE = 1


def luck_holders(state: State, preferred: Sequence[str]) -> list[GoreMember]:
    """One member of each combatant who could pay for Punk's Luck: one of `preferred`, if they can."""
    found: dict[str, GoreMember] = {}
    for person in (*(state.members[each] for each in preferred), *state.standing_in_scene()):
        if person.stats.sp >= LUCK_PRICE and traits.ability(person.stats, "punks-luck"):
            found.setdefault(person.group, person)
    return list(found.values())


def use_luck(move: GoreMove, member_id: str, direction: int) -> None:
    """Punk's Luck: shift the percentage up (1) or down (-1), or flip a simple action."""
    roll = pending.expect(move.state, OpenRoll)
    before = pending.checkpoint(move.state)
    person = traits.holder(move.state, member_id, "punks-luck")
    shift = 0 if is_simple(roll.plan) else direction * 10 * move.dice.roll(10)
    pending.change(move, replace(roll, luck=(*roll.luck, shift)))
    effect = f"{shift:+}%" if shift else "the result flips"
    move.say(f"{person.name} pays {LUCK_PRICE} SP for Punk’s Luck: {effect}", "roll")
    pay(move, member_id, LUCK_PRICE, "Punk’s Luck", before)
