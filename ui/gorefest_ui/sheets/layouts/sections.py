"""The parts that every layout builds its sheets from."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from gorefest_desktop.games.content import Fact, Likeness, Meter, RuleNote, Table
from gorefest_desktop.games.paper import Attack, Part
from gorefest_ui.sheets.digest import Entry, Turns, rule_heading
from gorefest_ui.sheets.drawing import notes
from gorefest_ui.sheets.drawing.figures import Figure, figure, turn_boxes
from gorefest_ui.sheets.drawing.marks import (
    FAINT,
    MUTED,
    RED,
    Boxes,
    Face,
    Frame,
    Shade,
    Style,
    elided,
    text_width,
    words_in,
)
from gorefest_ui.sheets.drawing.strips import (
    Strip,
    beside,
    flowed,
    gap,
    height_of,
    in_rows,
    indented,
    kept,
    led_paragraph,
    line,
    paragraph,
    ruled,
    spanned,
    stack,
    together,
)
from gorefest_ui.sheets.drawing.tables import narrowest, table_strips, widest
from gorefest_ui.sheets.drawing.tick_boxes import amount, tick_boxes

Section = Callable[[float], Sequence[Strip]]  # set to a width

GUTTER = 16
WRITING_LINE = 19
_TALLEST_COLUMN = 300  # columns cannot break across pages, so what is taller takes the whole width
_ROUNDS = 15
_LEAST_BOX = 11
_LEAST_SHRUNK = 22  # the side of a figure


def masthead(kicker: str, name: str, likeness: Likeness | None, style: Style, width: float, side: float) -> list[Strip]:
    """The name once, as large as `side` allows, beside a face of that size."""
    room = width - side - style.size if likeness else width
    over = stack(paragraph(kicker.upper(), style.display(ink=RED), room) if kicker else ())
    size = min(64, side * 0.78)
    pitch = (
        1.2 if any(each.isalpha() and not each.isascii() for each in name) else 1
    )  # accents and other scripts are taller
    while True:
        title = Style(size).display()
        lines = [
            Strip(size * pitch, ((0, size * (pitch - 1.1), each),)) for each in paragraph(name.upper(), title, room)
        ]
        unbroken = all(text_width(word, title) <= room for word in name.upper().split())
        if (unbroken and over.height + height_of(lines) <= side * 1.08) or size < style.size * 1.5:
            break
        size *= 0.92
    words = stack([over, gap(size * 0.04), *lines])
    height = max(side if likeness else 0, words.height)
    parts = [(0.0, height - words.height, words)]
    if likeness and side > 80 and (whole := notes.picture_within(likeness.portrait, side, side)):
        parts.append((width - whole.width, height - whole.height, Strip(whole.height, ((0, 0, whole),))))
    elif likeness:
        inset = side * 0.14 if side > 80 and not likeness.portrait else 0
        face = Strip(
            side,
            ((inset, inset, Face(likeness, side - 2 * inset)), *[(0, 0, Frame(side - 1, side - 1, 1.4))] * bool(inset)),
        )
        parts.append((width - side, height - side, face))
    weight = min(3.5, side / 16)
    return kept([Strip(height, tuple(parts)), ruled(width, weight, above=weight * 1.4, below=style.size * 0.7)])


def continued(title: str, style: Style, width: float) -> Strip:
    large = style.display(1.2)
    short = elided(title, large, width - text_width(", continued", large))
    return stack([line(f"{short}, continued", large), ruled(width, 0.8, above=1, below=4)])


def titled(title: str, strips: Iterable[Strip], style: Style, width: float) -> list[Strip]:
    """Nothing, where there is nothing under the title."""
    body = list(strips)
    heading = [gap(style.size * 0.8), *paragraph(title.upper(), style.display(1.15), width)]
    return [*kept([*heading, ruled(width, 0.9, above=0.5, below=style.size * 0.3)]), *body] if body else []


def figures(
    facts: Sequence[Fact], turns: Sequence[Turns], style: Style, width: float, side: float, table: Table | None = None
) -> list[Strip]:
    """A little smaller than `side`, where that saves a row."""
    rows = _figures(facts, turns, style, width, side, table)
    smaller = (side * times for times in (0.9, 0.8) if len(rows) > 1 and side * times >= _LEAST_SHRUNK)
    return min([rows, *(_figures(facts, turns, style, width, each, table) for each in smaller)], key=len)


def _figures(
    facts: Sequence[Fact], turns: Sequence[Turns], style: Style, width: float, side: float, table: Table | None
) -> list[Strip]:
    items: list[Figure] = [figure(fact, style, side, width) for fact in facts]
    if table:
        across = min(width, widest(table, style))
        items.append((across, stack(table_strips(table, style, across))))
    left = width - items[-1][0] - side * 0.3 if table else 0  # on a card they shrink to go beside the table
    for each in turns:
        if each.dice:
            box, room = (
                (min(side, left / len(each.dice)), left)
                if left >= _LEAST_BOX * max(4, len(each.dice))
                else (side, width)
            )
            items.append(turn_boxes(each, style, box, room))
    return in_rows(items, width, side * 0.26, style.size * 0.5)


def fields(labels: Sequence[str], style: Style, width: float) -> list[Strip]:
    """A line to write each on, side by side."""
    across = (width + GUTTER) / len(labels)
    rule = ruled(across - GUTTER, 0.6, above=style.size * 1.8, below=1)
    row = beside(
        (index * across, stack([rule, line(label.upper(), style.label)])) for index, label in enumerate(labels)
    )
    return [row, gap(style.size * 0.6)]


def meters(shown: Sequence[Meter], style: Style, width: float, side: float, *, blank: bool = False) -> Iterator[Strip]:
    """Health as squares and the rest as circles, each after its number, or if `blank` a box for that."""
    large = style.display(1.7)
    labels = max((text_width(meter.label.upper(), style.display()) for meter in shown), default=0) + style.size * 0.4
    box = Frame(large.size * 1.4, large.size * 0.95)
    numbers = box.width if blank else max((text_width(amount(meter), large) for meter in shown), default=0)
    indent = labels + numbers + style.size * 0.7
    for index, meter in enumerate(shown):
        first, *rest = tick_boxes(meter, width - indent, side, circles=index > 0) or [gap(side + 2.5)]
        label = (0, (side - style.size) / 2, line(meter.label.upper(), style.display()))
        number = (labels, (side - large.size) / 2 + blank, box if blank else line(amount(meter), large))
        above = max(0, large.size - side) / 2
        yield from together(
            [
                gap(above),
                Strip(first.height, (label, number, (indent, 0, first))),
                *indented(rest, indent),
                gap(above + 1),
            ]
        )


def attacks(shown: Sequence[Attack], style: Style, width: float) -> list[Strip]:
    """A table, or a few lines each where there is no room for one."""
    labels = list(dict.fromkeys(fact.label for each in shown for fact in each.details))
    rows = tuple((each.name, *(dict(each.details).get(label, "–") for label in labels)) for each in shown)
    table = Table("", ("Name", *labels), rows)
    if width > 300 and narrowest(table, style) <= width:
        return list(table_strips(table, style, width, named=True)) if shown else []
    return [strip for each in shown for strip in _attack_in_words(each, style, width)]


def _attack_in_words(attack: Attack, style: Style, width: float) -> list[Strip]:
    """What is rolled stands beside the name, and the rest under it."""
    first, rest, muted = attack.details[:1], attack.details[1:], style._replace(ink=MUTED)
    spans: list[tuple[str, Style]] = []
    for label, value in rest:
        named, opening = [*spans, (f"{label} ", muted)], ("".join(words_in(value)[:1]), style)
        stranded = spans and len(spanned([*named, opening], width)) > len(spanned(named, width))
        spans += ("\n" * bool(stranded) + f"{label} ", muted), (f"{value} ", style)
    heading = [(f"{attack.name} ", style._replace(bold=True, ink=RED)), *((fact.value, style.strong) for fact in first)]
    return together([*spanned(heading, width), *spanned(spans, width), ruled(width, 0.4, FAINT, above=1, below=1)])


def rules(shown: Iterable[RuleNote], style: Style, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for rule in shown:
        strips += together([*led_paragraph(f"{rule_heading(rule)}.", rule.text, style, width), gap(style.size * 0.25)])
    return strips


def rules_abreast(shown: Sequence[RuleNote], style: Style, width: float, columns: int) -> list[Strip]:
    """In order, down columns of about one height."""
    across = (width - GUTTER * (columns - 1)) / columns
    each_rule = [stack(rules([rule], style, across)) for rule in shown]
    room = max((height_of(each_rule) / columns, *(each.height for each in each_rule)))
    while len(filled := list(flowed(each_rule, room))) > columns:
        room += style.size / 2
    if room > _TALLEST_COLUMN:
        return rules(shown, style, width)
    return [beside((index * (across + GUTTER), column) for index, column in enumerate(filled))] if shown else []


def writing_lines(count: int, width: float) -> list[Strip]:
    return [ruled(width, 0.4, FAINT, above=WRITING_LINE - 0.4)] * count


def _to_fill_in(names: Sequence[str], style: Style, width: float) -> list[Strip]:
    """Down columns, each name before a short line for its number."""
    blank = style.size * 2
    columns = max(1, int(width // (max(text_width(name, style) for name in names) + blank + GUTTER / 2)))
    across, down = (width + GUTTER / 2) / columns, -(-len(names) // columns)
    rule = ruled(blank, 0.4, MUTED, above=style.leading)
    cells = [beside([(0, line(name, style)), (across - blank - GUTTER / 2, rule)], padding=1.2) for name in names]
    return [beside((index * across, cell) for index, cell in enumerate(cells[row::down])) for row in range(down)]


def _headed_lines(part: Part, style: Style, width: float) -> list[Strip]:
    """The first column is for a name, and twice as wide as the others."""
    across = width / (len(part.columns) + 1)
    lefts = [(index + bool(index)) * across for index in range(len(part.columns))]
    heads = [
        (left + 2 * bool(left), line(each.upper(), style.label)) for left, each in zip(lefts, part.columns, strict=True)
    ]
    cuts = tuple((left, 0, Shade(0.4, WRITING_LINE, FAINT)) for left in lefts[1:])
    return [beside(heads), *(each._replace(parts=each.parts + cuts) for each in writing_lines(part.lines, width))]


def rounds(over: int, style: Style) -> list[Strip]:
    """The first boxes are crossed out for those that are `over`."""
    side = style.size * 1.2
    boxes = Strip(
        side + 2.5,
        tuple(((index + index // 5 * 0.4) * side, 1, Boxes(1, index >= over, side)) for index in range(_ROUNDS)),
    )
    return [gap(style.size * 0.8), beside([(0, line("ROUND", style.display(1.15))), (style.size * 3.6, boxes)])]


def table_section(table: Table, style: Style, width: float) -> list[Strip]:
    return titled(table.title, table_strips(table._replace(title=""), style, width), style, width)


def room_to_write(title: str, style: Style, width: float, room: float) -> list[Strip]:
    """As many lines as fit, under a title if there are a few."""
    heading = titled(title, [gap(0)], style, width)
    count = int((room - height_of(heading)) // WRITING_LINE)
    return [*heading, *writing_lines(count, width)] if count > 1 else []


def _rule_section(title: str, shown: Sequence[RuleNote], style: Style, width: float) -> list[Strip]:
    return titled(title, rules(shown, style, width), style, width)


def _part(part: Part, style: Style, width: float) -> list[Strip]:
    strips = [
        *([*paragraph(part.text, style, width), gap(3)] if part.text else ()),
        *figures(part.facts, (), style, width, style.size * 3),
        *meters(part.meters, style.smaller(), width, style.size * 0.85),
        *(
            strip
            for table in (*part.tables, *part.reference)
            for strip in (*table_strips(table, style.smaller(), width), gap(3))
        ),
        *(_to_fill_in(part.to_fill_in, style.smaller(), width) if part.to_fill_in else ()),
        *_headed_lines(part, style, width),
    ]
    return together(titled(part.title, strips, style, width))


def details(entry: Entry, style: Style) -> list[Section]:
    """All of an entry that comes after its attacks."""
    sheet = entry.sheet

    def of_kind(title: str, kind: str) -> Section:
        return partial(_rule_section, title, [rule for rule in sheet.rules if rule.kind == kind], style)

    def aloud(width: float) -> list[Strip]:
        return titled("Read aloud", notes.read_aloud(sheet.read_aloud, style, width), style, width)

    def history(width: float) -> list[Strip]:
        lines = (
            each for n, scene in enumerate(entry.history, 1) for each in led_paragraph(f"{n}.", scene, style, width)
        )
        return titled("So far", lines, style, width)

    def gear(width: float) -> list[Strip]:
        return titled("Gear", paragraph(entry.gear, style, width), style, width)

    def own_notes(width: float) -> list[Strip]:
        return titled("Notes", notes.markdown(entry.notes, style, width), style, width)

    when_hit = [sheet.when_hit._replace(title="When hit")] if sheet.when_hit else []
    return [
        of_kind("Abilities", "ability"),
        *(partial(table_section, table, style) for table in (*when_hit, *sheet.tables)),
        *[aloud] * bool(sheet.read_aloud),
        of_kind("Playing them", "role"),
        of_kind("Traits", "quirk"),
        *(partial(_part, part, style) for part in sheet.parts),
        history,
        *[gear] * bool(entry.gear),
        *[own_notes] * bool(entry.notes),
    ]


def two_columns(sections: Iterable[Section], width: float, tallest: float = _TALLEST_COLUMN * 1.6) -> list[Strip]:
    """Each section goes under the shorter column. Those too long for one take the whole width, first or last.

    The columns start afresh rather than grow past `tallest`, so that a page can end there.
    """
    half = (width - GUTTER) / 2
    pairs: list[tuple[list[Strip], list[Strip]]] = [([], [])]
    above: list[Strip] = []
    below: list[Strip] = []
    for section in sections:
        narrow = section(half)
        if height_of(narrow) > _TALLEST_COLUMN:
            (below if pairs[0][0] else above).extend(section(width))
        elif narrow:
            if pairs[-1][1] and min(map(height_of, pairs[-1])) + height_of(narrow) > tallest:
                pairs.append(([], []))
            min(pairs[-1], key=height_of).extend(narrow)
    return [
        *above,
        *(beside([(0, stack(left)), (half + GUTTER, stack(right))]) for left, right in pairs if left),
        *below,
    ]


def first_that_fits(tries: Iterable[Callable[[], list[Strip]]], room: float) -> list[Strip] | None:
    return next((strips for each in tries if height_of(strips := each()) <= room), None)
