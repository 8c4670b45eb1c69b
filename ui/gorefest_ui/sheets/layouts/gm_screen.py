"""The GM screen: every table of a game, packed into columns as large as each panel allows."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations_with_replacement, pairwise

from gorefest_desktop.games.content import Table, Topic
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.drawing.marks import Style
from gorefest_ui.sheets.drawing.strips import Strip, beside, gap, height_of, stack
from gorefest_ui.sheets.drawing.tables import narrowest, table_strips
from gorefest_ui.sheets.layouts.leaf import Leaf

# From tables, the width that each needs, and the columns' widths.
Arrangement = Callable[[Sequence[Table], Sequence[float], Sequence[float]], list[Strip]]

_TEXT = Style(8)
_GUTTER, _SPACE = 14, 9
_LARGEST, _LARGEST_WORDS, _SHRINK = 1.35, 1.7, 0.97
_MOST_ROWS = 32  # a longer table is cut in two, or it would set the size of the whole panel
_COLUMNS_A_PANEL = 2.9  # of tables set a third of the page wide


def gm_screen(subject: Subject, width: float, room: float) -> Iterator[Leaf]:
    """The tables that a fight needs are on the first panel, then come the others, and last the rules in words."""
    topics = subject.game.topics(subject.state.own)
    first, rest = (_tables([topic for topic in topics if topic.on_screen is wanted]) for wanted in (True, False))
    heights = {table: height_of(table_strips(table, _TEXT, width / 3)) + _SPACE for table in (*first, *rest)}
    if sum(heights.values()) <= room * _COLUMNS_A_PANEL:
        yield _panel([*first, *rest], width, room, _in_order)
        rest = []
    else:
        yield _panel(first, width, room, _packed)
    total = sum(heights[table] for table in rest)
    panels: list[list[Table]] = [[] for _ in range(math.ceil(total / room / _COLUMNS_A_PANEL))]
    done = 0.0
    for table in rest:
        panels[int((done + heights[table] / 2) / total * len(panels))].append(table)
        done += heights[table]
    yield from (_panel(tables, width, room, _in_order) for tables in panels if tables)
    rules = [Table(each.title, (), ((each.text,),)) for each in topics if each.on_screen or not each.tables]
    yield _panel(rules, width, room, _in_order, _LARGEST_WORDS)._replace(bookmarks=((0, "The rules in brief"),))


def _tables(topics: Sequence[Topic]) -> list[Table]:
    """Where several have one title, each takes its topic's."""
    titles = [table.title for topic in topics for table in topic.tables]
    return [
        half
        for topic in topics
        for table in topic.tables
        for half in _halved(table._replace(title=topic.title) if titles.count(table.title) > 1 else table)
    ]


def _halved(table: Table) -> list[Table]:
    if len(table.rows) <= _MOST_ROWS or table.marks:
        return [table]
    half = (len(table.rows) + 1) // 2
    rest = table._replace(title=f"{table.title}, continued", rows=table.rows[half:])
    return [table._replace(rows=table.rows[:half], note=""), rest]


def _panel(tables: Sequence[Table], width: float, room: float, arrange: Arrangement, scale: float = _LARGEST) -> Leaf:
    needed = [narrowest(table, _TEXT) for table in tables]
    while True:
        for columns in range(min(len(tables), 2), min(len(tables), 4) + 1):
            # The first column widens for the widest table, and the others share what is left.
            whole = width / scale - _GUTTER * (columns - 1)
            first = max(whole / columns, *needed)
            widths = [first, *((whole - first) / (columns - 1) for _ in range(columns - 1))]
            if (
                first <= whole
                and (page := _abreast(arrange(tables, needed, widths), widths)).height - _SPACE <= room / scale
            ):
                return Leaf(page, tuple((0, table.title) for table in tables), scale)
        scale *= _SHRINK


def _abreast(columns: Sequence[Strip], widths: Sequence[float]) -> Strip:
    return beside((sum(widths[:number]) + number * _GUTTER, column) for number, column in enumerate(columns))


def _block(table: Table, width: float) -> Strip:
    return stack([*table_strips(table, _TEXT, width), gap(_SPACE)])


def _in_order(tables: Sequence[Table], needed: Sequence[float], widths: Sequence[float]) -> list[Strip]:
    """Down one column after another, cut where the longest is shortest. The first takes any wide table."""
    blocks = {width: [_block(table, width) for table in tables] for width in set(widths)}
    first_cut = max((index + 1 for index, each in enumerate(needed) if each > widths[-1]), default=1)

    def columns(cuts: tuple[int, ...]) -> list[list[Strip]]:
        spans = pairwise((0, *cuts, len(tables)))
        return [blocks[width][start:end] for width, (start, end) in zip(widths, spans, strict=True)]

    ways = map(columns, combinations_with_replacement(range(first_cut, len(tables) + 1), len(widths) - 1))
    return list(map(stack, min(ways, key=lambda way: sorted(map(height_of, way), reverse=True))))


def _packed(tables: Sequence[Table], needed: Sequence[float], widths: Sequence[float]) -> list[Strip]:
    """Longest first, each where it ends highest; then each column is put back in the game's order."""
    columns: list[dict[int, Strip]] = [{} for _ in widths]
    for index in sorted(range(len(tables)), key=lambda index: (needed[index] <= widths[-1], -len(tables[index].rows))):
        options = [
            (column, _block(tables[index], width))
            for column, width in zip(columns, widths, strict=True)
            if width >= needed[index]
        ]
        column, block = min(options, key=lambda option: height_of(option[0].values()) + option[1].height)
        column[index] = block
    return [stack(column[index] for index in sorted(column)) for column in columns]
