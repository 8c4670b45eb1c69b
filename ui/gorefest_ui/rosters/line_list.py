"""Each row of the GM's sheet, with a tick that keeps it in."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gorefest_desktop.rosters.layout.table import Line
from gorefest_ui.widgets.kit import sized

_LETTERS_SHOWN = 80


class LineList(QListWidget):
    def __init__(self, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._lines: Sequence[Line] = ()
        self._on_change = on_change
        self.left_out: set[str] = set()
        self.setAccessibleName("Rows to import")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemChanged.connect(self._ticked)
        sized(self, letters=50, lines=6)

    def show_lines(self, lines: Sequence[Line]) -> None:
        """A line stays left out only while it reads the same, since a row's number may have passed to another."""
        if lines == self._lines:
            return
        self.left_out &= {line.whereabouts for line in set(lines) & set(self._lines)}
        self._lines = lines
        self.clear()
        for line in lines:
            item = QListWidgetItem(" ".join(line.text[:_LETTERS_SHOWN].split()))
            item.setCheckState(Qt.CheckState.Unchecked if line.whereabouts in self.left_out else Qt.CheckState.Checked)
            self.addItem(item)

    def _ticked(self, item: QListWidgetItem) -> None:
        change = self.left_out.discard if item.checkState() == Qt.CheckState.Checked else self.left_out.add
        change(self._lines[self.row(item)].whereabouts)
        self._on_change()
