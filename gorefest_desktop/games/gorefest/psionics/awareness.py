"""The d20s that Awareness brings: award dice for psionic rolls alone, which need no Psychic Training."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import is_dead, require_alive
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.psionics.psionic_actions import psionic_roller
from gorefest_desktop.games.gorefest.psionics.psionic_rules import AWARENESS_DIE
from gorefest_desktop.games.gorefest.resolution import open_rolls
from gorefest_desktop.structs import replace


def holders(state: State, roll: OpenRoll, *, resisting: bool) -> list[GoreMember]:
    """Who could add one to this side of the roll: whoever is rolling, and the party for their friends."""
    roller = psionic_roller(state, roll, resisting=resisting)
    if roller is None:
        return []
    friends = state.characters(present_only=True) if state.combatant_of(roller.id).side != "foe" else []
    people = {person.id: person for person in (roller, *friends) if not is_dead(state, person)}
    return [person for person in people.values() if person.stats.psyche and person.stats.psyche.awareness_dice]


def spend_die(move: GoreMove, holder: str, *, resisting: bool = False) -> None:
    roll = waiting.expect(move.state, OpenRoll)
    person = move.member(holder)
    psyche = person.stats.psyche
    if not (psyche and psyche.awareness_dice):
        raise Refusal(f"{person.name} has no Awareness dice left.")
    require_alive(move, holder)
    if psionic_roller(move.state, roll, resisting=resisting) is None:
        move.forbid("Awareness dice are for psionic actions only.")
    elif person not in holders(move.state, roll, resisting=resisting):
        move.forbid(f"{person.name}’s Awareness dice help only their own side.")
    open_rolls.add_die(move, AWARENESS_DIE, "Awareness", resisting=resisting)
    move.set_stats(
        holder, replace(move.stats(holder), psyche=replace(psyche, awareness_dice=psyche.awareness_dice - 1))
    )
