"""The action that takes a folder's pages into the notebook."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import MAX_TITLE, AnyCampaign, Page, S, W, X
from gorefest_desktop.notebook.outline import path_of
from gorefest_desktop.notebook.pages import check_page_count, checked_text, put_pages
from gorefest_desktop.obsidian.arrangement import Placed, usual_order
from gorefest_desktop.obsidian.reading import Place, Vault
from gorefest_desktop.obsidian.writing import places
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, listed

_MOST_REMARKS = 100


class Taken(NamedTuple):
    added: list[Page]
    updated: list[Page]
    pictures: int

    @property
    def summary(self) -> str:
        parts = [counted(len(self.added), "new page"), counted(self.pictures, "picture")]
        if self.updated:
            parts.append(f"new text for {listed([page.title for page in self.updated])}")
        return listed(parts)


def import_vault(move: Move[S, X, W], vault: Vault) -> Taken:
    """A page that is in the same place here takes the folder's text, so notes can go out, be edited and come back."""
    state = move.state
    move.label = f"import {vault.name}"
    wanted = {place[:depth] for place in vault.notes for depth in range(1, len(place) + 1)}
    known = _pages_at(state, wanted)
    ids: dict[Place, str] = {(): ""} | {place: page.id for place, page in known.items()}
    arranged = {tuple(each.path.split("/")): (number, each) for number, each in enumerate(vault.arrangement)}
    check_page_count(len(state.pages) + len(wanted - known.keys()))
    sessions = {page.session for page in state.pages.values()}
    rank = max((page.rank for page in state.pages.values()), default=0.0)
    pictures = {path: file for path, file in vault.pictures.items() if state.pictures.get(path) != file}
    taken = Taken([], [], len(pictures))

    def order(place: Place) -> tuple[object, ...]:
        return len(place), arranged[place][0] if place in arranged else len(arranged), usual_order(place[-1])

    for place in sorted(wanted, key=order):
        note = vault.notes.get(place)
        if place in known:
            if note and note.text != known[place].text:
                text = checked_text(place[-1], note.text)
                taken.updated.append(replace(known[place], text=text, marked=note.marked, folder=False))
            continue
        placed = arranged[place][1] if place in arranged else Placed("")
        ids[place], rank = move.new_id(), rank + 1
        page = Page(ids[place], (placed.title or place[-1])[:MAX_TITLE], "", ids[place[:-1]], rank, folder=not note)
        page = replace(page, adventure=placed.adventure, played=placed.played)
        if 0 < placed.session < 10**6 and placed.session not in sessions:
            page = replace(page, session=placed.session)
        taken.added.append(replace(page, text=checked_text(place[-1], note.text), marked=note.marked) if note else page)
    if taken.added or taken.updated or pictures:
        put_pages(move, (*taken.added, *taken.updated))
        move.state = replace(move.state, pictures={**state.pictures, **pictures})
        move.say(f"Imported from {vault.name}: {taken.summary}")
    for remark in vault.remarks[:_MOST_REMARKS]:
        move.say(remark)
    return taken


def _pages_at(state: AnyCampaign, wanted: set[Place]) -> dict[Place, Page]:
    """Those that an export would put there, or whose titles lead there. No page is at two."""
    exported = {place: page for page, place in places(state)}
    found = {place: exported[place] for place in wanted & exported.keys()}
    claimed = {page.id for page in found.values()}
    rest = {_composed(path_of(state, page)): page for page in exported.values() if page.id not in claimed}
    return found | {
        place: page for place in sorted(wanted - found.keys()) if (page := rest.pop(_composed(place), None))
    }


def _composed(names: Iterable[str]) -> Place:
    """A Mac may hand a name back with its accents apart from their letters."""
    return tuple(unicodedata.normalize("NFC", name) for name in names)
