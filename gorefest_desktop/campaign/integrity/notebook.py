"""Pages that form a tree, and that refer only to what is there."""

from gorefest_desktop.campaign.integrity.audit import Audit, at, quoted, require
from gorefest_desktop.campaign.pictures import FILE_NAME
from gorefest_desktop.campaign.state import (
    LOOSE_ID,
    MAX_HANDOUT,
    MAX_PAGE_BYTES,
    MAX_PAGES,
    MAX_TITLE,
    Handout,
    Page,
    S,
    W,
    X,
)
from gorefest_desktop.structs import replace

_MOST = 10**9  # of a rank or a game session


def check_notebook(audit: Audit[S, X, W]) -> None:
    """No mend loses a page or any of its text."""
    state = audit.state
    if len(state.pages) > MAX_PAGES:
        audit.require_of_imports("pages", f"has more than {MAX_PAGES:,} pages")
    prepared = {each.id for each in state.prepared}
    unheld = set(prepared)
    pages = {key: _sound(audit, page, unheld) for key, page in state.pages.items()}
    require("" not in pages, at("pages", ""), "has no id")
    require(LOOSE_ID not in pages, f"{at('pages', LOOSE_ID)}.id", "is kept for the encounters that no page holds")
    _untangle(audit, pages)
    scenes = dict(state.scenes)
    for key, scene in scenes.items():
        if scene.page and scene.page not in pages and scene.page not in prepared:
            audit.mend(f"{at('scenes', key)}.page", _unknown(scene.page, "a page"), "the scene has none", sure=True)
            scenes[key] = replace(scene, page="")
    if state.last_played and state.last_played not in pages:
        audit.mend("last_played", _unknown(state.last_played, "a page"), "it is dropped", sure=True)
        state = replace(state, last_played="")

    def stored(place: str, file: str) -> None:
        require(FILE_NAME.fullmatch(file), place, "does not name a stored picture")

    def showable(place: str, handout: Handout) -> None:
        require(len(handout.text) <= MAX_HANDOUT, f"{place}.text", f"has more than {MAX_HANDOUT:,} characters")
        if handout.picture:
            stored(f"{place}.picture", handout.picture)

    if state.handout and not audit.passes("handout", state.handout, showable):
        state = replace(state, handout=None)
    pictures = audit.kept_values("pictures", state.pictures, stored)
    audit.state = replace(state, pages=pages, scenes=scenes, pictures=pictures)


def _sound(audit: Audit[S, X, W], page: Page, unheld: set[str]) -> Page:
    def mend(field: str, problem: str, remedy: str) -> None:
        audit.mend(f"{at('pages', page.id)}.{field}", problem, remedy)

    if not page.title or len(page.title) > MAX_TITLE:
        mend("title", f"must have from 1 to {MAX_TITLE} characters", "it is made to fit")
        page = replace(page, title=page.title[:MAX_TITLE] or "Unnamed")
    if len(page.text) > MAX_PAGE_BYTES // 4 and len(page.text.encode()) > MAX_PAGE_BYTES:
        audit.require_of_imports(f"{at('pages', page.id)}.text", "is over the limit of 1 MB for a page")
    if page.parent and page.parent not in audit.state.pages:
        mend("parent", _unknown(page.parent, "a page"), "it is now at the top")
        page = replace(page, parent="")
    if page.encounter and page.encounter not in unheld:
        mend("encounter", f"names {quoted(page.encounter)}, which is no encounter, or another page's", "it is dropped")
        page = replace(page, encounter="")
    unheld.discard(page.encounter)
    if not 0 <= page.session <= _MOST:
        mend("session", "is not the number of a game session", "it is now a plain page")
        page = replace(page, session=0)
    if not -_MOST <= page.rank <= _MOST:
        mend("rank", "is too far from 0", "it is now 0")
        page = replace(page, rank=0.0)
    return page


def _untangle(audit: Audit[S, X, W], pages: dict[str, Page]) -> None:
    rooted = {""}
    for key in pages:
        trail = set()
        while key not in rooted:
            if key in trail:
                audit.mend(f"{at('pages', key)}.parent", "leads back to the page itself", "it is now at the top")
                pages[key] = replace(pages[key], parent="")
            trail.add(key)
            key = pages[key].parent
        rooted |= trail


def _unknown(key: str, what: str) -> str:
    return f"names {quoted(key)}, which is not {what} of this campaign"
