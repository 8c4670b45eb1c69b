"""Award dice joining an open roll."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import lose_award
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.resolution.open_rolls import add_die


def spend_award(move: GoreMove, holder: str, sides: int, *, resisting: bool = False) -> None:
    """Anyone's award die may join an open roll, on either side."""
    roll = waiting.expect(move.state, OpenRoll)
    traits.require_present(move, move.member(holder))
    psionic_actions.check_award(move, roll, resisting=resisting)
    add_die(move, sides, f"{move.member(holder).name}’s", resisting=resisting)
    lose_award(move, holder, sides)


def helps_defence(state: State, roll: OpenRoll) -> bool:
    """Whether the players' award dice belong on the resisting side of this roll."""
    return bool(roll.resistance) and state.combatant_of(roll.actor).side == "foe"
