"""Life Draining."""

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import drain_sp
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.tables import TABLES

LIFE_DRAINING = "Life Draining"


def drain_life(move: GoreMove, attacker: str, target: str) -> None:
    """After a hit that has cost HP."""
    members = move.state.members
    draining = traits.level(members[attacker].stats, "life-draining") if attacker in members else 0
    if draining and members[target].stats.sp:
        rolled = TABLES.life_draining[draining - 1].rolled(move.dice, LIFE_DRAINING)
        move.say(f"Life Draining takes {min(members[target].stats.sp, rolled)} SP from {members[target].name}", "harm")
        drain_sp(move, target, rolled, LIFE_DRAINING)
