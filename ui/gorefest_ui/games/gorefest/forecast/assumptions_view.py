"""The forecast's assumptions: the main ones to set, and all of them to read."""

from collections.abc import Callable
from typing import get_args

import msgspec
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QSizePolicy, QWidget

from gorefest_desktop.games.gorefest.forecast.assumptions import (
    MAX_AWARDS,
    MAX_TARGETS,
    Assumptions,
    Spending,
    describe,
)
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column
from gorefest_desktop.wording import title_of
from gorefest_ui.preferences import Preferences
from gorefest_ui.widgets.fields import Choice, Spinner
from gorefest_ui.widgets.kit import GAP, column, label, set_role, sized, tooltip

_KEY = "forecast_assumptions"


def _remembered(preferences: Preferences) -> Assumptions:
    try:
        return msgspec.json.decode(preferences.text(_KEY, "{}"), type=Assumptions)
    except msgspec.DecodeError:
        return Assumptions()


class AssumptionsView(QWidget):
    def __init__(self, preferences: Preferences, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._preferences, self._on_change = preferences, on_change
        self.value = _remembered(preferences)
        self._live = False
        awards = [(count, f"{count}d10 each" if count else "None") for count in range(MAX_AWARDS + 1)]
        self.party_targets = Spinner(1, MAX_TARGETS, self._edited)
        self.foe_targets = Spinner(1, MAX_TARGETS, self._edited)
        self.difficulty: Choice[Column] = Choice([(each, title_of(each)) for each in COLUMNS], self._edited)
        self.spending: Choice[Spending] = Choice([(each, each.title()) for each in get_args(Spending)], self._edited)
        self.awards: Choice[int | None] = Choice([(None, "As held"), *awards], self._edited)
        self.rested: Choice[bool] = Choice([(False, "As they are"), (True, "Full")], self._edited)
        self.party_targets.set_value(self.value.party_targets)
        self.foe_targets.set_value(self.value.foe_targets)
        self.difficulty.set_value(self.value.difficulty)
        self.spending.set_value(self.value.spending)
        self.awards.set_value(self.value.awards)
        self.rested.set_value(self.value.rested)
        fields = (
            ("Party targets", self.party_targets, "Targets declared in each attack by a character or ally"),
            ("Foe targets", self.foe_targets, "Targets declared in each attack by a foe or a group of them"),
            ("SP are spent", self.spending, "How freely both sides spend SP"),
            ("Difficulty", self.difficulty, "The column that attacks are rolled on"),
            ("Award dice", self.awards, "What each character brings to a prepared encounter"),
            ("HP and SP", self.rested, "How the party starts a prepared encounter"),
        )
        grid = QGridLayout()
        grid.setHorizontalSpacing(GAP)
        grid.setVerticalSpacing(2)
        self._prepared_only: list[QWidget] = []
        for index, (text, field, tip) in enumerate(fields):
            caption = label(text, "muted")
            field.setAccessibleName(text)
            sized(field, letters=7, least=True)
            field.setToolTip(tooltip(tip))
            grid.addWidget(caption, index // 2, index % 2 * 2)
            grid.addWidget(field, index // 2, index % 2 * 2 + 1)
            grid.setColumnStretch(index % 2 * 2 + 1, 1)
            if field in (self.awards, self.rested):
                self._prepared_only += [caption, field]
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("Assumptions")
        sized(self.text, lines=2, least=True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        set_role(self.text, "bare")
        column(grid, self.text, on=self, gap=2, grow=self.text)
        self._describe()

    def set_live(self, live: bool) -> None:
        if live != self._live:
            self._live = live
            for widget in self._prepared_only:
                widget.setVisible(not live)
            self._describe()

    def _edited(self) -> None:
        self.value = Assumptions(
            self.party_targets.value(),
            self.foe_targets.value(),
            self.difficulty.value(),
            self.spending.value(),
            self.awards.value(),
            self.rested.value(),
        )
        self._preferences.store(_KEY, msgspec.json.encode(self.value).decode())
        self._describe()
        self._on_change()

    def _describe(self) -> None:
        self.text.setPlainText("\n".join(f"• {line}" for line in describe(self.value, live=self._live)))
