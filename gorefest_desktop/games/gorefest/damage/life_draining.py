"""Life Draining."""

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import drain_sp
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.tables import TABLES, DiceSum

LIFE_DRAINING = "Life Draining"


def drain_dice(state: State, attacker: str) -> DiceSum | None:
    level = traits.level(state.members[attacker].stats, "life-draining") if attacker in state.members else 0
    return TABLES.life_draining[level - 1] if level else None


def drain_life(move: GoreMove, attacker: str, target: str) -> None:
    """After a hit that has cost HP."""
    members = move.state.members
    if (throw := drain_dice(move.state, attacker)) and members[target].stats.sp:
        rolled = throw.rolled(move.dice, LIFE_DRAINING)
        move.say(f"Life Draining takes {min(members[target].stats.sp, rolled)} SP from {members[target].name}", "harm")
        drain_sp(move, target, rolled, LIFE_DRAINING)
