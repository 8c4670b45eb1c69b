"""The odds of up to four dice expressions, redrawn as they are typed."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gorefest_desktop.dice import DiceError, is_instant, odds
from gorefest_desktop.dice.figures import Series, cutoff_note
from gorefest_desktop.errors import Refusal
from gorefest_ui.background import Background
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.odds.chart import OddsChart
from gorefest_ui.panels.odds.curves import MODES, Curve, curve_of
from gorefest_ui.panels.odds.plot import MOST_SERIES, series_colour
from gorefest_ui.theme import icon
from gorefest_ui.widgets.fields import text_field, whole_numbers
from gorefest_ui.widgets.kit import column, label, row

_EXAMPLES = ("Dice, such as 3d6+2", "Compare: 4d6kh3", "Compare: pool(d8, 2d10)", "Compare: 2d6!")


class ExpressionRow(QWidget):
    """Keeps its last good curve while the text is unfinished, so the plot does not blink between keys."""

    def __init__(self, slot: int, on_change: Callable[[], None]) -> None:
        super().__init__()
        self._slot, self._on_change = slot, on_change
        self.curve: Curve | None = None
        self.problem = ""
        self.background = Background(self)
        self.field = text_field(_EXAMPLES[slot])
        self.field.setAccessibleName(f"Expression {slot + 1}")
        self.field.setClearButtonEnabled(True)
        self.field.addAction(icon("square-rounded", series_colour(slot)), self.field.ActionPosition.LeadingPosition)
        self.field.textChanged.connect(self._solve)
        self.mean, self.chance = label(role="muted"), label(role="heading")
        for figure, widest in ((self.mean, "mean 00000.00"), (self.chance, ">99.99% ")):
            figure.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row(self.field, self.mean, self.chance, on=self, grow=self.field)

    @property
    def current(self) -> Curve | None:
        """The curve, if it is that of the text."""
        return None if self.problem or self.background.busy else self.curve

    def _solve(self, text: str) -> None:
        slot = self._slot

        def work() -> Curve:
            return curve_of(Series(" ".join(text.split()), odds(text)), slot)

        self.background.cancel()
        if not text.strip():
            self._show(None)
        elif is_instant(text):
            try:
                self._show(work())
            except Refusal as refusal:
                self._refuse(refusal)
        else:
            self.background.run(work, self._show, self._refuse)
            self.problem = ""
            self._on_change()

    def _show(self, curve: Curve | None) -> None:
        self.curve, self.problem = curve, ""
        self._on_change()

    def _refuse(self, refusal: Refusal) -> None:
        self.problem = str(refusal)
        if not (isinstance(refusal, DiceError) and refusal.position >= len(self.field.text().rstrip())):
            self.curve = None
        self._on_change()


class DicePage(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.rows = [ExpressionRow(slot, self._redraw) for slot in range(MOST_SERIES)]
        self._pointed: int | None = None
        self.question = label(role="muted")
        self.number = text_field("number", letters=8)
        self.number.setAccessibleName("The outcome to give the chance of")
        self.number.textChanged.connect(self._show_chances)
        self.problem = label(role="error", wrap=True)
        self.note = label(role="muted", wrap=True)
        self.chart = OddsChart(desk)
        self.chart.mode.changed.connect(self._show_chances)
        self.chart.plot.hovered.connect(self._point_at)
        asking = row(None, self.question, self.number)
        column(*self.rows, asking, self.chart, self.problem, self.note, on=self, gap=4, grow=self.chart)
        stored = [desk.stage.preferences.text(f"odds/expression-{slot}") for slot in range(MOST_SERIES)]
        for each, text in zip(self.rows, stored, strict=True):
            each.field.setText(text)
        self._redraw()

    def take_focus(self) -> None:
        self.rows[0].field.setFocus()
        self.rows[0].field.selectAll()

    def _redraw(self) -> None:
        curves = [each.curve for each in self.rows if each.curve]
        stale = [each.curve.series.name for each in self.rows if each.curve and not each.current]
        caption = "Point at the plot to read a chance." if curves else "Type some dice above."
        self.chart.show_curves(curves, f"Still showing {', '.join(stale)}" if stale else caption)
        problems = [f"{each.field.text()[:30]}: {each.problem}" for each in self.rows if each.problem]
        notes = dict.fromkeys(cutoff_note(curve.series.outcomes) for curve in curves)
        for line, texts in ((self.problem, problems), (self.note, notes)):
            line.setText("\n".join(filter(None, texts)))
            line.setVisible(bool(line.text()))
        for slot, each in enumerate(self.rows):
            self.desk.stage.preferences.store(f"odds/expression-{slot}", each.field.text())
            each.mean.setText(
                "working…" if each.background.busy else f"mean {each.current.mean}" if each.current else ""
            )
        self._point_at(None)

    def _point_at(self, outcome: int | None) -> None:
        self._pointed = outcome
        self._show_chances()

    def _show_chances(self) -> None:
        """Beside each expression: the chance of the outcome under the pointer, or else of the one typed."""
        self.question.setText(f"Chance of {MODES[self.chart.mode.value()].lower()}")
        outcome = self._pointed
        if outcome is None:
            try:
                outcome = next(iter(whole_numbers(self.number.text(), "The outcome")), None)
            except Refusal as refusal:
                self.question.setText(str(refusal))
        for each in self.rows:
            each.chance.setText(
                self.chart.chance(each.current, outcome) if each.current and outcome is not None else ""
            )
