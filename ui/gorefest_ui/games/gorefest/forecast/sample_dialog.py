"""One of the forecast's fights, to read turn by turn."""

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from gorefest_desktop.games.gorefest.forecast.jobs import Sample, SampleJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.styles import STYLES
from gorefest_ui import fonts
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.forecast.runner import Runner
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import GAP, button, column, label, row, sized

_MOST_LINES = 4000


class SampleDialog(FormDialog):
    def __init__(self, desk: GoreDesk, matchup: Matchup) -> None:
        super().__init__(desk, "A sample fight", "Close")
        self._matchup, self._number = matchup, 0
        self.runner = Runner(self)
        self.runner.heard.connect(self._redraw)
        ways = [("", "Likeliest style"), *((each.name, each.name) for each in STYLES)]
        self.way: Choice[str] = Choice(ways, self._play)
        self.way.setAccessibleName("Style of play")
        self.ending = label(role="heading", wrap=True)
        self.text = QTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The fight, turn by turn")
        self.text.setUndoRedoEnabled(False)
        sized(self.text, letters=72, lines=20, least=True)
        self.footer = row(self.way, button("Another fight", self._another, "dice-multiple"), None, self.confirm)
        self.set_body(column(self.ending, self.text, grow=self.text))
        following(self, self._redraw)
        self._play()

    def submit(self) -> None:
        """There is nothing to save."""

    def _another(self) -> None:
        self._number += 1
        self._play()

    def _play(self) -> None:
        self.runner.start(SampleJob(self._matchup, self._number, self.way.value()))

    def _redraw(self) -> None:
        sample: Sample | None = self.runner.news.progress
        self.ending.setText(sample.ending if sample else self.runner.news.problem or "Playing it out…")
        self.text.clear()
        if sample is None:
            return
        colour, font = colours(), self.font()
        cursor = QTextCursor(self.text.document())
        cursor.beginEditBlock()
        for number, line in enumerate(sample.lines[:_MOST_LINES]):
            block, letters = QTextBlockFormat(), QTextCharFormat()
            leads = line.kind in ("heading", "turn")
            block.setTopMargin(GAP if leads else 0)
            block.setLeftMargin(0 if leads else 2 * GAP)
            letters.setFont(
                fonts.display(font, 1.4, capitals=True) if line.kind == "heading" else fonts.varied(font, bold=leads)
            )
            letters.setForeground(
                colour.harm if line.kind == "harm" else colour.muted if line.kind == "roll" else colour.text
            )
            (cursor.insertBlock if number else cursor.setBlockFormat)(block)
            cursor.insertText(line.text, letters)
        if len(sample.lines) > _MOST_LINES:
            cursor.insertText(f"\nOnly the first {_MOST_LINES:,} lines are shown.")
        cursor.endEditBlock()
        self.text.moveCursor(QTextCursor.MoveOperation.Start)
