"""An NPC's psionic die, wild talent and powers, to set or roll."""

from PySide6.QtWidgets import QGridLayout, QWidget

from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, Psyche, Talent, top_level
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.psionics.development import roll_psionic_powers
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_desktop.structs import replace
from gorefest_ui.widgets.fields import Choice, Spinner
from gorefest_ui.widgets.kit import button, column, label, row

_USUAL_DIE = 8
_ACROSS = 3


class PsionicsEditor(QWidget):
    def __init__(self, psyche: Psyche | None, dice: DiceSource) -> None:
        super().__init__()
        self._psyche, self._dice = psyche or Psyche(), dice
        self.die = Choice((die, f"d{die}" if die else "None") for die in sorted({0, *DICE, self._psyche.die}))
        self.die.setAccessibleName("Psionic die")
        talents = ((talent, rules.title) for talent, rules in PSIONICS.talents.items())
        self.talent: Choice[Talent | None] = Choice([(None, "No wild talent"), *talents], self._need_a_die)
        self.talent.setAccessibleName("Wild talent")
        self.levels = {power: Spinner(0, top_level(power), self._need_a_die) for power in PSIONIC_POWERS}
        grid = QGridLayout()
        for number, (power, spinner) in enumerate(self.levels.items()):
            spinner.setAccessibleName(title := PSIONICS.powers[power].title)
            grid.addWidget(label(title, "muted"), number // _ACROSS, number % _ACROSS * 2)
            grid.addWidget(spinner, number // _ACROSS, number % _ACROSS * 2 + 1)
        roll = button("Roll powers", self._roll, "dice-multiple", "A wild talent, and the die’s power points at random")
        remark = "With a die, they can take psionic actions and ascend. Levels leave HP, SP and other dice as they are."
        top = row(label("Psionic die", "muted"), self.die, self.talent, roll, grow=self.talent)
        column(top, grid, label(remark, "muted", wrap=True), None, on=self)
        if psyche:
            self._show(psyche)

    def psyche(self) -> Psyche | None:
        psyche = replace(self._psyche, die=self.die.value(), talent=self.talent.value())
        for power, spinner in self.levels.items():
            psyche = psyche.with_level(power, spinner.value())
        return psyche if psyche.die else None

    def _show(self, psyche: Psyche) -> None:
        self.die.set_value(psyche.die)
        self.talent.set_value(psyche.talent)
        for power, spinner in self.levels.items():
            spinner.set_value(psyche.level(power))

    def _need_a_die(self) -> None:
        self.die.set_value(self.die.value() or _USUAL_DIE)

    def _roll(self) -> None:
        self._show(roll_psionic_powers(self._dice, self.die.value() or _USUAL_DIE))
