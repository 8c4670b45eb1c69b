"""Expert Striking."""

from gorefest_desktop.games.gorefest.core import pending
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.damage.hits import attacker_with, change_hit, hit_on
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.structs import replace

STRIKING_PRICE = 1


def expert_strike(move: GoreMove, target: str) -> None:
    step, hit = hit_on(move.state, target)
    before = pending.checkpoint(move.state)
    attacker = attacker_with(move.state, step, "expert-striking")
    bonus = move.dice.roll(6)
    change_hit(move, step, replace(hit, striking=hit.striking + bonus))
    move.say(
        f"{attacker.name} pays {STRIKING_PRICE} SP for Expert Striking: +{bonus}, now {hit.amount + bonus}", "roll"
    )
    pay(move, attacker.id, STRIKING_PRICE, "Expert Striking", before)
