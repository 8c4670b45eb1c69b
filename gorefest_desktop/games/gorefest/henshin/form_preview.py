"""What a form would change, worked out by the same rules that run it in play."""

from typing import NamedTuple

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.forms import in_form
from gorefest_desktop.games.gorefest.core.groups import initiative_dice
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_dice
from gorefest_desktop.games.gorefest.model.state import GoreMember, HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import Column, Force, Plan, Powers
from gorefest_desktop.games.gorefest.model.tables import TABLES, Ring
from gorefest_desktop.games.gorefest.resolution.chances import chances, unresisted_check
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, dice_text, percent, title_of

NOTHING = "–"

_ACTIONS: dict[Force, str] = {"body": "Skill + Agility", "strength": "Feat of strength", "energy": "Energy shot"}


class Change(NamedTuple):
    label: str
    before: str
    after: str


class OddsChange(NamedTuple):
    label: str
    before: float | None  # the chance to hit; None where the action cannot be tried
    after: float | None
    detail: str


def changes(house: HouseRules, person: GoreMember, powers: Powers) -> list[Change]:
    before, after = (_figures(house, each) for each in _both(person, powers))
    return [Change(label, figure, after[label]) for label, figure in before.items()]


def odds_changes(state: State, person: GoreMember, powers: Powers, difficulty: Column) -> list[OddsChange]:
    rows = []
    for force, label in _ACTIONS.items():
        plan = Plan(force=force, difficulty=difficulty)
        (before, was), (after, now) = (_odds(state, each, plan) for each in _both(person, powers))
        rows.append(OddsChange(label, before, after, f"Unmasked: {was}\nMasked: {now}"))
    return rows


def blast_rings(powers: Powers) -> tuple[Ring, ...]:
    """Empty unless the form's shots explode."""
    kind, size = traits.energy_damage(powers.energy)
    return TABLES.explosions[size] if kind == "explosive" else ()


def what_is_left(person: GoreMember, sp: int) -> str:
    """What these SP still buy a transformed Mask."""
    if sp < 1:
        return "Nothing is left, and the form ends at 0 SP."
    reduce, negate = bounty_table.prices(replace(person, conditions=()), "lethal")
    for verb, price in (("negate", negate), ("reduce", reduce)):
        if price and sp >= price:
            hits, spare = divmod(sp, price)
            ending = "" if spare else f" ({'the last' if hits > 1 else 'that'} ends the form)"
            return f"{sp} SP left: can {verb} {counted(hits, 'lethal hit')}{ending}."
    return f"{sp} SP left: {'any spend ends the form' if sp == 1 else 'too few for a lethal hit’s bounty'}."


def _both(person: GoreMember, powers: Powers) -> tuple[GoreMember, GoreMember]:
    """Unmasked, then masked."""
    return replace(person, stats=in_form(person.stats, None)), replace(person, stats=in_form(person.stats, powers))


def _figures(house: HouseRules, person: GoreMember) -> dict[str, str]:
    stats = person.stats
    powers, skills = traits.powers_of(stats), traits.usable_skills(stats)
    skill = dice_text(skills[0].dice) if skills else NOTHING
    cap = traits.damage_cap(stats)
    return {
        "Skill die": skill,
        "Strength": dice_text([traits.POWER_DIE] * powers.strength) or skill,
        "Agility": dice_text(traits.ability_dice(stats, "agility")),
        "Speed": dice_text(traits.ability_dice(stats, "speed")),
        "Turns a round": str(len(initiative_dice([person]))),
        "HP": f"{stats.hp}/{stats.max_hp}",
        "Damage cap": str(cap) if cap else NOTHING,
        "Energy": _energy(house, powers.energy),
    }


def _energy(house: HouseRules, level: int) -> str:
    if not level:
        return NOTHING
    kind, size = traits.energy_damage(level)
    return f"{title_of(size)} blast" if kind == "explosive" else f"{damage_dice(house, kind)} {kind}"


def _odds(state: State, person: GoreMember, plan: Plan) -> tuple[float | None, str]:
    if plan.force == "energy" and not traits.powers_of(person.stats).energy:
        return None, "no Energy Projection"
    house = state.own.house
    check = unresisted_check(state, person, plan)
    odds = chances(house, check)
    hit = float(odds.at_least(house.hit_threshold))
    return hit, f"{dice_text(check.sides)} hits {percent(hit)}, fumbles {percent(float(odds.fumble))}"
