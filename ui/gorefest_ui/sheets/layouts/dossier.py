"""One person on a page."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.games.content import RuleNote, Table
from gorefest_ui.sheets.digest import (
    Entry,
    Subject,
    group_entries,
    group_turns,
    joined,
    lone_entry,
    rounds_over,
    secrecy,
)
from gorefest_ui.sheets.drawing.marks import Style
from gorefest_ui.sheets.drawing.notes import NO_PAGE, Origin, markdown, origin_of
from gorefest_ui.sheets.drawing.strips import Strip, led_paragraph, stack
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.layouts.leaf import FOR_THE_GM, Leaf, flowing, with_lines

# The size of the text and of the face, tried in turn until everything is on one page.
_SIZES = ((12, 150), (11, 128), (10, 112), (9.5, 84), (9, 64), (8.5, 52), (8, 44))
_FLOWING = ((9.5, 84), (8.5, 52))  # the smaller only if it saves a page or fills the first
_WELL_FILLED = 0.75
_BETWEEN_BREAKS = 210  # points
SCENE_TEXT = Style(10)
_OWN_TURNS = RuleNote("Own turns", "", "Roll these as a group of one.")


class Ending(NamedTuple):
    """What follows someone on their page."""

    scene_notes: str = ""
    origin: Origin = NO_PAGE
    rounds: int | None = 0  # how many are over; None for no counter
    lines_title: str = FOR_THE_GM

    def strips(self, style: Style, width: float) -> list[Strip]:
        return [
            *sections.titled("The scene", markdown(self.scene_notes, style, width, self.origin), style, width),
            *(() if self.rounds is None else sections.rounds(self.rounds, style)),
        ]


def scene_pages(encounter: Encounter[Any], ending: Ending, width: float, room: float) -> list[Leaf]:
    """For notes too long to follow someone. The round counter stays with their cues."""
    strips = [
        *sections.masthead("The scene", encounter.name, None, SCENE_TEXT, width, 40),
        *markdown(ending.scene_notes, SCENE_TEXT, width, ending.origin),
        *ending._replace(scene_notes="").strips(SCENE_TEXT, width),
    ]
    return flowing(strips, encounter.name, width, room)


def person(
    entry: Entry,
    place: str,
    width: float,
    size: float,
    face: float,
    shrinking: Table | None = None,
    *,
    breaking: bool = False,
) -> list[Strip]:
    """With `breaking`, it is to run over several pages."""
    style, sheet = Style(size), entry.sheet
    return [
        *sections.masthead(joined(sheet.subtitle, place), entry.name, entry.likeness, style, width, face),
        *(sections.fields(("Name", "Player", *entry.fields), style, width) if entry.blank else ()),
        *sections.figures(sheet.facts, entry.turns, style, width, size * 3.3, shrinking),
        *sections.meters(entry.meters, style, width, size * (0.85 if entry.blank else 1.1), blank=entry.blank),
        *(led_paragraph("Now:", entry.state, style, width) if entry.state else ()),
        *sections.titled("Attacks", sections.attacks(sheet.attacks, style, width), style, width),
        *sections.two_columns(sections.details(entry, style), width, _BETWEEN_BREAKS if breaking else math.inf),
    ]


def on_one_page(
    entry: Entry,
    place: str,
    width: float,
    room: float,
    ending: Ending,
    shrinking: Table | None = None,
    least: float = 0,
) -> Strip | None:
    """As large as `room` allows with text no smaller than `least`, and with lines to write on in what is left."""
    for size, face in (each for each in _SIZES if each[0] >= least):
        style = Style(size)
        page = stack([*person(entry, place, width, size, face, shrinking), *ending.strips(style, width)])
        if page.height <= room:
            return stack([page, *sections.room_to_write(ending.lines_title, style, width, room - page.height)])
    return None


def dossier(
    entry: Entry, place: str, width: float, room: float, ending: Ending, shrinking: Table | None = None
) -> Iterator[Leaf]:
    if page := on_one_page(entry, place, width, room, ending, shrinking):
        yield Leaf(page, ((1, entry.name),))
        return
    ways = (
        person(entry, place, width, size, face, shrinking, breaking=True) + ending.strips(Style(size), width)
        for size, face in _FLOWING
    )
    runs = (flowing(each, entry.name, width, room, (1, entry.name)) for each in ways)
    *pages, last = min(runs, key=lambda run: (len(run), run[0].body.height < room * _WELL_FILLED))
    yield from (*pages, with_lines(last, width, room, ending.lines_title))


def each_member(subject: Subject, troop: Troop[Any]) -> Iterator[tuple[Entry, Table | None]]:
    """Every member with all that it takes to run them, and their group's table."""
    if len(troop.members) == 1:
        yield lone_entry(subject, troop), None
        return
    group, entries = group_entries(subject, troop)
    shared = group_turns(subject, troop, group, "Group’s turns")
    for number, entry in enumerate(entries):
        subtitle = joined(troop.name, entry.sheet.subtitle, secrecy(troop))
        sheet = entry.sheet._replace(
            subtitle=subtitle, rules=(*[_OWN_TURNS] * bool(entry.sheet.turns), *entry.sheet.rules)
        )
        notes = joined(entry.notes, "" if number else troop.notes, by="\n\n")
        yield entry._replace(sheet=sheet, notes=notes, turns=(shared, *entry.turns)), group.shrinking


def full_pages(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    """The notes of a group, and of the encounter, go on its first page. The encounter's come before it if too long."""
    over = rounds_over(subject, encounter)
    ending = Ending(encounter.notes, origin_of(subject.state, encounter.id), over)
    for troop in encounter.troops:
        for entry, shrinking in each_member(subject, troop):
            if ending.scene_notes.strip() and not on_one_page(entry, "", width, room, ending, shrinking):
                yield from (with_lines(each, width, room) for each in scene_pages(encounter, ending, width, room))
                ending = Ending(rounds=over)
            yield from dossier(entry, "", width, room, ending, shrinking)
            ending = Ending(rounds=over)
