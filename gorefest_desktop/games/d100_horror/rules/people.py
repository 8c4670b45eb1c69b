"""Reading and checking someone's stats."""

from collections.abc import Iterable
from functools import lru_cache

from gorefest_desktop.dice import is_instant, odds
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import MAX_AMOUNT, Rating, check_range, check_ratings, rating_of
from gorefest_desktop.games.d100_horror.state import (
    CHARACTERISTICS,
    MAX_BUILD,
    MAX_MOV,
    MAX_RATING,
    MAX_SANITY,
    Stats,
)

MOST_ENTRIES = 40
LONGEST_ENTRY = 500


def characteristics(*values: int) -> tuple[Rating, ...]:
    return tuple(Rating(name, value) for name, value in zip(CHARACTERISTICS, values, strict=True))


def score(stats: Stats, name: str) -> int:
    """A skill or characteristic; 0 if they have no such thing."""
    return rating_of((*stats.skills, *stats.characteristics), name)


@lru_cache(maxsize=256)
def greatest(dice: str) -> int:
    """The most that damage or a loss can come to. Refuses what is not dice, or is past all reason."""
    if not is_instant(dice) or (most := odds(dice).maximum) > MAX_AMOUNT:
        raise Refusal(f"“{dice[:30]}” is too much: damage and losses stop at {MAX_AMOUNT:,}.")
    return most


def check_dice(what: str, dice: str) -> str:
    try:
        greatest(dice)
    except Refusal as refusal:
        raise Refusal(f"{what}: {refusal}") from None
    return dice.strip()


def sanity_losses(text: str) -> tuple[str, str]:
    """ "1/1d6" as what a success and a failure cost."""
    parts = text.split("/")
    if len(parts) != 2:
        raise Refusal("Write a Sanity loss as success/failure, such as 1/1d6.")
    return check_dice("The loss on a success", parts[0]), check_dice("The loss on a failure", parts[1])


def checked_backstory(entries: Iterable[str]) -> tuple[str, ...]:
    tidied = tuple(filter(None, (" ".join(each.split()) for each in entries)))
    check_range("The number of backstory entries", len(tidied), 0, MOST_ENTRIES)
    check_range("The length of a backstory entry", max(map(len, tidied), default=0), 0, LONGEST_ENTRY)
    return tidied


def check_stats(stats: Stats) -> None:
    check_range("Maximum HP", stats.max_hp, 1, MAX_AMOUNT)
    check_range("HP", stats.hp, 0, stats.max_hp)
    check_range("Maximum Sanity", stats.max_san, 0, MAX_SANITY)
    check_range("Sanity", stats.san, 0, stats.max_san)
    check_range("MOV", stats.mov, 0, MAX_MOV)
    check_ratings((*stats.characteristics, *stats.skills), 0, MAX_RATING)
    check_ratings((Rating(each.name, each.chance) for each in stats.attacks), 0, MAX_RATING)
    for attack in stats.attacks:
        check_dice(f"Damage for {attack.name}", attack.damage)
    checked_backstory(stats.backstory)
    if stats.sanity_loss:
        sanity_losses(stats.sanity_loss)
    if vehicle := stats.vehicle:
        check_range("The vehicle’s MOV", vehicle.mov, 0, MAX_MOV)
        check_range("The vehicle’s build", vehicle.build, 1, MAX_BUILD)
        check_range("The vehicle’s HP", vehicle.hp, 0, vehicle.max_hp)
