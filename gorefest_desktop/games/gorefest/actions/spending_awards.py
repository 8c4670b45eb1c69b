"""Award dice joining an open roll, on their holder's side."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import lose_award
from gorefest_desktop.games.gorefest.model.state import GoreMove, State, latest_roll
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.resolution.open_rolls import add_die


def spend_award(move: GoreMove, holder: str, sides: int, *, resisting: bool | None = None) -> None:
    """Unless `resisting` says otherwise, it helps whoever `helped` names."""
    roll = waiting.top(move.state)
    person = move.member(holder)
    if not isinstance(roll, OpenRoll):
        if (latest := latest_roll(move.state)) and move.state.scene.order.round:
            roller = move.member(latest.roll.actor).name
            raise Refusal(f"{roller}’s roll is confirmed. Undo it, and spend the d{sides} before confirming.")
        raise Refusal(f"No roll is open for {person.name}’s d{sides} to join. Type the roll, or press Enter, first.")
    traits.require_present(move, person)
    resisting = helps_defence(move.state, roll, holder) if resisting is None else resisting
    if is_for_a_foe(move.state, roll, resisting=resisting):
        move.forbid(f"{person.name}’s d{sides} would help {helped(move.state, roll, resisting=resisting)}, a foe.")
    if obstacle := psionic_actions.award_obstacle(move.state, roll, resisting=resisting):
        move.forbid(obstacle)
    own = holder == roll.actor and not resisting
    whose = "their own roll" if own else helped(move.state, roll, resisting=resisting)
    move.say(f"{person.name} spends a d{sides} for {whose}")
    add_die(move, sides, f"{person.name}’s", resisting=resisting, announced=True)
    lose_award(move, holder, sides)


def helps_defence(state: State, roll: OpenRoll, holder: str) -> bool:
    """Whether this player's award dice belong on the resisting side of the roll."""
    defender = traits.real_self(state, roll.aimed[0]).id if roll.aimed else ""
    return bool(roll.resistance) and (state.combatant_of(roll.actor).side == "foe" or holder == defender)


def is_for_a_foe(state: State, roll: OpenRoll, *, resisting: bool) -> bool:
    return any(state.combatant_of(each).side == "foe" for each in (roll.aimed[:1] if resisting else (roll.actor,)))


def helped(state: State, roll: OpenRoll, *, resisting: bool) -> str:
    if resisting:
        return f"{state.members[roll.aimed[0]].name}’s resistance" if roll.aimed else "the resistance"
    return f"{state.members[roll.actor].name}’s roll"
