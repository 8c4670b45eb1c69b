"""The Notebook: the outline, beside the page that is picked in it."""

from collections.abc import Callable
from functools import partial
from operator import is_
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QSplitter

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook import adventures, pages
from gorefest_desktop.notebook.outline import LOOSE, find_page, need_page, outline_of
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.notebook.outline_view import OutlineView
from gorefest_ui.panels.notebook.page_offers import delete, page_offers
from gorefest_ui.panels.notebook.page_view import PageView
from gorefest_ui.widgets.kit import MARGIN, boxed, button, column, hint, row, sized
from gorefest_ui.widgets.offers import Offer, below, pop_up

_EMPTY = "The notebook is empty. Start a page or an adventure with New, or import a folder of Markdown."
_ABOUT_LOOSE = "These prepared encounters are on no page yet. Drag one onto a page, or in among an adventure’s scenes."
_MOST_REMEMBERED = 50


class NotebookPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.page_id = desk.stage.preferences.place_in(desk.state.id, "notebook_page")
        self._in_hand = ""  # the encounter last seen in hand
        self._visited: list[str] = []
        self._shown: tuple[object, ...] = ()
        self.tree = OutlineView(desk)
        self.tree.picked.connect(self._turn_to)
        self.tree.asked.connect(self._answer)
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.tree.customContextMenuRequested.connect(lambda at: self._offer(self.tree.viewport().mapToGlobal(at)))
        self.new = button("New", lambda: pop_up(self, self._new_offers(), below(self.new)), "plus")
        self.back = button("", self._go_back, "arrow-left", "Back to the page before", "flat")
        self.more = button("", lambda: self._offer(below(self.more)), "dots-vertical", "More for this page", "flat")
        self.view = PageView(desk, self.show_page, self.back, self.more)
        self.hint = hint()
        others = (desk.stage.commands.button(each, "", "flat") for each in ("next-scene", "spread-notebook"))
        tools = row(self.new, None, *others, gap=0)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=MARGIN)
        splitter.addWidget(sized(boxed(column(tools, self.tree, gap=4, grow=self.tree)), letters=14, least=True))
        splitter.addWidget(boxed(column(self.view, self.hint)))
        splitter.setStretchFactor(1, 1)
        splitter.setSizes([210, 400])
        column(splitter, on=self).setContentsMargins(MARGIN, 4, MARGIN, MARGIN)

    def refresh(self) -> None:
        state = self.desk.state
        self._follow_the_hand()
        shown = (self.page_id, state.pages, state.prepared, state.pictures, state.handout, state.combatants)
        if self._shown and all(map(is_, shown, self._shown)):
            return
        page = self._page() or self._neighbour()
        self.page_id = page.id if page else ""
        self._shown = (self.page_id, *shown[1:])
        self.tree.show_outline(self.page_id)
        readable = page is not None and page is not LOOSE
        if page and readable:
            self.view.show_page(page, self.tree.outline)
        self.view.setVisible(readable)
        self.hint.setVisible(not readable)
        self.hint.setText(_ABOUT_LOOSE if page else _EMPTY)
        self.back.setVisible(bool(self._visited))

    def take_focus(self) -> None:
        self.tree.setFocus()

    def go_to(self, thing_id: str) -> None:
        self.show_page(thing_id)

    def show_page(self, page_id: str, heading: str = "", words: str = "") -> None:
        """With a heading, or the first line with any of these words, marked."""
        if page_id != self.page_id:
            self._visited = [*self._visited, self.page_id][-_MOST_REMEMBERED:]
        self._turn_to(page_id)
        if heading or words:
            self.view.read()
            self.view.reader.light_heading(heading) if heading else self.view.reader.light_words(words)

    def new_page(self, *, inside: bool = False) -> None:
        """After the page in hand, or last inside it. An adventure's new page is a scene."""
        page = self.desk.state.pages.get(self.page_id)
        if page and (inside or page.adventure):
            parent, before = page.id, ""
        else:
            parent = page.parent if page else ""
            ids = [each.id for each in self.tree.outline.children(parent)]
            before = next(iter(ids[ids.index(page.id) + 1 :]), "") if page else ""
        self._add(lambda move: pages.add_page(move, parent=parent, before=before))

    def new_adventure(self) -> None:
        self._add(adventures.add_adventure)

    def _add(self, action: Callable[[Move[Any, Any, Any]], str]) -> None:
        self.view.keep()
        made: list[str] = []
        if self.desk.do(lambda move: made.append(action(move))):
            self.tree.opened.add(made[0])
            self._turn_to(made[0])
            self._answer("rename")

    def _follow_the_hand(self) -> None:
        """From one encounter's page to that of another that has been taken in hand. Any other page stays."""
        encounter = self.desk.encounter
        if encounter and encounter.id != self._in_hand:
            self._in_hand, page = encounter.id, self._page() or self._neighbour()
            if page and page.encounter not in ("", encounter.id):
                self.view.keep()
                self.page_id = need_page(self.desk.state, encounter.id).id
                self._remember()

    def _remember(self) -> None:
        self.desk.stage.preferences.keep_place(self.desk.state.id, "notebook_page", self.page_id)

    def _page(self) -> Page | None:
        if self.page_id == LOOSE.id and outline_of(self.desk.state).children(LOOSE.id):
            return LOOSE
        return find_page(self.desk.state, self.page_id)

    def _neighbour(self) -> Page | None:
        """For when the page in hand has gone: the nearest above it that has not, or else the first."""
        above = reversed(self.tree.rows[: max(0, self.tree.currentIndex().row())])
        left = (page for each in above if (page := find_page(self.desk.state, each.page.id)))
        return next(left, None) or next(
            (page for page, _ in outline_of(self.desk.state).walk() if page is not LOOSE), None
        )

    def _turn_to(self, page_id: str) -> None:
        self.view.keep()
        self.page_id = page_id
        self._in_hand = self.desk.encounter.id if self.desk.encounter else ""
        self.refresh()
        self._remember()
        if (page := self._page()) and page.encounter:
            self.desk.pick_encounter(page.encounter)

    def _go_back(self) -> None:
        self._turn_to(self._visited.pop())
        self.back.setVisible(bool(self._visited))

    def _answer(self, wish: str) -> None:
        if (page := self._page()) is None or page is LOOSE:
            return
        if wish == "delete":
            delete(self.desk, page)
        elif wish == "rename":
            self.view.title.setFocus()
            self.view.title.selectAll()
        else:
            self.view.edit()

    def _new_offers(self) -> list[Offer]:
        page, run = self.desk.state.pages.get(self.page_id), self.desk.run
        key = self.desk.stage.commands.key_text("new-page")
        offers = [Offer(f"{'Scene' if page and page.adventure else 'Page'}\t{key}", self.new_page)]
        if page and not page.adventure:
            offers.append(Offer("Page inside this one", partial(self.new_page, inside=True)))
        return [
            *offers,
            Offer("Adventure", self.new_adventure),
            Offer("Import a folder of Markdown…", partial(run, "import-notes")),
        ]

    def _offer(self, at: QPoint) -> None:
        self.view.keep()
        offers = [Offer("New", choices=self._new_offers)]
        if (page := self._page()) and page is not LOOSE:
            offers += (
                Offer("Rename\tF2", partial(self._answer, "rename")),
                *page_offers(self.desk, page, self.tree.shift),
            )
        pop_up(self, offers, at)
