"""Each column of the GM's sheet, with a drop-down that says what it holds."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from gorefest_desktop.rosters.columns import Columns
from gorefest_desktop.rosters.layout.table import Source
from gorefest_ui.rosters.preview import shortened
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import GAP, boxed, column, label, set_role, sized


class ColumnList(QScrollArea):
    def __init__(self, columns: Columns, on_choice: Callable[[str, str], object]) -> None:
        super().__init__()
        self._options = [("", "Leave out"), *((each.field, each.heading) for each in columns.by_field.values())]
        self._on_choice = on_choice
        self._shown: list[tuple[str, list[str]]] = []
        self._names: dict[str, QWidget] = {}
        self.choices: dict[str, Choice[str]] = {}
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sized(self, letters=50)

    def show_sources(self, sources: Sequence[Source], after: QWidget) -> None:
        """`after` is what Tab comes from. The drop-downs stay while the columns do, and so keep the keyboard."""
        if (shown := [(each.label, each.samples) for each in sources]) != self._shown:
            self._shown = shown
            self._build(sources, after)
        for source in sources:
            self.choices[source.label].set_value(source.field)
            set_role(self._names[source.label], "plain" if source.field else "warning")

    def _build(self, sources: Sequence[Source], after: QWidget) -> None:
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        self.choices, self._names = {}, {}
        for number, (name, _, samples) in enumerate(sources):
            choice = self.choices[name] = Choice(self._options, partial(self._chosen, name))
            choice.setAccessibleName(f"What {name} holds")
            choice.setMinimumContentsLength(11)
            self._names[name] = label(shortened(name), yielding=True)
            grid.addWidget(self._names[name], number, 0)
            grid.addWidget(label(shortened(", ".join(samples)), "muted", yielding=True), number, 1)
            grid.addWidget(choice, number, 2)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        grid.setContentsMargins(0, 0, GAP, 0)
        self.setWidget(boxed(column(grid, None)))
        for choice in self.choices.values():
            QWidget.setTabOrder(after, choice)
            after = choice

    def _chosen(self, name: str) -> None:
        self._on_choice(name, self.choices[name].value())
