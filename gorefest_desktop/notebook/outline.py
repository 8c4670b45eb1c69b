"""The tree of pages. A prepared encounter that no page holds stands in it as a page of its own, under `LOOSE`."""

from collections.abc import Iterator
from operator import attrgetter

from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.state import LOOSE_ID, AnyCampaign, Encounter, Page, S
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import Latest, replace

LOOSE = Page(LOOSE_ID, "Encounters", folder=True)


class Outline:
    def __init__(self, state: AnyCampaign) -> None:
        self._children: dict[str, list[Page]] = {}
        for page in sorted(state.pages.values(), key=attrgetter("rank")):
            self._children.setdefault(page.parent, []).append(page)
        held = {page.encounter for page in state.pages.values()}
        if loose := [_standing_for(each) for each in state.prepared if each.id not in held]:
            self._children.setdefault("", []).append(LOOSE)
            self._children[LOOSE.id] = loose

    def children(self, page_id: str = "") -> list[Page]:
        return self._children.get(page_id, [])

    def walk(self, top: str = "", opened: set[str] | None = None) -> Iterator[tuple[Page, int]]:
        """Everything under `top` in reading order, each with its depth. Given `opened`, only inside those."""
        stack = [iter(self.children(top))]
        while stack:
            if (page := next(stack[-1], None)) is None:
                stack.pop()
                continue
            yield page, len(stack) - 1
            if page.id in self._children and (opened is None or page.id in opened):
                stack.append(iter(self._children[page.id]))


_outline: Latest[Outline] = Latest()


def outline_of(state: AnyCampaign) -> Outline:
    return _outline.of((state.pages, state.prepared), lambda: Outline(state))


def find_page(state: AnyCampaign, page_id: str) -> Page | None:
    """Given an encounter's id, the page that holds it or stands for it."""
    if page := state.pages.get(page_id):
        return page
    if page_id and (encounter := find_encounter(state, page_id)):
        return next((each for each in state.pages.values() if each.encounter == page_id), _standing_for(encounter))
    return None


def need_page(state: AnyCampaign, page_id: str) -> Page:
    if (page := find_page(state, page_id)) is None:
        raise Refusal("That page is no longer in the notebook." if page_id else "Pick a page first.")
    return page


def ancestors(state: AnyCampaign, page: Page) -> list[Page]:
    """The nearest first."""
    found = []
    while parent := state.pages.get(page.parent):
        found.append(page := parent)
    return found


def path_of(state: AnyCampaign, page: Page) -> list[str]:
    return [each.title for each in (*reversed(ancestors(state, page)), page)]


def notes_of(state: AnyCampaign, page: Page) -> str:
    """Its text, and after that any notes that its encounter has of its own."""
    encounter = find_encounter(state, page.encounter) if page.encounter not in ("", page.id) else None
    return "\n\n".join(filter(None, (page.text, encounter.notes if encounter else "")))


def all_texts(state: AnyCampaign) -> list[Page]:
    """Every page, and each encounter's own notes as a page with its id, in the place where they are shown."""
    texts = list(state.pages.values())
    if noted := [each for each in state.prepared if each.notes]:
        holders = {page.encounter: page for page in texts if page.encounter}
        texts += (replace(holders.get(e.id) or _standing_for(e), id=e.id, text=e.notes) for e in noted)
    return texts


def _standing_for(encounter: Encounter[S]) -> Page:
    return Page(encounter.id, encounter.name, encounter.notes, LOOSE.id, encounter=encounter.id)
