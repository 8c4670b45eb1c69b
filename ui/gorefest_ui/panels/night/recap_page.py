"""A game session's recap, set to be read aloud, with the GM's notes on it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QColor, QFont, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QApplication, QTextEdit

from gorefest_desktop.campaign.session_state import Recap, Section
from gorefest_desktop.campaign.sessions.chronicle import Chronicle
from gorefest_desktop.campaign.sessions.running import session_number
from gorefest_desktop.campaign.sessions.telling import date_text, markdown, told
from gorefest_desktop.notebook.session_notes import notes_on, set_notes
from gorefest_desktop.storage.disk.files import write_or_refuse
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import ask_for_file
from gorefest_ui.fonts import display, varied
from gorefest_ui.panels.night.story_page import StoryPage
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import button, column, row, set_role, sized
from gorefest_ui.widgets.live_notes import LiveNotes

_WIDE = 110  # letters, from which the type is larger and has margins
_LARGER = 1.45


class RecapText(QTextEdit):
    """Built from plain text, so that no name is taken for markup."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self._shown: tuple[str, Sequence[Section]] = ("", ())
        self._wide = False
        self.setAccessibleName("Recap")
        self.setPlaceholderText("Nothing has happened yet.")
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        set_role(self, "bare")
        following(self, self._write)

    def show_recap(self, date: str, sections: Sequence[Section]) -> None:
        if (date, sections) != self._shown:
            self._shown = (date, sections)
            self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (wide := self.width() > _WIDE * self.fontMetrics().averageCharWidth()) != self._wide:
            self._wide = wide
            self._write()

    def _write(self) -> None:
        (date, sections), colour = self._shown, colours()
        font = varied(QApplication.font(), _LARGER if self._wide else 1)
        place, line = self.verticalScrollBar().value(), self.fontMetrics().height()
        self.clear()
        self.document().setDocumentMargin(line * 1.5 if self._wide else 4)
        cursor = QTextCursor(self.document())

        def paragraph(text: str, face: QFont, ink: QColor, above: float) -> None:
            block, letters = QTextBlockFormat(), QTextCharFormat()
            letters.setFont(face)
            letters.setForeground(ink)
            if not cursor.atStart():
                block.setTopMargin(line * above)
                cursor.insertBlock(block)
            cursor.insertText(text, letters)

        cursor.beginEditBlock()
        paragraph(date, font, colour.muted, 0)
        for section in sections:
            paragraph(section.title, display(font, 1.3, capitals=True), colour.text, 0.6)
            for text in section.lines:
                paragraph(text, varied(font, 1.05), colour.text, 0.15)
        cursor.endEditBlock()
        self.setTextCursor(QTextCursor(self.document()))  # or it would open scrolled to the end
        self.verticalScrollBar().setValue(place)


class RecapPage(StoryPage):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self._filed: int | None = None  # the recap on show; None is the session under way
        self._number = 0  # of the session whose notes are on show
        self._stage: object = None
        self.session: Choice[int | None] = Choice(on_change=self._pick)
        self.session.setAccessibleName("Game session")
        copy = button("", self._copy, "content-copy", "Copy the recap as Markdown")
        save = desk.stage.commands.button("save-recap", "Save…")
        self.preview = RecapText()
        self.notes = LiveNotes("Your notes on this session", lambda text: desk.do(set_notes, self._number, text))
        self.notes.setAccessibleName("Your notes on this session")
        spread = desk.stage.commands.button("spread-recap", "")
        tools = row(self.session, spread, copy, save, grow=self.session)
        column(tools, self.preview, sized(self.notes, lines=2.8), on=self, grow=self.preview)

    def recap(self) -> Recap:
        recaps = self.desk.state.sessions.recaps
        return super().recap() if self._filed is None or self._filed >= len(recaps) else recaps[self._filed]

    def refresh(self) -> None:
        sessions = self.desk.state.sessions
        if (stage := (sessions.number, sessions.running, len(sessions.recaps))) != self._stage:
            self._stage = stage
            self._filed = None if sessions.running or not sessions.recaps else len(sessions.recaps) - 1
            filed = [(index, f"Session {recap.number}") for index, recap in enumerate(sessions.recaps)]
            self.session.set_options([(None, "This session" if sessions.running else "Next session"), *reversed(filed)])
            self.session.set_value(self._filed)
            self.catch_up()
        state = self.desk.state
        self._number = session_number(state) if self._filed is None else sessions.recaps[self._filed].number
        self.notes.show_notes(notes_on(state, self._number))
        super().refresh()

    def tell(self, recap: Recap, story: Chronicle) -> None:
        party = (replace(line, meters=tuple(map(_unbroken, line.meters))) for line in recap.party)
        self.preview.show_recap(date_text(story), told(replace(recap, party=tuple(party)), story))

    def show_session(self, number: int) -> None:
        recaps = self.desk.state.sessions.recaps
        self.session.set_value(next((index for index, each in enumerate(recaps) if each.number == number), None))
        self._pick()

    def save(self) -> None:
        name = f"{self.desk.state.name} session {self.recap().number}.md"
        ask_for_file(self.desk, "Save the recap", "Markdown (*.md)", self._write, name)

    def _markdown(self) -> str:
        self.notes.keep()
        recap = self.recap()
        return markdown(self.desk.state.name, recap, self.story(recap), notes_on(self.desk.state, recap.number))

    def _pick(self) -> None:
        wanted = self.session.value()
        self.notes.keep()
        self._filed = wanted
        self.catch_up()
        self.refresh()

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._markdown())
        self.desk.notify("The recap is on the clipboard")

    def _write(self, path: Path) -> None:
        write_or_refuse(path, self._markdown().encode())
        self.desk.notify(f"Saved {path.name}")


def _unbroken(meter: str) -> str:
    return meter.replace(" ", "\xa0")
