"""The GM screen: a game's tables packed into columns, as large as one page allows."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.content import Table
from gorefest_desktop.games.game import Game
from gorefest_ui.sheets.marks import Style
from gorefest_ui.sheets.strips import Strip, beside, gap, stack
from gorefest_ui.sheets.tables import narrowest, table_strips

_TEXT = Style(8)
_GUTTER, _SPACE = 14, 9
_LARGEST, _SHRINK = 1.5, 0.96


def gm_screen(game: Game[Any, Any], own: object, width: float, room: float) -> tuple[Strip, float]:
    """The page, and the scale to draw it at."""
    tables = list(dict.fromkeys(table for topic in game.topics(own) if topic.on_screen for table in topic.tables))
    if not tables:
        raise Refusal(f"{game.title} has no tables for a GM screen.")
    needed = max(narrowest(table, _TEXT) for table in tables)
    scales = (_LARGEST * _SHRINK**step for step in count())
    while True:
        scale = next(scales)
        for columns in range(min(len(tables), 4), 0, -1):
            across = (width / scale - _GUTTER * (columns - 1)) / columns
            if across >= needed and (page := _packed(tables, columns, across, room / scale)):
                return page, scale


def _packed(tables: Sequence[Table], columns: int, width: float, room: float) -> Strip | None:
    """Tallest first, each into the emptiest column; then put back in the game's order."""
    blocks = [stack(table_strips(table, _TEXT, width)) for table in tables]
    filled: list[list[int]] = [[] for _ in range(columns)]
    for index in sorted(range(len(blocks)), key=lambda index: -blocks[index].height):
        min(filled, key=lambda column: sum(blocks[each].height + _SPACE for each in column)).append(index)
    stacks = (
        stack(part for index in column for part in (blocks[index], gap(_SPACE)))
        for column in sorted(map(sorted, filled))
    )
    page = beside((number * (width + _GUTTER), column) for number, column in enumerate(stacks))
    return page if page.height - _SPACE <= room else None
