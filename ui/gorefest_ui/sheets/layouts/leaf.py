"""What a layout makes, and how its pieces are put on pages."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gorefest_ui.sheets.drawing.marks import Style
from gorefest_ui.sheets.drawing.strips import Strip, flowed, gap, resuming, stack
from gorefest_ui.sheets.layouts import sections

Bookmark = tuple[int, str]  # its depth and title

BETWEEN = 18  # pieces that share a page
FOR_THE_GM = "At the table"  # over lines to write on


class Leaf(NamedTuple):
    """What goes inside one page's margins."""

    body: Strip
    bookmarks: tuple[Bookmark, ...] = ()
    scale: float = 1


def flowing(strips: list[Strip], name: str, width: float, room: float, *bookmarks: Bookmark) -> list[Leaf]:
    first, *rest = flowed(resuming(strips, sections.continued(name, Style(9), width)), room)
    return [Leaf(first, bookmarks), *map(Leaf, rest)]


def under(upper: Leaf, lower: Leaf) -> Leaf:
    return Leaf(stack([upper.body, gap(BETWEEN), lower.body]), upper.bookmarks + lower.bookmarks)


def sharing_pages(pieces: Iterable[Leaf], room: float) -> Iterator[Leaf]:
    """Each piece goes under the last, if it fits there whole."""
    waiting: Leaf | None = None
    for leaf in pieces:
        if waiting and waiting.body.height + BETWEEN + leaf.body.height <= room:
            waiting = under(waiting, leaf)
            continue
        if waiting:
            yield waiting
        waiting = leaf
    if waiting:
        yield waiting


def with_lines(leaf: Leaf, width: float, room: float, title: str = FOR_THE_GM) -> Leaf:
    """What is left of the page is ruled for writing."""
    lines = sections.room_to_write(title, Style(10), width, room - leaf.body.height)
    return leaf._replace(body=stack([leaf.body, *lines]))
