"""Scene notes, in Play: the page of the scene in focus, tonight's notes, and a line to jot more in."""

from operator import is_
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from gorefest_desktop.campaign.sessions.running import session_number
from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook.adventures import next_scene, page_in_hand
from gorefest_desktop.notebook.cues import cues_for
from gorefest_desktop.notebook.outline import find_page, notes_of
from gorefest_desktop.notebook.session_notes import last_notes, session_page
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.notebook.playing import complete_links, jot_line
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, boxed, button, column, hint, row

if TYPE_CHECKING:
    from gorefest_ui.panels.notebook.reader import Reader
    from gorefest_ui.panels.notebook.typesetting import Typesetter


class SceneNotesPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.reader: Reader | None = None  # made when there is first a page to show, since Markdown is slow to import
        self._visiting: list[str] = []  # pages reached by links from here
        self._shown: tuple[object, ...] = ()
        self._scene = ("", "")
        self._round = 0
        self._session_begun = False  # and no scene since
        self._before_jotting: QWidget | None = None
        self.hint = hint()
        self.jot = text_field("Jot a line", self._jot)
        complete_links(desk, self.jot)
        self.jot.setProperty("scratch", True)
        self.jot.setToolTip(desk.stage.commands.tip("jot"))
        self.back = button("", self._go_back, "arrow-left", "Back to the scene’s notes", "flat")
        self.open = button("", self._open, "pencil-outline", "Open these notes in the Notebook", "flat")
        fill = desk.stage.commands.tip("spread-scene-notes")
        self.spread = button("", lambda: desk.run("spread-scene-notes"), "arrow-expand", fill, "flat")
        self.corner = boxed(row(None, self.back, self.spread, self.open, gap=0))
        self._column = column(self.hint, self.jot, on=self, gap=4, grow=self.hint)
        self._column.setContentsMargins(MARGIN, 0, MARGIN, MARGIN)

    def refresh(self) -> None:
        state = self.desk.state
        scene = state.scene
        page = page_in_hand(state)
        place = (scene.id, page.id if page else "")
        turned = place != self._scene
        from_the_top = turned and (bool(scene.page) or place[1] != self._scene[1])
        if turned:
            self._scene, self._session_begun, self._visiting = place, False, []
        shown = (state.pages, state.prepared, state.pictures, state.handout, state.sessions)
        if turned or not (self._shown and all(map(is_, shown, self._shown))):
            self._shown = shown
            self._redraw(from_the_top=from_the_top)
        elif scene.order.round != self._round:
            if self._visiting and page and (not self._round or cues_for(notes_of(state, page), scene.order.round)):
                self._visiting = []  # the fight needs its own page
                self._redraw(from_the_top=True)
            self._light_cues()

    def take_focus(self) -> None:
        (self.reader if self.reader and self.reader.isVisible() else self.jot).setFocus()

    def show_last_time(self) -> None:
        self._session_begun, self._visiting = True, []
        self._redraw(from_the_top=True)

    def start_jotting(self) -> None:
        if (focus := QApplication.focusWidget()) is not self.jot:
            self._before_jotting = focus
        self.jot.setFocus()

    def visit(self, page_id: str, heading: str = "") -> None:
        """Show a linked page here, so that the fight stays in view. An empty one opens in the Notebook."""
        page = find_page(self.desk.state, page_id)
        if page and not notes_of(self.desk.state, page):
            self._show_in_notebook(page_id)
            return
        self._visiting.append(page_id)
        self._redraw(from_the_top=True)
        if heading and self.reader:
            self.reader.light_heading(heading)

    def _sections(self) -> list[tuple[str, Page]]:
        """Each with its caption."""
        state = self.desk.state
        self._visiting = [each for each in self._visiting if find_page(state, each)]
        if self._visiting and (visited := find_page(state, self._visiting[-1])):
            return [(visited.title, visited)]
        page = page_in_hand(state)
        page = page if page and notes_of(state, page) else None
        last = last_notes(state) if self._session_begun or (page is None and not state.scene.page) else None
        sections = (
            (f"Last time: {last.title}" if last else "", last),
            (page.title if page and last else "", page),
            ("Tonight", session_page(state, session_number(state))),
        )
        return [(caption, each) for caption, each in sections if each and notes_of(state, each).strip()]

    def _redraw(self, *, from_the_top: bool) -> None:
        sections = self._sections()
        self.back.setVisible(bool(self._visiting))
        self.hint.setVisible(not sections)
        if sections:
            reader = self.reader or self._make_reader()
            reader.page_id = sections[0][1].id
            reader.redraw()
            if from_the_top:
                reader.verticalScrollBar().setValue(0)
        else:
            coming, key = next_scene(self.desk.state), self.desk.stage.commands.key_text
            waiting = f"{key('next-scene')} plays {coming.title[:60]}." if coming else ""
            self.hint.setText(
                waiting or f"A scene played from the Notebook ({key('show-notebook')}) has its notes here."
            )
        if self.reader:
            self.reader.setVisible(bool(sections))
        self._light_cues(scroll=from_the_top)

    def _light_cues(self, *, scroll: bool = True) -> None:
        self._round = self.desk.state.scene.order.round
        if self.reader:
            own_page = self.desk.state.scene.page and not self._visiting
            self.reader.light_cues(self._round if own_page else 0, scroll=scroll)

    def _make_reader(self) -> "Reader":
        from gorefest_ui.panels.notebook.reader import Reader

        self.reader = Reader(self.desk, self._compose, self.visit)
        self.reader.setAccessibleName("The scene’s notes")
        self.reader.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click on a die, Enter still belongs to the fight
        self.reader.edit_wanted.connect(self._open)
        self._column.insertWidget(0, self.reader, 1)
        return self.reader

    def _compose(self, setter: "Typesetter") -> str:
        from gorefest_ui.panels.notebook.typesetting import Anchor

        assert self.reader is not None
        parts = [
            (setter.caption(caption) if caption else "") + self.reader.page_text(setter, page)
            for caption, page in self._sections()
        ]
        if not self._visiting and (coming := next_scene(self.desk.state)):
            key = self.desk.stage.commands.key_text("next-scene")
            link = setter.link(Anchor("page", coming.id), coming.title)
            start = setter.link(Anchor("command", "next-scene"), f"Play ({key})")
            parts.append(setter.line(setter.muted("Next: "), link, setter.muted(" · "), start))
        return "".join(parts)

    def _go_back(self) -> None:
        self._visiting.pop()
        self._redraw(from_the_top=True)

    def _open(self) -> None:
        state = self.desk.state
        page = find_page(state, self._visiting[-1]) if self._visiting else page_in_hand(state)
        page = page or next((each for _, each in self._sections()), None)
        self._show_in_notebook(page.id if page else "")

    def _show_in_notebook(self, page_id: str) -> None:
        from gorefest_ui.panels.notebook.panel import NotebookPanel

        notebook = self.desk.reveal("notebook", NotebookPanel)
        notebook.show_page(page_id or notebook.page_id)
        notebook.take_focus()

    def _jot(self) -> None:
        if self.jot.text().strip() and not self.desk.attempt(lambda: jot_line(self.desk, self.jot.text())):
            return
        self.jot.clear()
        before, self._before_jotting = self._before_jotting, None
        self.desk.stage.stop_typing()
        if before is not None and isValid(before) and before.isVisible():
            before.setFocus()
