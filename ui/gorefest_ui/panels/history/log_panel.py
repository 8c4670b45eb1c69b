"""What has happened, newest last. Only the end is laid out; scrolling up brings in more."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QFont, QResizeEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from gorefest_desktop.campaign.log import LogLine
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.theme import colours
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import MARGIN, column, set_role

_PAGE = 150
_LONGEST_LINE = 2000


class LogPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.text = QPlainTextEdit(readOnly=True, undoRedoEnabled=False)
        self.text.setPlaceholderText("Every roll, hit and turn is written here.")
        self.text.setAccessibleName("Log")
        self.text.verticalScrollBar().actionTriggered.connect(self._scrolled)
        set_role(self.text, "bare")
        self.search = text_field("Search the log")
        self.search.textChanged.connect(self._show_last)
        column(self.text, self.search, on=self, gap=2).setContentsMargins(MARGIN - 4, 0, MARGIN - 4, 4)
        colour = colours()
        inks = {"note": colour.muted, "heading": colour.text, "roll": colour.text, "harm": colour.accent_text}
        self._formats = {kind: QTextCharFormat() for kind in (*inks, "warning", "override")}
        for kind, each in self._formats.items():
            each.setForeground(inks.get(kind, colour.warning))
        self._formats["heading"].setFontWeight(QFont.Weight.Bold)
        self._mark = QTextCharFormat(self._formats["note"])
        self._mark.setFontItalic(True)
        self._shown: list[LogLine] = []
        self._end = 0  # how much of the log the shown lines account for

    def refresh(self) -> None:
        log = self.desk.history.log
        kept = min(self._end, log.length)
        undone = self._end - kept
        # Lines are compared by identity: an undo and a new action may leave the log the same length.
        joins = undone < len(self._shown) and self._shown[-1 - undone] is log.lines[kept - 1]
        if self.search.text() or not joins or len(self._shown) + log.length - kept > 3 * _PAGE:
            self._show_last()
        elif log.length != self._end:
            self._remove(undone)
            self._append(log.lines[kept : log.length])
            self._end = log.length
            self._follow()

    def take_focus(self) -> None:
        self.search.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._follow)  # once the lines have been wrapped anew

    def _show_last(self, _text: str = "", count: int = _PAGE) -> None:
        log = self.desk.history.log
        if wanted := self.search.text().casefold():
            lines = [line for line in log.lines[: log.length] if wanted in line.text.casefold()][-count:]
        else:
            lines = log.lines[max(0, log.length - count) : log.length]
        self.text.clear()
        self._shown, self._end = [], log.length
        self._append(lines)
        self._follow()

    def _scrolled(self) -> None:
        bar = self.text.verticalScrollBar()
        before = len(self._shown)
        if bar.sliderPosition() == 0 and _PAGE <= before < self._end:
            self._show_last(count=before + _PAGE)
            bar.setSliderPosition(self.text.document().findBlockByNumber(len(self._shown) - before).firstLineNumber())

    def _append(self, lines: Sequence[LogLine]) -> None:
        cursor = self._cursor_at_end()
        cursor.beginEditBlock()
        for line in lines:
            if self._shown:
                cursor.insertBlock()
            cursor.insertText(" ".join(line.text[:_LONGEST_LINE].splitlines()), self._formats[line.kind])
            if line.app:
                cursor.insertText(f"  {line.mark}", self._mark)
            self._shown.append(line)
        cursor.endEditBlock()

    def _remove(self, count: int) -> None:
        if count:
            del self._shown[-count:]
            cursor = self._cursor_at_end()
            cursor.movePosition(QTextCursor.MoveOperation.PreviousBlock, QTextCursor.MoveMode.KeepAnchor, count)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()

    def _cursor_at_end(self) -> QTextCursor:
        cursor = QTextCursor(self.text.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        return cursor

    def _follow(self) -> None:
        self.text.setTextCursor(self._cursor_at_end())
        self.text.ensureCursorVisible()
