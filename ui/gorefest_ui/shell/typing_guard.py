"""Keeps single-key commands from firing while the GM types."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QAbstractSpinBox, QLineEdit, QPlainTextEdit, QTextEdit, QWidget
from shiboken6 import isValid

from gorefest_ui.widgets.line_field import LineField

_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def is_typing(widget: QWidget | None) -> bool:
    return isinstance(widget, QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit) and not widget.isReadOnly()


class TypingGuard(QObject):
    """Watches only the focused widget. Properties adjust it: `keeps_enter`, `keeps_escape`, `passes_letters`."""

    _before_typing: QWidget | None = None

    def restore_focus(self) -> None:
        if self._before_typing is not None and isValid(self._before_typing) and self._before_typing.isVisible():
            self._before_typing.setFocus()

    def follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if isinstance(new, QAbstractItemView):
            self._before_typing = new
        if old is not None:
            old.removeEventFilter(self)
        if new is not None and (is_typing(new) or new.property("keeps_enter")):
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        keep = _keeps(watched, event) if isinstance(watched, QWidget) else None
        if keep is None:
            return False
        event.setAccepted(keep)
        return True


def _keeps(widget: QWidget, event: QKeyEvent) -> bool | None:
    """True gives the key to the widget, False to the commands, and None leaves it to Qt."""
    if event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo):
        # With no typing to take back, these belong to the campaign.
        return None if not isinstance(widget, QLineEdit | QAbstractSpinBox) or widget.property("modified") else False
    if event.modifiers() & _COMMAND_KEYS:
        return None
    if not is_typing(widget):
        return True if event.key() in _ENTER else None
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
