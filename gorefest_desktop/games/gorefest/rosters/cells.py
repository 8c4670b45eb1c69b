"""What one cell of a roster means. A refusal here is the end of a sentence that names the cell."""

import re
import unicodedata
from decimal import Decimal
from typing import Literal

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS, MAX_SIDES
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.stats import DAMAGE_KINDS, Ability, Powers, Skill
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.rosters.columns import key
from gorefest_desktop.wording import title_of

_NUMBER = r"\+?(\d{1,9})(?:[.,](?:0{1,2}|0{4,})?)?"  # not "1.000", which is a thousand to some
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?e[+-]?\d\d?")
_WHOLE = re.compile(rf"{_NUMBER}\s*(?:hp|sp|pts?\.?|points?|stunts?)?")
_DIE = re.compile(rf"(?:1?\s*[dw]\s*-?)?{_NUMBER}")
_DICE = re.compile(r"(?:([1-9]?)\s*d\s*)?(\d{1,4})(?:[.,]0{1,2})?")
_SKILL = re.compile(r"(.*?)[\s:]*((?:\b\d?d\s*\d++[\s+]*+)+|[\d.,]+)(?:\((on-job|masked|unmasked|learned)\))?", re.I)
_LEVEL = re.compile(r"(.*?)\s*(\d{1,3})?\s*(?:\((?:not|vulnerable to)?\s*(.*)\))?")
_BLANKS = {"", "-", "–", "—", "n/a", "none"}
_WHEN: dict[str, Literal["on-job", "masked", "unmasked"]] = {
    "on-job": "on-job",
    "masked": "masked",
    "unmasked": "unmasked",
}
_LONGEST_ITEM = 250

_CLASSES = {key(class_id): class_id for class_id in TABLES.classes}
_CLASSES |= {"vet": "veteran", "martialarts": "martial-artist", "ma": "martial-artist"}
_ABILITIES = {key(text): each for each, rules in TABLES.abilities.items() for text in (each, rules.title)}
_POWERS = {key(f"{prefix}{name}"): name for name in Powers.__struct_fields__ for prefix in ("", "super")}
_POWERS["energyprojection"] = "energy"


def is_blank(text: str) -> bool:
    return text.casefold() in _BLANKS


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().strip("' ")
    return format(Decimal(text.replace(",", ".")).normalize(), "f") if _SCIENTIFIC.fullmatch(text) else text


def whole(text: str, least: int = 0, most: int = MAX_POINTS) -> int:
    match = _WHOLE.fullmatch(_plain(text))
    if not (match and least <= int(match[1]) <= most):
        raise Refusal(f"is not a whole number from {least} to {most}")
    return int(match[1])


def pool(text: str, least: int) -> tuple[int, int]:
    """Current and maximum, from "31" or "12/31"."""
    current, *rest = re.split(r"/| of ", text, maxsplit=1)
    maximum = whole(rest[0] if rest else current, least)
    return whole(current, 0, maximum), maximum


def die(text: str) -> int:
    match = _DIE.fullmatch(_plain(text))
    if not (match and 2 <= int(match[1]) <= MAX_SIDES):
        raise Refusal("is not one die, such as d8")
    return int(match[1])


def character_class(text: str) -> tuple[ClassId, bool] | None:
    """The class, and whether it is the versatile kind. None for an NPC."""
    name = key(text)
    if name == "npc":
        return None
    bare = re.sub(r"^the|versatile|focuss?ed", "", name)
    found = _CLASSES.get(bare) or _CLASSES.get(bare.removesuffix("s"))
    if found is None:
        raise Refusal(f"is not a class. Use {', '.join(map(title_of, TABLES.classes))} or NPC")
    return found, found == "martial-artist" and "versatile" in name


def _items(text: str, separators: str) -> list[str]:
    items = [item.strip() for item in re.split(f"[{separators}\n]", text) if item.strip()]
    if any(len(item) > _LONGEST_ITEM for item in items):
        raise Refusal("is too long")
    return items


def skills(text: str) -> tuple[Skill, ...]:
    """ "d10", "2d12" or "Guns d10; Driving d8"."""
    found = []
    for item in _items(re.sub(r"(?<=\d),\s+", ";", text), ";"):
        match = _SKILL.fullmatch(item)
        throws = [_DICE.fullmatch(part) for part in _items(match[2].lower(), "+")] if match else []
        dice = tuple(int(throw[2]) for throw in throws if throw for _ in range(int(throw[1] or 1)))
        if not (match and all(throws) and dice):
            raise Refusal("is not skill dice, such as “2d12” or “Guns d10; Driving d8”")
        remark = (match[3] or "").lower()
        found.append(Skill(match[1] or "Skill", dice, _WHEN.get(remark, "always"), remark == "learned"))
    return tuple(found)


def _levelled(text: str) -> list[tuple[str, int, str]]:
    """(name, level, remark in brackets) for each item of a list."""
    matches = (_LEVEL.fullmatch(item) for item in _items(text, ";,"))
    return [(match[1], int(match[2] or 1), match[3] or "") for match in matches if match]


def abilities(text: str) -> tuple[Ability, ...]:
    """ "Bounty Hunter 2; Damage Immunity (not lethal)"."""
    found = {}
    for name, level, remark in _levelled(text):
        if key(name) == "advancedghosting":
            name, level = "ghosting", 2
        ability_id = _ABILITIES.get(key(name))
        if ability_id is None or ability_id in found:
            raise Refusal(f"names “{name}”{' twice' if ability_id else ', which is no special ability'}")
        vulnerable = next((kind for kind in DAMAGE_KINDS if key(kind) == key(remark)), None)
        found[ability_id] = Ability(ability_id, level, vulnerable if ability_id == "damage-immunity" else None)
    return tuple(found.values())


def powers(text: str) -> Powers:
    """ "Strength 2; Energy 1"."""
    levels = {}
    for name, level, _ in _levelled(text):
        if key(name) not in _POWERS:
            raise Refusal(f"names “{name}”, which is no power")
        levels[_POWERS[key(name)]] = level
    return Powers(**levels)
