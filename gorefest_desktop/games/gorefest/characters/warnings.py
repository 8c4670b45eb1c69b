"""Where a sheet is not one that the creation rules could have produced. Nothing here blocks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gorefest_desktop.games.gorefest.characters.quirks import QUIRKS, is_repeat
from gorefest_desktop.games.gorefest.characters.tables import RULES, starting_sp
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Stats
from gorefest_desktop.games.gorefest.model.tables import DiceSum
from gorefest_desktop.wording import dice_text, title_of


def creation_warnings(stats: Stats) -> list[str]:
    character = stats.character
    if character is None:
        return []
    return [*_pools(stats, character), *_dice(stats, character), *_quirks(character)]


def _span(throws: Sequence[DiceSum | None]) -> tuple[int, int]:
    return sum(each.number for each in throws if each), sum(each.number * each.sides for each in throws if each)


def _pools(stats: Stats, character: Character) -> Iterator[str]:
    held = {quirk.name for quirk in character.quirks}
    rows = [row for row in QUIRKS if row.name in held]
    hp = [each + RULES.classes[character.class_id].hp for each in _span([RULES.hp, *(row.hp for row in rows)])]
    sp = [starting_sp(character, each) for each in _span([RULES.sp, *(row.sp for row in rows)])]
    for pool, value, (least, most) in (("HP", stats.max_hp // stats.hp_factor, hp), ("SP", stats.max_sp, sp)):
        if not least <= value <= most:
            yield f"This {title_of(character.class_id)} would start with {least} to {most} {pool}, not {value}."


def _dice(stats: Stats, character: Character) -> Iterator[str]:
    bonus = RULES.classes[character.class_id]
    rolled = Counter(getattr(stats, which) for which in ABILITY_DICE)
    if bonus.perception and stats.perception == bonus.perception:
        rolled[bonus.perception] -= 1
    elif bonus.perception:
        yield f"This class may have a d{bonus.perception} for Perception."
    if bonus.any_ability and rolled[bonus.any_ability]:
        rolled[bonus.any_ability] -= 1
    elif bonus.any_ability:
        yield f"This class may make one ability a d{bonus.any_ability}."
    if rolled - Counter(RULES.advanced_pool):
        yield f"Ability dice are drawn from {dice_text(RULES.advanced_pool)}."
    usual = class_skills(character)
    if Counter(skill.dice for skill in usual) - Counter(skill.dice for skill in stats.skills):
        yield f"The class’s skills are {', '.join(f'{skill.name} {dice_text(skill.dice)}' for skill in usual)}."


def _quirks(character: Character) -> Iterator[str]:
    names = [quirk.name for quirk in character.quirks]
    least, most = _span([RULES.quirks])
    if not least <= len(names) <= most:
        yield f"A character starts with {least} to {most} quirks."
    for row in QUIRKS:
        if names.count(row.name) > 1 and is_repeat(row, names):
            yield f"A second {row.name} is rolled again."
