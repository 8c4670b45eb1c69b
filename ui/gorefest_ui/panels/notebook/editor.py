"""Writing a page. It saves itself at each pause, and its undo is the campaign's."""

import re
from functools import partial

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.state import Page
from gorefest_desktop.notebook.pages import checked_text, insert_pictures, write_page
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import differing_letters, folded
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.notebook.anchors import OpenPage, follow
from gorefest_ui.panels.notebook.completion import PageCompleter
from gorefest_ui.panels.notebook.highlighter import WIKI_LINK, Highlighter, qt_length
from gorefest_ui.panels.notebook.typesetting import Anchor
from gorefest_ui.widgets.drawn.pictures import holds_pictures, keep_dropped

Key, Keys, Go = Qt.Key, QKeySequence.StandardKey, QTextCursor.MoveOperation

HELP = """\
Write here. It saves itself.

# A heading
> A read-aloud box
[[A link]] to a page, a person or an encounter
Dice such as 2d6+1 roll on a click
- and so does a list
Round 3: comes up on round 3

Paste or drop pictures. Esc shows the page."""

_PAUSE_MS = 700
_LONGEST_UNSAVED_MS = 4000
_MARKER = re.compile(r"((?:> ?)*\s*)(?:([-*+] )(\[[ xX]\] )?|(\d{1,6})([.)] ))?")
_OWN_KEYS = (Keys.Undo, Keys.Redo, Keys.Bold, Keys.Italic)
_KEEP = QTextCursor.MoveMode.KeepAnchor


class Editor(QPlainTextEdit):
    left = Signal()  # the GM has finished, with Esc

    def __init__(self, desk: AnyDesk, open_page: OpenPage) -> None:
        super().__init__()
        self._desk, self._open_page = desk, open_page
        self._page: Page | None = None
        self._kept = ""  # as Qt holds it, which may differ from the page in its line endings
        self.setAccessibleName("The page’s text")
        self.setPlaceholderText(HELP)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setProperty("keeps_escape", True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.document().setDocumentMargin(6)
        self._highlighter = Highlighter(self)
        self.completer = PageCompleter(desk, self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._overdue = QTimer(self, singleShot=True, interval=_LONGEST_UNSAVED_MS)
        for timer in (self._pause, self._overdue):
            timer.timeout.connect(self.keep)
        self.textChanged.connect(self._typed)

    @property
    def _unsaved(self) -> bool:
        return self.document().toRawText() != self._kept

    def show_page(self, page: Page) -> None:
        """Typing that has not been kept yet is left alone. After an undo, the cursor goes to what changed."""
        same = self._page is not None and self._page.id == page.id
        if not same:
            self.keep()
        before, self._page = self._page, page
        if same and (self._unsaved or (before and before.text == page.text)):
            return
        old, new, place = self.toPlainText(), page.text.replace("\r\n", "\n"), self.verticalScrollBar().value()
        self.setPlainText(new)
        self._settle()
        if same:
            start, _, joining = differing_letters(old, new)
            self.verticalScrollBar().setValue(place)
            self._go_to(qt_length(new[:start] + joining))

    def go_to_words(self, words: str) -> None:
        """The end of the line that has most of these words, or with none the end of the page."""
        wanted, lines = set(re.findall(r"\w+", folded(words))), self.toPlainText().split("\n")
        shared = [len(wanted.intersection(re.findall(r"\w+", folded(line)))) for line in lines] if wanted else [0]
        number = shared.index(max(shared)) if max(shared) else len(lines) - 1
        self._go_to(qt_length("\n".join(lines[: number + 1])))

    def keep(self) -> None:
        if self._unsaved and self._page:
            page, kept, text = self._page, self._kept, self._stored(self.document().toRawText())
            self._settle()
            self._page = replace(page, text=text)  # so that the redraw leaves the editor alone
            if text != page.text and not self._desk.attempt(lambda: self._desk.apply(Call(write_page, page.id, text))):
                self._page, self._kept = page, kept

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if any(map(event.matches, _OWN_KEYS)):
                event.accept()
                return True
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._indents(event):
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entering = event.key() in (Key.Key_Return, Key.Key_Enter)
        if self.completer.list.isVisible() and (entering or event.key() in (Key.Key_Tab, Key.Key_Escape)):
            event.ignore()  # the list takes it
        elif event.key() == Key.Key_Escape:
            self.keep()
            self.left.emit()
        elif event.matches(Keys.Undo) or event.matches(Keys.Redo):
            self.keep()
            self._desk.run("undo" if event.matches(Keys.Undo) else "redo")
        elif event.matches(Keys.Bold) or event.matches(Keys.Italic):
            self._wrap("**" if event.matches(Keys.Bold) else "*")
        elif entering:
            self._new_line(plain=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        else:
            super().keyPressEvent(event)
            if event.text() or event.key() == Key.Key_Backspace or self.completer.list.isVisible():
                self.completer.offer(self._page)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Ctrl and a click follows a link."""
        super().mouseReleaseEvent(event)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            cursor = self.cursorForPosition(event.position().toPoint())
            for link in WIKI_LINK.finditer(cursor.block().text()):
                if link.start() <= cursor.positionInBlock() <= link.end() and link[0][0] != "!":
                    name, _, heading = link[1].partition("|")[0].partition("#")
                    self.keep()
                    anchor = Anchor("link", name, self._page, heading)
                    self._desk.attempt(partial(follow, self._desk, anchor, self._open_page))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.keep()
        super().focusOutEvent(event)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return holds_pictures(source) or source.hasText()

    def insertFromMimeData(self, source: QMimeData) -> None:
        self._desk.attempt(lambda: self._insert(source))

    def _insert(self, source: QMimeData) -> None:
        """A word processor puts a picture of its text on the clipboard too, and the text is what is meant."""
        assert self._page is not None
        before, after = QTextCursor(self.document()), QTextCursor(self.document())
        before.setPosition(self.textCursor().selectionStart(), _KEEP)
        after.setPosition(self.textCursor().selectionEnd())
        after.movePosition(Go.End, _KEEP)
        around = [self._stored(each.selectedText()) for each in (before, after)]
        words = source.hasText() and not source.hasUrls() and not source.text().startswith("http")
        if holds_pictures(source) and not words:
            files = keep_dropped(source)
            self.keep()
            self._desk.apply(Call(insert_pictures, self._page.id, files, around[0], around[1]))
        else:
            checked_text(self._page.title, source.text().join(around))
            self.insertPlainText(source.text())
            self.ensureCursorVisible()

    def _stored(self, raw: str) -> str:
        """With the line endings that the page came with."""
        return raw.replace("\u2029", "\r\n" if self._page and "\r\n" in self._page.text else "\n")

    def _typed(self) -> None:
        self._pause.start()
        if not self._overdue.isActive():
            self._overdue.start()

    def _settle(self) -> None:
        self._kept = self.document().toRawText()
        self._pause.stop()
        self._overdue.stop()

    def _go_to(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        self.setTextCursor(cursor)

    def _new_line(self, *, plain: bool) -> None:
        """A list or a quotation goes on, and ends at an empty line of its own."""
        cursor = self.textCursor()
        line = cursor.block().text()
        marker = _MARKER.match(line)
        if plain or not (marker and marker[0].strip()) or cursor.positionInBlock() < marker.end():
            cursor.insertText("\n")
        elif marker[0].strip() == line.strip():
            cursor.movePosition(Go.StartOfBlock)
            cursor.movePosition(Go.EndOfBlock, _KEEP)
            cursor.insertText("\n")  # without a blank line, Markdown would carry on
        else:
            lead, bullet, task, number, dot = marker.groups("")
            cursor.insertText(f"\n{lead}{bullet}{'[ ] ' * bool(task)}{int(number) + 1 if number else ''}{dot}")
        self.setTextCursor(cursor)

    def _indents(self, event: QKeyEvent) -> bool:
        """Tab and Shift+Tab nest a list's item. On any other line they leave the editor."""
        if event.key() not in (Key.Key_Tab, Key.Key_Backtab):
            return False
        if self.completer.list.isVisible():
            event.ignore()
            return True
        cursor = QTextCursor(self.textCursor().block())
        line = cursor.block().text()
        if not ((marker := _MARKER.match(line)) and (marker[2] or marker[4])) or line.startswith(">"):
            return False
        if event.key() == Key.Key_Tab:
            cursor.insertText("    ")
            return True
        cursor.movePosition(Go.Right, _KEEP, 1 if line[0] == "\t" else min(4, len(line) - len(line.lstrip())))
        indented = cursor.hasSelection()
        cursor.removeSelectedText()
        return indented

    def _wrap(self, mark: str) -> None:
        cursor = self.textCursor()
        text = cursor.selectedText()
        if len(text) > 2 * len(mark) and text.startswith(mark) and text.endswith(mark):
            cursor.insertText(text[len(mark) : -len(mark)])
        else:
            cursor.insertText(f"{mark}{text}{mark}")
            cursor.movePosition(Go.Left, n=0 if text else len(mark))
        self.setTextCursor(cursor)
