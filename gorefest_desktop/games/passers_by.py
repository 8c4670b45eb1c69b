"""A name and a quirk for an NPC made on the spot."""

from collections.abc import Collection

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.dice.source import DiceSource, pick


class _Words(Struct, frozen=True, forbid_unknown_fields=True):
    quirks: tuple[str, ...]
    given: tuple[str, ...] = ()
    family: tuple[str, ...] = ()


_WORDS = load_table("passers_by.toml", dict[str, _Words])


def suggest_name(dice: DiceSource, state: AnyCampaign, present: str = "") -> str:
    """While the lists last, nobody in the campaign has either half of it."""
    words = _WORDS[state.game]
    heard = {word for name in (present, *(each.name for each in state.members.values())) for word in name.split()}
    return f"{_fresh(dice, words.given, heard)} {_fresh(dice, words.family, heard)}"


def suggest_quirk(dice: DiceSource, state: AnyCampaign, present: str = "") -> str:
    quirks = tuple(each for each in (*_WORDS[state.game].quirks, *_WORDS["any"].quirks) if each != present)
    return _fresh(dice, quirks, {each.notes for each in state.members.values()})


def _fresh(dice: DiceSource, words: tuple[str, ...], heard: Collection[str]) -> str:
    return pick(dice, [each for each in words if each not in heard] or words)
