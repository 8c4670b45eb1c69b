"""The GM's last word on someone's psionics."""

from PySide6.QtCore import Qt

from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, Psyche, Talent, top_level
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.psionics import development
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_desktop.structs import replace
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.games.gorefest.astral.marks import PowerLine
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.drawn.portrait import Portrait
from gorefest_ui.widgets.fields import Choice, Spinner
from gorefest_ui.widgets.kit import column, form, label, row, sized

_MOST_AWARENESS_DICE = 99


class PsycheDialog(FormDialog):
    def __init__(self, desk: GoreDesk, person: GoreMember) -> None:
        super().__init__(desk, f"Psionics: {person.name}")
        self._member_id = person.id
        self._psyche = psyche = person.stats.psyche or Psyche()
        dice = ((die, f"d{die}") for die in sorted({*DICE, psyche.die}))
        self.die: Choice[int] = Choice([*dice, (0, "None: no psionics")])
        self.die.set_value(psyche.die)
        talents = ((talent, rules.title) for talent, rules in PSIONICS.talents.items())
        self.talent: Choice[Talent | None] = Choice([(None, "None"), *talents], self._describe)
        self.talent.set_value(psyche.talent)
        self.rule = sized(label(role="muted", wrap=True), lines=3, least=True)
        self.rule.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.lines = {power: sized(PowerLine(power), letters=56, least=True) for power in PSIONIC_POWERS}
        self.levels = {
            power: sized(Spinner(0, top_level(power), self._describe), letters=5) for power in PSIONIC_POWERS
        }
        for power, spinner in self.levels.items():
            spinner.set_value(psyche.level(power))
            spinner.setAccessibleName(PSIONICS.powers[power].title)
        self.awareness_dice = Spinner(0, _MOST_AWARENESS_DICE)
        self.awareness_dice.set_value(psyche.awareness_dice)
        face, name = Portrait(2.2), label(person.name, "title", yielding=True)
        face.show_face(desk.game.likeness(person), desk.state.combatant_of(person.id).side)
        self._describe()
        self.set_body(
            column(
                row(face, name, gap=10, grow=name),
                form(
                    ("Psionic die", self.die),
                    ("Awareness d20s left", self.awareness_dice),
                    ("Wild talent", self.talent),
                    ("", self.rule),
                ),
                label("Powers", "caption"),
                *(row(line, self.levels[power], grow=line) for power, line in self.lines.items()),
                None,
                label("Changes here leave HP, SP and ability dice as they are.", "muted"),
                gap=4,
            )
        )

    def _describe(self) -> None:
        talent = self.talent.value()
        self.rule.setText(PSIONICS.talents[talent].text if talent else "")
        for power, line in self.lines.items():
            line.show_level(self.levels[power].value())

    def submit(self) -> None:
        die, dice_left = self.die.value(), self.awareness_dice.value()
        psyche = replace(self._psyche, die=die, talent=self.talent.value(), awareness_dice=dice_left)
        for power, spinner in self.levels.items():
            psyche = psyche.with_level(power, spinner.value())
        self.desk.apply(lambda move: development.set_psyche(move, self._member_id, psyche if die else None))
