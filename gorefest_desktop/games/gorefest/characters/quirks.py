"""The quirk table and what each quirk brings with it."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.model.character import Cybernetic, Quirk
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, AbilityDie, Stats
from gorefest_desktop.games.gorefest.model.tables import DiceSum
from gorefest_desktop.games.gorefest.psionics.development import roll_talent
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed, title_of

Grant = Literal["cybernetic", "talent"]

_SLOT = re.compile(r"\{(?:children|(\d+)d(\d+)([+-]\d+)?)\}")


class Ranking(Struct, frozen=True):
    ability: AbilityDie
    top: int


class QuirkRow(Struct, frozen=True, forbid_unknown_fields=True):
    last: int
    name: str
    details: tuple[tuple[str, ...], ...] = ()
    ranked_by: Ranking | None = None
    hp: DiceSum | None = None
    sp: DiceSum | None = None
    grants: Grant | None = None


class RolledQuirk(NamedTuple):
    quirk: Quirk
    hp: int = 0
    sp: int = 0
    cybernetic: Cybernetic | None = None
    psyche: Psyche | None = None


QUIRKS = load_table("gorefest/quirks.toml", dict[str, tuple[QuirkRow, ...]])["quirks"]
GRANTING: dict[Grant, QuirkRow] = {row.grants: row for row in QUIRKS if row.grants}


def row_at(face: int) -> QuirkRow:
    if not 1 <= face <= QUIRKS[-1].last:
        raise Refusal(f"A d{QUIRKS[-1].last} cannot show {face}.")
    return next(row for row in QUIRKS if face <= row.last)


def is_repeat(row: QuirkRow, held: Collection[str]) -> bool:
    """Only cybernetics may come twice."""
    return row.name in held and row.grants != "cybernetic"


def lowest_roller(dice: DiceSource, pool: Sequence[int]) -> int:
    """Roll the pool: the die that shows least, and of those tied the one with most sides."""
    return -min([(dice.roll(sides), -sides) for sides in pool])[1]


def roll_cybernetic(dice: DiceSource) -> Cybernetic:
    return Cybernetic(pick(dice, list(RULES.cybernetics)), lowest_roller(dice, RULES.cybernetic_pool))


def roll_quirk(dice: DiceSource, held: Collection[str], abilities: Mapping[AbilityDie, int]) -> RolledQuirk:
    """A quirk whose name is not among those `held`."""
    while is_repeat(row := row_at(dice.roll(QUIRKS[-1].last)), held):
        pass
    return take_quirk(dice, row, held, abilities)


def take_quirk(
    dice: DiceSource, row: QuirkRow, held: Collection[str], abilities: Mapping[AbilityDie, int]
) -> RolledQuirk:
    """A given quirk, with its effect and details rolled."""
    if is_repeat(row, held):
        raise Refusal(f"{row.name} can be had only once. Roll again.")
    if row.grants == "cybernetic":
        part = roll_cybernetic(dice)
        return RolledQuirk(Quirk(row.name, f"{title_of(part.kind)}, d{part.die}."), cybernetic=part)
    if row.grants == "talent":
        psyche = roll_talent(dice)
        return RolledQuirk(Quirk(row.name, f"{title_of(psyche.talent or '')}."), psyche=psyche)
    hp, sp = (total(dice, *throw) if throw else 0 for throw in (row.hp, row.sp))
    lines = [_filled(dice, _line(dice, row, options, abilities)) for options in row.details]
    lines += [f"+{amount} {pool}." for amount, pool in ((hp, "HP"), (sp, "SP")) if amount]
    return RolledQuirk(Quirk(row.name, " ".join(lines)), hp, sp)


def _line(dice: DiceSource, row: QuirkRow, options: Sequence[str], abilities: Mapping[AbilityDie, int]) -> str:
    if row.ranked_by is None:
        return pick(dice, options)
    face = min(dice.roll(abilities[row.ranked_by.ability]), row.ranked_by.top)
    return options[(face - 1) * len(options) // row.ranked_by.top]


def _filled(dice: DiceSource, line: str) -> str:
    def rolled(slot: re.Match[str]) -> str:
        if slot[1]:
            return str(total(dice, int(slot[1]), int(slot[2])) + int(slot[3] or 0))
        ages = sorted([dice.roll(20) for _ in range(dice.roll(6))])
        return f"{counted(len(ages), 'child', 'children')} aged {listed(list(map(str, ages)), len(ages))}"

    return _SLOT.sub(rolled, line)


def with_quirk(stats: Stats, rolled: RolledQuirk) -> Stats:
    """The quirk on a character's sheet, and what it brings in their maximums. An Expert's SP come doubled."""
    character = stats.character
    if character is None:
        raise Refusal("Only a player character has quirks.")
    parts = (*character.cybernetics, rolled.cybernetic) if rolled.cybernetic else character.cybernetics
    psyche = stats.psyche or rolled.psyche
    if psyche and rolled.psyche:
        psyche = replace(psyche, talent=rolled.psyche.talent)
    return replace(
        stats,
        max_hp=stats.max_hp + rolled.hp * stats.hp_factor,
        max_sp=stats.max_sp + rolled.sp * RULES.classes[character.class_id].sp_times,
        character=replace(character, quirks=(*character.quirks, rolled.quirk), cybernetics=parts),
        psyche=psyche,
    )


def roll_another(dice: DiceSource, stats: Stats) -> Stats:
    """One more quirk for a finished character, who can have only one wild talent however they came by it."""
    held = [quirk.name for quirk in stats.character.quirks] if stats.character else []
    if stats.psyche and stats.psyche.talent:
        held.append(GRANTING["talent"].name)
    return with_quirk(stats, roll_quirk(dice, held, {which: getattr(stats, which) for which in ABILITY_DICE}))


def trades(house: HouseRules) -> tuple[QuirkRow, ...]:
    """What a rolled quirk can be traded for: nothing, but under the Cyberpunk rule."""
    return tuple(GRANTING.values()) if house.cyberpunk else ()


def trade_for(
    house: HouseRules, dice: DiceSource, row: QuirkRow, held: Collection[str], abilities: Mapping[AbilityDie, int]
) -> RolledQuirk:
    if row not in trades(house):
        raise Refusal("Only under the Cyberpunk rule is a quirk traded, for a cybernetic limb or a wild talent.")
    return take_quirk(dice, row, held, abilities)
