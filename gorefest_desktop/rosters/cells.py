"""What one cell means, in any game. A refusal here is the end of a sentence that names the cell."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import MAX_NAME
from gorefest_desktop.wording import listed

T = TypeVar("T")

MOST = 9999
NUMBER = r"\+?(\d{1,9})(?:[.,](?:0{1,2}|0{4,})?)?"  # not "1.000", which is a thousand to some
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?e[+-]?\d\d?")
_POINTS = r"hp|sp|lp|mp|pts?\.?|points?|stunts?"
_FIGURE = re.compile(r"[-+]?(?:\d*\s?[dw])?\d[\d.,/ ]*(?:d|%|hp|sp)?", re.IGNORECASE)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(rf"\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?:[ t][\d:]+)?|\d\d?[-. ]+{_MONTH}.*|{_MONTH}[-. ]+\d+", re.I)
_BLANKS = {"", "-", "–", "—", "n/a", "none"}
_YES, _NO = {"yes", "y", "true", "x", "1", "✓", "✔"}, {"no", "n", "false", "0"}
_QUOTED = r'(?:"[^"]*+")++'
_BRACKETS = rf'\((?:{_QUOTED}|[^()"])*+\)'
_ITEM = re.compile(rf"((?:{_QUOTED}|[^(])*+)({_BRACKETS})?")
_COUNTED = re.compile(r"(?<![\w.-])(?:\d*d\d+|\d+[d%]?)(?![\w-])", re.IGNORECASE)
_BEFORE_A_FIGURE = re.compile(r"(?<![-+*/ ]) +(?=[-+]?\d+(?:[d%]| |$)|d\d)", re.IGNORECASE)  # "Bite 40% 1d6 + 2"
_GUN = re.compile(r"pistol|revolver|rifle|gun\b|carbine|musket|\bsmg\b|\.\d\d\b|\dmm\b", re.IGNORECASE)
DICE_DETAIL = rf"({_QUOTED}|(?:\d|d[\d%]).*)"
NAME_DETAIL = rf"({_QUOTED}|\D+)"
_LONGEST_LIST = 25_000
_LONGEST_ITEM = 600


class Partly(Exception):
    """A cell that is usable, though some of it is not. The GM is told which part."""

    def __init__(self, value: Any, remark: str) -> None:
        super().__init__(remark)
        self.value = value


class Item(NamedTuple):
    """ "Knife (Melee, 2d)"."""

    name: str
    details: list[str]


def words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "s", spaced).casefold())


def key(text: str) -> str:
    """Text without its case, spaces and punctuation."""
    return "".join(words(text))


def is_blank(text: str) -> bool:
    return text.casefold() in _BLANKS


def is_figure(text: str) -> bool:
    """A number, a die or the like, which no heading or name is."""
    return bool(_FIGURE.fullmatch(text))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().strip("' ").replace("−", "-")
    return format(Decimal(text.replace(",", ".")).normalize(), "f") if _SCIENTIFIC.fullmatch(text) else text


def without_fractions(text: str) -> str:
    """ "60% (30/12)" or "60/30/12" as "60%", where the others are its half and its fifth."""

    def full(match: re.Match[str]) -> str:
        chance, half, fifth = (int(each) for each in match.groups() if each)
        return f"{chance}%" if (half, fifth) == (chance // 2, chance // 5) else match[0]

    return re.sub(r"\b(\d{1,3})%? ?(?:\((\d{1,3})/(\d{1,3})\)|/(\d{1,3})/(\d{1,3})\b)", full, text)


def whole(text: str, least: int = 0, most: int = MOST, unit: str = _POINTS) -> int:
    text = plain(without_fractions(text) if unit == "%" else text)
    if unit == "%" and text.startswith("+"):
        raise Refusal("is a bonus, where the whole percentage is needed")
    if re.fullmatch(r"\d{1,3}[., ]\d{3}", text):
        raise Refusal("could be thousands or a fraction. Write it in digits only")
    if unit == "%" and (share := re.fullmatch(r"0[.,](\d\d?)", text)):  # how a workbook holds 45%
        text = share[1].ljust(2, "0")
    match = re.fullmatch(rf"(-?){NUMBER}\s*(?:{unit})?", text)
    if not (match and least <= (number := int(match[1] + match[2])) <= most):
        raise Refusal(f"is not a whole number from {least} to {most}")
    return number


def pool(text: str, least: int, most: int = MOST, lowest: int = 0) -> tuple[int, int]:
    """Current and maximum, from "31" or "12/31"."""
    current, *rest = re.split(r"/| of ", text, maxsplit=1)
    maximum = whole(rest[0] if rest else current, least, most)
    if (left := whole(current, lowest, most)) > maximum:
        raise Refusal("has more left than its maximum. Put the current figure first")
    return left, maximum


def yes_or_no(text: str) -> bool:
    if text.casefold() not in _YES | _NO:
        raise Refusal("is not yes or no")
    return text.casefold() in _YES


def one_of(text: str, titles: Mapping[T, str]) -> T:
    """By its title or its id."""
    for value, title in titles.items():
        if key(text) in (key(title), key(str(value))):
            return value
    raise Refusal(f"has “{text[:40]}”, which is not one of {listed(list(titles.values()), 12)}")


def split(text: str, separators: str = ";,") -> list[str]:
    """The parts of a list. A separator inside quotation marks or brackets does not count."""
    if len(text) > _LONGEST_LIST:
        raise Refusal("is too long")
    parts = [part.strip() for part in re.findall(rf"(?:{_QUOTED}|{_BRACKETS}|[^{separators}\n])+", text)]
    if any(len(part) > _LONGEST_ITEM for part in parts):
        raise Refusal("is too long")
    return [part for part in parts if part]


def quoted(name: str) -> str:
    """A name as `unquoted` and `named` read it back from a list."""
    needs = re.search(r'[;,()"\n]|[:+-]$', name) or _COUNTED.search(name) or is_blank(name)
    return '"' + name.replace('"', '""') + '"' if needs else name


def quoted_dice(dice: str) -> str:
    return dice if re.fullmatch(r'(?:\d|d[\d%])[^;,()"\n]*', dice) else '"' + dice.replace('"', '""') + '"'


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, text) else text


def named(text: str) -> str:
    """A name in a list. A number or a die loose in it is something that was not understood."""
    name = unquoted(text := text.strip())
    if name == text and (loose := _COUNTED.search(text)):
        raise Refusal(
            f"has a “{loose[0]}” that is not understood. Put ; between items, or quotation marks round a name"
        )
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"has a name that is missing or over {MAX_NAME} characters long")
    return name


def items(text: str) -> list[Item]:
    found = []
    for part in split(text):
        if not (match := _ITEM.fullmatch(part)):
            raise Refusal(f"has “{part[:40]}”, which is not a name with any details in brackets after it")
        name, *loose = [match[1]] if '"' in match[1] else _BEFORE_A_FIGURE.split(match[1].strip())
        found.append(Item(named(name.rstrip(":")), [*loose, *split((match[2] or "")[1:-1], ",")]))
    return found


def items_text(found: Iterable[tuple[str, Iterable[str]]]) -> str:
    """From each name and its details, of which the empty ones are dropped."""
    told = ((quoted(name), ", ".join(filter(None, details))) for name, details in found)
    return "; ".join(f"{name} ({details})" if details else name for name, details in told)


def details(item: Item, patterns: Mapping[str, str], example: str, needed: Collection[str] = ()) -> dict[str, str]:
    """What each pattern's first group caught. Every detail must fit a pattern of its own."""
    found: dict[str, str] = {}
    for detail in item.details:
        fits = ((name, re.fullmatch(pattern, detail, re.I)) for name, pattern in patterns.items() if name not in found)
        name, match = next((each for each in fits if each[1]), ("", None))
        if not match:
            raise Refusal(f"says “{detail[:40]}” of {item.name}, which is not understood. Write it like “{example}”")
        found[name] = unquoted(match[1])
    if lacking := [name for name in needed if name not in found]:
        raise Refusal(f"gives {item.name} no {lacking[0]}. Write it like “{example}”")
    return found


def usual_skill(weapon: str) -> str:
    return "Firearms" if _GUN.search(weapon) else "Melee"


def ratings(text: str, least: int, most: int, unit: str = "") -> list[tuple[str, int]]:
    """ "Melee 2; Dodge 1"."""
    found = []
    for part in split(without_fractions(text) if unit == "%" else text):
        if not (match := re.fullmatch(rf"(.+?)[\s:=]++(\()?([-+−]?\d+\s*(?:{unit})?)(?(2)\))", part, re.IGNORECASE)):
            raise Refusal(f"has “{part[:40]}”, which is not a name and a number, such as “Dodge 2”")
        name = named(match[1])
        try:
            found.append((name, whole(match[3], least, most, unit)))
        except Refusal as refusal:
            raise Refusal(f"gives {name} {match[3]}, which {refusal}") from None
    return found
