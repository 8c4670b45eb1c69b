"""The GM's last word on someone's psionics."""

from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, Psyche, Talent, top_level
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.psionics import development
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_desktop.structs import replace
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.fields import Choice, Spinner
from gorefest_ui.widgets.kit import column, form, label

_MOST_AWARENESS_DICE = 99


class PsycheDialog(FormDialog):
    def __init__(self, desk: GoreDesk, person: GoreMember) -> None:
        super().__init__(desk, f"Psionics: {person.name}")
        self._member_id = person.id
        self._psyche = psyche = person.stats.psyche or Psyche()
        dice = ((die, f"d{die}") for die in sorted({*DICE, psyche.die}))
        self.die: Choice[int] = Choice([*dice, (0, "None: no psionics")])
        self.die.set_value(psyche.die)
        self.talent: Choice[Talent | None] = Choice(
            [(None, "None"), *((k, v.title) for k, v in PSIONICS.talents.items())]
        )
        self.talent.set_value(psyche.talent)
        self.levels = {power: Spinner(0, top_level(power)) for power in PSIONIC_POWERS}
        for power, spinner in self.levels.items():
            spinner.set_value(psyche.level(power))
        self.awareness_dice = Spinner(0, _MOST_AWARENESS_DICE)
        self.awareness_dice.set_value(psyche.awareness_dice)
        fields = form(
            ("Psionic die", self.die),
            ("Wild talent", self.talent),
            *((PSIONICS.powers[power].title, spinner) for power, spinner in self.levels.items()),
            ("Awareness d20s left", self.awareness_dice),
        )
        self.set_body(column(fields, label("Changes here leave HP, SP and ability dice as they are.", "muted")))

    def submit(self) -> None:
        die, dice_left = self.die.value(), self.awareness_dice.value()
        psyche = replace(self._psyche, die=die, talent=self.talent.value(), awareness_dice=dice_left)
        for power, spinner in self.levels.items():
            psyche = psyche.with_level(power, spinner.value())
        self.desk.apply(lambda move: development.set_psyche(move, self._member_id, psyche if die else None))
