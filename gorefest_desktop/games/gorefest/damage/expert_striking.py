"""Expert Striking."""

from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, pay, same_use
from gorefest_desktop.games.gorefest.damage.hits import attacker_with, change_hit, rolled_hit_on
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.structs import replace


def expert_strike(move: GoreMove, target: str) -> None:
    step, hit = rolled_hit_on(move.state, target)
    before, earlier = checkpoint(move.state), same_use(move.state, step.attacker, "Expert Striking")
    attacker = attacker_with(move, step, "expert-striking")
    bonus = hand(move.dice, "the Expert Striking d6").roll(6)
    change_hit(move, step, replace(hit, striking=hit.striking + bonus))
    move.say(
        f"{attacker.name} pays {PRICES.expert_striking} SP for Expert Striking: +{bonus}, now {hit.amount + bonus}",
        "roll",
    )
    pay(move, attacker.id, PRICES.expert_striking, "Expert Striking", before, adding_to=earlier)
