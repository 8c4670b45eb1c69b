"""A deck of 3 × 5 inch cards, four to a page inside cut marks."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.content import Table
from gorefest_desktop.games.paper import Part
from gorefest_ui.sheets.digest import Digest, Entry, Row, Subject, digest, joined
from gorefest_ui.sheets.drawing.figures import turn_line
from gorefest_ui.sheets.drawing.marks import FAINT, Shade, Style, text_width
from gorefest_ui.sheets.drawing.notes import Origin, markdown, origin_of, read_aloud
from gorefest_ui.sheets.drawing.strips import (
    Strip,
    beside,
    flowed,
    gap,
    height_of,
    kept,
    led_paragraph,
    line,
    paragraph,
    resuming,
    ruled,
    stack,
    together,
)
from gorefest_ui.sheets.drawing.tables import table_strips
from gorefest_ui.sheets.drawing.tick_boxes import amount, capacity
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.layouts.dossier import each_member
from gorefest_ui.sheets.layouts.group_sheet import Fit, mob_rows
from gorefest_ui.sheets.layouts.leaf import FOR_THE_GM, Leaf

Card = Callable[[Style], list[Strip]]

CARD_WIDTH, CARD_HEIGHT = 216, 360
_PADDING = 10
_WIDTH, _ROOM = CARD_WIDTH - 2 * _PADDING, CARD_HEIGHT - 2 * _PADDING
_SIZES = (8.5, 8, 7.5, 7)
_MOB_SIZES = (*_SIZES, 6.5)  # a mob is run from one card
_FLOWING = 7.5
_SMALLEST_FLOWING = 7
_MOST_WITH_BOXES = 12
_FEWEST_ABREAST = 5
_MARK, _MARK_GAP = 10, 3
_NUMBERED = re.compile(r"(.*) (\d+)")


def cards(subject: Subject, width: float, room: float) -> Iterator[Leaf]:
    faces = (face for encounter in subject.encounters for face in _faces(subject, encounter))
    left, top = (width - 2 * CARD_WIDTH) / 2, (room - 2 * CARD_HEIGHT) / 2
    while four := list(islice(faces, 4)):
        placed = tuple(
            (index % 2 * CARD_WIDTH + _PADDING, index // 2 * CARD_HEIGHT + _PADDING, face)
            for index, face in enumerate(four)
        )
        yield Leaf(Strip(room, ((left, top, Strip(2 * CARD_HEIGHT, (*placed, *_cut_marks()))),)))


def _cut_marks() -> Iterator[tuple[float, float, Shade]]:
    """At both ends of every cut."""
    for cut in range(3):
        for y in (-_MARK - _MARK_GAP, 2 * CARD_HEIGHT + _MARK_GAP):
            yield cut * CARD_WIDTH - 0.2, y, Shade(0.4, _MARK)
        for x in (-_MARK - _MARK_GAP, 2 * CARD_WIDTH + _MARK_GAP):
            yield x, cut * CARD_HEIGHT - 0.2, Shade(_MARK, 0.4)
    yield CARD_WIDTH - 3, CARD_HEIGHT - 0.2, Shade(6, 0.4, FAINT)
    yield CARD_WIDTH - 0.2, CARD_HEIGHT - 3, Shade(0.4, 6, FAINT)


def _faces(subject: Subject, encounter: Encounter[Any]) -> Iterator[Strip]:
    for troop in encounter.troops:
        if len(troop.members) > 1 and (group := digest(subject, troop)).is_mob:
            with_boxes = partial(_few, group) if len(group.rows) <= _MOST_WITH_BOXES else None
            yield from _fitted(troop.name, partial(_mob, group), with_boxes, _MOB_SIZES)
        else:
            for entry, shrinking in each_member(subject, troop):
                parts = tuple(part._replace(tables=part.tables + part.reference) for part in entry.sheet.parts)
                in_full = entry._replace(sheet=entry.sheet._replace(parts=parts))
                fuller = partial(_card, in_full, shrinking) if in_full != entry else None
                yield from _fitted(entry.name, partial(_card, entry, shrinking), fuller)
    if encounter.notes.strip():
        yield from _fitted(encounter.name, partial(_scene, encounter, origin_of(subject.state, encounter.id)))


def _fitted(name: str, card: Card, fuller: Card | None = None, sizes: Sequence[float] = _SIZES) -> Iterator[Strip]:
    """On as few cards as it takes, with lines to write on in what is left. The `fuller` one if it takes no more."""
    tries = [(fuller, size) for size in sizes if fuller and size >= _FLOWING] + [(card, size) for size in sizes]
    style = Style(_FLOWING)
    if strips := sections.first_that_fits((partial(each, Style(size)) for each, size in tries), _ROOM):
        faces = [stack(strips)]
    else:
        heading = sections.continued(name, style, _WIDTH)
        ways = (each(Style(size)) for each, size in tries if _SMALLEST_FLOWING <= size <= _FLOWING)
        decks = (list(flowed(resuming(each, heading), _ROOM)) for each in ways)
        faces = min(decks, key=lambda deck: (any(face.height > _ROOM for face in deck), len(deck)))
    yield from faces[:-1]
    yield stack([faces[-1], *sections.room_to_write(FOR_THE_GM, style, _WIDTH, _ROOM - faces[-1].height)])


def _card(entry: Entry, shrinking: Table | None, style: Style, roll_call: Sequence[Strip] = ()) -> list[Strip]:
    sheet = entry.sheet
    return [
        *sections.masthead(sheet.subtitle, entry.name, entry.likeness, style, _WIDTH, style.size * 3.6),
        *_figures(entry, shrinking, style),
        *sections.meters(entry.meters, style, _WIDTH, style.size * 0.92),
        *(led_paragraph("Now:", entry.state, style, _WIDTH) if entry.state else ()),
        gap(2),
        *sections.attacks(sheet.attacks, style, _WIDTH),
        *roll_call,
        gap(2),
        *_details(entry, style),
    ]


def _figures(entry: Entry, shrinking: Table | None, style: Style) -> list[Strip]:
    """Initiative is among them if it needs no row of its own."""
    row = partial(
        sections.figures, entry.sheet.facts, style=style, width=_WIDTH, side=min(21, style.size * 2.6), table=shrinking
    )
    lines = [strip for each in entry.turns if each.dice for strip in turn_line(each, style, _WIDTH)]
    return min(row(entry.turns), [*row(()), *lines], key=height_of)


def _part(part: Part, style: Style) -> list[Strip]:
    """Run in like a rule."""
    facts = ", ".join(f"{fact.label} {fact.value}".strip() for fact in part.facts if fact.value)
    return together(
        [
            *led_paragraph(f"{part.title}: {facts}." if facts else f"{part.title}.", part.text, style, _WIDTH),
            *sections.meters(part.meters, style.smaller(), _WIDTH, style.size * 0.85),
            *(strip for table in part.tables for strip in (gap(2), *table_strips(table, style, _WIDTH))),
            gap(style.size * 0.25),
        ]
    )


def _details(entry: Entry, style: Style) -> Iterator[Strip]:
    """A card has little room for headings: rules go without, and their tables are named in a corner."""
    sheet = entry.sheet
    yield from sections.rules(sheet.rules, style, _WIDTH)
    of_rules = [table for table in sheet.tables if any(table.title in rule.title for rule in sheet.rules)]
    corners = [(table, joined(table.title, table.header[0], by=", ")) for table in of_rules]
    for table, corner in (*corners, (_on_its_side(sheet.when_hit, style), "When hit")):
        if table:
            yield from (
                *table_strips(table._replace(title="", header=(corner, *table.header[1:])), style, _WIDTH),
                gap(3),
            )
    for part in sheet.parts:
        yield from _part(part, style)
    if sheet.read_aloud:
        yield from (gap(3), *read_aloud(sheet.read_aloud, style, _WIDTH))
    others = tuple(table for table in sheet.tables if table not in of_rules)
    rest = entry._replace(sheet=sheet._replace(rules=(), tables=others, parts=(), when_hit=None, read_aloud=""))
    for section in sections.details(rest, style):
        yield from section(_WIDTH)


def _on_its_side(table: Table | None, style: Style) -> Table | None:
    """Where that makes it shorter."""
    if not table:
        return None
    header, *rows = zip(table.header, *table.rows, strict=True)
    turned = table._replace(header=header, rows=tuple(rows))
    return min(table, turned, key=lambda each: height_of(table_strips(each, style, _WIDTH)))


def _few(group: Digest, style: Style) -> list[Strip]:
    rows = mob_rows(group.rows, _WIDTH, Fit(style.size, 1, 60))
    return _card(group.shared, group.shrinking, style, [gap(3), *rows])


def _mob(group: Digest, style: Style) -> list[Strip]:
    """Each member is a number and what health is their own, with room to write what is left of it."""
    rows = group.rows
    numbered = [_NUMBERED.fullmatch(row.name) for row in rows]
    alike = all(numbered) and len({each[1] for each in numbered if each}) == 1
    names = [each[2] if alike and each else row.name for each, row in zip(numbered, rows, strict=True)]
    common = [meter for meter in rows[0].meters if all(meter in row.meters for row in rows)]

    def health(row: Row) -> str:
        return " · ".join(amount(meter) for meter in row.meters if meter not in common)

    label, figure = style.label, style.display(1.1)
    name = min(_WIDTH / 2, max(text_width(each, label) for each in names) + 3)
    needed = name + max(text_width(health(row) or "00", figure) for row in rows) + style.size * 0.7
    cells = [
        beside(
            [
                (1.5, stack(paragraph(each, label._replace(struck=row.just_dead), name - 2))),
                (name + 1, line(health(row), figure)),
            ]
        )
        for each, row in zip(names, rows, strict=True)
    ]
    own = " · ".join(meter.label for meter in rows[0].meters if meter not in common)
    shared = joined(*(f"{amount(meter)} {meter.label}" for meter in common if capacity(meter)), by=" and ")
    title = joined(own, shared and f"{shared} each", by=", and ")
    remarks = [
        strip
        for row in rows
        if (row.particulars and not row.just_dead) or row.notes
        for strip in (
            *led_paragraph(f"{row.name}:", row.particulars, style, _WIDTH),
            *markdown(row.notes, style, _WIDTH),
        )
    ]
    heading = kept([*paragraph(title.upper(), style.display(), _WIDTH), ruled(_WIDTH, 0.9)])

    def card(grid: Sequence[Strip]) -> list[Strip]:
        return _card(group.shared, group.shrinking, style, [*heading, *grid, gap(1.5), *remarks])

    return card(_grid(cells, needed, style.size, _ROOM - height_of(card(())) - 1))


def _grid(cells: Sequence[Strip], needed: float, padding: float, room: float) -> list[Strip]:
    """What `room` is to spare makes the cells higher, by up to `padding`, and then wider."""

    def lines(abreast: int, padding: float) -> list[Strip]:
        firsts = range(0, len(cells), abreast)
        return [_boxed(cells[first : first + abreast], _WIDTH / abreast, padding) for first in firsts]

    most = max(1, int(_WIDTH // needed))
    for abreast in range(_FEWEST_ABREAST, most):
        if height_of(wide := lines(abreast, padding)) <= room:
            return wide
    tight = lines(most, 0)
    return lines(most, max(0, min(padding, (room - height_of(tight)) / len(tight))))


def _boxed(cells: Sequence[Strip], across: float, room: float) -> Strip:
    """Ruled apart, or one member's health would run into the next one's number."""
    row = beside(((index * across, cell) for index, cell in enumerate(cells)), padding=room / 2)
    cuts = tuple((index * across, 0, Shade(0.4, row.height, FAINT)) for index in range(len(cells) + 1))
    return stack([row._replace(parts=row.parts + cuts), ruled(len(cells) * across, 0.4, FAINT)])


def _scene(encounter: Encounter[Any], origin: Origin, style: Style) -> list[Strip]:
    heading = sections.masthead("The scene", encounter.name, None, style, _WIDTH, style.size * 4.2)
    return [*heading, *markdown(encounter.notes, style, _WIDTH, origin)]
