"""How many hits in a row someone is left standing after."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from gorefest_desktop.dice import Distribution
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.damage.bounties import damage_after
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import DamageKind
from gorefest_desktop.games.gorefest.model.steps import Hit

_MOST_STEPS = 6000  # HP times kinds of loss; past this an exact average would hold up a key press


class Endurance(NamedTuple):
    paying: int  # whatever is rolled, with the SP spent as well as they can be
    unpaid: int  # whatever is rolled, with no SP spent
    average: Fraction | None  # with no SP spent; None where it is too much work


def endurance(person: GoreMember, kind: DamageKind, rolls: Distribution, sp: int) -> Endurance:
    """`sp` is what may go on bounties."""
    worst = Hit(person.id, kind, rolls.maximum)
    full, reduced = damage_after(person, worst, "take"), damage_after(person, worst, "reduce")
    spare = max(0, person.stats.hp - 1)
    reduce, negate = bounty_table.prices(person, kind)

    def lasting(negated: int) -> int:
        softened = min((sp - negated * (negate or 0)) // reduce, spare // reduced) if reduce else 0
        return negated + softened + (spare - softened * reduced) // full

    paying = max(map(lasting, range(sp // negate + 1 if negate and person.stats.hp else 1)))
    losses: Counter[int] = Counter()
    for rolled, ways in rolls.weights.items():
        losses[damage_after(person, Hit(person.id, kind, rolled), "take")] += ways
    return Endurance(paying, spare // full, _average(person.stats.hp, tuple(losses.items())))


@lru_cache(maxsize=64)
def _average(hp: int, losses: tuple[tuple[int, int], ...]) -> Fraction | None:
    """`losses` pairs the HP that a hit costs with its number of ways."""
    if hp * len(losses) > _MOST_STEPS:
        return None
    common = gcd(*(ways for _, ways in losses))
    total = sum(ways for _, ways in losses) // common
    one = total**hp  # in these units every division below is exact
    survived = [0] * (hp + 1)
    for left in range(2, hp + 1):
        survived[left] = sum(ways // common * (one + survived[left - loss]) for loss, ways in losses if loss < left)
        survived[left] //= total
    return Fraction(survived[hp], one)
