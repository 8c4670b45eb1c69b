"""Actions that write, arrange and delete pages."""

import posixpath
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from gorefest_desktop.campaign.encounters.prepared import delete_encounter, find_encounter, save_encounter
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import MAX_PAGE_BYTES, MAX_PAGES, AnyCampaign, Encounter, Page, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import checked_name
from gorefest_desktop.notebook.links import follow_pages, links_in
from gorefest_desktop.notebook.names import Names, key_of, linkable
from gorefest_desktop.notebook.outline import LOOSE, all_texts, ancestors, need_page, outline_of
from gorefest_desktop.structs import replace, without_keys

UNTITLED = "New page"
_PICTURES_FOLDER = "attachments"


def add_page(move: Move[S, X, W], title: str = "", text: str = "", parent: str = "", before: str = "") -> str:
    """Inside `parent`, and last unless `before` names a page there. Returns its id."""
    check_page_count(len(move.state.pages) + 1)
    title = checked_name(title or _unused_title(move.state))
    move.label = move.label or f"add {title}"
    rank = _rank(move, parent, before)
    page = Page(move.new_id(), title, checked_text(title, text), parent, rank)
    put_pages(move, [page])
    return page.id


def write_page(move: Move[S, X, W], page_id: str, text: str) -> None:
    page = need_page(move.state, page_id)
    move.label = move.label or f"write in {page.title}"
    checked_text(page.title, text)
    if encounter := _stood_for(move.state, page):
        save_encounter(move, replace(encounter, notes=text))
    elif text != page.text:
        put_pages(move, [replace(page, text=text, folder=False)])


def rename_page(move: Move[S, X, W], page_id: str, title: str) -> None:
    before, page, title = move.state, need_page(move.state, page_id), checked_name(title)
    move.label = f"rename {page.title}"
    if encounter := _stood_for(before, page):
        save_encounter(move, replace(encounter, name=title))
    elif title != page.title:
        _require_unlike_siblings(before, replace(page, title=title))
        put_pages(move, [replace(page, title=title)])
        follow_pages(move, before, _with_contents(before, page))


def move_page(move: Move[S, X, W], page_id: str, parent: str, before: str = "") -> None:
    """A loose encounter gets a page of its own there."""
    state, page = move.state, need_page(move.state, page_id)
    move.label = f"move {page.title}"
    if parent and parent not in state.pages:
        raise Refusal(f"Only encounters that no page holds are under {LOOSE.title}.")
    if parent and page in (state.pages[parent], *ancestors(state, state.pages[parent])):
        raise Refusal(f"{page.title} cannot go inside itself.")
    if _stood_for(state, page):
        hold_encounter(move, add_page(move, page.title, "", parent, before), page.id)
    elif before != page.id:
        if parent != page.parent:
            _require_unlike_siblings(state, replace(page, parent=parent))
        put_pages(move, [replace(page, parent=parent, rank=_rank(move, parent, before))])
        if parent != page.parent:
            follow_pages(move, state, _with_contents(state, page))


def delete_page(move: Move[S, X, W], page_id: str) -> None:
    """With the pages inside it, and the pictures that nothing else shows. Their encounters come loose."""
    state, page = move.state, need_page(move.state, page_id)
    if _stood_for(state, page):
        delete_encounter(move, page.id)
        return
    move.label = f"delete {page.title}"
    going = _with_contents(state, page)
    unused = _shown_by(state, (state.pages[each] for each in going))
    unused = unused and unused - _shown_by(state, (each for each in all_texts(state) if each.id not in going))
    move.state = replace(state, pages=without_keys(state.pages, going), pictures=without_keys(state.pictures, unused))


def hold_encounter(move: Move[S, X, W], page_id: str, encounter_id: str) -> None:
    """Make it the page's encounter, in place of any other and of any other page's. With no id, the page has none."""
    page = need_page(move.state, page_id)
    move.label = move.label or f"change the encounter of {page.title}"
    if page.id not in move.state.pages or (encounter_id and not find_encounter(move.state, encounter_id)):
        raise Refusal("Only a page can hold an encounter, and only a prepared one.")
    others = [each for each in move.state.pages.values() if encounter_id and each.encounter == encounter_id]
    put_pages(move, [*(replace(each, encounter="") for each in others), replace(page, encounter=encounter_id)])


def add_picture(move: Move[S, X, W], name: str, file: str) -> str:
    """Give a stored picture a name in the notebook, and return the text that shows it on a page."""
    move.label = move.label or "add a picture"
    pictures = move.state.pictures
    taken = {key_of(posixpath.basename(path)): each for path, each in pictures.items()}
    stem, suffix = linkable(posixpath.splitext(name)[0])[:100] or "Picture", posixpath.splitext(file)[1]
    names = (f"{stem}{f' {number}' * (number > 1)}{suffix}" for number in count(1))
    name = next(each for each in names if taken.get(key_of(each), file) == file)
    if key_of(name) not in taken:
        move.state = replace(move.state, pictures={**pictures, f"{_PICTURES_FOLDER}/{name}": file})
    return f"![[{name}]]"


def insert_pictures(move: Move[S, X, W], page_id: str, files: Mapping[str, str], before: str, after: str = "") -> None:
    """The page's text becomes `before` and `after`, with these pictures on lines of their own between them."""
    ending = "\r\n" if "\r\n" in before + after else "\n"
    shown = "".join(add_picture(move, name, file) + ending for name, file in files.items())
    before += ending * (before[-1:] not in ("", "\n"))
    ends_in_a_box = not after and before.removesuffix(ending).rpartition("\n")[2].startswith(">")
    write_page(move, page_id, before + ending * ends_in_a_box + shown + after)


def put_pages(move: Move[S, X, W], pages: Iterable[Page]) -> None:
    move.state = replace(move.state, pages={**move.state.pages, **{page.id: page for page in pages}})


def checked_text(title: str, text: str) -> str:
    if len(text.encode(errors="replace")) > MAX_PAGE_BYTES:
        raise Refusal(f"{title} would be over the limit of {MAX_PAGE_BYTES // 1_000_000} MB for a page.")
    return text


def check_page_count(pages: int) -> None:
    if pages > MAX_PAGES:
        raise Refusal(f"A notebook can have at most {MAX_PAGES:,} pages.")


def _stood_for(state: AnyCampaign, page: Page) -> Encounter[Any] | None:
    return find_encounter(state, page.id) if page.parent == LOOSE.id else None


def _with_contents(state: AnyCampaign, page: Page) -> set[str]:
    return {page.id, *(each.id for each, _ in outline_of(state).walk(page.id))}


def _shown_by(state: AnyCampaign, pages: Iterable[Page]) -> set[str]:
    names = Names(state)
    shown = {names.picture(link.name, page) for page in pages if "![" in page.text for link in links_in(page.text)}
    return shown - {""}


def _unused_title(state: AnyCampaign) -> str:
    taken = {page.title for page in state.pages.values()}
    return next(title for n in count(1) if (title := f"{UNTITLED}{f' {n}' * (n > 1)}") not in taken)


def _require_unlike_siblings(state: AnyCampaign, page: Page) -> None:
    """No link could tell two such pages apart."""
    for other in state.pages.values():
        if other.parent == page.parent and other.id != page.id and key_of(other.title) == key_of(page.title):
            raise Refusal(f"There is already a page called {other.title} there.")


def _rank(move: Move[S, X, W], parent: str, before: str) -> float:
    """Between its neighbours', so that no other page changes until the gap between two has been used up."""
    siblings = sorted((page for page in move.state.pages.values() if page.parent == parent), key=lambda p: p.rank)
    at = next((number for number, page in enumerate(siblings) if page.id == before), None)
    if at is None:
        return siblings[-1].rank + 1 if siblings else 0.0
    high = siblings[at].rank
    low = siblings[at - 1].rank if at else high - 2
    if low < (middle := (low + high) / 2) < high:
        return middle
    put_pages(move, (replace(page, rank=float(number)) for number, page in enumerate(siblings)))
    return at - 0.5
