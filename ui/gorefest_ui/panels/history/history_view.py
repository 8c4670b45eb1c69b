"""The history as text, newest last. Only the end is laid out; scrolling up brings in more."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from gorefest_desktop.campaign.records.events import RESTORED, Event
from gorefest_desktop.campaign.records.history_text import (
    Recasts,
    no_longer_so,
    place_text,
    recasts,
    stamp_at,
    values_now,
    values_of,
)
from gorefest_desktop.campaign.records.log import Log, LogLine
from gorefest_ui.fonts import display
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.kit import isolated, set_role

_EMPTY = "Every roll, hit and turn is written here. Click one to correct it."
_PAGE = 150
_LONGEST_EVENT = 4  # lines
_LONGEST_LINE = 2000
_OPENING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Menu)


class _Row(NamedTuple):
    number: int
    line: LogLine
    place: str = ""  # makes it the heading over that line


class HistoryView(QPlainTextEdit):
    picked = Signal(int, QRect)  # a line's number, and where on the screen

    def __init__(self, log: Log) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self._log = log
        self._wanted: Callable[[LogLine], bool] | None = None
        self.rows: list[_Row] = []
        self._end = 0  # how much of the log the rows account for
        self._seen: list[LogLine] = []  # the last lines of that, shown or not
        self._count = _PAGE
        self._corrected: set[str] = set()
        self._recast: Recasts = {}
        self.setPlaceholderText(_EMPTY)
        self.setAccessibleName("History")
        self.setProperty("keeps_enter", True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # or after a click, Enter would be stuck here
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)
        self.cursorPositionChanged.connect(self._highlight)
        set_role(self, "bare")
        self._formats: dict[str, QTextCharFormat] = {}
        following(self, self._restyle)

    def _restyle(self) -> None:
        self._formats = _formats(self.font())
        if self.rows:
            self._show_last()

    def show_only(self, wanted: Callable[[LogLine], bool] | None) -> None:
        self._wanted, self._count = wanted, _PAGE
        self.setPlaceholderText("No lines match." if wanted else _EMPTY)
        self._show_last()

    def catch_up(self) -> None:
        log, seen = self._log, self._seen
        # Lines are compared by identity: an undo and a new action may leave the log the same length.
        undone = []
        while seen and not (self._end <= log.length and log.lines[self._end - 1] is seen[-1]):
            undone.append(seen.pop())
            self._end -= 1
        fresh = range(self._end, log.length)
        if not (undone or fresh) and (seen or not self.rows):
            return
        gone = sum(row.number >= self._end for row in self.rows) if undone else 0
        if len(self.rows) + len(fresh) > self._count + 2 * _PAGE:
            self._count = _PAGE
            self._show_last()
        elif (
            not seen
            or (gone and gone == len(self.rows))
            or any(map(_corrections, (*undone, *log.lines[self._end : log.length])))
        ):
            self._show_last()
        else:
            self._remove(gone)
            self._append(filter(self._is_wanted, fresh))
            self._follow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        QTimer.singleShot(0, self, self._follow)  # once the lines have been wrapped anew

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._pick(self.cursorForPosition(event.position().toPoint()))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.textCursor().hasSelection():
            super().contextMenuEvent(event)
        else:
            self._pick(self.cursorForPosition(event.pos()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {
            Qt.Key.Key_Up: QTextCursor.MoveOperation.PreviousBlock,
            Qt.Key.Key_Down: QTextCursor.MoveOperation.NextBlock,
        }
        if event.key() in _OPENING:
            self._pick(self.textCursor())
        elif (step := steps.get(Qt.Key(event.key()))) and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.moveCursor(step)
            self._scrolled()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._highlight()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.setExtraSelections([])

    def _pick(self, cursor: QTextCursor) -> None:
        if cursor.blockNumber() < len(self.rows):
            self.setTextCursor(cursor)
            self._highlight(always=True)
            line = self.blockBoundingGeometry(cursor.block()).translated(self.contentOffset()).toAlignedRect()
            line.setLeft(self.cursorRect().left())
            line.moveTopLeft(self.viewport().mapToGlobal(line.topLeft()))
            self.picked.emit(self.rows[cursor.blockNumber()].number, line)

    def _highlight(self, *, always: bool = False) -> None:
        marks = []
        if always or self.hasFocus():
            marks = [QTextEdit.ExtraSelection()]
            cursor, look = self.textCursor(), QTextCharFormat()
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            look.setBackground(colours().selected)
            marks[0].cursor, marks[0].format = cursor, look
        if marks or self.extraSelections():
            self.setExtraSelections(marks)

    def _is_wanted(self, number: int) -> bool:
        return self._wanted is None or self._wanted(self._log.lines[number])

    def _show_last(self) -> None:
        log = self._log
        numbers = [*islice(filter(self._is_wanted, reversed(range(log.length))), self._count)][::-1]
        since = log.lines[numbers[0] : log.length] if numbers else ()
        self._corrected = {
            thread
            for thread, how in {each.thread: each.how for line in since for each in _corrections(line)}.items()
            if how != RESTORED
        }
        self._recast = recasts(log.lines, log.length - len(since), log.length)
        self.clear()
        self.rows = []
        self._append(numbers)
        self._follow()

    def _scrolled(self) -> None:
        bar, before = self.verticalScrollBar(), len(self.rows)
        if bar.sliderPosition() == 0 and self._count <= sum(not row.place for row in self.rows) and self.rows[0].number:
            at = self.textCursor().blockNumber()
            self._count = before + _PAGE
            self._show_last()
            added = len(self.rows) - before
            if self.hasFocus():
                self.setTextCursor(QTextCursor(self.document().findBlockByNumber(at + added)))
            bar.setSliderPosition(self.document().findBlockByNumber(added).firstLineNumber())

    def _append(self, numbers: Iterable[int]) -> None:
        lines, cursor = self._log.lines, self._cursor_at_end()
        before = stamp_at(lines, self.rows[-1].number) if self.rows else None
        cursor.beginEditBlock()
        for number in numbers:
            line = lines[number]
            stamp = line.stamp or (
                before if self.rows and self.rows[-1].number == number - 1 else stamp_at(lines, number)
            )
            # Rounds and turns have lines of their own, unless those are filtered out or before the first shown.
            in_detail = line.kind not in ("turn", "heading") and (self._wanted is not None or not self.rows)
            place = place_text(stamp, before, in_detail=in_detail) if stamp else ""
            if place and not (line.kind == "heading" and line.text.endswith(f": {place}")):
                self._write(cursor, _Row(number, line, place), [(place, "place")])
            self._write(cursor, _Row(number, line), self._parts(number))
            before = stamp
        cursor.endEditBlock()
        self._end = self._log.length
        self._seen = lines[max(0, self._end - _PAGE) : self._end]

    def _parts(self, number: int) -> list[tuple[str, str]]:
        lines = self._log.lines
        line = lines[number]
        text, values = line.text[:_LONGEST_LINE], values_of(line).replace(" → ", "\u00a0→\u00a0")
        if self._corrected and any(
            event.thread in self._corrected and event.kind != "correction" and event.span >= back
            for back in range(1, min(number, _LONGEST_EVENT) + 1)
            for event in lines[number - back].events
        ):
            return [(text, "corrected")]
        if any(event.thread in self._corrected and event.kind != "correction" for event in line.events):
            return [(text, "corrected"), ("  (corrected below)", "mark")]
        if self._recast and no_longer_so(lines, number, self._recast):
            return [(text, "corrected")]
        if self._recast and (now := values_now(line, number, self._recast)):
            return [(f"{text}  ", line.kind), (values, "corrected"), (f"{values and '  '}now {now}", "values")]
        ink = "harm-values" if line.kind == "harm" else "sp-values" if values.startswith("SP") else "values"
        return [(text, line.kind), (values and f"  {values}", ink), (line.mark and f"  {line.mark}", "mark")]

    def _write(self, cursor: QTextCursor, row: _Row, parts: Iterable[tuple[str, str]]) -> None:
        if self.rows:
            cursor.insertBlock()
        for text, look in parts:
            if text:
                cursor.insertText(isolated(" ".join(text.splitlines())), self._formats[look])
        self.rows.append(row)

    def _remove(self, count: int) -> None:
        if count:
            del self.rows[-count:]
            cursor = self._cursor_at_end()
            cursor.movePosition(QTextCursor.MoveOperation.PreviousBlock, QTextCursor.MoveMode.KeepAnchor, count)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()

    def _cursor_at_end(self) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        return cursor

    def _follow(self) -> None:
        self.setTextCursor(self._cursor_at_end())
        self.ensureCursorVisible()


def _corrections(line: LogLine) -> list[Event]:
    return [event for event in line.events if event.kind == "correction"]


def _formats(font: QFont) -> dict[str, QTextCharFormat]:
    colour = colours()
    inks = {
        **dict.fromkeys(("note", "mark", "corrected", "place"), colour.muted),
        **dict.fromkeys(("heading", "turn", "roll", "harm", "values"), colour.text),
        **dict.fromkeys(("warning", "override"), colour.warning),
        "harm-values": colour.harm,
        "sp-values": colour.sp,
    }
    formats = {look: QTextCharFormat() for look in inks}
    for look, each in formats.items():
        each.setForeground(inks[look])
        each.setFontWeight(QFont.Weight.DemiBold if look.endswith(("turn", "values")) else QFont.Weight.Normal)
    formats["mark"].setFontItalic(True)
    formats["corrected"].setFontStrikeOut(True)
    for look in ("place", "heading"):
        formats[look].setFont(display(font, 1.05, capitals=True))
    return formats
