"""Finding words in long texts, whatever their case and accents."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from gorefest_desktop.campaign.records.log import Log
from gorefest_desktop.campaign.state import MAX_PAGES
from gorefest_desktop.notebook.cues import plain
from gorefest_desktop.wording import folded

_LONG = 100  # letters, from which folding takes longer than remembering
_LINES_AT_ONCE = 500
_LEAD_IN, _EXCERPT = 24, 140

_remembered = lru_cache(2 * MAX_PAGES)(folded)


def searchable(text: str) -> str:
    """`folded`, done once for each long text."""
    return _remembered(text) if len(text) > _LONG else folded(text)


def excerpt(text: str, words: Sequence[str]) -> str:
    """From a little before the first of these folded words that the text holds."""
    haystack = searchable(text)
    for word in words:
        if (at := haystack.find(word)) >= 0:
            line = text.split("\n")[haystack.count("\n", 0, at)]
            start = max(0, at - haystack.rfind("\n", 0, at) - 1 - _LEAD_IN)
            start = line.rfind(" ", 0, start) + 1
            return "…" * (start > 0) + plain(line[start : start + _EXCERPT]).lstrip("#>- ")
    return ""


def in_history(log: Log, words: Sequence[str]) -> Iterator[str]:
    """The lines that hold every one of these folded words, the newest first and each once."""
    seen = set()
    for start in reversed(range(0, log.length, _LINES_AT_ONCE)):
        lines = [line.text for line in log.lines[start : min(start + _LINES_AT_ONCE, log.length)]]
        haystack = searchable("\n".join(lines))
        if all(word in haystack for word in words):
            for line in reversed(lines):
                if line not in seen and all(word in folded(line) for word in words):
                    seen.add(line)
                    yield line
