"""Inputs. Their signals and callbacks fire only for what the GM does, never when code sets a value."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from gorefest_desktop.errors import Refusal
from gorefest_ui.keyboard import ENTER_KEYS
from gorefest_ui.widgets.kit import button, isolated, literal, row, sized, tooltip

T = TypeVar("T")

_WHOLE = re.compile(r"[+-]?\d{1,9}")


def whole_numbers(text: str, what: str = "A roll") -> list[int]:
    """Numbers as a GM types them: "7", "12 5", "3, 4"."""
    words = text.replace(",", " ").replace("−", "-").split()
    for word in words:
        if not _WHOLE.fullmatch(word):
            raise Refusal(f"{what} must be a whole number, not “{word[:20]}”.")
    return [int(word) for word in words]


def text_field(placeholder: str = "", on_enter: Callable[[], object] | None = None, letters: int = 0) -> QLineEdit:
    """With `letters`, it has a fixed width of about that many."""
    field = QLineEdit()
    field.setPlaceholderText(placeholder)
    field.setAccessibleName(placeholder)
    if letters:
        sized(field, letters=letters)
    if on_enter:
        field.returnPressed.connect(on_enter)
    return field


def notes_field(text: str = "", placeholder: str = "", lines: int = 0) -> QPlainTextEdit:
    """Tab leaves it. With `lines`, it has a fixed height of about that many."""
    field = QPlainTextEdit(tabChangesFocus=True)
    field.setPlainText(text)
    field.setPlaceholderText(placeholder)
    field.setAccessibleName(placeholder)
    if lines:
        sized(field, lines=lines)
    return field


def tick_box(text: str, on: bool = False, tip: str = "") -> QCheckBox:
    box = QCheckBox(literal(text))
    box.setChecked(on)
    box.setToolTip(tooltip(tip))
    return box


def number_so_far(field: QLineEdit) -> int | None:
    """For previews: unlike reading a `NumberField`, this never refuses or moves the keyboard."""
    text = field.text().strip()
    return int(text) if text.isdecimal() and len(text) < 10 else None


class NumberField(QLineEdit):
    """A number typed into a form. Reading it refuses, by name, anything else."""

    def __init__(self, what: str, minimum: int = 0, maximum: int = 9999) -> None:
        super().__init__()
        self._what, self._range = what, range(minimum, maximum + 1)
        self.setAccessibleName(what)
        sized(self, letters=5)

    def set_value(self, value: int) -> None:
        self.setText(str(value))

    def value(self) -> int:
        text = self.text().strip().replace("−", "-")
        if not (_WHOLE.fullmatch(text) and int(text) in self._range):
            self.setFocus()
            self.selectAll()
            given = f", not “{text[:20]}”" if text else ""
            raise Refusal(f"{self._what} must be a whole number from {self._range[0]:,} to {self._range[-1]:,}{given}.")
        return int(text)


class Spinner(QSpinBox):
    """A small number nudged in play. Letters still reach the window's commands, and Enter only leaves it."""

    def __init__(self, minimum: int, maximum: int, on_change: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.setRange(minimum, maximum)
        self.setProperty("passes_letters", True)
        if on_change:
            self.valueChanged.connect(lambda: on_change())

    def set_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER_KEYS and not isinstance(self.window(), QDialog):
            self.clearFocus()


class Choice(QComboBox, Generic[T]):
    """A drop-down of (value, text) pairs."""

    def __init__(self, options: Iterable[tuple[T, str]] = (), on_change: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._options: list[tuple[T, str]] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(16)
        self.set_options(options)
        self.setMinimumContentsLength(min(10, max((len(text) for _, text in self._options), default=8)))
        if on_change:
            self.currentIndexChanged.connect(lambda: on_change())

    def set_options(self, options: Iterable[tuple[T, str]]) -> None:
        """Keeps the value where it is still on offer."""
        options = list(options)
        if options != self._options:
            kept = self._options[self.currentIndex() : self.currentIndex() + 1]
            self._options = options
            with QSignalBlocker(self):
                self.clear()
                self.addItems([isolated(text) for _, text in options])
            for value, _ in kept:
                self.set_value(value)

    def value(self) -> T:
        return self._options[self.currentIndex()][0]

    def set_value(self, value: T) -> None:
        """A value that is not on offer picks the first."""
        with QSignalBlocker(self):
            self.setCurrentIndex(next((index for index, (each, _) in enumerate(self._options) if each == value), 0))

    def paintEvent(self, event: object) -> None:
        """As Qt draws it, but with long text shortened and not cut through a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - 2 * self.fontMetrics().height()
        option.currentText = self.fontMetrics().elidedText(option.currentText, Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling a panel must not change whatever passes under the pointer.
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class Segmented(QWidget, Generic[T]):
    """A row of buttons of which one is on."""

    changed = Signal()

    def __init__(
        self,
        options: Sequence[tuple[T, str]],
        on_change: Callable[[], object] | None = None,
        *,
        name: str = "",
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons: dict[T, QPushButton] = {}
        for value, text in options:
            self.buttons[value] = button(text, partial(self._clicked, value))
            self.buttons[value].setCheckable(True)
        row(*self.buttons.values(), on=self, gap=2)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_value(options[0][0])
        if on_change:
            self.changed.connect(on_change)

    def values(self) -> tuple[T, ...]:
        return tuple(value for value, each in self.buttons.items() if each.isChecked())

    def value(self) -> T:
        return self.values()[0]

    def set_value(self, value: T) -> None:
        for own, each in self.buttons.items():
            each.setChecked(own == value)

    def _clicked(self, value: T) -> None:
        if any(each.hasFocus() for each in self.buttons.values()):
            self.buttons[value].setFocus()  # or its ring would make the old one look chosen
        self.set_value(value)
        self.changed.emit()
