"""Rolling up a character."""

from functools import reduce
from typing import NamedTuple

from gorefest_desktop.campaign.people.members import add_character
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.games.gorefest.characters.quirks import RolledQuirk, lowest_roller, roll_quirk, with_quirk
from gorefest_desktop.games.gorefest.characters.tables import RULES, level_sp, starting_sp
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character, ClassId
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, AbilityDie, Stats
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of


class Draft(NamedTuple):
    """The rolls and choices, before quirks and class add to them."""

    hp: int
    sp: int
    abilities: dict[AbilityDie, int]
    quirks: tuple[RolledQuirk, ...]
    character: Character
    improved: AbilityDie = "perception"  # an Expert's d12


def advanced_ability_dice(dice: DiceSource) -> tuple[int, ...]:
    """Four times over, the pool is rolled and gives up its lowest roller."""
    pool, won = list(RULES.advanced_pool), []
    for _ in ABILITY_DICE:
        won.append(lowest_roller(dice, pool))
        pool.remove(won[-1])
    return tuple(won)


def roll_abilities(dice: DiceSource, *, advanced: bool) -> dict[AbilityDie, int]:
    """Four dice by either method, dealt out at random."""
    pool = list(advanced_ability_dice(dice) if advanced else RULES.quick_pool)
    return {which: pool.pop(dice.roll(len(pool)) - 1) for which in ABILITY_DICE}


def roll_quirks(dice: DiceSource, abilities: dict[AbilityDie, int]) -> tuple[RolledQuirk, ...]:
    quirks: list[RolledQuirk] = []
    for _ in range(total(dice, *RULES.quirks)):
        quirks.append(roll_quirk(dice, [each.quirk.name for each in quirks], abilities))
    return tuple(quirks)


def roll_name(dice: DiceSource) -> str:
    return f"{pick(dice, RULES.first_names)} {pick(dice, RULES.last_names)}"


def roll_class(dice: DiceSource) -> Character:
    class_id: ClassId = pick(dice, list(RULES.classes))
    return Character(class_id, masked_name=pick(dice, RULES.masked_names) if class_id == "mask" else "")


def roll_draft(dice: DiceSource, *, advanced: bool = False) -> Draft:
    hp, sp = total(dice, *RULES.hp), total(dice, *RULES.sp)
    abilities = roll_abilities(dice, advanced=advanced)
    weakest = min(abilities, key=abilities.__getitem__)
    return Draft(hp, sp, abilities, roll_quirks(dice, abilities), roll_class(dice), weakest)


def finished(draft: Draft) -> Stats:
    character = replace(draft.character, quirks=(), cybernetics=())
    bonus = RULES.classes[character.class_id]
    dice = dict(draft.abilities)
    dice[draft.improved] = max(dice[draft.improved], bonus.any_ability)
    dice["perception"] = max(dice["perception"], bonus.perception)
    bare = Stats(0, draft.hp + bonus.hp, 0, starting_sp(character, draft.sp), skills=class_skills(character))
    stats = reduce(with_quirk, draft.quirks, replace(bare, character=character).with_dice(dice))
    return replace(stats, hp=stats.max_hp, sp=stats.max_sp)


def add_rolled_character(move: GoreMove) -> None:
    stats = finished(roll_draft(move.dice))
    name = roll_name(move.dice)
    add_character(move, Member("", name, stats))
    assert stats.character
    quirks = ", ".join(quirk.name for quirk in stats.character.quirks)
    move.say(f"{name}: {title_of(stats.character.class_id)}, {stats.hp} HP, {stats.sp} SP. {quirks}", "roll")


def reclassed(stats: Stats, character: Character) -> Stats:
    """With another class or class option. Skills learned in play stay, and a new Power Level moves maximum SP."""
    before = stats.character or character
    if class_skills(before) != class_skills(character):
        stats = replace(stats, skills=(*class_skills(character), *(each for each in stats.skills if each.learned)))
    change = level_sp(character) - level_sp(before) if before.class_id == character.class_id else 0
    return replace(stats, character=character, max_sp=max(0, stats.max_sp + change))
