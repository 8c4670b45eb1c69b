"""The block of properties that Obsidian keeps at the top of a page."""

import re
from functools import lru_cache

from gorefest_desktop.campaign.state import MAX_PAGES

PROPERTIES = re.compile(r"---[ \t]*\n(?=[\w\"'][^\n]*:)(.*?)\n---[ \t]*(?=\n|\Z)", re.DOTALL)
_ALIASES = re.compile(r"^alias(?:es)?:(.*)((?:\n[ \t]*+- .*)*+)", re.MULTILINE | re.IGNORECASE)
_ITEM = re.compile(r"""\s*+(?:"([^"]*+)"|'((?:[^']|'')*+)'|([^,]++))""")
_LONGEST_BLOCK = 10_000


@lru_cache(MAX_PAGES)
def aliases_in(text: str) -> tuple[str, ...]:
    """As a list either way that YAML writes one, or with commas between."""
    block = PROPERTIES.match(text[:_LONGEST_BLOCK].replace("\r\n", "\n"))
    if not (found := block and _ALIASES.search(block[1])):
        return ()
    names = [_unquoted(each) for each in _ITEM.finditer(found[1].strip().removeprefix("[").removesuffix("]"))]
    for line in found[2].split("\n")[1:]:
        item = line.strip()[2:].strip()
        names.append(_unquoted(quoted) if item[:1] in "\"'" and (quoted := _ITEM.match(item)) else item)
    return tuple(filter(None, names))


def _unquoted(item: re.Match[str]) -> str:
    return (item[1] or item[3] or (item[2] or "").replace("''", "'")).strip()
