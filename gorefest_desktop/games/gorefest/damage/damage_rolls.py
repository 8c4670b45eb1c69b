"""Rolling damage, with Brutal Damage, and putting it to its targets."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.source import total
from gorefest_desktop.games.common import amount_each
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.damage.hits import change_hit, hit_on
from gorefest_desktop.games.gorefest.model.state import GoreMove, HouseRules
from gorefest_desktop.games.gorefest.model.stats import BlastSize, DamageKind
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit, Target
from gorefest_desktop.games.gorefest.model.tables import TABLES, DiceSum
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import listed

MAX_DAMAGE = 99_999
_NON_LETHAL = DiceSum(1, 6)


def damage_dice(house: HouseRules, kind: DamageKind, blast: BlastSize = "small", ring: int = 0) -> DiceSum:
    if kind == "explosive":
        return TABLES.explosions[blast][ring].roll
    return DiceSum(1, house.lethal_die) if kind == "lethal" else _NON_LETHAL


def roll_hits(
    move: GoreMove, attacker: str, targets: Sequence[Target], kind: DamageKind, blast: BlastSize
) -> list[Hit]:
    """One roll per target; Brutal Damage keeps the higher of two."""
    state = move.state
    brutal = bool(attacker) and traits.ability(state.members[attacker].stats, "brutal-damage") is not None
    hits = []
    for target in targets:
        number, sides = damage_dice(state.own.house, kind, blast, target.ring)
        rolled = total(move.dice, number, sides)
        hits.append(Hit(target.member, kind, max(rolled, total(move.dice, number, sides)) if brutal else rolled))
    return hits


def announce(move: GoreMove, attacker: str, hits: Sequence[Hit], cause: str = "") -> None:
    """Log the hits and wait for their answers."""
    if hits:
        members = move.state.members
        told = [f"{hit.amount} {hit.kind} to {members[hit.target].name}" for hit in hits]
        move.say(listed(told, 6), "roll")
        waiting.push(move, Damage(attacker, tuple(hits), cause=cause))


def hurt_self(move: GoreMove, member_id: str, causes: dict[str, DamageKind]) -> None:
    for cause, kind in causes.items():
        announce(move, "", roll_hits(move, "", [Target(member_id)], kind, "small"), cause)


def set_amounts(move: GoreMove, targets: Sequence[str], amounts: Sequence[int]) -> None:
    """Replace damage rolls with those from real dice."""
    for target, rolled in amount_each(targets, amounts, MAX_DAMAGE):
        step, hit = hit_on(move.state, target)
        change_hit(move, step, replace(hit, rolled=rolled))
        move.say(f"The damage to {move.member(target).name} is {rolled}", "roll")
