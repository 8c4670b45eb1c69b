"""The GM's notes on a game session, with its recap as it will be saved."""

from pathlib import Path

from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QTextEdit

from gorefest_desktop.games.gorefest.characters.recap import markdown, recap_now, set_notes
from gorefest_desktop.games.gorefest.model.night import Recap
from gorefest_desktop.storage.files import write_or_refuse
from gorefest_ui.desk.dialogs import ask_for_file
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import column, row
from gorefest_ui.widgets.live_notes import LiveNotes

_NO_HTML = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML


class RecapPage(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self._filed: int | None = None  # the recap on show; None is the session under way
        self._stage: object = None
        self._shown = ""
        self.session: Choice[int | None] = Choice(on_change=self._pick)
        self.session.setAccessibleName("Game session")
        placeholder = "Your notes: what happened, and what comes next"
        self.notes = LiveNotes(placeholder, lambda text: desk.do(set_notes, self._filed, text))
        self.notes.setFixedHeight(self.fontMetrics().height() * 6)
        self.preview = QTextEdit(readOnly=True)
        self.preview.setAccessibleName("Recap")
        save = desk.stage.commands.button("save-recap", "Save as Markdown…")
        column(row(self.session, save, grow=self.session), self.notes, self.preview, on=self, grow=self.preview)

    def refresh(self) -> None:
        night = self.desk.state.own.night
        if (stage := (night.number, night.running, len(night.recaps))) != self._stage:
            self._stage = stage
            self._filed = None if night.running or not night.recaps else len(night.recaps) - 1
            filed = [(index, f"Session {recap.number}") for index, recap in enumerate(night.recaps)]
            self.session.set_options([(None, "This session" if night.running else "Next session"), *reversed(filed)])
            self.session.set_value(self._filed)
        self.notes.show_notes(self._recap().notes)
        if (text := self._markdown()) != self._shown:
            self._shown = text
            self.preview.document().setMarkdown(text.partition("\n")[2], _NO_HTML)  # the title is the drop-down

    def save(self) -> None:
        self.notes.keep()
        name = f"{self.desk.state.name} session {self._recap().number}.md"
        ask_for_file(self.desk, "Save the recap", "Markdown (*.md)", self._write, name)

    def _recap(self) -> Recap:
        state = self.desk.state
        return recap_now(state) if self._filed is None else state.own.night.recaps[self._filed]

    def _markdown(self) -> str:
        return markdown(self.desk.state.name, self._recap(), self.desk.history.log.lines)

    def _pick(self) -> None:
        self.notes.keep()
        self._filed = self.session.value()
        self.refresh()

    def _write(self, path: Path) -> None:
        write_or_refuse(path, self._markdown().encode())
        self.desk.notify(f"Saved {path.name}")
