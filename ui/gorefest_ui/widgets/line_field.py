"""The one field for numbers called at the table. It says how it reads them while they are typed."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal, NamedTuple

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from gorefest_desktop.errors import Refusal
from gorefest_ui.fonts import varied
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import Pictures, draw_text
from gorefest_ui.widgets.kit import label, set_role

Tone = Literal["plain", "muted", "warning", "error"]

BEGIN_WORDS = "dxva"  # d6, x2, vs and against
_SHIFT = Qt.KeyboardModifier.ShiftModifier


def is_in_a_word(before: str) -> bool:
    """Whether a letter typed after this text may be the rest of a word, some dice or a label."""
    word = before.lower().rpartition(" ")[2]
    return word[-1:].isalpha() or "d" in word or before.rfind("[") > before.rfind("]")


class Said(NamedTuple):
    text: str = ""
    tone: Tone = "plain"


class LineField(QLineEdit):
    """`read` gives the reading of a text that is not blank, or refuses it. The owner finds `reading` a place."""

    left = Signal()

    def __init__(self, name: str, read: Callable[[str], Said], reading: QLabel | None = None) -> None:
        """Several fields can share one `reading`, which then follows the keyboard."""
        super().__init__()
        self._read = read
        self.said = Said()
        self.when_blank: Callable[[], Said] = Said
        self.reading = reading or label(wrap=True)
        self.reading.hide()
        self.option_keys = ""  # letters that stay commands here, so that a number can be followed by a choice
        self.setAccessibleName(name)
        self.setProperty("scratch", True)
        self.textChanged.connect(lambda: self.reread())

    @property
    def typed(self) -> str:
        return self.text().strip()

    def reread(self) -> None:
        try:
            self.say(self._read(self.typed) if self.typed else self.when_blank())
        except Refusal as refusal:
            self.say(Said(str(refusal), "error"))

    def say(self, said: Said) -> None:
        self.said = said
        self.reading.setText(said.text)
        self.reading.setVisible(bool(said.text))
        set_role(self.reading, said.tone)
        if self.property("bad") != (bad := said.tone == "error") and (bad or self.property("bad")):
            self.setProperty("bad", bad)
            self.style().polish(self)
        self.setAccessibleDescription(said.text)

    def refuse(self, refusal: Refusal) -> None:
        """The text stays, with the keyboard, to be corrected."""
        self.say(Said(str(refusal), "error"))
        self.setFocus()

    def is_command(self, event: QKeyEvent) -> bool:
        """Whether a key belongs to the window's commands, though the keyboard is here."""
        letter, before = event.text().lower(), self.text()[: self.cursorPosition()]
        if not (self.option_keys and letter.isalpha()) or is_in_a_word(before):
            return False
        if event.modifiers() & _SHIFT:
            return letter not in "dxv"
        return letter in self.option_keys and letter not in BEGIN_WORDS

    def paintEvent(self, event: QPaintEvent) -> None:
        """A large line's prompt is drawn in the ordinary type, or it would pass for something typed."""
        super().paintEvent(event)
        if self.property("role") == "line" and not self.text():
            with QPainter(self) as painter:
                self._prompts.draw(
                    painter, self.rect().adjusted(13, 0, -6, 0), self.placeholderText(), self._paint_prompt
                )

    def _paint_prompt(self, painter: QPainter, rect: QRect) -> None:
        plain = varied(QApplication.font())
        plain.setFamilies(plain.families())  # or the painter would take the line's own
        plain.setBold(False)
        painter.setFont(plain)
        draw_text(painter, rect, self.placeholderText(), colours().muted)

    @cached_property
    def _prompts(self) -> Pictures:
        return Pictures(self, most=20, opaque=False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.said.text != self.reading.text():
            self.say(self.said)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.left.emit()
