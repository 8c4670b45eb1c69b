"""Parts for a game's stats editor: a grid of numbers, and a list of named rows such as skills or weapons."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QCompleter, QGridLayout, QLineEdit, QWidget

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import Rating
from gorefest_ui.widgets.fields import Choice, NumberField, text_field
from gorefest_ui.widgets.kit import GAP, boxed, button, column, label, row, scroller, tooltip


class Number(NamedTuple):
    field: str  # of the stats struct
    label: str
    minimum: int = 0
    maximum: int = 9999
    tip: str = ""


class NumberGrid(QWidget):
    """Labelled numbers, filled from `source`'s fields. `replace(stats, **grid.values())` reads them back."""

    def __init__(self, numbers: Sequence[Number], source: object, across: int = 6) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(2 * GAP)
        grid.setVerticalSpacing(2)
        self.fields: dict[str, NumberField] = {}
        for index, number in enumerate(numbers):
            self.fields[number.field] = field = NumberField(number.label, number.minimum, number.maximum)
            field.set_value(getattr(source, number.field))
            field.setToolTip(tooltip(number.tip))
            down, along = divmod(index, across)
            grid.addWidget(label(number.label, "muted"), 2 * down, along)
            grid.addWidget(field, 2 * down + 1, along, Qt.AlignmentFlag.AlignLeft)
            grid.setColumnMinimumWidth(along, self.fontMetrics().horizontalAdvance("0" * 9))
        grid.setColumnStretch(across, 1)

    def values(self) -> dict[str, Any]:
        return {name: field.value() for name, field in self.fields.items()}

    def link(self, maximum: str, current: str) -> None:
        """Typing a new maximum carries the current value along, if the two were equal."""
        top, now = self.fields[maximum], self.fields[current]
        before = top.text()

        def follow(text: str) -> None:
            nonlocal before
            if now.text() == before:
                now.setText(text)
            before = text

        top.textChanged.connect(follow)


class Cell(NamedTuple):
    """A column after the name. `default` gives its kind: a number, a tick or text, unless it has `choices`."""

    label: str
    default: Any
    minimum: int = 0
    maximum: int = 999
    choices: Sequence[tuple[Any, str]] = ()


class RowsEditor(QWidget):
    """Rows of a name and some cells. A row left without a name is dropped."""

    renamed = Signal()  # a name was typed, or a row removed

    def __init__(
        self,
        title: str,
        cells: Sequence[Cell],
        rows: Iterable[Sequence[Any]],
        suggestions: Sequence[str] = (),
        lines: int = 6,
    ) -> None:
        super().__init__()
        self._title, self._cells, self._suggestions = title, cells, list(suggestions)
        self.rows: list[tuple[QLineEdit, list[Any]]] = []
        holder = QWidget()
        self._stack = column(None, on=holder, gap=2)
        self._stack.setContentsMargins(0, 0, 0, 0)
        self._area = scroller(holder)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # keeps the headings in line
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setMinimumHeight((self.fontMetrics().height() + 10) * lines)
        self.add = button("", self._add_blank, "plus", f"Add to {title}", "flat")
        headings = [label(cell.label, "muted") for cell in cells]
        for heading, cell in zip(headings, cells, strict=True):
            heading.setFixedWidth(self._width(cell))
        name = label(title, "heading")
        top = row(name, *headings, self.add, gap=4, grow=name)
        top.setContentsMargins(0, 0, self._area.verticalScrollBar().sizeHint().width(), 0)
        column(top, self._area, on=self, gap=2, grow=self._area)
        self.setMinimumWidth(sum(self._width(cell) + 4 for cell in cells) + self.fontMetrics().height() * 12)
        for values in rows:
            self.add_row(values)

    def names(self) -> list[str]:
        return [text for name, _ in self.rows if (text := _tidied(name))]

    def values(self) -> list[tuple[Any, ...]]:
        """(name, *cells) for each row."""
        found = []
        for name, fields in self.rows:
            if text := _tidied(name):
                try:
                    found.append((text, *map(_read, fields)))
                except Refusal as refusal:
                    raise Refusal(f"{text[:40]}: {refusal}") from None
        return found

    def add_row(self, values: Sequence[Any]) -> None:
        name = text_field("Name")
        name.setText(values[0])
        name.setCursorPosition(0)
        name.textChanged.connect(lambda: self.renamed.emit())
        if self._suggestions:
            completer = QCompleter(self._suggestions, name)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            name.setCompleter(completer)
        fields = [self._field(cell, value) for cell, value in zip(self._cells, values[1:], strict=True)]
        remove = button("", None, "close", f"Remove from {self._title}", "flat")
        line = boxed(row(name, *fields, remove, gap=4, grow=name))
        remove.clicked.connect(partial(self._remove, line, name))
        self._stack.insertWidget(len(self.rows), line)
        before = self.rows[-1][1][-1] if self.rows and self._cells else self.add
        for field in (name, *fields):
            QWidget.setTabOrder(before, field)
            before = field
        QWidget.setTabOrder(
            self.add.previousInFocusChain() or self.add, remove
        )  # so that Tab goes from one row's fields to the next's
        self.rows.append((name, fields))
        line.show()

    def _width(self, cell: Cell) -> int:
        measure = self.fontMetrics().horizontalAdvance
        if cell.choices:
            need = max(measure(text) for _, text in cell.choices) + 32
        else:
            need = 0 if isinstance(cell.default, bool) else measure("0" * (9 if isinstance(cell.default, str) else 4))
            need += 16
        return max(need, measure(cell.label) + 4)

    def _field(self, cell: Cell, value: Any) -> QWidget:
        field: Any
        if cell.choices:
            field = Choice(cell.choices)
            field.set_value(value)
        elif isinstance(cell.default, bool):
            field = QCheckBox()
            field.setChecked(value)
        elif isinstance(cell.default, str):
            field = QLineEdit(value)
        else:
            field = NumberField(cell.label, cell.minimum, cell.maximum)
            field.set_value(value)
        made: QWidget = field
        made.setAccessibleName(cell.label)
        made.setFixedWidth(self._width(cell))
        return made

    def _add_blank(self) -> None:
        self.add_row(("", *(cell.default for cell in self._cells)))
        holder, name = self._area.widget(), self.rows[-1][0]
        if holder:
            holder.adjustSize()
            self._area.ensureVisible(0, holder.height())
        name.setFocus()

    def _remove(self, line: QWidget, name: QLineEdit, _checked: bool = False) -> None:
        self.rows = [each for each in self.rows if each[0] is not name]
        self._stack.removeWidget(line)
        line.hide()
        line.deleteLater()
        self.renamed.emit()


class RatingsEditor(RowsEditor):
    """Names with one number each."""

    def __init__(
        self, title: str, cell: Cell, ratings: Iterable[Rating], suggestions: Sequence[str] = (), lines: int = 6
    ) -> None:
        super().__init__(title, (cell,), [(each.name, each.value) for each in ratings], suggestions, lines)

    def ratings(self) -> tuple[Rating, ...]:
        return tuple(Rating(*values) for values in self.values())


def _tidied(name: QLineEdit) -> str:
    return " ".join(name.text().split())


def _read(field: Any) -> Any:
    if isinstance(field, NumberField | Choice):
        return field.value()
    return field.isChecked() if isinstance(field, QCheckBox) else field.text().strip()
