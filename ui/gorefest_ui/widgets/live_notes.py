"""Notes that are kept in the campaign as they are typed."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QPlainTextEdit

_PAUSE_MS = 700


class LiveNotes(QPlainTextEdit):
    """Hands its text to `store` at a pause in the typing or when the keyboard leaves, so a burst is one undo step."""

    def __init__(self, placeholder: str, store: Callable[[str], object]) -> None:
        super().__init__()
        self._store = store
        self._kept = ""
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.keep)
        self.textChanged.connect(self._pause.start)

    def show_notes(self, text: str) -> None:
        """Typing that has not been kept yet is left alone."""
        if not self._pause.isActive() and text != self._kept:
            with QSignalBlocker(self):
                self.setPlainText(text)
            self._kept = self.toPlainText()  # Qt turns some characters into their plain kin

    def keep(self) -> None:
        self._pause.stop()
        if self.toPlainText() != self._kept:
            self._kept = self.toPlainText()
            self._store(self._kept)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.keep()
        super().focusOutEvent(event)
