"""A surreal prompt for the plane, and the GM's notes on it."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest import astral
from gorefest_desktop.games.gorefest.astral_visions import roll_vision
from gorefest_ui.panels.gorefest.astral.sky import Sky
from gorefest_ui.panels.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.kit import button, column, label, row

_PAUSE_MS = 800  # typing is stored after a pause this long, as one undo step
_TITLE = "A vision"


class SceneryPage(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self._stored = ""
        self.vision = Sky(lines=6, scale=1.2)
        self.vision.show_words(_TITLE, roll_vision(RandomDice()))
        self.notes = QPlainTextEdit()
        self.notes.setPlaceholderText("What the plane looks like tonight, and who rules it. Kept with the campaign.")
        self.notes.setAccessibleName("Astral notes")
        self.notes.setTabChangesFocus(True)
        self.notes.installEventFilter(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._store)
        self.notes.textChanged.connect(self._pause.start)
        another = button("Another", lambda: self.vision.show_words(_TITLE, roll_vision(desk.dice)), "dice-multiple")
        keep = button("Add to the notes", self._keep_vision, "note-plus-outline")
        column(self.vision, row(another, keep, None), label("Notes", "heading"), self.notes, on=self, grow=self.notes)

    def refresh(self) -> None:
        notes = self.desk.state.own.astral_notes
        if notes != self._stored:
            self._stored = notes
            self.notes.setPlainText(notes)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._store()
        return False

    def _store(self) -> None:
        self._pause.stop()
        notes = self.notes.toPlainText()
        if notes != self._stored:
            self._stored = notes
            self.desk.do(astral.set_notes, notes)

    def _keep_vision(self) -> None:
        self._store()
        self.desk.do(astral.set_notes, "\n\n".join(filter(None, (self._stored.rstrip(), self.vision.words))))
