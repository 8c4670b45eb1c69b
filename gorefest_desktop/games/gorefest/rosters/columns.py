"""A roster's columns, and the many ways in which people head them."""

import re
import unicodedata

# The heading that an export writes, then the others that are understood.
HEADINGS = {
    "name": ("Name", "character", "character name", "char", "char name", "pc", "pc name", "npc", "npc name", "hero"),
    "player": ("Player", "player name", "played by"),
    "class": ("Class", "character class", "char class", "class name", "archetype"),
    "hp": ("HP", "hit points", "hit point", "hit pts", "hits", "health", "health points", "hps"),
    "sp": ("SP", "stunts", "stunt", "stunt points", "stunt point", "stunt pts", "sps"),
    "agility": ("Agility", "agi", "agl", "agil"),
    "speed": ("Speed", "spd", "spe"),
    "perception": ("Perception", "per", "perc", "percep", "pcp"),
    "cool": ("Cool", "coolness", "coo", "col", "cl"),
    "gear": ("Gear", "equipment", "inventory", "kit", "possessions"),
    "notes": ("Notes", "note", "comments", "comment", "remarks", "description", "gm notes"),
    "current_hp": ("Current HP",),
    "current_sp": ("Current SP",),
    "power_level": ("Power Level", "pl"),
    "masked_name": ("Masked Name", "mask name"),
    "group": ("Group", "troop"),
    "count": ("Count", "how many", "head count", "quantity", "qty"),
    "skills": ("Skills", "skill", "skill dice"),
    "abilities": ("Special Abilities", "abilities", "special ability"),
    "powers": ("Powers", "extra-normal powers"),
    "psionic": ("Psionic Die", "psionics", "psionic"),
}
_MAXIMUM = {"max", "maximum", "total", "full", "starting"}
_CURRENT = {"current", "cur", "curr", "now", "left", "remaining"}
_FILLER = {"die", "dice", "score", "rating", "d"}
_BRACKETED = re.compile(r"\(.*?\)|\[.*?\]")


def words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "s", spaced).casefold())


def key(text: str) -> str:
    """Text without its case, spaces and punctuation."""
    return "".join(words(text))


_FIELDS = {key(heading): field for field, headings in HEADINGS.items() for heading in headings}
_FIELDS |= {"charactersname": "name", "playersname": "player", "fullname": "name"}


def field_of(heading: str) -> str:
    """Empty for a column that is not ours. "Max HP" gives `max_hp`, since a plain "HP" may stand beside it."""
    if not 0 < len(heading) <= 60:
        return ""
    said = set(words(heading))
    for text in (heading, _BRACKETED.sub(" ", heading)):
        bare = "".join(word for word in words(text) if word not in _MAXIMUM | _CURRENT | _FILLER)
        field = _FIELDS.get(bare) or _FIELDS.get(key(text), "")
        if field in ("hp", "sp") and bool(said & _MAXIMUM) != bool(said & _CURRENT):
            return f"max_{field}" if said & _MAXIMUM else f"current_{field}"
        if field:
            return field
    return ""
