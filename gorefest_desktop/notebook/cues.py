"""Lines that begin "Round 3:", and come up on that round."""

import re

CUE = re.compile(
    r"^[ \t>#*_+•-]*+(?:\d++\. ++[*_]*+)?round[ \xa0]++(\d{1,6})[*_ ]*+:[*_ \t]*+(.*)", re.IGNORECASE | re.MULTILINE
)
_LINK = re.compile(r"!?\[\[(?:[^\[\]|\n]*+\|)?([^\[\]\n]*+)\]\]")
_STAR = re.compile(r"((?<=\d) ?\* ?(?=\d))|\*")  # between numbers it multiplies


def cues_for(text: str, round_number: int) -> list[str]:
    found = (words for number, words in CUE.findall(text.replace("\r", "\n")) if int(number) == round_number)
    return [f"Round {round_number}: {plain(words)}".strip() for words in found]


def plain(line: str) -> str:
    """Without the commonest markup, for the history and for lists."""
    return " ".join(_STAR.sub(r"\1", _LINK.sub(r"\1", line)).split())
