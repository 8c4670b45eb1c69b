"""Bounty Hunter."""

from gorefest_desktop.games.gorefest.core import pending, traits
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.damage.hits import attacker_with
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.steps import Damage
from gorefest_desktop.structs import replace

RAISE_PRICE = 1


def raise_bounty(move: GoreMove) -> None:
    """One SP of Bounty Hunter, for every target of the action."""
    step = pending.expect(move.state, Damage)
    before = pending.checkpoint(move.state)
    attacker = attacker_with(move.state, step, "bounty-hunter")
    surcharge = step.surcharge + traits.level(attacker.stats, "bounty-hunter")
    pending.change(move, replace(step, surcharge=surcharge))
    move.say(f"{attacker.name} pays {RAISE_PRICE} SP: the bounty is up by {surcharge}")
    pay(move, attacker.id, RAISE_PRICE, "Bounty Hunter", before)
