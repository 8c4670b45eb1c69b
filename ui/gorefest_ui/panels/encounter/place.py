"""The name of the encounter in hand and its place in the outline, from which a menu leads to the others."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from gorefest_desktop.notebook.outline import LOOSE, ancestors, find_page, outline_of
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.widgets.kit import button, column, label, row
from gorefest_ui.widgets.offers import Offer, below, pop_up


class EncounterPlace(QWidget):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: tuple[object, object] = (None, ())
        self.name, self.place = label(role="name", yielding=True), label(role="muted", yielding=True)
        self.others = button("", self._offer, "file-tree", "Another encounter from the outline")
        row(self.others, column(self.name, self.place, gap=0), on=self).setStretch(1, 1)

    def refresh(self) -> None:
        state, encounter = self._desk.state, self._desk.encounter
        if encounter is self._shown[0] and state.pages is self._shown[1]:
            return
        self._shown = encounter, state.pages
        self.name.setText(encounter.name if encounter else "No encounter")
        facts = []
        if encounter and (page := find_page(state, encounter.id)):
            path = [each.title for each in (page, *ancestors(state, page))][page.title == encounter.name :]
            facts = [counted(sum(len(troop.members) for troop in encounter.troops), "NPC"), " › ".join(path[::-1])]
        self.place.setText(" · ".join(filter(None, facts)))

    def _offer(self) -> None:
        desk, state = self._desk, self._desk.state
        outline, in_hand = outline_of(state), desk.encounter.id if desk.encounter else ""
        holders = (page for page in state.pages.values() if page.encounter)
        branches = {each.id for page in holders for each in ancestors(state, page)}

        def offers(parent: str) -> Iterator[Offer]:
            for page in outline.children(parent):
                if page.encounter:
                    yield Offer(page.title, partial(desk.pick_encounter, page.encounter), on=page.encounter == in_hand)
                if page is LOOSE:
                    yield from offers(page.id)
                elif page.id in branches:
                    yield Offer(page.title, choices=partial(_listed, offers, page.id))

        notebook = partial(desk.run, "show-encounter-page" if in_hand else "show-notebook")
        pop_up(self, [Offer("Show it in the Notebook", notebook), *offers("")], below(self.others))


def _listed(offers: Callable[[str], Iterator[Offer]], parent: str) -> list[Offer]:
    return list(offers(parent))
