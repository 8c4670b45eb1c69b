"""What a layout makes."""

from typing import NamedTuple

from gorefest_ui.sheets.drawing.strips import Strip

Bookmark = tuple[int, str]  # its depth and title


class Leaf(NamedTuple):
    """What goes inside one page's margins."""

    body: Strip
    bookmarks: tuple[Bookmark, ...] = ()
    scale: float = 1
