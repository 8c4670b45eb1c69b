"""The generator's control for fitting the encounter in hand to a danger. The Forecast panel does the work."""

from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.forecast.dangers import DANGERS, Danger
from gorefest_desktop.games.gorefest.forecast.fitting.shapes import differences
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.preferences import Preferences
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import column, label, tooltip
from gorefest_ui.widgets.wrapping import WrappingRow

_KEY = "forecast_danger"
_USUAL = DANGERS[1]


def wanted_danger(preferences: Preferences) -> Danger:
    remembered = preferences.text(_KEY)
    return next((each for each in DANGERS if each.title == remembered), _USUAL)


class FitBar(QWidget):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        preferences = desk.stage.preferences
        self.danger: Choice[Danger] = Choice(
            [(each, each.title) for each in DANGERS], lambda: preferences.store(_KEY, self.danger.value().title)
        )
        self.danger.setAccessibleName("Danger to fit to")
        self.danger.setToolTip(tooltip("\n".join(f"{each.title}: {each.meaning}" for each in DANGERS)))
        self.danger.set_value(wanted_danger(preferences))
        self.differs = label(role="muted", wrap=True)
        fit = desk.stage.commands.button("fit-encounter", "Fit to the party")
        column(WrappingRow(fit, self.danger, grow=self.danger), self.differs, on=self, gap=2)

    def refresh(self) -> None:
        state, encounter = self._desk.state, self._desk.encounter
        if (encounter, state.own.recipes) != self._shown:
            self._shown = (encounter, state.own.recipes)
            lines = differences(state, encounter) if encounter else []
            self.differs.setText(f"Differs from the book: {'; '.join(lines)}." if lines else "")
            self.differs.setVisible(bool(lines))
