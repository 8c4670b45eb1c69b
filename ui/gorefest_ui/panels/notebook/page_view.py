"""One page: its title, its encounter, and its text to read or to write."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QPushButton, QStackedWidget, QWidget

from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook.links import links_to_page
from gorefest_desktop.notebook.outline import Outline
from gorefest_desktop.notebook.pages import rename_page
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.notebook.anchors import OpenPage
from gorefest_ui.panels.notebook.editor import Editor
from gorefest_ui.panels.notebook.page_offers import encounter_offers, open_encounter
from gorefest_ui.panels.notebook.playing import play
from gorefest_ui.panels.notebook.reader import Reader
from gorefest_ui.panels.notebook.typesetting import Anchor, Typesetter
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import button, card, column, label, row, set_role
from gorefest_ui.widgets.offers import below, pop_up

_MOST_LISTED = 60


class PageView(QWidget):
    def __init__(self, desk: AnyDesk, open_page: OpenPage, back: QPushButton, more: QPushButton) -> None:
        super().__init__()
        self._desk = desk
        self.page: Page | None = None
        self._outline: Outline | None = None
        self.title = text_field("Title", self.edit)
        set_role(self.title, "title")
        self.title.editingFinished.connect(self._rename)
        self.switch = button("Edit", lambda: self.read() if self.editing else self.edit())
        self.foes = label(yielding=True)
        self.encounter = button("", self._open_encounter, role="flat")
        start = button("Play", lambda: play(desk, self.reader.page_id), "play", "Begin this scene now", "flat")
        self._scene = card(row(self.foes, self.encounter, start, gap=2, grow=self.foes))
        self.reader = Reader(desk, self._compose, open_page)
        self.reader.setAccessibleName("The page")
        self.reader.edit_wanted.connect(self.edit)
        self.reader.installEventFilter(self)
        self.editor = Editor(desk, open_page)
        self.editor.left.connect(self.read)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.reader)
        self._stack.addWidget(self.editor)
        heading = row(back, self.title, self.switch, more, gap=2, grow=self.title)
        column(heading, self._scene, self._stack, on=self, gap=4, grow=self._stack)

    @property
    def editing(self) -> bool:
        return self._stack.currentWidget() is self.editor

    def show_page(self, page: Page, outline: Outline) -> None:
        turned = self.page is None or self.page.id != page.id
        self.page, self._outline, self.reader.page_id = page, outline, page.id
        if turned or not self.title.isModified():
            self.title.setText(page.title)
            self.title.setCursorPosition(0)
        self._show_scene(page)
        if turned:
            self.reader.light_nothing()
            self.reader.verticalScrollBar().setValue(0)
            self._show(editing=not (page.text or page.encounter or outline.children(page.id)))
        else:
            self._show(editing=self.editing)

    def edit(self, near: str = "") -> None:
        if not self.editing:
            self._show(editing=True)
            self.editor.go_to_words(near)
        self.editor.setFocus()

    def read(self) -> None:
        self.editor.keep()
        had_keyboard = self.editor.hasFocus()
        self._show(editing=False)
        if had_keyboard:
            self.reader.setFocus()

    def keep(self) -> None:
        self._rename()
        self.editor.keep()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the reader, Enter edits unless it is on a link, and pasting a picture adds it."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        if event.matches(QKeySequence.StandardKey.Paste) and (data := QApplication.clipboard().mimeData()):
            self.reader.take(data)
            return True
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not self.reader.textCursor().hasSelection():
            self.edit()
            return True
        return False

    def _show(self, *, editing: bool) -> None:
        assert self.page is not None
        if editing:
            self.editor.show_page(self.page)
        else:
            self.reader.redraw()
        self._stack.setCurrentWidget(self.editor if editing else self.reader)
        self.switch.setText("Done" if editing else "Edit")

    def _show_scene(self, page: Page) -> None:
        state = self._desk.state
        encounter, parent = find_encounter(state, page.encounter), state.pages.get(page.parent)
        troops = encounter.troops if encounter else ()
        names = [troop.name + (f" ×{len(troop.members)}" if len(troop.members) > 1 else "") for troop in troops]
        self.foes.setText(listed(names) or ("Nobody yet" if encounter else "No encounter"))
        set_role(self.foes, "plain" if names else "muted")
        self.encounter.setText("Encounter" if encounter else "Add one")
        self._scene.setVisible(bool(encounter or (parent and parent.adventure)))

    def _compose(self, setter: Typesetter) -> str:
        page = self.page
        if page is None or self._outline is None:
            return ""
        text = self.reader.page_text(setter, page)
        inside = self._outline.children(page.id)
        if not (text or inside):
            text = setter.line(setter.muted("Nothing is written here yet. Double-click to write."))
        for caption, pages in (
            ("Scenes" if page.adventure else "Inside", inside),
            ("Linked from", links_to_page(self._desk.state, page)),
        ):
            if pages:
                links = [setter.link(Anchor("page", each.id), each.title) for each in pages[:_MOST_LISTED]]
                links += [setter.muted(f"and {len(pages) - _MOST_LISTED:,} more")] * (len(pages) > _MOST_LISTED)
                text += setter.caption(caption) + setter.line("<br>".join(links))
        return text

    def _rename(self) -> None:
        if self.page and self.title.isModified():
            self.title.setModified(False)
            if not self._desk.do(rename_page, self.page.id, self.title.text()):
                self.title.setText(self.page.title)

    def _open_encounter(self) -> None:
        if self.page and self.page.encounter:
            open_encounter(self._desk, self.page.encounter)
        elif self.page:
            pop_up(self, list(encounter_offers(self._desk, self.page)), below(self.encounter))
