"""The tables for making and rewarding characters, validated on load."""

from typing import Literal

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.games.gorefest.model.character import Character, ClassId, CyberneticKind
from gorefest_desktop.games.gorefest.model.tables import DiceSum
from gorefest_desktop.structs import replace

ProvisionId = Literal["showing-up", "snacks", "rides", "hosting", "first-session", "play-by-mail", "guest-star", "mvp"]

NEVER_EASY = "Never Easy, Never Impossible"
NEVER_EASY_TEXT = "Easy counts as Routine, and Impossible as Very Hard."


class AwardRules(Struct, frozen=True):
    die: int
    earned_by: str
    limit: int | None = None


class Provision(Struct, frozen=True):
    title: str
    dice: tuple[int, ...]
    most: int = 1


class PowerLevel(Struct, frozen=True):
    sp: int
    mask: str
    kingpin: str

    def title(self, class_id: ClassId) -> str:
        return self.mask if class_id == "mask" else self.kingpin


class ClassBonus(Struct, frozen=True, forbid_unknown_fields=True):
    pitch: str
    hp: int = 0
    sp: int = 0
    sp_times: int = 1
    has_power_level: bool = False
    any_ability: int = 0  # a die that replaces one ability die, of the player's choice
    perception: int = 0
    job: str = ""


class CharacterRules(Struct, frozen=True, forbid_unknown_fields=True):
    hp: DiceSum
    sp: DiceSum
    quirks: DiceSum
    quick_pool: tuple[int, ...]
    advanced_pool: tuple[int, ...]
    cybernetic_pool: tuple[int, ...]
    close_call_below: int
    close_call_hp: DiceSum
    awards: tuple[AwardRules, ...]
    power_levels: tuple[PowerLevel, ...]
    first_names: tuple[str, ...]
    last_names: tuple[str, ...]
    masked_names: tuple[str, ...]
    provisions: dict[ProvisionId, Provision]
    cybernetics: dict[CyberneticKind, str]
    classes: dict[ClassId, ClassBonus]


RULES = load_table("gorefest/characters.toml", CharacterRules)


def power_level(character: Character) -> PowerLevel | None:
    """None for a class that has none."""
    if not RULES.classes[character.class_id].has_power_level:
        return None
    return RULES.power_levels[max(1, min(character.power_level, len(RULES.power_levels))) - 1]


def level_sp(character: Character) -> int:
    level = power_level(character)
    return level.sp if level else 0


def starting_sp(character: Character, rolled: int) -> int:
    bonus = RULES.classes[character.class_id]
    return rolled * bonus.sp_times + bonus.sp + level_sp(character)


def true_to_class(character: Character) -> Character:
    """Without the options that its class lacks."""
    bonus = RULES.classes[character.class_id]
    return replace(
        character,
        versatile=character.versatile and character.class_id == "martial-artist",
        power_level=character.power_level if bonus.has_power_level else 1,
        masked_name=character.masked_name if character.class_id == "mask" else "",
        on_job=character.on_job and bool(bonus.job),
        job=character.job if bonus.job else "",
        field=character.field if character.class_id == "expert" else "",
    )


def bonus_text(class_id: ClassId) -> str:
    bonus = RULES.classes[class_id]
    parts = (
        (bonus.hp, f"+{bonus.hp} HP"),
        (bonus.sp, f"+{bonus.sp} SP"),
        (bonus.sp_times > 1, f"SP ×{bonus.sp_times}"),
        (bonus.has_power_level, "SP by Power Level"),
        (bonus.any_ability, f"one ability d{bonus.any_ability}"),
        (bonus.perception, f"Perception d{bonus.perception}"),
    )
    return ", ".join(text for applies, text in parts if applies)
