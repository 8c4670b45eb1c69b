"""An NPC's want, tactic, line and Weak Spot, each to type or roll."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games.gorefest.core.ability_text import ROLE_TITLES
from gorefest_desktop.games.gorefest.encounters.dressing import another_line
from gorefest_desktop.games.gorefest.model.stats import RolePart, Stats
from gorefest_desktop.games.gorefest.model.theme import Theme
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import button, column, form, label, row

_TITLES: dict[RolePart, str] = {**ROLE_TITLES, "weak_spot": "Weak Spot"}


class RoleEditor(QWidget):
    def __init__(self, stats: Stats, theme: Theme, dice: DiceSource) -> None:
        super().__init__()
        self._theme, self._dice = theme, dice
        self.fields = {part: text_field() for part in _TITLES}
        self.rolls = {
            part: button("", partial(self._roll, part), "dice-multiple", f"Roll another: {title}", "flat")
            for part, title in _TITLES.items()
        }
        for part, field in self.fields.items():
            field.setAccessibleName(_TITLES[part])
            self._show(part, stats.role(part))
        lines = form(*((title, row(self.fields[part], self.rolls[part], gap=2)) for part, title in _TITLES.items()))
        remark = label("The place shows on their card while they have the Weak Spot ability.", "muted", wrap=True)
        column(lines, remark, None, on=self)

    def texts(self) -> dict[RolePart, str]:
        return {part: field.text().strip() for part, field in self.fields.items()}

    def _show(self, part: RolePart, text: str) -> None:
        self.fields[part].setText(text)
        self.fields[part].setCursorPosition(0)

    def _roll(self, part: RolePart) -> None:
        self._show(part, another_line(self._dice, self._theme, part, self.fields[part].text()))
