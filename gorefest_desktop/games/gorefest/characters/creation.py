"""Rolling up a character."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign.members import add_character
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.dice.source import DiceSource, pick, total
from gorefest_desktop.games.gorefest.characters.quirks import RolledQuirk, lowest_roller, roll_quirk
from gorefest_desktop.games.gorefest.characters.tables import RULES, starting_sp
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character, ClassId
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, AbilityDie, Skill, Stats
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
    bonus = RULES.classes[draft.character.class_id]
    character = replace(
        draft.character,
        quirks=tuple(each.quirk for each in draft.quirks),
        cybernetics=tuple(each.cybernetic for each in draft.quirks if each.cybernetic),
    )
    hp = draft.hp + sum(each.hp for each in draft.quirks) + bonus.hp
    sp = starting_sp(character, draft.sp + sum(each.sp for each in draft.quirks))
    dice = dict(draft.abilities)
    dice[draft.improved] = max(dice[draft.improved], bonus.any_ability)
    dice["perception"] = max(dice["perception"], bonus.perception)
    psyche = next((each.psyche for each in draft.quirks if each.psyche), None)
    stats = Stats(hp, hp, sp, sp, skills=class_skills(character), character=character, psyche=psyche)
    return stats.with_dice(dice)


def add_rolled_character(move: GoreMove) -> None:
    stats = finished(roll_draft(move.dice))
    name = roll_name(move.dice)
    add_character(move, Member("", name, stats))
    assert stats.character
    quirks = ", ".join(quirk.name for quirk in stats.character.quirks)
    move.say(f"{name}: {title_of(stats.character.class_id)}, {stats.hp} HP, {stats.sp} SP. {quirks}", "roll")


def reclassed_skills(skills: Sequence[Skill], before: Character, after: Character) -> tuple[Skill, ...]:
    """The new class's skills in place of the old one's. Those learned in play stay."""
    if class_skills(before) == class_skills(after):
        return tuple(skills)
    return (*class_skills(after), *(skill for skill in skills if skill.learned))
