"""Kept attacks, a line each, for the NPC's form and the character's."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.actions.kept_attacks import checked_attacks
from gorefest_desktop.games.gorefest.model.stats import (
    ABILITY_DICE,
    BLAST_SIZES,
    COLUMNS,
    AbilityDie,
    BlastSize,
    Column,
    DamageKind,
    Force,
    Plan,
    Stats,
)
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of
from gorefest_ui.widgets.fields import Choice, Spinner, text_field
from gorefest_ui.widgets.kit import button, label, row, sized, tooltip
from gorefest_ui.widgets.line_list import Line, LineList

_MOST_TARGETS = 99
_FORCES: dict[tuple[Force, str | None], str] = {
    ("strength", ""): "Super Strength",
    ("energy", ""): "Energy Projection",
    ("psionic", ""): "Psionics",
    ("body", None): "No skill die",
}


class AttackLine(Line[Plan]):
    """What it does not show, such as range or extra dice, stays as it was."""

    def __init__(self, plan: Plan, stats: Stats) -> None:
        super().__init__()
        self._plan = plan
        self.name = sized(text_field("Weapon or attack"), letters=12, least=True)
        self.name.setText(plan.name)
        self.name.setCursorPosition(0)
        drives: dict[tuple[Force, str | None], str] = {("body", ""): "Usual skill"}
        drives |= {("body", skill.name): skill.name for skill in stats.skills[1:]}
        drives |= _FORCES
        drives.setdefault((plan.force, plan.skill), plan.skill or title_of(plan.force))
        self.skill = Choice(drives.items())
        self.skill.set_value((plan.force, plan.skill))
        pools: list[tuple[AbilityDie, ...]] = [*((which,) for which in ABILITY_DICE), (), plan.abilities]
        self.ability = Choice((each, " + ".join(each).title() or "No ability die") for each in dict.fromkeys(pools))
        self.ability.set_value(plan.abilities)
        self.difficulty: Choice[Column | None] = Choice(
            [*((each, title_of(each)) for each in COLUMNS), (None, "Unset")]
        )
        self.difficulty.set_value(plan.difficulty)
        harms: list[tuple[tuple[DamageKind, BlastSize], str]] = [
            (("non-lethal", plan.blast), "Non-lethal"),
            (("lethal", plan.blast), "Lethal"),
        ]
        harms += [(("explosive", size), f"{title_of(size)} blast") for size in BLAST_SIZES]
        self.damage = Choice(harms, self._show_what_applies)
        self.damage.set_value((plan.damage, plan.blast))
        self.targets = Spinner(1, max(_MOST_TARGETS, plan.targets))
        self.targets.setPrefix("×")
        self.targets.set_value(plan.targets)
        fields: dict[str, QWidget] = {
            "Skill or power": self.skill,
            "Ability die": self.ability,
            "Difficulty": self.difficulty,
            "Damage": self.damage,
            "Targets": self.targets,
        }
        for name, field in fields.items():
            field.setAccessibleName(name)
            field.setToolTip(tooltip(name))
        for choice, letters in ((self.skill, 9), (self.ability, 8), (self.damage, 9)):
            choice.setMinimumContentsLength(letters)
        self.setFocusProxy(self.name)
        row(self.name, *fields.values(), on=self, gap=3, grow=self.name)
        self._show_what_applies()

    def value(self) -> Plan:
        (force, skill), (damage, blast) = self.skill.value(), self.damage.value()
        return replace(
            self._plan,
            name=self.name.text(),
            force=force,
            skill=skill,
            abilities=self.ability.value(),
            difficulty=self.difficulty.value(),
            damage=damage,
            blast=blast,
            targets=self.targets.value(),
        )

    def _show_what_applies(self) -> None:
        harms = self._plan.kind == "attack"
        self.damage.setEnabled(harms)
        self.targets.setEnabled(harms and self.damage.value()[0] != "explosive")


class AttackEditor(LineList[Plan]):
    """`roll` gets the names in the list, and gives one more attack."""

    def __init__(self, stats: Stats, roll: Callable[[list[str]], Plan]) -> None:
        def add(plan: Plan) -> None:
            self.add(AttackLine(plan, stats))

        super().__init__(
            (AttackLine(plan, stats) for plan in stats.attacks),
            label("Attacks", "heading"),
            button(
                "Roll a weapon", lambda: add(roll([each.name for each in self.values()])), "dice-multiple", role="flat"
            ),
            button("Add an attack", lambda: add(Plan()), "plus", "The first in the list is the usual one.", "flat"),
        )

    def attacks(self) -> tuple[Plan, ...]:
        return checked_attacks(plan for plan in self.values() if plan != Plan())
