"""A table of text to look at."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from gorefest_desktop.rosters.files.sheet import cell_at
from gorefest_ui.widgets.kit import tooltip
from gorefest_ui.widgets.rows import Index

_NO_PARENT = QModelIndex()
_LETTERS_SHOWN = 40


class _Model(QAbstractTableModel):
    """The first row holds the headings."""

    rows: Sequence[Sequence[str]] = ((),)

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows) - 1

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows[0])

    def data(self, index: Index, role: int = 0) -> str | None:
        text = cell_at(self.rows[index.row() + 1], index.column())
        if role == Qt.ItemDataRole.ToolTipRole and len(text) > _LETTERS_SHOWN:
            return tooltip(text[:1000])
        return shortened(text) if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        return shortened(self.rows[0][section]) if role == 0 and orientation == Qt.Orientation.Horizontal else None


def shortened(text: str) -> str:
    return " ".join(text[:_LETTERS_SHOWN].split()) + "…" * (len(text) > _LETTERS_SHOWN)


class Preview(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setAccessibleName("What will be imported")
        self.setStyleSheet("QTableView::item { padding: 0 4px; }")
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.6))
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setStretchLastSection(True)

    @property
    def rows(self) -> Sequence[Sequence[str]]:
        return self._model.rows

    def show_rows(self, rows: Sequence[Sequence[str]]) -> None:
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
