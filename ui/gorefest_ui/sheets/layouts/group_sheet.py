"""A squad or a mob: what they share, then a row for each member with all that is theirs alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gorefest_desktop.games.content import Meter
from gorefest_ui.sheets.digest import Digest, Row, Turns, joined
from gorefest_ui.sheets.drawing.figures import count_boxes
from gorefest_ui.sheets.drawing.marks import FAINT, Frame, Style, text_width
from gorefest_ui.sheets.drawing.notes import markdown
from gorefest_ui.sheets.drawing.strips import (
    Strip,
    beside,
    gap,
    indented,
    line,
    paragraph,
    resuming,
    ruled,
    stack,
    together,
)
from gorefest_ui.sheets.drawing.tick_boxes import amount, boxes_width, capacity, tick_boxes
from gorefest_ui.sheets.layouts import sections


class Fit(NamedTuple):
    """One way to set a group. A meter with more points than `most_boxes` gets room to write in instead."""

    size: float
    abreast: int = 1  # a mob's rows; a squad's take the whole width
    most_boxes: int = 400
    one_page: bool = True


_SQUAD_FITS = (*map(Fit, (12, 11, 10, 9, 8.5, 8, 7.5)), Fit(7.5, 1, 60), Fit(7, 1, 60), Fit(6.5, 1, 60))
_MOB_FITS = (
    Fit(10, 2, 60),
    Fit(9, 2, 60),
    Fit(8.5, 2, 60),
    Fit(8, 2, 60),
    Fit(7.5, 2, 60),
    Fit(8.5, 3, 0),
    Fit(7.5, 4, 0),
)
_FEW = 6  # a mob of no more has a squad's rows, if any of its meters is long
_SHORT_METER = 20
_FEW_POINTS = 3  # a mob whose members have no more in all stands three abreast
_MOST_ON_A_PAGE = 120
_SMALLEST_BOX = 5.5
_MOST_TURNS_BESIDE = 3  # on the line of a meter


def fits_for(group: Digest) -> tuple[Sequence[Fit], Fit]:
    """Those to try for one page, the roomiest first, and the one for several pages."""
    brief = all(len(row.particulars) + len(row.notes) < 120 for row in group.rows)
    slight = all(capacity(meter) <= _SHORT_METER for row in group.rows for meter in row.meters)
    if group.is_mob and brief and len(group.rows) > (_FEW / 2 if slight else _FEW):
        frail = all(sum(map(capacity, row.meters)) <= _FEW_POINTS for row in group.rows)
        fits = [fit._replace(abreast=max(fit.abreast, 3)) if frail else fit for fit in _MOB_FITS]
        return (fits if len(group.rows) <= _MOST_ON_A_PAGE else ()), Fit(8.5, 2, 60, one_page=False)
    return (_SQUAD_FITS if len(group.rows) <= _MOST_ON_A_PAGE / 4 else ()), Fit(8.5)


def group_sheet(group: Digest, place: str, width: float, fit: Fit) -> list[Strip]:
    style, entry = Style(fit.size), group.shared
    sheet, small = entry.sheet, style.smaller()
    rows = mob_rows(group.rows, width, fit) if fit.abreast > 1 else _squad_rows(group.rows, width, fit)
    abilities = [rule for rule in sheet.rules if rule.kind == "ability"]
    if group.some_rules:
        entry = entry._replace(sheet=sheet._replace(rules=tuple(each for each in sheet.rules if each not in abilities)))
        listed = [*(each._replace(title=f"All: {each.title}") for each in abilities), *group.some_rules]
        glossary = sections.rules_abreast(listed, small, width, 2 if fit.size > 8 else 3)
    else:
        glossary = []
    return [
        *sections.masthead(joined(sheet.subtitle, place), entry.name, entry.likeness, style, width, fit.size * 4.8),
        *sections.figures(sheet.facts, entry.turns, style, width, min(32, fit.size * 3.1), group.shrinking),
        *sections.attacks(sheet.attacks, style, width),
        gap(fit.size * 0.7),
        *rows,
        *([gap(2), *paragraph(group.key, small, width)] if group.key else ()),
        *sections.titled("Abilities", glossary, style, width),
        *sections.two_columns(sections.details(entry, small if group.some_rules else style), width),
    ]


def _meter(meter: Meter, index: int, width: float, side: float, most_boxes: int) -> Strip:
    if capacity(meter) > most_boxes:
        return Strip(side + 2.5, ((0, 1, Frame(width, side, 0.3)),))
    return stack(tick_boxes(meter, width, side, circles=index > 0) or [gap(side + 2.5)])


def _squad_rows(rows: Sequence[Row], width: float, fit: Fit) -> Iterator[Strip]:
    style = Style(fit.size)
    name_style, figure, small = style.display(1.2), style.display(1.05), style.smaller()
    wanted = (max(text_width(row.name, name_style), text_width(row.weapons, small)) for row in rows)
    left = min(max(max(wanted) + 8, 60), width * 0.2)
    labels = [fact.label.upper() for fact in rows[0].prices]
    column = fit.size * 4.6
    right = width - column * len(labels)
    numbers = max(text_width(f"{each.label} {amount(each)}", figure) for row in rows for each in row.meters) + 4
    across = right - left - numbers - 6

    def in_columns(texts: Sequence[str], lettering: Style) -> list[tuple[float, Strip]]:
        return [(right + index * column, line(text, lettering)) for index, text in enumerate(texts)]

    header = stack(
        [beside([(0, line("WHO", style.label)), *in_columns(labels, style.label)]), ruled(width, 0.9, above=1)]
    )
    yield header._replace(keep=True)
    for row in rows:
        who = [
            *paragraph(row.name, name_style, left - 4),
            *(paragraph(row.weapons, small, left - 4) if row.weapons else ()),
        ]
        middle = [
            beside(
                [
                    (0, line(f"{each.label} {amount(each)}", figure)),
                    (numbers, _meter(each, n, across, fit.size * 0.92, fit.most_boxes)),
                ]
            )
            for n, each in enumerate(row.meters)
            if capacity(each) or not n
        ]
        text = paragraph(row.particulars, small, width - left) if row.particulars else []
        turns = [_own_turns(row.turns, small)] if row.turns.dice else []
        short = 0 < len(row.turns.dice) <= _MOST_TURNS_BESIDE
        if short and len(middle) > 1 and boxes_width(capacity(row.meters[-1]), fit.size) < across / 1.6:
            middle[-1] = beside([(0, middle[-1]), (numbers + across / 1.6, turns.pop())])
        middle += *turns, *text[:2]
        cells = [(0.0, stack(who)), (left, stack(middle)), *in_columns([fact.value for fact in row.prices], figure)]
        more = indented([*text[2:], *markdown(row.notes, small, width - left)], left)
        yield from resuming(together([beside(cells, padding=fit.size * 0.18), *more, ruled(width, 0.4, FAINT)]), header)


def _own_turns(own: Turns, style: Style) -> Strip:
    turns = own.dice
    label = f"{f'{len(turns)} own turns' if turns[1:] else 'Own turn'}, {' or '.join(dict.fromkeys(turns))}"
    left, box = text_width(label, style.strong) + 4, Frame(style.size * 1.9, style.size * 1.1)
    boxes = tuple((left + index * (box.width + 2), 0.5, each) for index, each in enumerate(count_boxes(own, box)))
    return Strip(style.leading + 1, ((0, 0, line(label, style.strong)), *boxes))


def mob_rows(rows: Sequence[Row], width: float, fit: Fit) -> Iterator[Strip]:
    style = Style(fit.size)
    figure, gutter = style.display(1.05), 10
    across = (width - gutter * (fit.abreast - 1)) / fit.abreast
    name = min(across * 0.4, max(text_width(row.name, style) for row in rows) + fit.size)
    indices = [
        n
        for n in range(max(len(row.meters) for row in rows))
        if not n or any(row.meters[n:] and capacity(row.meters[n]) for row in rows)
    ]
    columns = [[row.meters[index] for row in rows if index < len(row.meters)] for index in indices]
    numbers = [
        max(text_width(text, figure) for each in column for text in (amount(each), each.label)) + 3
        for column in columns
    ]
    units = [max(1, boxes_width(min(max(map(capacity, column)), fit.most_boxes or 8), 1)) for column in columns]
    spare = max(len(columns) * 8, across - name - sum(numbers) - 6 * len(columns))
    side = max(_SMALLEST_BOX, min(fit.size * 1.05, spare / sum(units)))
    widths = [each * side for each in units]
    for done, index in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):  # the longest wraps
        widths[index] = min(widths[index], spare / (len(widths) - done))
        spare -= widths[index]
    lefts = [name + sum(numbers[:index]) + sum(widths[:index]) + 6 * index for index in range(len(columns))]
    places = [index * (across + gutter) for index in range(fit.abreast)]

    def cell(row: Row) -> Strip:
        parts = [(0.0, stack(paragraph(row.name, style._replace(struck=row.just_dead), name - 2)))]
        for index, left, number, room in zip(indices, lefts, numbers, widths, strict=True):
            for meter in row.meters[index : index + 1]:
                most = fit.most_boxes or 5
                boxes = _meter(meter, index, room, side if capacity(meter) <= most else fit.size, most)
                parts += (left, line(amount(meter), figure)), (left + number, boxes)
        below = [
            *(paragraph(row.particulars, style.smaller(), across) if row.particulars and not row.just_dead else ()),
            *markdown(row.notes, style.smaller(), across),
        ]
        return stack([beside(parts, padding=fit.size * 0.2), *below])

    labels = [(left, line(column[0].label.upper(), style.label)) for left, column in zip(lefts, columns, strict=True)]
    titles = stack([beside([(0, line("WHO", style.label)), *labels]), ruled(across, 0.9, above=1)])
    header = beside((place, titles) for place in places)
    yield header._replace(keep=True)
    down = -(-len(rows) // fit.abreast)
    for number in range(down):
        # On one page they read down the columns, and over several they read across.
        abreast = rows[number::down] if fit.one_page else rows[number * fit.abreast : (number + 1) * fit.abreast]
        cells = list(zip(places, map(cell, abreast), strict=False))
        rule = beside((place, ruled(across, 0.4, FAINT)) for place, _ in cells)
        yield stack([beside(cells), rule])._replace(resume=header)
