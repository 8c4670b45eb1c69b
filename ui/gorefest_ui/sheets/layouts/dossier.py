"""One person on a page: an NPC's dossier, a player's character sheet, or a blank one."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.games.content import Table
from gorefest_desktop.games.paper import Part
from gorefest_ui.sheets.digest import Entry, Subject, group_entries, joined, lone_entry, secrecy
from gorefest_ui.sheets.drawing.marks import Boxes, Frame, Style
from gorefest_ui.sheets.drawing.strips import Strip, flowed, led_paragraph, line, resuming, stack
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.layouts.leaf import Leaf

# The size of the text and of the face, tried in turn until everything is on one page.
_SIZES = ((12, 150), (11, 128), (10, 112), (9.5, 84), (9, 64), (8.5, 52), (8, 44))
_FLOWING = (9.5, 84)
_BLANK_RUNS = 8


def person(
    entry: Entry,
    place: str,
    width: float,
    size: float,
    face: float,
    *,
    extra: Sequence[Strip] = (),
    shrinking: Table | None = None,
) -> list[Strip]:
    style, sheet = Style(size), entry.sheet
    return [
        *sections.masthead(joined(sheet.subtitle, place), entry.name, entry.likeness, style, width, face),
        *sections.figures(sheet.facts, sheet.turns, style, width, size * 3.3, shrinking),
        *sections.meters(entry.meters, style, width, size * 1.1),
        *extra,
        *(led_paragraph("Now:", entry.state, style, width) if entry.state else ()),
        *sections.titled("Attacks", sections.attacks(sheet.attacks, style, width), style, width),
        *sections.two_columns(sections.details(entry, style), width),
    ]


def dossier(
    entry: Entry,
    place: str,
    width: float,
    room: float,
    *,
    scene_notes: str = "",
    rounds: bool = True,
    extra: Sequence[Strip] = (),
    shrinking: Table | None = None,
) -> Iterator[Leaf]:
    """As large as one page allows, with lines to write on in what is left."""

    def at(size: float, face: float) -> list[Strip]:
        style = Style(size)
        return [
            *person(entry, place, width, size, face, extra=extra, shrinking=shrinking),
            *sections.notes_section("The scene", scene_notes, style, width),
            *(sections.rounds(style, width) if rounds else ()),
        ]

    if strips := sections.first_that_fits((partial(at, *each) for each in _SIZES), room):
        pages = [stack(strips)]
    else:
        pages = list(flowed(resuming(at(*_FLOWING), sections.continued(entry.name, Style(10), width)), room))
    lines = sections.writing_lines(int((room - pages[-1].height) // sections.WRITING_LINE), width)
    pages[-1] = stack([pages[-1], *lines])
    for number, page in enumerate(pages):
        yield Leaf(page, () if number else ((1, entry.name or entry.sheet.subtitle.partition(" · ")[0]),))


def each_member(subject: Subject, troop: Troop[Any]) -> Iterator[tuple[Entry, Table | None]]:
    """Every member with all that it takes to run them, and their group's table."""
    if len(troop.members) == 1:
        yield lone_entry(subject, troop), None
        return
    group, entries = group_entries(subject, troop)
    for number, entry in enumerate(entries):
        subtitle = joined(troop.name, entry.sheet.subtitle, secrecy(troop))
        sheet = entry.sheet._replace(subtitle=subtitle, turns=group.turns + entry.sheet.turns)
        notes = joined(entry.notes, "" if number else troop.notes, by="\n\n")
        yield entry._replace(sheet=sheet, notes=notes), group.shrinking


def full_pages(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    """The notes of a group, and of the encounter, go on its first page."""
    notes = encounter.notes
    for troop in encounter.troops:
        for entry, shrinking in each_member(subject, troop):
            yield from dossier(entry, "", width, room, scene_notes=notes, shrinking=shrinking)
            notes = ""


def character_sheets(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    """For players' hands, so without the GM's notes, hints and secrets."""
    for troop in encounter.troops:
        for member in troop.members:
            entry = lone_entry(subject, Troop(member.name, (member,)))
            rules = tuple(rule for rule in entry.sheet.rules if rule.kind != "role")
            parts = (*entry.sheet.parts, *[Part("Gear", lines=2)] * (not entry.gear))
            sheet = entry.sheet._replace(rules=rules, read_aloud="", parts=parts)
            yield from dossier(entry._replace(sheet=sheet, notes="", history=()), "", width, room, rounds=False)


def blank_sheets(subject: Subject, width: float, room: float) -> Iterator[Leaf]:
    game = subject.game
    for member, sheet in game.paper().blanks(subject.state, game.blank(character=True)):
        meters = [_blank_meter(meter.label, circles=index > 0) for index, meter in enumerate(game.meters(member))]
        sheet = sheet._replace(subtitle=sheet.subtitle or game.title, parts=(*sheet.parts, Part("Gear", lines=3)))
        yield from dossier(Entry("", game.likeness(member), (), sheet), "", width, room, rounds=False, extra=meters)


def _blank_meter(label: str, *, circles: bool) -> Strip:
    runs = tuple((76 + run * 56, 5, Boxes(5, 5, 10.4, circles)) for run in range(_BLANK_RUNS))
    return Strip(24, ((0, 4, line(label.upper(), Style(11).display())), (32, 0, Frame(34, 20)), *runs))
