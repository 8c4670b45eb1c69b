"""A list in a form, whose lines come and go."""

from collections.abc import Iterable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gorefest_ui.widgets.kit import button, column, row

T = TypeVar("T")


class Line(QWidget, Generic[T]):
    def value(self) -> T | None:
        """None for a line left empty."""
        raise NotImplementedError


class LineList(QWidget, Generic[T]):
    changed = Signal()

    def __init__(self, lines: Iterable[Line[T]], heading: QWidget, *tools: QWidget) -> None:
        super().__init__()
        self.lines: list[Line[T]] = []
        self._layout = column(row(heading, None, *tools), on=self, gap=3)
        for line in lines:
            self.add(line)

    def add(self, line: Line[T]) -> None:
        if layout := line.layout():
            layout.addWidget(button("", partial(self._remove, line), "close", "Remove", "flat"))
        self._layout.addWidget(line)
        self.lines.append(line)
        if self.isVisible():
            line.show()
            line.setFocus()
        self.changed.emit()

    def values(self) -> tuple[T, ...]:
        return tuple(value for line in self.lines if (value := line.value()) is not None)

    def _remove(self, line: Line[T]) -> None:
        self.lines.remove(line)
        line.hide()
        line.deleteLater()
        self.changed.emit()
