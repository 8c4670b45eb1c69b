"""The attacks that a Mask can make, and the likeliest to hit."""

from fractions import Fraction
from typing import NamedTuple

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import remember
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Column, Force, Plan
from gorefest_desktop.games.gorefest.resolution.chances import chances, unresisted_check

ATTACKS: dict[Force, str] = {"body": "Skill + Agility", "strength": "Feat of strength", "energy": "Energy shot"}


class Attack(NamedTuple):
    force: Force
    sides: tuple[int, ...]
    hit: Fraction
    fumble: Fraction


def best_attack(state: State, person: GoreMember, difficulty: Column, only: Force | None = None) -> Attack | None:
    """None if they cannot make the `only` one asked for."""
    energy = traits.powers_of(person.stats).energy
    forces = (force for force in ATTACKS if only in (None, force) and (energy or force != "energy"))
    attacks = (_attack(state, person, force, difficulty) for force in forces)
    return max(attacks, key=lambda attack: attack.hit, default=None)


def take_up(move: GoreMove, member_id: str) -> None:
    """Make it their next attack, if a power drives it: by the name that they keep it under, if they do."""
    person = move.member(member_id)
    powers = traits.powers_of(person.stats)
    best = best_attack(move.state, person, "challenging") if powers.strength or powers.energy else None
    if best and best.force != "body":
        kept = (each for each in person.stats.attacks if (each.kind, each.force) == ("attack", best.force))
        remember(move, person.group, next(kept, Plan(force=best.force)))


def _attack(state: State, person: GoreMember, force: Force, difficulty: Column) -> Attack:
    house, check = state.own.house, unresisted_check(state, person, Plan(force=force, difficulty=difficulty))
    odds = chances(house, check)
    return Attack(force, check.sides, odds.at_least(house.hit_threshold), odds.fumble)
