"""Strike Rank's tables, validated on load, and the values read straight from them."""

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.games.strike_rank.state import Effect, Harm, Stat


class Level(Struct, frozen=True):
    least: int
    name: str


class Award(Struct, frozen=True):
    name: str
    points: int


class Task(Struct, frozen=True):
    name: str
    stat: Stat
    skill: str
    modifier: int = 0
    effect: Effect = ""
    identifies: bool = False
    looks: bool = False  # Attractiveness counts


class HealingRate(Struct, frozen=True):
    divisor: int
    days: int
    in_hospital: int = 0  # the divisor there, if it differs


class Tables(Struct, frozen=True):
    slowest_rank: int
    ranks_between_actions: int
    repeat_penalty: int
    bullet_penalty: int
    throw_penalty: int
    luck_bonus: int
    realistic_luck_healing: int
    healed_per_success: int
    waking_mana_percent: int
    skill_cost: int
    quick_first_level: int
    stat_cost: int
    human_raises: int
    levels: tuple[Level, ...]
    awards: tuple[Award, ...]
    tasks: tuple[Task, ...]
    healing: dict[Harm, HealingRate]


TABLES = load_table("strike_rank/tables.toml", Tables)
TASKS = {task.name: task for task in TABLES.tasks}
SKILLS = tuple(sorted({task.skill for task in TABLES.tasks}))


def short(stat: Stat) -> str:
    return "WILL" if stat == "will" else stat[:3].upper()
