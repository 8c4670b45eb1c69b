"""What makes a set of stats unusable, whoever typed or imported it."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.traits import TOP_DURABILITY, TOP_ENERGY
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Powers
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.model.theme import SENTENCE_LISTS, WORD_LISTS, Theme

MAX_POINTS = 9999
MAX_SIDES = 1000
MAX_POWER = 99
MAX_WORD = 60  # letters, of a name in a theme
MAX_SENTENCE = 400
MAX_ENTRIES = 500  # in one of a theme's lists


def check_person(person: GoreMember) -> None:
    stats = person.stats
    name = person.name or "this NPC"
    if not (stats.hp >= 0 and stats.max_hp >= 1 and max(stats.hp, stats.max_hp) <= MAX_POINTS * stats.hp_factor):
        raise Refusal(f"HP for {name} must be a whole number from 1 to {MAX_POINTS:,}.")
    if not (0 <= stats.sp <= MAX_POINTS and 0 <= stats.max_sp <= MAX_POINTS):
        raise Refusal(f"SP for {name} must be a whole number from 0 to {MAX_POINTS:,}.")
    dice = [getattr(stats, which) for which in ABILITY_DICE] + [die for skill in stats.skills for die in skill.dice]
    if min(dice) < 2 or max(dice) > MAX_SIDES:
        raise Refusal(f"Each of {name}’s dice needs from 2 to {MAX_SIDES:,} sides.")
    for ability in stats.abilities:
        rules = TABLES.abilities[ability.id]
        if not 1 <= ability.level <= rules.top_level:
            raise Refusal(f"{rules.title} goes from level 1 to {rules.top_level}.")
        if ability.id == "damage-immunity" and ability.vulnerable is None:
            raise Refusal("Damage Immunity needs a type of damage that it does not stop.")
    check_powers(stats.powers)


def check_powers(powers: Powers) -> None:
    if powers.energy > TOP_ENERGY:
        raise Refusal(f"Energy Projection stops at level {TOP_ENERGY}.")
    if powers.durability > TOP_DURABILITY:
        raise Refusal(f"Super Durability stops at level {TOP_DURABILITY}.")
    levels = (powers.strength, powers.speed, powers.durability, powers.agility, powers.energy)
    if min(levels) < 0 or max(levels) > MAX_POWER:
        raise Refusal(f"A power’s level runs from 0 to {MAX_POWER}.")


def check_theme(theme: Theme) -> None:
    if not theme.title.strip() or len(theme.title) > MAX_WORD:
        raise Refusal(f"A theme needs a name, of at most {MAX_WORD} characters.")
    for which in WORD_LISTS:
        entries, most = theme.words(which), MAX_SENTENCE if which in SENTENCE_LISTS else MAX_WORD
        if len(entries) > MAX_ENTRIES:
            raise Refusal(f"A theme’s list can have at most {MAX_ENTRIES} lines, not {len(entries):,}.")
        for entry in entries:
            if not entry.strip():
                raise Refusal("A theme’s list cannot have a blank line.")
            if len(entry) > most:
                raise Refusal(f"“{entry[:30]}…” is over {most} characters. Put one entry on each line.")
