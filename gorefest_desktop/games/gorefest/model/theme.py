"""The words and emblems that generated NPCs are made from."""

from typing import Literal, get_args

from msgspec import Struct

WordList = Literal[
    "outfits",
    "mob",
    "squad",
    "call_signs",
    "titles",
    "surnames",
    "skills",
    "weapons",
    "boss_weapons",
    "weak_spots",
    "colour",
    "wants",
    "tactics",
    "read_aloud",
    "mob_emblems",
    "emblems",
    "boss_emblems",
]

WORD_LISTS: tuple[WordList, ...] = get_args(WordList)
SENTENCE_LISTS: tuple[WordList, ...] = ("colour", "wants", "tactics", "read_aloud")


class Theme(Struct, frozen=True, omit_defaults=True):
    title: str
    like: str = ""  # the shipped theme that stands in for its empty lists
    outfits: tuple[str, ...] = ()
    mob: tuple[str, ...] = ()  # ranks, as "Goon" or "Bagman/Bagmen"
    squad: tuple[str, ...] = ()
    call_signs: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    surnames: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    weapons: tuple[str, ...] = ()
    boss_weapons: tuple[str, ...] = ()
    weak_spots: tuple[str, ...] = ()
    colour: tuple[str, ...] = ()
    wants: tuple[str, ...] = ()
    tactics: tuple[str, ...] = ()
    read_aloud: tuple[str, ...] = ()
    mob_emblems: tuple[str, ...] = ()
    emblems: tuple[str, ...] = ()  # of squad members
    boss_emblems: tuple[str, ...] = ()

    def words(self, which: WordList) -> tuple[str, ...]:
        words: tuple[str, ...] = getattr(self, which)
        return words
