"""The odds of up to four dice expressions or comparisons, redrawn as they are typed."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gorefest_desktop.dice import DiceError
from gorefest_desktop.dice.comparison import Question, Span, read_question
from gorefest_desktop.dice.exact.planning import solves_instantly
from gorefest_desktop.dice.figures import Series, chance_text, cutoff_note
from gorefest_desktop.errors import Refusal
from gorefest_ui.background import Background
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.odds.chart import OddsChart
from gorefest_ui.panels.odds.curves import MODES, Curve, curve_of
from gorefest_ui.panels.odds.drawing import MOST_SERIES, mark_field
from gorefest_ui.panels.odds.plot import Axis
from gorefest_ui.widgets.fields import text_field, whole_numbers
from gorefest_ui.widgets.kit import column, label, row, sized

_EXAMPLES = ("3d6+2, or d10 > d8", "Another: 2d6 >= 8", "Another: pool(d8, 2d10)", "Another: 4d6kh3")


def _curve(question: Question, slot: int) -> Curve:
    return curve_of(Series(question.name, question.odds()), slot, question.yes)


class ExpressionRow(QWidget):
    """Keeps its last good curve while the text is unfinished, so the plot does not blink between keys."""

    def __init__(self, slot: int, on_change: Callable[[], None]) -> None:
        super().__init__()
        self._slot, self._on_change = slot, on_change
        self.curve: Curve | None = None
        self.question: Question | None = None  # that of the curve
        self.problem = ""
        self.background = Background(self)
        self.field = text_field(_EXAMPLES[slot])
        self.field.setAccessibleName(f"Expression {slot + 1}")
        self.field.setClearButtonEnabled(True)
        mark_field(self.field, slot)
        self.field.textChanged.connect(self._solve)
        self.mean, self.chance = label(role="muted"), label(role="title")
        for figure, letters in ((self.mean, 9), (self.chance, 9)):
            sized(figure, letters=letters, least=True)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row(self.field, self.mean, self.chance, on=self, grow=self.field)

    @property
    def current(self) -> Curve | None:
        """The curve, if it is that of the text."""
        return None if self.problem or self.background.busy else self.curve

    def _solve(self, text: str) -> None:
        self.background.cancel()
        if not text.strip():
            self._show(None, None)
            return
        try:
            question = read_question(text)
            if solves_instantly(question.expression):
                self._show(question, _curve(question, self._slot))
                return
        except Refusal as refusal:
            self._refuse(refusal)
            return
        self.background.run(partial(_curve, question, self._slot), partial(self._show, question), self._refuse)
        self.problem = ""
        self._on_change()

    def _show(self, question: Question | None, curve: Curve | None) -> None:
        self.question, self.curve, self.problem = question, curve, ""
        self._on_change()

    def _refuse(self, refusal: Refusal) -> None:
        self.problem = str(refusal)
        if not (isinstance(refusal, DiceError) and refusal.position >= len(self.field.text().rstrip())):
            self.question = self.curve = None
        self._on_change()


class DicePage(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.rows = [ExpressionRow(slot, self._redraw) for slot in range(MOST_SERIES)]
        self.question = label(role="muted", yielding=True)
        self.number = text_field("number", letters=8)
        self.number.setAccessibleName("The outcome to give the chance of")
        self.number.textChanged.connect(self._redraw)
        self.problem = label(role="error", wrap=True)
        self.note = label(role="muted", wrap=True)
        self.chart = OddsChart(desk)
        self.chart.mode.changed.connect(self._redraw)
        self.question.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        asking = row(self.question, self.number, grow=self.question)
        column(*self.rows, asking, self.chart, self.problem, self.note, on=self, gap=4, grow=self.chart)
        stored = [desk.stage.preferences.text(f"odds/expression-{slot}") for slot in range(MOST_SERIES)]
        for each, text in zip(self.rows, stored, strict=True):
            each.field.setText(text)
        self._redraw()

    def take_focus(self) -> None:
        self.rows[0].field.setFocus()
        self.rows[0].field.selectAll()

    def _redraw(self) -> None:
        asked = self._asked()
        curves = [each.curve._replace(hits=each.curve.hits or asked) for each in self.rows if each.curve]
        questions = [each.question for each in self.rows if each.question]
        stale = [each.curve.series.name for each in self.rows if each.curve and not each.current]
        caption = "Point at the plot to read a chance." if curves else "Type some dice above."
        caption = f"Still showing {', '.join(stale)}" if stale else caption
        self.chart.show_curves(curves, Axis(_axis_title(questions), sides=("No", "Yes")), caption)
        problems = [f"{each.field.text()[:30]}: {each.problem}" for each in self.rows if each.problem]
        notes = [*(each.caution for each in questions), *(cutoff_note(each.series.outcomes) for each in curves)]
        for line, texts in ((self.problem, problems), (self.note, dict.fromkeys(notes))):
            line.setText("\n".join(filter(None, texts)))
            line.setVisible(bool(line.text()))
        last = max((slot for slot, each in enumerate(self.rows) if each.field.text()), default=0)
        for slot, each in enumerate(self.rows):
            self.desk.stage.preferences.store(f"odds/expression-{slot}", each.field.text())
            each.setVisible(slot <= last + 1 or each.field.hasFocus())
            curve = each.current
            each.mean.setText("working…" if each.background.busy else f"mean {curve.mean}" if curve else "")
            span = curve and (curve.hits or asked)
            each.chance.setText(chance_text(span.chance(curve.series.outcomes)) if curve and span else "")

    def _asked(self) -> Span | None:
        """The outcomes that the typed number stands for. A comparison asks its own question."""
        mode = self.chart.mode.value()
        self.question.setText(f"Chance of {MODES[mode].lower()}")
        try:
            number = next(iter(whole_numbers(self.number.text(), "The outcome")), None)
        except Refusal as refusal:
            self.question.setText(str(refusal))
            return None
        if number is None:
            return None
        return Span(None if mode == "at_most" else number, None if mode == "at_least" else number)


def _axis_title(questions: list[Question]) -> str:
    if len(questions) == 1:
        return f"{'Margin:' if questions[0].is_margin else 'Total of'} {questions[0].name}"
    return "Total, or left side less right" if any(each.is_margin for each in questions) else "Total"
