"""What can be done with a page, for its menus."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt

from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook import adventures, pages
from gorefest_desktop.notebook.outline import LOOSE, outline_of
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice
from gorefest_ui.panels.notebook.playing import play
from gorefest_ui.widgets.kit import key_text
from gorefest_ui.widgets.offers import Offer

_WAYS = {"Up": Qt.Key.Key_Up, "Down": Qt.Key.Key_Down, "Right": Qt.Key.Key_Right, "Left": Qt.Key.Key_Left}
_WAY_WORDS = {"Right": "Into the page above", "Left": "Out of its parent"}


def page_offers(desk: AnyDesk, page: Page, shift: Callable[[Page, Qt.Key], None]) -> Iterator[Offer]:
    if not page.adventure:
        yield Offer("Play it now", partial(play, desk, page.id))
    if page.parent == LOOSE.id:
        yield Offer("Give it a page of its own", partial(shift, page, Qt.Key.Key_Left))
    else:
        if page.adventure:
            its_scenes = [each.id for each in outline_of(desk.state).children(page.id)]
            yield Offer("Mark its scenes as not played", desk.deferred(adventures.set_played, its_scenes, False))
        else:
            yield Offer("Played", desk.deferred(adventures.set_played, [page.id], not page.played), on=page.played)
            yield Offer("Its encounter", choices=lambda: list(encounter_offers(desk, page)))
        flip = desk.deferred(adventures.set_adventure, page.id, not page.adventure)
        yield Offer("An adventure", flip, "The pages inside it are its scenes, in order.", on=page.adventure)
        ways = [
            Offer(f"{_WAY_WORDS.get(name, name)}\t{key_text(f'Alt+{name}')}", partial(shift, page, key))
            for name, key in _WAYS.items()
        ]
        yield Offer("Move", choices=lambda: ways)
    yield Offer("Delete", partial(delete, desk, page))


def encounter_offers(desk: AnyDesk, page: Page) -> Iterator[Offer]:
    if find_encounter(desk.state, page.encounter):
        yield Offer("None", desk.deferred(pages.hold_encounter, page.id, ""), f"It moves to {LOOSE.title}.")
    yield Offer("A new one", partial(_new_encounter, desk, page))
    for loose in outline_of(desk.state).children(LOOSE.id):
        yield Offer(loose.title, partial(_hold, desk, page, loose))


def open_encounter(desk: AnyDesk, encounter_id: str) -> None:
    desk.pick_encounter(encounter_id)
    desk.run("show-encounter")


def delete(desk: AnyDesk, page: Page) -> None:
    before = len(desk.state.pages)
    if desk.do(pages.delete_page, page.id):
        inside = before - len(desk.state.pages) - 1
        text = f"Deleted: {page.title}" + (f", and the {counted(inside, 'page')} inside it" if inside > 0 else "")
        desk.notify(Notice(text, "info", (("Undo", desk.undo),)))


def _hold(desk: AnyDesk, page: Page, loose: Page) -> None:
    if desk.do(pages.hold_encounter, page.id, loose.id):
        desk.pick_encounter(loose.id)


def _new_encounter(desk: AnyDesk, page: Page) -> None:
    if desk.do(adventures.add_encounter, page.id):
        open_encounter(desk, desk.state.pages[page.id].encounter)
