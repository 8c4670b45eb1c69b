"""The d20s that Awareness brings: award dice for psionic rolls alone, which need no Psychic Training."""

from msgspec.structs import replace

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import actions, pending
from gorefest_desktop.games.gorefest.psionic_actions import psionic_roller
from gorefest_desktop.games.gorefest.psionic_rules import AWARENESS_DIE
from gorefest_desktop.games.gorefest.state import Person, Play, State
from gorefest_desktop.games.gorefest.steps import OpenRoll


def holders(state: State, roll: OpenRoll, *, resisting: bool) -> list[Person]:
    """Who could add one to this side of the roll: whoever is rolling, and the party for their friends."""
    roller = psionic_roller(state, roll, resisting=resisting)
    if roller is None:
        return []
    friends = state.characters(present_only=True) if state.combatant_of(roller.id).side != "foe" else []
    people = {person.id: person for person in (roller, *friends)}
    return [person for person in people.values() if person.stats.psyche and person.stats.psyche.awareness_dice]


def spend_die(move: Play, holder: str, *, resisting: bool = False) -> None:
    roll = pending.expect(move.state, OpenRoll)
    person = move.state.members[holder]
    psyche = person.stats.psyche
    if not (psyche and psyche.awareness_dice):
        raise Refusal(f"{person.name} has no Awareness dice left.")
    if psionic_roller(move.state, roll, resisting=resisting) is None:
        move.forbid("Awareness dice are for psionic actions only.")
    actions.add_die(move, AWARENESS_DIE, "Awareness", resisting=resisting)
    move.update_stats(holder, psyche=replace(psyche, awareness_dice=psyche.awareness_dice - 1))
