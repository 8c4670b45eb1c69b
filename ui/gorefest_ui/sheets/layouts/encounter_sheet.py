"""The encounter sheet: each troop's rules once, then a row of tick boxes for every member."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.game import Game
from gorefest_ui.sheets.digest import Digest, Row, digest
from gorefest_ui.sheets.drawing.marks import FAINT, Style, text_width
from gorefest_ui.sheets.drawing.strips import (
    Strip,
    beside,
    flowed,
    gap,
    kept,
    led_paragraph,
    line,
    paragraph,
    resuming,
    ruled,
    stack,
    together,
)
from gorefest_ui.sheets.drawing.tick_boxes import amount, boxes_width, capacity, meter_strips, tick_boxes
from gorefest_ui.sheets.layouts import sections

_TEXT, _ROW_TEXT = Style(8.5), Style(8)
_BOX, _SMALLEST_BOX, _LONE_BOX = 9, 6.5, 10
_GUTTER, _CELL_GAP = 14, 8
_ROUNDS = 20
_FEW = 8  # more members than this go two abreast, if their boxes fit


class _Grid(NamedTuple):
    """The columns of a member's row."""

    width: float
    box: float
    name: float
    numbers: list[float]
    boxes: list[float]

    def left(self, meter: int) -> float:
        return self.name + sum(self.numbers[:meter]) + sum(self.boxes[:meter]) + _CELL_GAP * (meter + 1)


def encounter_sheet(
    game: Game[Any, Any, Any], own: object, encounter: Encounter[Any], width: float, room: float
) -> Iterator[Strip]:
    def strips() -> Iterator[Strip]:
        yield from paragraph(encounter.name, Style(20, bold=True), width)
        if encounter.notes.strip():
            yield from paragraph(encounter.notes.strip(), Style(9.5), width)
        yield gap(4)
        rounds = stack(tick_boxes(Meter("", _ROUNDS, _ROUNDS), width, _BOX))
        yield beside([(0, line("Round", _TEXT.strong)), (text_width("Round", _TEXT.strong) + 6, rounds)])
        for troop in encounter.troops:
            yield gap(12)
            yield from _troop(digest(game, own, troop), width)

    return flowed(strips(), room)


def _troop(troop: Digest, width: float) -> Iterator[Strip]:
    lone = troop.rows[0] if len(troop.rows) == 1 else None
    opening = [
        *sections.heading(troop.name, troop.subtitle, 13, _TEXT, width),
        *kept(sections.fact_tiles(troop.facts, _TEXT, width)),
    ]
    rules = list(sections.rule_section(troop.rules, _TEXT, width))
    if lone:
        now = led_paragraph("Now", lone.particulars, _TEXT, width) if lone.particulars else []
        rules = [*sections.meter_section(lone.meters, _TEXT, width, _LONE_BOX), *now, gap(2), *rules]
    if troop.some_rules:
        rules += (
            *sections.caption("Only for members whose row names it", _TEXT),
            *sections.rule_section(troop.some_rules, _TEXT, width),
        )
    again = sections.continued(troop.name, _TEXT, width)
    first, *rest = together([*opening, *rules, *sections.table_section(troop.tables, _TEXT, width)])
    yield first
    yield from resuming([*rest, *sections.notes_section("Notes", troop.notes, _TEXT, width)], again)
    if not lone:
        yield gap(8)
        yield from resuming(_roll_call(troop.rows, width), again)
        yield from resuming(sections.table_section(troop.some_tables, _TEXT, width), again)


def _roll_call(rows: Sequence[Row], width: float) -> Iterator[Strip]:
    half = (width - _GUTTER) / 2
    grid = _grid(rows, half, _SMALLEST_BOX, wrap=False)
    brief = all(not row.notes and len(row.particulars) < 120 for row in rows)
    lefts: tuple[float, ...] = (0, half + _GUTTER)
    if not (grid and brief and len(rows) > _FEW):
        grid, lefts = _grid(rows, width, _BOX - 1, wrap=True), (0,)
    assert grid
    labels = [(grid.left(index), line(meter.label, _ROW_TEXT.strong)) for index, meter in enumerate(rows[0].meters)]
    titles = stack([beside([(0, line("Name", _ROW_TEXT.strong)), *labels]), ruled(grid.width, 0.6, above=1)])
    header = beside((left, titles) for left in lefts)
    yield header._replace(keep=True)
    for first in range(0, len(rows), len(lefts)):
        abreast = [_row(row, grid) for row in rows[first : first + len(lefts)]]
        strips = abreast[0] if len(lefts) == 1 else [beside(zip(lefts, map(stack, abreast), strict=False))]
        rule = beside((left, ruled(grid.width, 0.3, FAINT)) for left in lefts[: len(abreast)])
        yield from resuming(together([*strips, rule]), header)


def _grid(rows: Sequence[Row], width: float, smallest: float, *, wrap: bool) -> _Grid | None:
    """The largest boxes that keep each row on one line. Failing that they wrap, or there is no grid."""
    count = max(len(row.meters) for row in rows)
    columns = [[row.meters[index] for row in rows if index < len(row.meters)] for index in range(count)]
    name = min(130, max(text_width(row.name, _ROW_TEXT) for row in rows) + 1)
    texts = [{column[0].label, *map(amount, column)} for column in columns]
    numbers = [max(text_width(text, _ROW_TEXT.strong) for text in column) + 2 for column in texts]
    most = [max(map(capacity, column)) for column in columns]
    spare = width - name - sum(numbers) - _CELL_GAP * count
    box = min(_BOX, spare / max(1, sum(boxes_width(each, 1) for each in most)))
    if box >= smallest:
        return _Grid(width, box, name, numbers, [boxes_width(each, box) for each in most])
    if not wrap:
        return None
    boxes = [boxes_width(each, smallest) for each in most]
    for done, index in enumerate(sorted(range(count), key=boxes.__getitem__)):
        boxes[index] = min(boxes[index], spare / (count - done))
        spare -= boxes[index]
    return _Grid(width, smallest, name, numbers, boxes)


def _row(row: Row, grid: _Grid) -> list[Strip]:
    cells = [(0.0, stack(paragraph(row.name, _ROW_TEXT, grid.name)))]
    for index, meter in enumerate(row.meters):
        across, indent = grid.numbers[index] + grid.boxes[index], grid.numbers[index]
        cells.append((grid.left(index), stack(meter_strips(amount(meter), meter, _ROW_TEXT, across, grid.box, indent))))
    small, indent = Style(7.5), 8
    texts = [text for text in (row.particulars, row.notes) if text]
    below = [beside([(indent, each)]) for text in texts for each in paragraph(text, small, grid.width - indent)]
    return [beside(cells, padding=2), *below, *([gap(2)] if below else ())]
