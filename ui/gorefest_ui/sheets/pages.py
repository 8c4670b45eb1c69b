"""Whole pages: a layout's content inside the margins, over a running footer."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gorefest_desktop.errors import Refusal
from gorefest_desktop.wording import listed
from gorefest_ui.sheets.digest import Subject, joined, shown_name
from gorefest_ui.sheets.drawing.marks import ZOOM, Style, elided, text_width
from gorefest_ui.sheets.drawing.strips import Strip, beside, line
from gorefest_ui.sheets.layouts.booklet import adventure_of, booklet
from gorefest_ui.sheets.layouts.cards import cards
from gorefest_ui.sheets.layouts.character_sheet import blank_sheets, character_sheets
from gorefest_ui.sheets.layouts.dossier import full_pages
from gorefest_ui.sheets.layouts.encounter_sheet import encounter_sheet
from gorefest_ui.sheets.layouts.gm_screen import gm_screen
from gorefest_ui.sheets.layouts.leaf import Bookmark, Leaf
from gorefest_ui.sheets.paper import paper_size

Layout = Literal["encounter", "cards", "pages", "characters", "booklet", "screen", "blank"]
OF_PEOPLE: dict[Layout, str] = {
    "encounter": "Encounter sheet",
    "cards": "Cards",
    "pages": "Full pages",
    "characters": "For players",
}
OF_THE_CAMPAIGN: dict[Layout, str] = {"booklet": "Adventure booklet", "screen": "GM screen", "blank": "Blank sheets"}
MARGIN = 34  # points; clear of what desktop printers cannot reach

_FOOTER = Style(9).label
_FOOTER_ROOM = 8
_FLOWS = {"encounter": encounter_sheet, "pages": full_pages}


class Page(NamedTuple):
    width: float
    height: float
    title: str  # for the footer; without one there is none
    body: Strip
    bookmarks: tuple[Bookmark, ...] = ()
    scale: float = 1


def laying_out(subject: Subject, paper: str, layout: Layout) -> Iterator[Page | None]:
    """Each page as it is ready, with None for a pause in longer work."""
    size = paper_size(paper, landscape=layout == "screen")
    width, room = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _FOOTER_ROOM

    def paged(leaves: Iterator[Leaf | None], title: str) -> Iterator[Page | None]:
        footer = title and joined(subject.game.title, title)
        return (Page(*size, footer, leaf.body, leaf.bookmarks, leaf.scale) if leaf else None for leaf in leaves)

    if layout == "screen":
        yield from paged(gm_screen(subject, width, room), "GM screen")
    elif layout == "blank":
        yield from paged(blank_sheets(subject, width, room), "Character sheet")
    elif layout == "booklet":
        yield from paged(booklet(subject, width, room), adventure_of(subject).title)
    elif not any(encounter.troops for encounter in subject.encounters):
        raise Refusal("There is nobody to print yet.")
    elif layout == "cards":
        yield from paged(cards(subject, width, room + _FOOTER_ROOM), "")
    elif layout == "characters":
        yield from paged(character_sheets(subject, width, room), subject.state.name)
    else:
        for encounter in subject.encounters:
            only_names = encounter.name == listed(list(map(shown_name, encounter.troops)))
            title = subject.state.name if only_names else encounter.name
            yield from paged(_FLOWS[layout](subject, encounter, width, room), title)


def lay_out(subject: Subject, paper: str, layout: Layout) -> list[Page]:
    return [page for page in laying_out(subject, paper, layout) if page]


def document_title(subject: Subject, layout: Layout) -> str:
    if layout == "booklet":
        return adventure_of(subject).title
    if layout == "characters":  # an encounter's name may give something away
        return f"Character sheets for {subject.state.name}"
    if layout in OF_THE_CAMPAIGN:
        return f"{subject.game.title} {'GM screen' if layout == 'screen' else 'character sheets'}"
    return listed([each.name for each in subject.encounters])


def draw_page(painter: QPainter, target: QRectF, page: Page, number: int, total: int) -> None:
    """As large as fits in `target`. `total` is 0 while it is not known."""
    strips = [(page.body, float(MARGIN), page.scale)]
    if page.title:
        folio = f"{number} / {total}" if total else str(number)
        left = page.width - 2 * MARGIN - text_width(folio, _FOOTER)
        title = elided(page.title.upper(), _FOOTER, left - 20)
        strips.append((beside([(0, line(title, _FOOTER)), (left, line(folio, _FOOTER))]), page.height - MARGIN - 2, 1))
    fit = min(target.width() / page.width, target.height() / page.height)
    for strip, top, scale in strips:
        painter.save()
        painter.translate(target.x() + MARGIN * fit, target.y() + top * fit)
        painter.scale(fit * scale / ZOOM, fit * scale / ZOOM)
        for x, y, mark in strip.marks():
            mark.draw(painter, x, y)
        painter.restore()
