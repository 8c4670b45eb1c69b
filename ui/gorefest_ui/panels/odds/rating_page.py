"""The odds of a game's own check, from its `rating_check` alone."""

from typing import Any

from gorefest_desktop.dice.comparison import Span
from gorefest_desktop.dice.figures import Series, chance_text
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.content import Table
from gorefest_desktop.games.rating_check import Attempt, Input, RatingCheck
from gorefest_desktop.wording import percent
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.odds.answer import Answer, AnswerCard
from gorefest_ui.panels.odds.chart import OddsChart
from gorefest_ui.panels.odds.curves import curve_of
from gorefest_ui.panels.odds.drawing import LIKELY_MISS_AND_HIT, MISS_AND_HIT
from gorefest_ui.panels.odds.plot import Axis
from gorefest_ui.widgets.drawn.rule_table import RuleTable
from gorefest_ui.widgets.fields import Choice, Spinner
from gorefest_ui.widgets.kit import column, form, label, row, set_role

_NEIGHBOURS = 7


class RatingPage(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        assert desk.game.rating_check, "this page is for games that supply one"
        self._check: RatingCheck = desk.game.rating_check
        self._followed: object = None
        self.title = label(role="name", yielding=True)
        inputs = [each for each, _ in self._check.settings(Attempt(self._check.rating.default))]
        self.fields = {each.key: self._field(each) for each in inputs}
        self.answer = AnswerCard()
        self.chart = OddsChart(desk)
        self.neighbours = RuleTable()
        self.note = label(role="muted", wrap=True)
        controls = [(each.label, self.fields[each.key]) for each in inputs]
        column(
            self.title,
            row(form(*controls[::2]), form(*controls[1::2]), gap=12),
            self.answer,
            self.chart,
            self.neighbours,
            self.note,
            on=self,
            gap=4,
            grow=self.chart,
        )
        desk.check_changed.connect(self.refresh)
        self._edited()

    def refresh(self) -> None:
        attempt = self.desk.check
        if isinstance(attempt, Attempt) and attempt != self._followed:
            self._followed = attempt
            try:
                self._show(attempt)
            except Refusal as refusal:
                self._show_refusal(attempt, refusal)

    def _field(self, source: Input) -> Spinner | Choice[int]:
        field: Spinner | Choice[int]
        if source.names:
            field = Choice(enumerate(source.names, source.minimum), self._edited)
        else:
            field = Spinner(source.minimum, source.maximum, self._edited)
        field.set_value(source.default)
        return field

    def _edited(self) -> None:
        check, values = self._check, {key: field.value() for key, field in self.fields.items()}
        target = values[check.target.key] if check.target else None
        self._show(Attempt(values[check.rating.key], target, {each.key: values[each.key] for each in check.options}))

    def _show(self, attempt: Attempt) -> None:
        check = self._check
        odds = check.odds(attempt)
        for each, value in check.settings(attempt):
            self.fields[each.key].set_value(value)
        self.title.setText(attempt.title or "Any check")
        extras = tuple(f"{each.label} {chance_text(each.value)}" for each in odds.extras)
        self.answer.show_answers([Answer(chance_text(odds.success), "to succeed", extras)])
        hits = None if odds.hit_from is None else Span(low=odds.hit_from)
        curve = curve_of(Series(check.describe(attempt), odds.outcomes), hits=hits)
        axis = Axis(check.outcome_label, odds.names, LIKELY_MISS_AND_HIT if odds.opposed else MISS_AND_HIT)
        self.chart.show_curves(
            [curve], axis, "Point at the plot to read a chance." if odds.names else f"Mean {curve.mean}"
        )
        self._show_neighbours(attempt)
        self.note.setText(odds.note)
        self.note.setVisible(bool(odds.note))
        set_role(self.note, "muted")

    def _show_neighbours(self, attempt: Attempt) -> None:
        """What a little more or less of the rating would do."""
        rating = self._check.rating
        first = max(rating.minimum, min(attempt.rating - _NEIGHBOURS // 2, rating.maximum - _NEIGHBOURS + 1))
        values = [value for value in range(first, first + _NEIGHBOURS) if rating.allows(value)]
        cells = (percent(float(self._check.odds(attempt._replace(rating=value)).success)) for value in values)
        self.neighbours.show_table(
            Table("Success by rating", (rating.label, *map(rating.text, values)), (("Success", *cells),))
        )
        self.neighbours.pick(0, values.index(attempt.rating) + 1)
        self.neighbours.show()

    def _show_refusal(self, attempt: Attempt, refusal: Refusal) -> None:
        self.title.setText(attempt.title)
        self.answer.show_answers([Answer("–")])
        self.chart.show_curves(())
        self.neighbours.hide()
        self.note.setText(f"No odds for this. {refusal}")
        self.note.show()
        set_role(self.note, "error")
