"""A game's tables on paper."""

from collections.abc import Iterator, Sequence

from gorefest_desktop.games.content import Table
from gorefest_ui.sheets.drawing.marks import FAINT, Shade, Style, text_width
from gorefest_ui.sheets.drawing.strips import Strip, beside, gap, kept, paragraph, resuming, ruled, stack, together

_PADDING = 3
_SHORT_CELL = 12  # letters; a cell such as "d20, 150 ft" reads badly on two lines
_GUTTER = 14
_SEVERITY_GREYS = {1: 228, 2: 178}
_GREYS_KEY = "Orange prints as light grey, red as dark."
_TALLEST_BESIDE = 260  # a table any higher gets the whole width, so that it can break between its rows


def _column_widths(table: Table, style: Style, *, wrapping: bool) -> list[float]:
    def widest(cell: str, style: Style) -> float:
        pieces = cell.split() if wrapping and len(cell) > _SHORT_CELL else [cell]
        return max((text_width(piece, style) for piece in pieces), default=0)

    widths = [0.0] * max(map(len, (table.header, *table.rows)))
    for row in (table.header, *table.rows):
        for index, cell in enumerate(row):
            widths[index] = max(
                widths[index],
                widest(cell, style.strong if row is table.header or table.marks else style) + 2 * _PADDING + 0.5,
            )
    return widths


def narrowest(table: Table, style: Style) -> float:
    """The least width that breaks no word and no short cell."""
    return sum(_column_widths(table, style, wrapping=True))


def _fitted_widths(table: Table, style: Style, width: float) -> list[float]:
    most = _column_widths(table, style, wrapping=False)
    if sum(most) <= width:
        return [each + (width - sum(most)) / len(most) for each in most]
    least = _column_widths(table, style, wrapping=True)
    if sum(least) >= width:
        return [each * width / sum(least) for each in least]
    # Short cells stay on one line: the spare room goes first to the columns that need least of it.
    spare = width - sum(least)
    for done, index in enumerate(sorted(range(len(most)), key=lambda index: most[index] - least[index])):
        extra = min(most[index] - least[index], spare / (len(most) - done))
        least[index] += extra
        spare -= extra
    return least


def table_strips(table: Table, style: Style, width: float) -> list[Strip]:
    widths = _fitted_widths(table, style, width)
    lefts = [sum(widths[:index]) for index in range(len(widths))]
    severities = {(row, column): severity for row, column, severity in table.marks}

    def row_strip(cells: Sequence[str], number: int | None) -> Strip:
        placed = []
        for index, cell in enumerate(cells):
            bold = number is None or severities.get((number, index)) == 2
            lines = paragraph(cell, style.strong if bold else style, widths[index] - 2 * _PADDING)
            placed.append((lefts[index] + _PADDING, stack(lines)))
        text = beside(placed, padding=style.size * 0.13)
        shades = tuple(
            (lefts[column], 0, Shade(widths[column], text.height, _SEVERITY_GREYS[severity]))
            for (row, column), severity in severities.items()
            if row == number
        )
        rule = ruled(width, 0.6) if number is None else ruled(width, 0.3, FAINT)
        return stack([Strip(text.height, shades + text.parts), rule])

    header = row_strip(table.header, None) if any(table.header) else ruled(width, 0.6)
    title = paragraph(table.title, Style(style.size + 1, bold=True), width) if table.title else []
    rows = resuming((row_strip(cells, number) for number, cells in enumerate(table.rows)), header)
    remark = f"{table.note} {_GREYS_KEY}".strip() if table.marks else table.note
    note = [gap(2), *paragraph(remark, Style(style.size - 0.5), width)] if remark else []
    return together([*kept(title), header, *rows, *note])


def tables_across(tables: Sequence[Table], style: Style, width: float) -> Iterator[Strip]:
    """Two abreast where they fit."""
    half = (width - _GUTTER) / 2
    narrow: list[Strip] = []
    wide: list[Strip] = []
    space = gap(style.size * 0.6)
    for table in tables:
        fits = width > 400 and narrowest(table, style) <= half
        if fits and (whole := stack(table_strips(table, style, half))).height <= _TALLEST_BESIDE:
            narrow.append(whole)
        else:
            wide += space, *table_strips(table, style, width)
    for index in range(0, len(narrow), 2):
        yield space
        yield beside(zip((0, half + _GUTTER), narrow[index : index + 2], strict=False))
    yield from wide
