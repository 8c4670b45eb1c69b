"""What a cell of a Gore Fest roster means. A refusal here is the end of a sentence that names the cell."""

import re
from typing import Literal, NamedTuple

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.validation import MAX_SIDES
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.stats import DAMAGE_KINDS, Ability, Powers, Skill
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.rosters.cells import NUMBER, Partly, key, named, plain, split, unquoted
from gorefest_desktop.wording import title_of

UNNAMED_SKILL = "Skill"

_MOST_SKILL_DICE = 20
_DIE = re.compile(rf"(?:1?\s*[dw]\s*-?)?{NUMBER}")
_DICE = re.compile(r"(?:(\d{1,3})?\s*[dw]\s*)?(\d{1,4})(?:[.,]0{1,2})?")
_SKILL = re.compile(
    r"(.*?)[\s:]*(\()?((?:\b\d*[dw]\s*\d++[\s+]*+)++|(?<![\w.,+-])[\d.,]+)(?(2)\))"
    r"\s*(?:\((on-job|masked|unmasked|learned)\))?",
    re.IGNORECASE,
)
_LEVEL = re.compile(r"(.*?)(?:[\s:]*+(\d{1,3}))?[\s:]*+(?:\((?:not|vulnerable to|level)?\s*+(.*)\))?", re.I)
_WHEN: dict[str, Literal["on-job", "masked", "unmasked"]] = {
    "on-job": "on-job",
    "masked": "masked",
    "unmasked": "unmasked",
}

_CLASSES = {key(class_id): class_id for class_id in TABLES.classes}
_CLASSES |= {"vet": "veteran", "martialarts": "martial-artist", "ma": "martial-artist"}
_ABILITIES = {key(text): each for each, rules in TABLES.abilities.items() for text in (each, rules.title)}
_POWERS = {key(f"{prefix}{name}"): name for name in Powers.__struct_fields__ for prefix in ("", "super")}
_POWERS["energyprojection"] = "energy"


class Role(NamedTuple):
    class_id: ClassId | None = None
    versatile: bool = False
    npc: bool = False


def die(text: str) -> int:
    match = _DIE.fullmatch(plain(text))
    if not (match and 2 <= int(match[1]) <= MAX_SIDES):
        raise Refusal("is not one die, such as d8")
    return int(match[1])


def role(text: str) -> Role:
    """ "Punk", "Versatile Martial Artist", "NPC" or "NPC Veteran"."""
    name = key(text)
    if name == "npc":
        return Role(npc=True)
    bare = re.sub(r"^the|^npc|npc$|versatile|focuss?ed", "", name)
    found = _CLASSES.get(bare) or _CLASSES.get(bare.removesuffix("s"))
    if found is None:
        raise Refusal(f"is not a class. Use {', '.join(map(title_of, TABLES.classes))} or NPC")
    if found != "martial-artist" and re.search("versatile|focus", name):
        raise Partly(Role(found, npc="npc" in name), "is read as the plain class, since it has only one kind")
    return Role(found, "versatile" in name, "npc" in name)


def skill_dice(text: str) -> tuple[int, ...]:
    """ "d10", "10d12" or "d12 + d8"."""
    dice: list[int] = []
    for part in re.split(r"\+|(?<=\d)\s+(?=\d*d)", plain(text)):
        match = _DICE.fullmatch(part.strip())
        if not match or (not re.search("[dw]", part) and "+" in text) or not 2 <= int(match[2]) <= MAX_SIDES:
            raise Refusal("is not skill dice, such as “2d12” or “Guns d10; Driving d8”")
        count = int(match[1] or 1)
        if not 1 <= count <= _MOST_SKILL_DICE - len(dice):
            raise Refusal(f"is not from 1 to {_MOST_SKILL_DICE} dice")
        dice += [int(match[2])] * count
    return tuple(dice)


def skills(text: str) -> tuple[Skill, ...]:
    """ "d10", "2d12" or "Guns d10; Driving d8"."""
    found, doubtful = [], []
    for item in split(text, ";," if re.search(r"[\d)],\s*[^\d\s]|,\s+\d", text) else ";"):
        if not (match := _SKILL.fullmatch(" ".join(item.split()))):
            raise Refusal("is not skill dice, such as “2d12” or “Guns d10; Driving d8”")
        name, remark = match[1], (match[4] or "").lower()
        if name != unquoted(name):
            name = named(name)
        elif re.search(r"\d ?[-+/*×]$|\s\d*d\d+\b", name, re.IGNORECASE):
            raise Refusal(f"has “{item[:40]}”, which is not one skill and its dice, such as “Guns d10”")
        else:
            name = name.rstrip(" -–—=") or UNNAMED_SKILL
            doubtful += [name] if re.search(r"(?<!\S)d?\d+(?!\S)", name) else []  # "Area 51", or two run together
        found.append(Skill(name, skill_dice(match[3]), _WHEN.get(remark, "always"), remark == "learned"))
    if doubtful:
        raise Partly(tuple(found), f"is read as having one skill called “{doubtful[0]}”")
    return tuple(found)


def _levelled(text: str) -> list[tuple[str, int, str]]:
    """(name, level, remark in brackets) for each item of a list."""
    found = []
    for item in split(text):
        name, level, remark = (
            match.groups("") if (match := _LEVEL.fullmatch(" ".join(item.split()))) else (item, "", "")
        )
        if not level and re.fullmatch(r"\d{1,3}", remark):
            level, remark = remark, ""
        found.append((name, int(level or 1), remark))
    return found


def abilities(text: str) -> tuple[Ability, ...]:
    """ "Bounty Hunter 2; Damage Immunity (not lethal)"."""
    found, remarks = {}, []
    for name, level, remark in _levelled(text):
        if key(name) == "advancedghosting" and level <= 2:
            name, level = "ghosting", 2
        ability_id = _ABILITIES.get(key(name))
        if ability_id is None or ability_id in found:
            raise Refusal(f"names “{name}”{' twice' if ability_id else ', which is no special ability'}")
        kinds = DAMAGE_KINDS if ability_id == "damage-immunity" else ()
        vulnerable = next((kind for kind in kinds if key(kind) == key(remark)), None)
        found[ability_id] = Ability(ability_id, level, vulnerable)
        remarks += [remark] if remark and not vulnerable else []
    if remarks:
        raise Partly(tuple(found.values()), f"is read without “{remarks[0][:40]}”")
    return tuple(found.values())


def powers(text: str) -> Powers:
    """ "Strength 2; Energy 1"."""
    levels, remarks = {}, []
    for name, level, remark in _levelled(text):
        power = _POWERS.get(key(name))
        if power is None or power in levels:
            raise Refusal(f"names “{name}”{' twice' if power else ', which is no power'}")
        levels[power] = level
        remarks += [remark] if remark else []
    if remarks:
        raise Partly(Powers(**levels), f"is read without “{remarks[0][:40]}”")
    return Powers(**levels)
