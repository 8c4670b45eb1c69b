"""The two layouts that give each member a sheet of their own: a full page, or a card."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.games.game import Game
from gorefest_ui.sheets.digest import Entry, entry_of, group_tables, joined, secrecy
from gorefest_ui.sheets.drawing.marks import FAINT, Frame, Style
from gorefest_ui.sheets.drawing.strips import Strip, flowed, gap, led_paragraph, resuming, ruled, stack
from gorefest_ui.sheets.layouts import sections

_PAGE_TEXT, _CARD_TEXT = Style(10), Style(7.5)
_CARD_PADDING = 7
_WRITING_LINE = 20


def _member(entry: Entry, troop: Troop[Any], style: Style, width: float, *, title: float, box: float) -> list[Strip]:
    profile = entry.profile
    lone = len(troop.members) == 1
    subtitle = joined("" if lone else troop.name, profile.subtitle, secrecy(troop))
    return [
        *sections.heading(entry.name, subtitle, title, style, width),
        *sections.fact_tiles(profile.facts, style, width),
        *sections.meter_section(entry.meters, style, width, box),
        *(led_paragraph("Now", entry.state, style, width) if entry.state else ()),
        gap(style.size * 0.3),
        *sections.rule_section(profile.rules, style, width),
    ]


def _notes(entry: Entry, troop: Troop[Any]) -> str:
    return joined(entry.notes, troop.notes if len(troop.members) == 1 else "", by="\n")


def full_pages(
    game: Game[Any, Any, Any], own: object, encounter: Encounter[Any], width: float, room: float
) -> Iterator[Strip]:
    """The notes of a group, and of the encounter, go on its first page."""
    style = _PAGE_TEXT
    wider_notes = sections.notes_section("Encounter notes", encounter.notes, style, width)
    for troop in encounter.troops:
        tables = group_tables(game, own, troop)
        if len(troop.members) > 1:
            wider_notes += sections.notes_section("Group notes", troop.notes, style, width)
        for member in troop.members:
            entry = entry_of(game, own, member)
            strips = [
                *_member(entry, troop, style, width, title=24, box=13),
                *sections.table_section(entry.profile.tables + tables, style, width),
                *sections.notes_section("Notes", _notes(entry, troop), style, width),
                *wider_notes,
            ]
            wider_notes = []
            *pages, last = flowed(resuming(strips, sections.continued(entry.name, style, width)), room)
            yield from pages
            lines = int((room - last.height - 8) // _WRITING_LINE)
            yield stack([last, gap(8), *[ruled(width, 0.3, FAINT, above=_WRITING_LINE - 0.3)] * lines])


def cards(
    game: Game[Any, Any, Any], own: object, encounter: Encounter[Any], width: float, room: float
) -> Iterator[Strip]:
    """Two to a row, level with each other so that every cut is straight. A long card goes on to another."""
    inner = width / 2 - 2 * _CARD_PADDING
    faces = (
        face
        for name, strips in _card_contents(game, own, encounter, inner)
        for face in flowed(resuming(strips, sections.continued(name, _CARD_TEXT, inner)), room - 2 * _CARD_PADDING)
    )

    def rows() -> Iterator[Strip]:
        while pair := list(islice(faces, 2)):
            height = max(face.height for face in pair) + 2 * _CARD_PADDING
            card = Frame(width / 2, height, dashed=True)
            framed = (Strip(height, ((0, 0, card), (_CARD_PADDING, _CARD_PADDING, face))) for face in pair)
            yield Strip(height, tuple((index * width / 2, 0, each) for index, each in enumerate(framed)))

    return flowed(rows(), room)


def _card_contents(
    game: Game[Any, Any, Any], own: object, encounter: Encounter[Any], width: float
) -> Iterator[tuple[str, list[Strip]]]:
    style = _CARD_TEXT
    for troop in encounter.troops:
        tables = group_tables(game, own, troop)
        lone = len(troop.members) == 1
        if not lone and (tables or troop.notes.strip()):
            strips = [
                *sections.heading(troop.name, f"{len(troop.members):,} members", 12, style, width),
                *sections.table_section(tables, style, width),
                *sections.notes_section("Notes", troop.notes, style, width),
            ]
            yield troop.name, strips
        for member in troop.members:
            entry = entry_of(game, own, member)
            strips = [
                *_member(entry, troop, style, width, title=12, box=8.5),
                *sections.table_section(entry.profile.tables + (tables if lone else ()), style, width),
                *sections.notes_section("Notes", _notes(entry, troop), style, width),
            ]
            yield entry.name, strips
    if notes := sections.notes_section("Notes", encounter.notes, style, width):
        yield encounter.name, [*sections.heading(encounter.name, "Encounter", 12, style, width), *notes]
