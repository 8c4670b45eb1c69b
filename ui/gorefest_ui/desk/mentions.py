"""The pages that link to someone, as a menu."""

from functools import partial

from PySide6.QtCore import QPoint

from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.widgets.offers import Offer, numbered, pop_up, pop_up_over


def offer_mentions(desk: AnyDesk, member_id: str, at: QPoint | None = None) -> None:
    from gorefest_desktop.notebook.links import links_to_member

    name = desk.state.members[member_id].name
    if not (pages := links_to_member(desk.state, member_id)):
        desk.notify(f"No page links to {name} yet. Write [[{name}]] on one.")
        return
    offers = numbered([Offer(page.title, partial(_open, desk, page.id)) for page in pages])
    pop_up_over(desk.stage.window(), offers) if at is None else pop_up(desk.stage.window(), offers, at)


def _open(desk: AnyDesk, page_id: str) -> None:
    desk.stage.reveal("notebook").go_to(page_id)
