"""The GM screen: a game's tables packed into columns, as large as one page allows."""

from collections.abc import Sequence
from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.content import Table
from gorefest_desktop.games.game import Game
from gorefest_ui.sheets.drawing.marks import Style
from gorefest_ui.sheets.drawing.strips import Strip, beside, gap, height_of, stack
from gorefest_ui.sheets.drawing.tables import narrowest, table_strips

_TEXT = Style(8)
_GUTTER, _SPACE = 14, 9
_LARGEST, _SHRINK = 1.35, 0.96


def gm_screen(game: Game[Any, Any, Any], own: object, width: float, room: float) -> tuple[Strip, float]:
    """The page, and the scale to draw it at."""
    tables = list(dict.fromkeys(table for topic in game.topics(own) if topic.on_screen for table in topic.tables))
    if not tables:
        raise Refusal(f"{game.title} has no tables for a GM screen.")
    needed = [narrowest(table, _TEXT) for table in tables]
    scale = _LARGEST
    while True:
        for columns in range(1, min(len(tables), 4) + 1):
            # The first column widens for the widest table, and the others share what is left.
            whole = width / scale - _GUTTER * (columns - 1)
            first = max(whole / columns, *needed)
            widths = [first, *((whole - first) / (columns - 1) for _ in range(columns - 1))]
            if first <= whole and (page := _packed(tables, needed, widths)).height - _SPACE <= room / scale:
                return page, scale
        scale *= _SHRINK


def _packed(tables: Sequence[Table], needed: Sequence[float], widths: Sequence[float]) -> Strip:
    """Longest first, each where it ends highest; then each column is put back in the game's order."""
    columns: list[dict[int, Strip]] = [{} for _ in widths]
    for index in sorted(range(len(tables)), key=lambda index: (needed[index] <= widths[-1], -len(tables[index].rows))):
        options = [
            (column, stack([*table_strips(tables[index], _TEXT, width), gap(_SPACE)]))
            for column, width in zip(columns, widths, strict=True)
            if width >= needed[index]
        ]
        column, block = min(options, key=lambda option: height_of(option[0].values()) + option[1].height)
        column[index] = block
    return beside(
        (sum(widths[:number]) + number * _GUTTER, stack(column[index] for index in sorted(column)))
        for number, column in enumerate(columns)
    )
