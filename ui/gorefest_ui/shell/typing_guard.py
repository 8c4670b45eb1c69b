"""Keeps single-key commands from firing while the GM types, and lets them fire on any layout otherwise."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from gorefest_ui.keyboard import COMMAND_KEYS, ENTER_KEYS, as_latin, types_with_modifier
from gorefest_ui.widgets.line_field import LineField


def is_typing(widget: QWidget | None) -> bool:
    return isinstance(widget, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit) and not widget.isReadOnly()


class TypingGuard(QObject):
    """Watches the focused widget. It heeds `keeps_enter`, `keeps_escape`, `keeps_keys`, `passes_letters` and
    `holds_typing`.
    """

    passed_on = Signal(QKeySequence)  # a key on its way to the commands

    _before_typing: QWidget | None = None
    _interrupted: LineField | None = None  # the last line that `holds_typing` to lose the keyboard

    def restore_focus(self) -> None:
        if self._before_typing is not None and isValid(self._before_typing) and self._before_typing.isVisible():
            self._before_typing.setFocus()

    def follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(old, LineField) and old.property("holds_typing"):
            self._interrupted = old
        if isinstance(new, QAbstractItemView):
            self._before_typing = new
        window = self.parent()  # which gets the keys while nothing has the focus
        assert window is not None
        (old or window).removeEventFilter(self)
        (new or window).installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and isinstance(watched, QWidget)) or watched.property("keeps_keys"):
            return False
        if line := self._line_to_go_on_in(watched, event):
            if event.type() == QEvent.Type.KeyPress:
                line.activateWindow()
                line.setFocus()
                line.end(False)
                QApplication.sendEvent(line, event)
            event.accept()
            return True
        if event.type() == QEvent.Type.KeyPress:
            return _send_as_latin(watched, event)
        if event.type() != QEvent.Type.ShortcutOverride:
            return False
        keep = _keeps(watched, event) if is_typing(watched) or watched.property("keeps_enter") else None
        if not (keep or QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            self.passed_on.emit(QKeySequence(event.keyCombination()))
        if keep is None:
            return False
        event.setAccepted(keep)
        return True

    def _line_to_go_on_in(self, watched: QWidget, event: QKeyEvent) -> LineField | None:
        """A click on a target in the middle of "9x5" must not make a command of the x."""
        line = self._interrupted
        if not (line and isinstance(watched, QAbstractItemView) and isValid(line) and line.text() and line.isVisible()):
            return None
        types = (event.text() and event.text().isprintable()) or event.key() == Qt.Key.Key_Backspace
        elsewhere = QApplication.activeModalWidget() or QApplication.activePopupWidget()
        return line if types and not (elsewhere or event.modifiers() & COMMAND_KEYS or line.is_command(event)) else None


def _send_as_latin(widget: QWidget, event: QKeyEvent) -> bool:
    """On a layout with no Latin letters, commands go by where the keys are."""
    if not (latin := as_latin(event)) or types_with_modifier(event):
        return False
    if not event.modifiers() & COMMAND_KEYS:
        for_text = _keeps(widget, latin) is not False if is_typing(widget) else isinstance(widget.window(), QDialog)
        if for_text:
            return False
    QApplication.sendEvent(widget, latin)
    return True


def _keeps(widget: QWidget, event: QKeyEvent) -> bool | None:
    """True gives the key to the widget, False to the commands, and None leaves it to Qt."""
    if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
        # With no typing to take back, these belong to the campaign.
        return None if not isinstance(widget, QLineEdit | QAbstractSpinBox) or widget.property("modified") else False
    if event.modifiers() & COMMAND_KEYS:
        return True if is_typing(widget) and types_with_modifier(event) else None
    if not is_typing(widget):
        return True if event.key() in ENTER_KEYS else None
    if event.key() == Qt.Key.Key_Escape:
        if widget.property("keeps_escape"):
            return True
        holder = widget.parent()
        return holder is not None and isinstance(holder.parent(), QAbstractItemView)  # a cell's editor cancels itself
    if widget.property("passes_letters") and event.text().isalpha():
        return False
    if isinstance(widget, LineField) and widget.is_command(event):
        return False
    return True if event.text() else None
