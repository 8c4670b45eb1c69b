"""An adventure as one booklet: contents, each scene with its encounter, and the cast."""

from collections.abc import Iterator, Sequence
from typing import Any

from gorefest_desktop.campaign.cast_records import cast_troop
from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.state import AnyCampaign, Encounter, Page, Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.notebook.adventures import next_scene
from gorefest_desktop.notebook.links import links_in
from gorefest_desktop.notebook.names import Names
from gorefest_desktop.notebook.outline import LOOSE, notes_of, outline_of
from gorefest_desktop.structs import replace
from gorefest_ui.sheets.digest import Subject, joined, lone_entry
from gorefest_ui.sheets.drawing.marks import FAINT, Face, Style, elided, text_width
from gorefest_ui.sheets.drawing.notes import markdown, pictures_of
from gorefest_ui.sheets.drawing.strips import Strip, beside, flowed, gap, led_paragraph, line, ruled, stack
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.layouts.dossier import Ending, dossier
from gorefest_ui.sheets.layouts.encounter_sheet import flowing, sharing_pages, troops_after
from gorefest_ui.sheets.layouts.leaf import Leaf

_TEXT = Style(10.5)
_DEEPEST = 4  # in the contents
_LONGEST = 600  # letters in a list of scenes, or a first line of notes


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
    """The contents come first and need every page's number, so until then None stands for each page laid out."""
    adventure, body = adventure_of(subject), []
    for leaf in sharing_pages(_body(subject, adventure, width, room), room):
        body.append(leaf)
        yield None
    front = _front(subject, adventure, body, 0, width, room)
    front = _front(subject, adventure, body, len(front), width, room)
    yield front[0]._replace(bookmarks=((0, "Contents"),))
    yield from front[1:]
    yield from body


def _notes(state: AnyCampaign, page: Page, width: float) -> list[Strip]:
    return markdown(notes_of(state, page), _TEXT, width, pictures_of(state, page.id))


def _front(
    subject: Subject, adventure: Page, body: Sequence[Leaf], before: int, width: float, room: float
) -> list[Leaf]:
    entries = []
    for number, leaf in enumerate(body, before + 1):
        for depth, title in leaf.bookmarks:
            style, indent = _TEXT if depth else _TEXT.strong, 14 * min(depth, _DEEPEST)
            folio = (width - text_width(str(number), style), line(str(number), style))
            entry = beside([(indent, line(elided(title, style, width - indent - 30), style)), folio], padding=2)
            entries.append(stack([entry, ruled(width, 0.4, FAINT)]))
    strips = [
        *sections.masthead(joined(subject.game.title, subject.state.name), adventure.title, None, _TEXT, width, 130),
        *_notes(subject.state, adventure, width),
        *sections.titled("Contents", entries, _TEXT, width),
    ]
    return list(map(Leaf, flowed(strips, room)))


def _body(subject: Subject, adventure: Page, width: float, room: float) -> Iterator[Leaf]:
    state, scene = subject.state, 0
    pages = list(outline_of(state).walk(adventure.id))
    if adventure.encounter:
        pages.insert(0, (replace(adventure, text=""), 0))
    met: dict[str, list[str]] = {}  # the scenes that each of the cast is in
    printed: dict[str, str] = {}  # and the one that has their sheet: their wounds carry over, so there is only one
    for page, depth in pages:
        scene += not depth
        troops = _troops(state, page)
        for member_id in dict.fromkeys((*(troop.cast for troop in troops), *_named_in(state, page))):
            met.setdefault(member_id, []).append(page.title)
        names = ", ".join(_listed(troop, printed) for troop in troops)
        progress = "in play" if page.id == state.scene.page else "played" * page.played
        strips = [
            *sections.masthead(joined(f"Scene {scene}", progress), page.title, None, _TEXT, width, 36 if depth else 48),
            *_notes(state, page, width),
            *([gap(6), *led_paragraph("Encounter:", names, _TEXT, width)] if troops else ()),
        ]
        opening = flowing(strips, page.title, width, room, (depth, page.title if depth else f"{scene}. {page.title}"))
        fresh = Encounter(page.title, tuple(troop for troop in troops if troop.cast not in printed))
        yield from troops_after(opening, subject, fresh, width, room, Ending(), depth + 1)
        printed |= {troop.cast: page.title for troop in fresh.troops if troop.cast}
    yield from _cast(subject, met, printed, width, room)


def _listed(troop: Troop[Any], printed: dict[str, str]) -> str:
    if troop.cast in printed:
        return f"{troop.name} (sheet in {printed[troop.cast]})"
    return troop.name + f" ({len(troop.members)})" * (len(troop.members) > 1)


def _troops(state: AnyCampaign, page: Page) -> Sequence[Troop[Any]]:
    encounter = find_encounter(state, page.encounter) if page.encounter else None
    return encounter.troops if encounter else ()


def _named_in(state: AnyCampaign, page: Page) -> Iterator[str]:
    names = Names(state)
    targets = (names.resolve(link.name, page) for link in links_in(notes_of(state, page)))
    return (target.id for target in targets if target and target.kind == "person")


def _cast(
    subject: Subject, met: dict[str, list[str]], printed: dict[str, str], width: float, room: float
) -> Iterator[Leaf]:
    """Who is who, then a sheet for each who has had none in an encounter."""
    state = subject.state
    entries = {key: lone_entry(subject, cast_troop(state, key)) for key in state.cast}
    if not entries:
        return
    strips = sections.masthead("Who is who", "The cast", None, _TEXT, width, 48)
    for key, entry in entries.items():
        where = f"Comes up in {', '.join(met[key])}" if key in met else "In no scene of this adventure"
        where = joined(f"Sheet in {printed[key]}" if key in printed else "", where)
        heading = led_paragraph(f"{entry.name}.", joined(entry.sheet.subtitle, where[:_LONGEST]), _TEXT, width - 34)
        about = entry.notes.partition("\n")[0][:_LONGEST]
        words = stack([*heading, *markdown(about, _TEXT.smaller(), width - 34)])
        face = Strip(24, ((0, 0, Face(entry.likeness, 24)),))
        strips += beside([(0, face), (34, words)], padding=3), ruled(width, 0.4, FAINT)
    for number, piece in enumerate(flowed(strips, room)):
        yield Leaf(piece, () if number else ((0, "The cast"),))
    for key, entry in entries.items():
        if key in met and key not in printed:
            yield from dossier(entry, "", width, room, Ending())
