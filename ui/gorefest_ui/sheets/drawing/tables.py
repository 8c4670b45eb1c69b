"""A game's tables on paper."""

from collections.abc import Sequence
from functools import lru_cache

from gorefest_desktop.games.content import Table
from gorefest_ui.sheets.drawing.marks import FAINT, MUTED, RED, Shade, Style, text_width, words_in
from gorefest_ui.sheets.drawing.strips import Strip, beside, gap, kept, paragraph, resuming, ruled, stack, together

_PADDING = 3
_SMALLEST = 6.5
_SHORT_CELL = 12  # letters; a cell such as "d20, 150 ft" reads badly on two lines
_WIDEST_GAP = 3.5  # times the size of the text
_SEVERITY_GREYS = {1: 228, 2: 178}
_ON_PAPER = {"Orange cell": "Orange (light) cell", "Red cell": "Red (dark) cell"}  # printed as greys


def _column_widths(table: Table, style: Style, *, wrapping: bool) -> list[float]:
    def cell_width(cell: str, style: Style) -> float:
        pieces = words_in(cell) if wrapping and len(cell) > _SHORT_CELL else [cell]
        return max((text_width(piece, style) for piece in pieces), default=0)

    widths = [0.0] * max(map(len, (table.header, *table.rows)))
    for row in (table.header, *table.rows):
        for index, cell in enumerate(row):
            if row is table.header:
                needed = cell_width(cell, style.display(ink=MUTED))
            else:
                needed = cell_width(cell, style.strong if table.marks or not index else style)
            widths[index] = max(widths[index], needed + 2 * _PADDING + 0.5)
    return widths


def narrowest(table: Table, style: Style) -> float:
    """The least width that breaks no word and no short cell."""
    return sum(_column_widths(table, style, wrapping=True))


def widest(table: Table, style: Style) -> float:
    """The width that wraps nothing."""
    return sum(_column_widths(table, style, wrapping=False))


def _fitted_widths(table: Table, style: Style, width: float) -> list[float]:
    most = _column_widths(table, style, wrapping=False)
    if sum(most) <= width:
        # Columns stay close enough for the eye to cross, and the last takes the rest.
        widths = [each + min((width - sum(most)) / len(most), style.size * _WIDEST_GAP) for each in most[:-1]]
        return [*widths, width - sum(widths)]
    least = _column_widths(table, style, wrapping=True)
    if sum(least) >= width:
        return [each * width / sum(least) for each in least]
    # A column that nearly fits is let stay on one line, and those that must wrap share by their need.
    spare, wrapping = width - sum(least), sorted(range(len(most)), key=lambda index: most[index] - least[index])
    while (need := most[wrapping[0]] - least[wrapping[0]]) <= spare / len(wrapping) * 0.6:
        least[wrapping.pop(0)] += need
        spare -= need
    needs = {index: most[index] - least[index] for index in wrapping}
    return [each + spare * needs.get(index, 0) / sum(needs.values()) for index, each in enumerate(least)]


@lru_cache(maxsize=256)
def table_strips(table: Table, style: Style, width: float, *, named: bool = False) -> tuple[Strip, ...]:
    """With `named`, the first cell of each row is bold. It is set a little smaller rather than break a word."""
    sizes = (style._replace(size=style.size * times) for times in (1, 0.95, 0.9, 0.85))
    style = next((each for each in sizes if each.size >= _SMALLEST and narrowest(table, each) <= width), style)
    widths = _fitted_widths(table, style, width)
    lefts = [sum(widths[:index]) for index in range(len(widths))]
    severities = {(row, column): severity for row, column, severity in table.marks}

    def row_strip(cells: Sequence[str], number: int | None) -> Strip:
        placed = []
        for index, cell in enumerate(cells):
            bold = (named and not index) or (number is not None and severities.get((number, index)) == 2)
            lettering = style.display(ink=MUTED) if number is None else style.strong if bold else style
            lines = paragraph(cell, lettering, max(style.size, widths[index] - 2 * _PADDING))
            placed.append((lefts[index] + _PADDING, stack(lines)))
        text = beside(placed, padding=style.size * 0.13)
        shades = tuple(
            (lefts[column], 0, Shade(widths[column], text.height, _SEVERITY_GREYS[severity]))
            for (row, column), severity in severities.items()
            if row == number
        )
        rule = ruled(width, 0.4, FAINT)
        return stack([Strip(text.height, shades + text.parts), rule])

    header = row_strip(table.header, None) if any(table.header) else gap(0)
    title = [*paragraph(table.title.upper(), style.display(1.2, RED), width), ruled(width, 0.9)] * bool(table.title)
    rows = resuming((row_strip(cells, number) for number, cells in enumerate(table.rows)), header)
    remark = table.note
    for colour, grey in _ON_PAPER.items():
        remark = remark.replace(colour, grey)
    note = [gap(2), *paragraph(remark, style.smaller(), width)] if remark else []
    return tuple(together([*kept(title), header, *rows, *note]))
