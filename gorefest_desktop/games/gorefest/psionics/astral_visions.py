"""Surreal scenery and inhabitants for the Astral Plane, drawn from word lists."""

from functools import cache

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.dice.source import DiceSource, pick


class _Words(Struct, frozen=True, forbid_unknown_fields=True):
    places: tuple[str, ...]
    skies: tuple[str, ...]
    oddities: tuple[str, ...]
    presences: tuple[str, ...]
    wants: tuple[str, ...]
    epithets: tuple[str, ...]
    creatures: tuple[str, ...]


@cache
def _words() -> _Words:
    return load_table("gorefest/astral.toml", _Words)


def roll_vision(dice: DiceSource) -> str:
    words = _words()
    place, sky, oddity, presence, want = (
        pick(dice, each) for each in (words.places, words.skies, words.oddities, words.presences, words.wants)
    )
    return f"{place}, under {sky}. {oddity}. {presence} {want}."


def roll_native_name(dice: DiceSource) -> str:
    return f"{pick(dice, _words().epithets)} {pick(dice, _words().creatures)}"
