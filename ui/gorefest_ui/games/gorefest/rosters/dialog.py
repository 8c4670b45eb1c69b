"""The import dialog: take a file or pasted cells, show what they hold, add it all."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTableView

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.rosters.actions import clashes, import_roster, summary
from gorefest_desktop.games.gorefest.rosters.read import Roster, read_sheets, roster_sheets
from gorefest_desktop.games.gorefest.rosters.write import roster_rows
from gorefest_desktop.rosters.spreadsheets import Sheet, read_file, read_text
from gorefest_desktop.storage.file_names import readable
from gorefest_ui.desk.dialogs import FormDialog, ask_for_file
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.panels.encounter.commands import show_prepared
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import button, column, hint, key_text, label, row
from gorefest_ui.widgets.rows import Index

_NO_PARENT = QModelIndex()
_FILTERS = "Spreadsheets (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)"
_WARNINGS_SHOWN = 6
_HINT = (
    "Open or drop a CSV, TSV or xlsx file, or copy cells in a spreadsheet and paste them here.\n\n"
    "It needs a row of headings, in any order:\n"
    "Name, Player, Class, HP, SP, Agility, Speed, Perception, Cool, Notes\n\n"
    "Rows with no class become NPCs in a prepared encounter."
)


class PreviewModel(QAbstractTableModel):
    """The first row holds the headings."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.rows: list[list[str]] = [[]]

    def show_rows(self, rows: list[list[str]]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows) - 1

    def columnCount(self, parent: Index = _NO_PARENT) -> int:
        return len(self.rows[0])

    def data(self, index: Index, role: int = 0) -> str | None:
        return " ".join(self.rows[index.row() + 1][index.column()][:60].split()) if role == 0 else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        return self.rows[0][section] if role == 0 and orientation == Qt.Orientation.Horizontal else None


class ImportDialog(FormDialog):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk, "Import a roster", "Import")
        self._sheets: list[Sheet] = []
        self._source = ""
        self._roster: Roster | None = None
        self.found = label(role="heading", yielding=True)
        self.sheet: Choice[str] = Choice(on_change=lambda: self._preview(lambda: self._sheets, self.sheet.value()))
        self.sheet.setAccessibleName("Sheet")
        self.table = QTableView()
        self.preview = PreviewModel(self.table)
        self.table.setModel(self.preview)
        self.table.setAccessibleName("What will be imported")
        self.table.setStyleSheet("QTableView::item { padding: 0 4px; }")
        self.table.setShowGrid(False)
        self.table.setAlternatingRowColors(True)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.table.verticalHeader().hide()
        self.table.verticalHeader().setDefaultSectionSize(round(self.fontMetrics().height() * 1.6))
        header = self.table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setStretchLastSection(True)
        self.empty = hint(_HINT)
        self.warnings = label(role="warning", wrap=True)
        sources = (
            button("Open a file…", self._ask_for_file, "folder-open-outline"),
            button(
                "Paste cells",
                self.paste,
                "content-paste",
                f"From a spreadsheet, with their headings ({key_text('Ctrl+V')})",
            ),
        )
        top = row(*sources, self.found, self.sheet, grow=self.found)
        body = column(top, self.table, self.empty, self.warnings, grow=self.table)
        body.setStretchFactor(self.empty, 1)
        self.set_body(body)
        for part in (self.table, self.sheet, self.warnings):
            part.hide()
        QShortcut(QKeySequence.StandardKey.Paste, self, self.paste)
        self.setAcceptDrops(True)
        self.confirm.setFocus()
        self.resize(820, 440)

    def load(self, path: Path) -> None:
        self._source = readable(path.stem)
        self._preview(lambda: read_file(path))

    def paste(self) -> None:
        self._source = ""
        self._preview(lambda: [read_text(QGuiApplication.clipboard().text())])

    def accept(self) -> None:
        if self._roster or self.problem.text():
            super().accept()
        else:
            self._ask_for_file()

    def submit(self) -> None:
        roster = self._roster
        if roster is None:
            raise Refusal(self.problem.text())
        self.desk.open_campaign.back_up("import")
        self.desk.apply(lambda move: import_roster(move, roster, self._source))
        if roster.npcs:
            show_prepared(self.desk)
        self.desk.notify(f"Imported {summary(roster)}")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.load(next(Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()))

    def _ask_for_file(self) -> None:
        ask_for_file(self.desk, "Open a roster", _FILTERS, self.load)

    def _preview(self, fetch: Callable[[], list[Sheet]], wanted: str = "") -> None:
        def read() -> None:
            self._sheets = fetch()
            names = [sheet.name for sheet in roster_sheets(self._sheets)]
            self.sheet.set_options((name, name) for name in names)
            self.sheet.set_value(wanted)
            self.sheet.setVisible(len(names) > 1)
            self._roster = read_sheets(self._sheets, wanted)

        self._roster = None
        self.sheet.hide()
        self.attempt(read)
        self._show(self._roster)

    def _show(self, roster: Roster | None) -> None:
        warnings = [*clashes(self.desk.state, roster), *roster.warnings] if roster else []
        more = [f"And {len(warnings) - _WARNINGS_SHOWN} more."] if len(warnings) > _WARNINGS_SHOWN else []
        self.warnings.setText("\n".join(warnings[:_WARNINGS_SHOWN] + more))
        self.warnings.setVisible(bool(warnings))
        self.found.setText(summary(roster) if roster else "")
        self.preview.show_rows(roster_rows(roster.characters, roster.npcs) if roster else [[]])
        self.table.setVisible(roster is not None)
        self.empty.setVisible(roster is None)
