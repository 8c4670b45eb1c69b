"""The manual's Markdown files: their order, and each as Qt's rich text."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

from gorefest_desktop.assets import manual_root

_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_LINK = re.compile(r"\[([^\]]+)\]\((docs/[^)#]+)\)")


class ManualPage(NamedTuple):
    section: str
    title: str
    file: Path
    text: str


@cache
def manual_pages() -> tuple[ManualPage, ...]:
    """In the order of the README's table of them."""
    root = manual_root()
    table = (root / "README.md").read_text("utf-8").partition("## The manual")[2].partition("\n## ")[0]
    return tuple(
        ManualPage(line.split("|")[1].strip(), title, root / name, (root / name).read_text("utf-8"))
        for line in table.splitlines()
        for title, name in _LINK.findall(line)
    )


def anchor(heading: str) -> str:
    """As the pages' own links name it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def rich_text(page: ManualPage) -> str:
    tokens = _PARSER.parse(page.text)
    for number, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", anchor(tokens[number + 1].content))
        elif token.type == "table_open":
            token.attrs |= {"border": 1, "cellpadding": 4}
    return str(_PARSER.renderer.render(tokens, _PARSER.options, {}))
