"""The import dialog: take a file or pasted text, show what it holds, let the GM correct that, add it all."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QSize
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.actions import clashes, import_roster, summary
from gorefest_desktop.rosters.files.encodings import ENCODINGS
from gorefest_desktop.rosters.files.reading import read_file, read_pasted
from gorefest_desktop.rosters.files.sheet import Sheet
from gorefest_desktop.rosters.layout.finding import EVERY_SHEET, Choices, Layout, find_layout
from gorefest_desktop.rosters.read import Roster, Unclear, read_layout
from gorefest_desktop.rosters.write import roster_rows
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog, ask_for_file
from gorefest_ui.panels.encounter.commands import show_prepared
from gorefest_ui.rosters.column_list import ColumnList
from gorefest_ui.rosters.line_list import LineList
from gorefest_ui.rosters.preview import Preview
from gorefest_ui.widgets.fields import Choice, tick_box
from gorefest_ui.widgets.kit import boxed, button, column, hint, key_text, label, row, scrolling, sized

_FILTERS = "Rosters (*.csv *.tsv *.txt *.md *.xlsx *.xlsm *.ods *.xls);;All files (*)"
_SIZE = QSize(1200, 600)
_WARNINGS_SHOWN = 200
_NO_LAYOUT = Layout([], [], [], [], [])


class ImportDialog(FormDialog):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk, "Import a roster", "Import")
        self._form = desk.game.roster()
        self._path: Path | None = None
        self._sheets: list[Sheet] = []
        self._layout = _NO_LAYOUT
        self._chosen: dict[str, str] = {}
        self._roster: Roster[Any] | None = None
        self.sheet: Choice[str] = Choice(on_change=self._lay_out_afresh)
        self.lie: Choice[bool | None] = Choice(
            ((None, "Layout as detected"), (False, "A row for each person"), (True, "A column for each person")),
            self._lay_out_afresh,
        )
        self.encoding: Choice[str] = Choice(on_change=self._decode_again)
        for name, choice in (("Sheet", self.sheet), ("Layout", self.lie), ("Encoding", self.encoding)):
            choice.setAccessibleName(name)
            choice.setMinimumContentsLength(22 if choice is self.encoding else 17)
        self.npcs = tick_box("Everyone is an NPC", False)
        self.npcs.clicked.connect(lambda: self._read())
        self.columns = ColumnList(self._form.columns, self._choose)
        self.lines = LineList(self._read)
        self.found = label(role="heading", yielding=True)
        self.table = Preview()
        self.warnings = label(role="warning", wrap=True)
        self._remarks = sized(scrolling(column(self.warnings, None)), lines=6)
        self._empty = hint(
            "Open or drop a spreadsheet (xlsx, ods, xls, CSV), or paste cells or a chat message.\n\n"
            f"The usual headings, in any order:\n{self._form.usual_headings()}\n\n{self._form.who_is_who}"
        )
        result = column(self.found, self.table, self._remarks, grow=self.table)
        questions = column(
            label("Which column is which", "heading"),
            self.columns,
            label("Rows to import", "heading"),
            self.lines,
            grow=self.columns,
        )
        self._work = boxed(row(questions, result, gap=16, grow=result))
        paste_tip = f"Cells from a spreadsheet, or text from a chat ({key_text('Ctrl+V')})"
        top = row(
            button("Open a file…", self._ask_for_file, "folder-open-outline"),
            button("Paste", self.paste, "content-paste", paste_tip),
            None,
            *(self.encoding, self.sheet, self.lie, self.npcs),
        )
        body = column(top, self._work, self._empty, gap=10, grow=self._work)
        body.setStretchFactor(self._empty, 1)
        self.set_body(body)
        self.encoding.hide()
        self._show()
        QShortcut(QKeySequence.StandardKey.Paste, self, self.paste)
        self.setAcceptDrops(True)
        self.confirm.setFocus()
        self.resize(_SIZE.boundedTo(self.screen().availableSize()))

    def load(self, path: Path) -> None:
        self._start(path, lambda: read_file(path))

    def paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData())

    def accept(self) -> None:
        if self._roster or self.problem.text():
            super().accept()
        else:
            self._ask_for_file()

    def submit(self) -> None:
        roster, source = self._roster, readable(self._path.stem) if self._path else ""
        if roster is None:
            raise Refusal(self.problem.text())
        self.desk.open_campaign.back_up("import")
        self.desk.apply(lambda move: import_roster(move, roster, source))
        if roster.npcs:
            show_prepared(self.desk)
        self.desk.notify(f"Imported {summary(roster)}")

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasUrls() or event.mimeData().hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        self._take(event.mimeData())

    def _ask_for_file(self) -> None:
        ask_for_file(self.desk, "Open a roster", _FILTERS, self.load)

    def _take(self, data: QMimeData | None) -> None:
        if files := [url.toLocalFile() for url in (data.urls() if data else ()) if url.isLocalFile()]:
            self.load(Path(files[0]))
        else:
            self._start(None, lambda: read_pasted(data.text() if data else ""))

    def _start(self, path: Path | None, fetch: Callable[[], list[Sheet]]) -> None:
        """What was said of the last roster holds only for the same file, opened again after a mend."""
        if path and path == self._path and self._sheets:
            self._decode_again()
            return
        self.lines.show_lines(())
        self._path, self._chosen = path, {}
        self.sheet.set_options([("", "")])
        self.lie.set_value(None)
        self.npcs.setChecked(False)
        self._fetch(fetch)
        guess = next((sheet.guessed_encoding for sheet in self._sheets), "")
        self.encoding.set_options([("", f"Guessed: {ENCODINGS.get(guess, guess)}"), *ENCODINGS.items()])
        self.encoding.set_value("")
        self.encoding.setVisible(bool(guess))

    def _decode_again(self) -> None:
        if path := self._path:
            self._fetch(lambda: read_file(path, self.encoding.value()))

    def _fetch(self, fetch: Callable[[], list[Sheet]]) -> None:
        self._sheets, self._layout, self._roster = [], _NO_LAYOUT, None
        if self.attempt(lambda: self._sheets.extend(fetch())):
            self._read()
        else:
            self._show()

    def _lay_out_afresh(self) -> None:
        self._chosen = {}
        self._read()

    def _choose(self, name: str, field: str) -> None:
        """The latest choice comes last, and wins. One that it displaces is kept, for arrow keys pass over many."""
        self._chosen.pop(name, None)
        self._chosen[name] = field
        self._read()

    def _read(self) -> None:
        def read() -> None:
            choices = Choices(self.sheet.value(), self._chosen, self.lie.value())
            self._layout = find_layout(self._sheets, self._form, choices)
            self.lines.show_lines(self._layout.lines())
            try:
                self._roster = read_layout(
                    self._layout, self._form, npcs=self.npcs.isChecked(), left_out=self.lines.left_out
                )
            except Unclear as unclear:
                raise Refusal(f"{unclear} Say on the left which column is which.") from None

        self._layout, self._roster = _NO_LAYOUT, None
        self.attempt(read)
        self._show()

    def _show(self) -> None:
        layout, roster = self._layout, self._roster
        if not (self.sheet.count() and self.sheet.value()):
            usual = [("", f"Read: {listed(layout.read)}"), (EVERY_SHEET, "Every sheet")]
            self.sheet.set_options([*usual, *((name, name) for name in layout.offered)])
        self.sheet.setVisible(len(layout.offered) > 1 or bool(self.sheet.value()))
        for part in (self.lie, self.npcs):
            part.setVisible(bool(self._sheets))
        self._work.setVisible(bool(layout.tables))
        self._empty.setVisible(not layout.tables)
        self.columns.show_sources(layout.sources(), self.npcs)
        self.found.setText(summary(roster) if roster else "As it is written")
        self.table.show_rows(roster_rows(self._form, roster.characters, roster.npcs) if roster else layout.written())
        warnings = [*clashes(self.desk.state, roster), *roster.warnings] if roster else layout.notes
        more = [f"And {len(warnings) - _WARNINGS_SHOWN:,} more."] if len(warnings) > _WARNINGS_SHOWN else []
        self.warnings.setText("\n".join(warnings[:_WARNINGS_SHOWN] + more))
        self._remarks.setVisible(bool(warnings))
