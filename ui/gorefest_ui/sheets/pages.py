"""Whole pages: a layout's content inside the margins, under a running header."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.game import Game
from gorefest_desktop.wording import listed
from gorefest_ui.sheets.drawing.marks import ZOOM, Style, elided, text_width
from gorefest_ui.sheets.drawing.strips import Strip, beside, line
from gorefest_ui.sheets.layouts.encounter_sheet import encounter_sheet
from gorefest_ui.sheets.layouts.gm_screen import gm_screen
from gorefest_ui.sheets.layouts.member_sheets import cards, full_pages
from gorefest_ui.sheets.paper import paper_size

Layout = Literal["encounter", "cards", "pages", "screen"]
LAYOUTS: dict[Layout, str] = {
    "encounter": "Encounter sheet",
    "cards": "Cards",
    "pages": "Full pages",
    "screen": "GM screen",
}
MARGIN = 34  # points; clear of what desktop printers cannot reach

_HEADER = Style(7.5)
_HEADER_ROOM = 16
_FLOWS = {"encounter": encounter_sheet, "cards": cards, "pages": full_pages}


class Page(NamedTuple):
    width: float
    height: float
    title: str
    body: Strip
    scale: float = 1


def lay_out(
    game: Game[Any, Any, Any], own: object, encounters: Sequence[Encounter[Any]], paper: str, layout: Layout
) -> Iterator[Page]:
    """Each page as it is ready. Every encounter starts a new one; the GM screen needs none."""
    size = paper_size(paper, landscape=layout == "screen")
    width, room = size[0] - 2 * MARGIN, size[1] - 2 * MARGIN - _HEADER_ROOM
    if layout == "screen":
        yield Page(*size, f"{game.title} · GM screen", *gm_screen(game, own, width, room))
        return
    if not any(encounter.troops for encounter in encounters):
        raise Refusal("There is nobody to print yet.")
    for encounter in encounters:
        for body in _FLOWS[layout](game, own, encounter, width, room):
            yield Page(*size, f"{game.title} · {encounter.name}", body)


def document_title(game: Game[Any, Any, Any], encounters: Sequence[Encounter[Any]], layout: Layout) -> str:
    return f"{game.title} GM screen" if layout == "screen" else listed([each.name for each in encounters])


def draw_page(painter: QPainter, target: QRectF, page: Page, number: int, total: int) -> None:
    """As large as fits in `target`. `total` is 0 while it is not known."""
    folio = f"Page {number} of {total}" if total else f"Page {number}"
    left = page.width - 2 * MARGIN - text_width(folio, _HEADER)
    header = beside([(0, line(elided(page.title, _HEADER, left - 20), _HEADER)), (left, line(folio, _HEADER))])
    fit = min(target.width() / page.width, target.height() / page.height)
    for strip, top, scale in ((header, MARGIN - 2, 1), (page.body, MARGIN + _HEADER_ROOM, page.scale)):
        painter.save()
        painter.translate(target.x() + MARGIN * fit, target.y() + top * fit)
        painter.scale(fit * scale / ZOOM, fit * scale / ZOOM)
        for x, y, mark in strip.marks():
            mark.draw(painter, x, y)
        painter.restore()
