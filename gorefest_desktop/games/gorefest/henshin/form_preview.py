"""What a form would be worth, worked out by the same rules that run it in play."""

from typing import NamedTuple

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.forms import in_form
from gorefest_desktop.games.gorefest.core.groups import initiative_dice
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.damage.damage_rolls import Harm, damage_dice, damage_odds
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.henshin.best_attack import Attack, best_attack
from gorefest_desktop.games.gorefest.henshin.endurance import Endurance, endurance
from gorefest_desktop.games.gorefest.model.state import GoreMember, HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import Column, Force, Powers
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, dice_text, title_of

NOTHING = "–"


class Trial(NamedTuple):
    """What every form is put through."""

    force: Force | None = None  # None for whichever hits most often
    difficulty: Column = "challenging"
    harm: Harm = Harm("lethal")


class Preview(NamedTuple):
    attack: Attack | None  # None where the form cannot make it
    endurance: Endurance
    sp: int  # left once the form is paid for
    hp: str
    turns: str
    agility: str
    energy: str
    blast: str  # the rings, if its shots explode


def preview(state: State, person: GoreMember, powers: Powers | None, trial: Trial) -> Preview:
    """Unmasked, for None. The form in force is already paid for, and one that costs too much takes what it can."""
    house, sp = state.own.house, person.stats.sp
    if powers is not None and powers != person.stats.form:
        sp = max(min(sp, transformation.RESERVE), sp - transformation.price_of(powers))
    formed = replace(person, stats=in_form(person.stats, powers), conditions=())
    stats, energy = formed.stats, traits.powers_of(formed.stats).energy
    rolls = damage_odds(damage_dice(house, *trial.harm), brutal=False)
    spendable = sp if powers is None else max(0, sp - transformation.RESERVE)
    cap = traits.damage_cap(stats)
    return Preview(
        best_attack(state, formed, trial.difficulty, trial.force),
        endurance(formed, trial.harm.kind, rolls, spendable),
        sp,
        f"{stats.hp}, cap {cap}" if cap else str(stats.hp),
        f"{len(initiative_dice([formed]))} ({dice_text(traits.ability_dice(stats, 'speed'))})",
        dice_text(traits.ability_dice(stats, "agility")),
        *_energy(house, energy),
    )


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


def _energy(house: HouseRules, level: int) -> tuple[str, str]:
    if not level:
        return NOTHING, ""
    kind, size = traits.energy_damage(level)
    if kind != "explosive":
        return f"{damage_dice(house, kind)} {kind}", ""
    return f"{title_of(size)} blast", ", ".join(f"{ring.roll} to {ring.feet} ft" for ring in TABLES.explosions[size])
