"""The forecast against a duel solved exactly, from the book's rules alone.

Both roll at Challenging, where a highest die of 5 hits and any 1 fumbles. They pay bounties only to stay alive.
"""

from collections import Counter
from functools import cache
from itertools import product
from math import sqrt
from typing import NamedTuple

from gorefest_desktop.games.gorefest.forecast.styles import CAREFUL
from tests.support.forecast import foes, hero, matchup, played

FIGHTS = 4000


class Fighter(NamedTuple):
    hp: int
    sp: int
    reloading: bool = False
    off_balance: bool = False


DEAD = Fighter(0, 0)
HERO, HERO_POOL, HERO_SPEED = Fighter(8, 2), (8, 6), 8
FOE, FOE_POOL, FOE_SPEED = Fighter(6, 2), (10, 6), 6


def wounded(fighter, damage, lethal):
    if damage < fighter.hp:
        return fighter._replace(hp=fighter.hp - damage)
    for price, left in [] if fighter.off_balance else [(2, 3)] if lethal else [(1, 1), (2, 0)]:
        if price <= fighter.sp and left < fighter.hp:
            return fighter._replace(hp=fighter.hp - left, sp=fighter.sp - price)
    return DEAD


@cache
def after_damage(fighter, sides):
    counts = Counter(wounded(fighter, face, sides == 20) for face in range(1, sides + 1))
    return {each: count / sides for each, count in counts.items()}


@cache
def after_fumble(fighter):
    chances = Counter({fighter._replace(reloading=True): 4 / 8, fighter._replace(off_balance=True): 2 / 8})
    for sides in (6, 20):
        chances.update({each: chance / 8 for each, chance in after_damage(fighter, sides).items()})
    return chances


@cache
def readings(pool):
    rolls = list(product(*(range(1, sides + 1) for sides in pool)))
    return {key: count / len(rolls) for key, count in Counter((max(r) >= 5, min(r) == 1) for r in rolls).items()}


@cache
def after_turn(actor, target, pool):
    if actor.reloading:
        return {(actor._replace(reloading=False, off_balance=False), target): 1}
    actor = actor._replace(off_balance=False)
    chances = Counter()
    for (hit, fumble), chance in readings(pool).items():
        actors = after_fumble(actor) if fumble else {actor: 1}
        targets = after_damage(target, 20) if hit else {target: 1}
        for (one, first), (other, second) in product(actors.items(), targets.items()):
            chances[one, other] += chance * first * second
    return chances


def after_round(states, order):
    for heros_turn in (False, True) if order == "foe first" else (True, False):
        following = Counter()
        for (one, other), chance in states.items():
            if one.hp and other.hp and heros_turn:
                for (new_one, new_other), step in after_turn(one, other, HERO_POOL).items():
                    # On a tie the fallen foe still acts, unless the turn would have gone on reloading.
                    following[new_one, new_other if new_other.hp else other._replace(hp=0)] += chance * step
            elif one.hp and not heros_turn and (other.hp or order == "tie"):
                for (new_other, new_one), step in after_turn(other, one, FOE_POOL).items():
                    following[new_one, new_other] += chance * step
            else:
                following[one, other] += chance
        states = following
    return states


def solve():
    """The chance that the hero dies, and the mean and mean square of the rounds."""
    counts = list(product(range(1, HERO_SPEED + 1), range(1, FOE_SPEED + 1)))
    orders = Counter("tie" if one == other else "hero first" if one > other else "foe first" for one, other in counts)
    dies = mean = square = 0
    for order, count in orders.items():
        states, rounds = {(HERO, FOE): count / len(counts)}, 0
        while sum(states.values()) > 1e-9:
            rounds += 1
            states = after_round(states, order)
            over = {key: states.pop(key) for key in list(states) if not (key[0].hp and key[1].hp)}
            dies += sum(chance for (one, _), chance in over.items() if not one.hp)
            mean += rounds * sum(over.values())
            square += rounds**2 * sum(over.values())
    return dies, mean, square


def test_the_forecast_agrees_with_the_exact_duel_within_sampling_error():
    dies, mean, square = solve()
    duel = matchup(
        [hero(hp=HERO.hp, sp=HERO.sp, speed=HERO_SPEED)],
        foes(hp=FOE.hp, sp=FOE.sp, speed=FOE_SPEED),
        party_targets=1,
        foe_targets=1,
        spending="sparingly",
        awards=0,
    )
    tally = played(duel, FIGHTS, CAREFUL)
    assert 0.3 < dies < 0.7
    assert abs(tally.wipe - dies) < 3 * sqrt(dies * (1 - dies) / FIGHTS)
    assert abs(tally.mean_rounds - mean) < 3 * sqrt((square - mean**2) / FIGHTS)
    assert tally.deaths == [("Hero", tally.wipe)]
