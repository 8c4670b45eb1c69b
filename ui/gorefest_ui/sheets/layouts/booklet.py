"""An adventure as one booklet: contents, the cast, and each scene with its encounter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from gorefest_desktop.campaign.cast_records import cast_troop
from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.state import AnyCampaign, Encounter, Page, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.notebook.adventures import next_scene
from gorefest_desktop.notebook.cues import CUE
from gorefest_desktop.notebook.links import links_in
from gorefest_desktop.notebook.names import Names
from gorefest_desktop.notebook.outline import LOOSE, notes_of, outline_of
from gorefest_desktop.structs import replace
from gorefest_ui.sheets.digest import Subject, is_ally, joined, lone_entry
from gorefest_ui.sheets.drawing.marks import FAINT, Face, Folio, Style, elided, text_width
from gorefest_ui.sheets.drawing.notes import markdown, origin_of
from gorefest_ui.sheets.drawing.strips import (
    Strip,
    beside,
    gap,
    in_rows,
    indented,
    kept,
    led_paragraph,
    line,
    paragraph,
    ruled,
    stack,
    together,
)
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.layouts.encounter_sheet import troops_after
from gorefest_ui.sheets.layouts.leaf import Leaf, flowing, sharing_pages, with_lines

_TEXT = Style(10.5)
_FOLIO = 48  # points kept for a page's number, so that no number changes the layout
_CAST, _OTHERS = "The cast", "Others of the cast"
_DEEPEST = 4  # in the contents
_LONGEST = 600  # letters in a list of scenes, or a first line of notes


@dataclass
class _Index:
    """Where things are, so far. A place is the count of the bookmarks before its own."""

    bookmarks: int = 0
    sheets: dict[str, int] = field(default_factory=dict)  # of the cast: one each, as their wounds carry over
    scenes: dict[str, list[str]] = field(default_factory=dict)  # that each of the cast comes up in

    def next_place(self) -> int:
        self.bookmarks += 1
        return self.bookmarks - 1


def adventures(state: AnyCampaign) -> list[Page]:
    """The one being played first. Where there is none, the prepared encounters stand in for one."""
    found = [page for page, _ in outline_of(state).walk() if page.adventure]
    coming = next_scene(state)
    found.sort(key=lambda page: not (coming and coming.parent == page.id))
    return found or [replace(LOOSE, title=state.name)] * bool(outline_of(state).children(LOOSE.id))


def adventure_of(subject: Subject) -> Page:
    if not (known := adventures(subject.state)):
        raise Refusal("There is no adventure in the notebook yet.")
    return next((page for page in known if page.id == subject.adventure), known[0])


def booklet(subject: Subject, width: float, room: float) -> Iterator[Leaf | None]:
    """The contents come first and need every page's number, so until then None stands for each piece laid out."""
    adventure, index, body = adventure_of(subject), _Index(), []
    for piece in _body(subject, adventure, index, width, room):
        body.append(piece)
        yield None
    front = _front(subject, adventure, body, index, width, room)
    leaves = list(sharing_pages([*front, *body], room))
    numbers = [number for number, leaf in enumerate(leaves, 1) for _ in leaf.bookmarks]
    del numbers[: sum(len(leaf.bookmarks) for leaf in front)]  # places are counted in the body
    for leaf in leaves:
        marks = tuple(
            mark.known(numbers, x, y) if isinstance(mark, Folio) else (x, y, mark) for x, y, mark in leaf.body.marks()
        )
        yield with_lines(leaf._replace(body=Strip(leaf.body.height, marks)), width, room)


def _with_page(words: Strip, place: int | None, width: float, style: Style = _TEXT, word: str = "page ") -> Strip:
    folio = () if place is None else ((width, 0, Folio(f"{word}{{{place}}}", style)),)
    return stack([gap(1.2), Strip(words.height, ((0, 0, words), *folio)), ruled(width, 0.4, FAINT, above=1.2)])


def _notes(state: AnyCampaign, page: Page, width: float) -> list[Strip]:
    return markdown(notes_of(state, page), _TEXT, width, origin_of(state, page.id))


def _front(
    subject: Subject, adventure: Page, body: Sequence[Leaf], index: _Index, width: float, room: float
) -> list[Leaf]:
    entries = []
    for place, (depth, title) in enumerate(each for leaf in body for each in leaf.bookmarks):
        style, indent = _TEXT if depth else _TEXT.strong, 14 * min(depth, _DEEPEST)
        words = line(elided(title, style, width - indent - _FOLIO), style, indent)
        entries.append(_with_page(words, place, width, style, ""))
    strips = [
        *sections.masthead(joined(subject.game.title, subject.state.name), adventure.title, None, _TEXT, width, 130),
        *_notes(subject.state, adventure, width),
        *sections.titled("Contents", entries, _TEXT, width),
    ]
    contents = flowing(strips, adventure.title, width, room, (0, "Contents"))
    cast = sections.titled(_CAST, _who_is_who(subject, index, width), _TEXT, width)[1:]  # less the gap over it
    return [*contents, *flowing(cast, _CAST, width, room, (0, _CAST))] if cast else contents


def _who_is_who(subject: Subject, index: _Index, width: float) -> Iterator[Strip]:
    """Those of this adventure first, each with the page of their sheet."""
    across, small = width - 34 - _FOLIO, _TEXT.smaller()
    for key in sorted(subject.state.cast, key=lambda key: key not in index.scenes):
        entry, scenes = lone_entry(subject, cast_troop(subject.state, key)), index.scenes.get(key)
        where = f"Comes up in {', '.join(scenes)}" if scenes else "In no scene of this adventure"
        heading = led_paragraph(f"{entry.name}.", joined(entry.sheet.subtitle, where[:_LONGEST]), _TEXT, across)
        words = stack([*heading, *markdown(entry.notes.partition("\n")[0][:_LONGEST], small, across)])
        row = beside([(0, Strip(24, ((0, 0, Face(entry.likeness, 24)),))), (34, words)])
        yield _with_page(row, index.sheets.get(key), width)


def _body(subject: Subject, adventure: Page, index: _Index, width: float, room: float) -> Iterator[Leaf]:
    """The scenes, then a sheet for each of the cast who is named in them but is in no encounter."""
    state, scene = subject.state, 0
    pages = list(outline_of(state).walk(adventure.id))
    if adventure.encounter:
        pages.insert(0, (replace(adventure, text=""), 0))
    for page, depth in pages:
        scene += not depth
        troops = _troops(state, page)
        for member_id in dict.fromkeys((*(troop.cast for troop in troops), *_named_in(state, page))):
            index.scenes.setdefault(member_id, []).append(page.title)
        fresh, places = _placed(troops, index)
        progress = "in play" if page.id == state.scene.page else "played" * page.played
        counter = sections.rounds(0, _TEXT) if troops or CUE.search(notes_of(state, page)) else []
        strips = [
            *sections.masthead(joined(f"Scene {scene}", progress), page.title, None, _TEXT, width, 36 if depth else 48),
            *_notes(state, page, width),
            *kept(_roll_call(state, troops, places, width)),
            *together(counter),
        ]
        opening = flowing(strips, page.title, width, room, (depth, page.title if depth else f"{scene}. {page.title}"))
        yield from troops_after(opening, subject, Encounter(page.title, fresh), width, room, depth=depth + 1)
    if others := [cast_troop(state, key) for key in state.cast if key in index.scenes and key not in index.sheets]:
        opening = flowing(sections.masthead("", _OTHERS, None, _TEXT, width, 30), _OTHERS, width, room, (0, _OTHERS))
        yield from troops_after(opening, subject, Encounter(_OTHERS, _placed(others, index)[0]), width, room)


def _placed(troops: Sequence[Troop[Any]], index: _Index) -> tuple[tuple[Troop[Any], ...], list[int]]:
    """Enters a chapter. Returns those of its troops that have no sheet yet, and the place of every troop's."""
    index.next_place()
    fresh, places = [], []
    for troop in troops:
        if (place := index.sheets.get(troop.cast)) is None:
            place = index.next_place()
            fresh.append(troop)
        if troop.cast:
            index.sheets[troop.cast] = place
        places.append(place)
    return tuple(fresh), places


def _roll_call(state: AnyCampaign, troops: Sequence[Troop[Any]], places: Sequence[int], width: float) -> list[Strip]:
    label = text_width("Encounter: ", _TEXT.strong) + 4
    across = (width - label - sections.GUTTER) / 2
    names = (
        troop.name + f" ({len(troop.members)})" * (len(troop.members) > 1) + " (ally)" * is_ally(state, troop)
        for troop in troops
    )
    cells = [
        (across, _with_page(stack(paragraph(name, _TEXT, across - _FOLIO)), place, across))
        for name, place in zip(names, places, strict=True)
    ]
    rows = indented(in_rows(cells, width, sections.GUTTER, 0), label)
    heading = line("Encounter:", _TEXT.strong)
    return [gap(6), rows[0]._replace(parts=((0, 1.2, heading), *rows[0].parts)), *rows[1:]] if rows else []


def _troops(state: AnyCampaign, page: Page) -> Sequence[Troop[Any]]:
    encounter = find_encounter(state, page.encounter) if page.encounter else None
    return encounter.troops if encounter else ()


def _named_in(state: AnyCampaign, page: Page) -> Iterator[str]:
    names = Names(state)
    targets = (names.resolve(link.name, page) for link in links_in(notes_of(state, page)))
    return (target.id for target in targets if target and target.kind == "person")
