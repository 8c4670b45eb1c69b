"""Bounty Hunter."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, pay, same_use
from gorefest_desktop.games.gorefest.damage.hits import attacker_with
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.steps import Damage
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.structs import replace


def raise_bounty(move: GoreMove) -> None:
    """One SP of Bounty Hunter, for every target of the action."""
    step = waiting.expect(move.state, Damage)
    before, earlier = checkpoint(move.state), same_use(move.state, step.attacker, "Bounty Hunter")
    attacker = attacker_with(move, step, "bounty-hunter")
    surcharge = step.surcharge + traits.level(attacker.stats, "bounty-hunter")
    waiting.change(move, replace(step, surcharge=surcharge))
    move.say(f"{attacker.name} pays {PRICES.bounty_hunter} SP: the bounty is up by {surcharge}")
    pay(move, attacker.id, PRICES.bounty_hunter, "Bounty Hunter", before, adding_to=earlier)
