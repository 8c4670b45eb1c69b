"""Offers pages, people and encounters while a [[link]] is being typed."""

import re

from PySide6.QtCore import QEvent, QModelIndex, QObject, QRect, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QLineEdit, QPlainTextEdit, QWidget

from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook.names import Names, Target, linkable
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.notebook.highlighter import qt_length
from gorefest_ui.widgets.matching import Matcher

_OPEN_LINK = re.compile(r"(?<!!)\[\[([^\[\]|#]{0,200})$")
_OLD_END = re.compile(r"[^\[\]|#]*(\]\]|(?=[|#][^\[\]]*\]\]))")  # of a link being changed
_MOST_OFFERED = 8
_TAKING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab)


class LinkCompleter(QCompleter):
    def __init__(self, desk: AnyDesk, editor: QWidget) -> None:
        super().__init__(editor)
        self._desk, self._width = desk, editor.width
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
        room = self._anchor()
        room.setWidth(min(self._width(), self.list.sizeHintForColumn(0) + 16))
        self.complete(room)
        self.list.setCurrentIndex(self.completionModel().index(0, 0))

    def _where(self, target: Target) -> str:
        pages = self._desk.state.pages
        parent = pages.get(pages[target.id].parent) if target.kind == "page" and target.id in pages else None
        return parent.title if parent else target.kind

    def _typed(self) -> str | None:
        match = _OPEN_LINK.search(self._around()[0][-300:])
        return match[1] if match else None

    def _insert(self, index: QModelIndex) -> None:
        target, state = self._offered[index.row()], self._desk.state
        page = state.pages.get(target.id) if target.kind == "page" else None
        name = Names(state).link_to(page, self._source) if page else linkable(target.name)
        old_end = _OLD_END.match(self._around()[1])
        before, after = qt_length(self._typed() or ""), qt_length(old_end[0] if old_end else "")
        self._replace(before, after, name + (old_end[1] if old_end else "]]"))

    def _around(self) -> tuple[str, str]:
        """The line, before and after the cursor."""
        raise NotImplementedError

    def _replace(self, before: int, after: int, text: str) -> None:
        """That many letters on each side of the cursor."""
        raise NotImplementedError

    def _anchor(self) -> QRect:
        raise NotImplementedError


class PageCompleter(LinkCompleter):
    def __init__(self, desk: AnyDesk, editor: QPlainTextEdit) -> None:
        super().__init__(desk, editor)
        self._editor = editor

    def _around(self) -> tuple[str, str]:
        before, after = self._editor.textCursor(), self._editor.textCursor()
        before.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        after.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return before.selectedText(), after.selectedText()

    def _replace(self, before: int, after: int, text: str) -> None:
        cursor = self._editor.textCursor()
        at = cursor.position()
        cursor.setPosition(at + after)
        cursor.setPosition(at - before, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(text)
        self._editor.setTextCursor(cursor)

    def _anchor(self) -> QRect:
        return self._editor.cursorRect()


class LineCompleter(LinkCompleter):
    def __init__(self, desk: AnyDesk, field: QLineEdit) -> None:
        self._field = field
        super().__init__(desk, field)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt would pass Enter to the field first, which would jot half a link."""
        pressed = event.type() == QEvent.Type.KeyPress and watched is not self._field
        if pressed and isinstance(event, QKeyEvent) and event.key() in _TAKING and self.list.currentIndex().isValid():
            self._insert(self.list.currentIndex())
            self.list.hide()
            return True
        return super().eventFilter(watched, event)

    def _around(self) -> tuple[str, str]:
        units, at = self._field.text().encode("utf-16-le", "replace"), 2 * self._field.cursorPosition()
        return units[:at].decode("utf-16-le", "replace"), units[at:].decode("utf-16-le", "replace")

    def _replace(self, before: int, after: int, text: str) -> None:
        self._field.setSelection(self._field.cursorPosition() - before, before + after)
        self._field.insert(text)

    def _anchor(self) -> QRect:
        return self._field.rect()
