"""The forecast's assumptions: some to set, what was learned of the table, and all the rest to read."""

from collections.abc import Callable
from typing import get_args

import msgspec
from PySide6.QtWidgets import QPlainTextEdit

from gorefest_desktop.games.gorefest.forecast.assumptions import MAX_AWARDS, MAX_TARGETS, Assumptions, describe
from gorefest_desktop.games.gorefest.forecast.outlook import Outlook
from gorefest_desktop.games.gorefest.forecast.styles import Spending
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column
from gorefest_desktop.wording import title_of
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.preferences import Preferences
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import GAP, column, form, row, sized

_KEY = "forecast_settings"


def remembered(preferences: Preferences) -> Assumptions:
    try:
        return msgspec.json.decode(preferences.text(_KEY, "{}"), type=Assumptions)
    except msgspec.DecodeError:
        return Assumptions()


class AssumptionsDialog(FormDialog):
    def __init__(self, desk: GoreDesk, outlook: Outlook | None, on_saved: Callable[[], object]) -> None:
        super().__init__(desk, "What the forecast assumes")
        self._outlook, self._on_saved = outlook, on_saved
        value, edited = remembered(desk.stage.preferences), self._describe
        counts = [(count, str(count)) for count in range(1, MAX_TARGETS + 1)]
        awards = [(count, f"{count}d10 each" if count else "None") for count in range(MAX_AWARDS + 1)]
        columns = [(each, title_of(each)) for each in COLUMNS]
        spendings = [(each, each.title()) for each in get_args(Spending)]
        self.party_targets: Choice[int | None] = Choice([(None, "By style"), *counts], edited)
        self.foe_targets: Choice[int | None] = Choice([(None, "By attack"), *counts], edited)
        self.difficulty: Choice[Column | None] = Choice([(None, "By attack"), *columns], edited)
        self.spending: Choice[Spending | None] = Choice([(None, "By style"), *spendings], edited)
        self.awards: Choice[int | None] = Choice([(None, "As held"), *awards], edited)
        self.rested: Choice[bool] = Choice([(False, "As they are"), (True, "Full")], edited)
        self.learning: Choice[bool] = Choice([(True, "Learn from it"), (False, "Ignore it")], edited)
        self.party_targets.set_value(value.party_targets)
        self.foe_targets.set_value(value.foe_targets)
        self.difficulty.set_value(value.difficulty)
        self.spending.set_value(value.spending)
        self.awards.set_value(value.awards)
        self.rested.set_value(value.rested)
        self.learning.set_value(value.learning)
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("Assumptions")
        sized(self.text, letters=72, lines=16, least=True)
        every_style = form(
            ("Party targets", self.party_targets),
            ("Foe targets", self.foe_targets),
            ("Difficulty", self.difficulty),
            ("SP are spent", self.spending),
        )
        start = form(
            ("Award dice in Prep", self.awards), ("HP and SP in Prep", self.rested), ("History", self.learning)
        )
        self.set_body(column(row(every_style, start, gap=3 * GAP), self.text, grow=self.text))
        self._describe()

    def submit(self) -> None:
        self.desk.stage.preferences.store(_KEY, msgspec.json.encode(self._value()).decode())
        self._on_saved()

    def _value(self) -> Assumptions:
        return Assumptions(
            self.party_targets.value(),
            self.foe_targets.value(),
            self.difficulty.value(),
            self.spending.value(),
            self.awards.value(),
            self.rested.value(),
            self.learning.value(),
        )

    def _describe(self) -> None:
        outlook, value = self._outlook, self._value()
        sections = {"Assumed:": describe(value, live=self.desk.stage.workspace == "play")}
        if outlook and value.learning:
            sections = {outlook.lessons.headline: list(outlook.lessons.lines), **sections}
        if outlook and outlook.left_out:
            sections["Left out:"] = list(outlook.left_out)
        blocks = ("\n".join([title, *(f"• {line}" for line in lines)]) for title, lines in sections.items())
        self.text.setPlainText("\n\n".join(blocks))
