"""Weak Spot."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import drain_sp
from gorefest_desktop.games.gorefest.damage.hits import change_hit, rolled_hit_on
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.structs import replace

WEAK_SPOT = "Weak Spot"


def hit_weak_spot(move: GoreMove, target: str) -> None:
    step, hit = rolled_hit_on(move.state, target)
    person = move.member(target)
    if hit.on_weak_spot or not traits.ability(person.stats, "weak-spot"):
        raise Refusal(f"{person.name} has no weak spot left to hit.")
    with move.following(hit.thread) as thread:
        change_hit(move, step, replace(hit, on_weak_spot=True, thread=thread))
        move.say(f"Right on {person.name}’s weak spot: {min(hit.rolled, person.stats.sp)} SP drained", "harm")
        drain_sp(move, target, hit.rolled, WEAK_SPOT)
