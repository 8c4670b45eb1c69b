"""Offers pages, people and encounters while a [[link]] is being typed."""

import re

from PySide6.QtCore import QModelIndex, QStringListModel, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCompleter, QPlainTextEdit

from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook.names import Names, Target, linkable
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.notebook.highlighter import qt_length
from gorefest_ui.widgets.matching import Matcher

_OPEN_LINK = re.compile(r"(?<!!)\[\[([^\[\]|#]{0,200})$")
_MOST_OFFERED = 8


class LinkCompleter(QCompleter):
    def __init__(self, desk: AnyDesk, editor: QPlainTextEdit) -> None:
        super().__init__(editor)
        self._desk, self._editor = desk, editor
        self._known: tuple[list[Target], Matcher] | None = None  # gathered once for each link
        self._offered: list[Target] = []
        self._source: Page | None = None
        self._texts = QStringListModel(self)
        self.setModel(self._texts)
        self.setWidget(editor)
        self.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setMaxVisibleItems(_MOST_OFFERED)
        popup = self.popup()
        assert popup is not None
        self.list = popup
        popup.setAccessibleName("Names to link to")
        popup.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.activated[QModelIndex].connect(self._insert)  # type: ignore[index]

    def offer(self, source: Page | None) -> None:
        """For what is before the cursor now."""
        typed, self._source, self._offered = self._typed(), source, []
        if typed is None:
            self._known = None
        else:
            if self._known is None or not typed:
                targets = [each for each in Names(self._desk.state).everything() if not source or each.id != source.id]
                self._known = targets, Matcher((each.name, "") for each in targets)
            targets, matcher = self._known
            self._offered = [targets[number] for number in matcher.find(typed, _MOST_OFFERED)]
        if not self._offered:
            self.list.hide()
            return
        self._texts.setStringList([f"{each.name}   ·  {self._where(each)}" for each in self._offered])
        room = self._editor.cursorRect()
        room.setWidth(min(self._editor.width(), self.list.sizeHintForColumn(0) + 16))
        self.complete(room)
        self.list.setCurrentIndex(self.completionModel().index(0, 0))

    def _where(self, target: Target) -> str:
        pages = self._desk.state.pages
        parent = pages.get(pages[target.id].parent) if target.kind == "page" and target.id in pages else None
        return parent.title if parent else target.kind

    def _typed(self) -> str | None:
        cursor = self._editor.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        match = _OPEN_LINK.search(cursor.selectedText()[-300:])
        return match[1] if match else None

    def _insert(self, index: QModelIndex) -> None:
        target, state, cursor = self._offered[index.row()], self._desk.state, self._editor.textCursor()
        page = state.pages.get(target.id) if target.kind == "page" else None
        start = cursor.position() - qt_length(self._typed() or "")
        rest = QTextCursor(cursor)
        rest.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        old_end = re.match(r"[^\[\]|#]*(\]\]|(?=[|#][^\[\]]*\]\]))", rest.selectedText())  # of a link being changed
        cursor.setPosition(cursor.position() + qt_length(old_end[0] if old_end else ""))
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        name = Names(state).link_to(page, self._source) if page else linkable(target.name)
        cursor.insertText(name + (old_end[1] if old_end else "]]"))
        self._editor.setTextCursor(cursor)
