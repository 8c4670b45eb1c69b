"""The controls that declare an action."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import (
    ABILITY_DICE,
    BLAST_SIZES,
    COLUMNS,
    DAMAGE_KINDS,
    RESISTANCES,
    AbilityDie,
    ActionKind,
    BlastSize,
    Column,
    DamageKind,
    Force,
    Plan,
    Resistance,
)
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.resolution.action_pool import is_psionic
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple, simple_target
from gorefest_desktop.games.gorefest.resolution.plans import revised
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text, title_of
from gorefest_ui.widgets.fields import Choice, Segmented, Spinner
from gorefest_ui.widgets.kit import boxed, form, label, row

_KINDS: list[tuple[ActionKind, str]] = [
    ("attack", "Attack"),
    ("complex", "Complex"),
    ("dangerous", "Dangerous"),
    ("simple", "Simple"),
    ("cool", "Cool"),
]
_MOST_TARGETS = 1000

Skilled = tuple[Force, str | None]


class PlanForm(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        changed = self.edited.emit
        self.kind = Segmented(_KINDS, changed)
        self.skill: Choice[Skilled] = Choice(on_change=changed)
        self.abilities: Segmented[AbilityDie] = Segmented(
            [(each, each.title()) for each in ABILITY_DICE], changed, several=True
        )
        self.difficulty: Choice[Column | None] = Choice(on_change=changed)
        self.resistance: Choice[Resistance | None] = Choice(
            [(None, "Unresisted"), *((each, f"Resisted: {each.title()}") for each in RESISTANCES)], changed
        )
        ranges = ((column, f"Range: {text}") for column, text in TABLES.ranges.items())
        covers = ((column, f"Cover: {text}") for column, text in TABLES.covers.items())
        self.range: Choice[Column | None] = Choice([(None, "Any range"), *ranges], changed)
        self.cover: Choice[Column | None] = Choice([(None, "No cover"), *covers], changed)
        blasts = ((("explosive", size), f"{title_of(size)} explosion") for size in BLAST_SIZES)
        plain = (((kind, "small"), kind.capitalize()) for kind in DAMAGE_KINDS[:2])
        self.damage: Choice[tuple[DamageKind, BlastSize]] = Choice([*plain, *blasts], changed)  # type: ignore[list-item]
        self.targets = Spinner(1, _MOST_TARGETS, changed)
        self.targets.setAccessibleName("Targets")
        self._hindrances = boxed(row(self.range, self.cover))
        self._harm = boxed(row(self.damage, label("Targets", "muted"), self.targets, grow=self.damage))
        self._rows = form(
            ("Action", self.kind),
            ("Skill", self.skill),
            ("Ability", self.abilities),
            ("Difficulty", row(self.difficulty, self.resistance)),
            ("", self._hindrances),
            ("Damage", self._harm),
            on=self,
        )
        self._rows.setVerticalSpacing(4)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_plan(self, state: State, person: GoreMember, plan: Plan) -> None:
        simple = is_simple(plan)
        self.kind.set_value(plan.kind)
        self.skill.set_options(_skill_options(state, person))
        self.skill.set_value((plan.force, plan.skill if plan.force == "body" else ""))
        self.abilities.set_values(("cool",) if plan.kind == "cool" else plan.abilities)
        if simple:
            self.difficulty.set_options(
                (each, f"{title_of(each)} ({simple_target(each)}+)") for each in TABLES.simple_targets
            )
        else:
            self.difficulty.set_options([(None, "As the rest say"), *((each, title_of(each)) for each in COLUMNS)])
        self.difficulty.set_value(plan.difficulty)
        self.resistance.set_value(plan.resistance)
        self.range.set_value(plan.range)
        self.cover.set_value(plan.cover)
        self.damage.set_value((plan.damage, plan.blast if plan.damage == "explosive" else "small"))
        self.targets.set_value(plan.targets)
        mental = is_psionic(person, plan)
        self.skill.setEnabled(plan.kind != "cool" and not person.stats.astral)
        self.abilities.setEnabled(plan.kind != "cool" and not mental)
        self.resistance.setEnabled(not simple)
        self._hindrances.setEnabled(not simple)
        self._harm.setEnabled(plan.kind == "attack")
        self.damage.setEnabled(plan.force != "energy")

    def edited_plan(self, before: Plan) -> Plan:
        """`before` with the GM's latest change."""
        force, skill = self.skill.value()
        kind, blast = self.damage.value()
        plan = replace(
            before,
            kind=self.kind.value(),
            force=force,
            skill=skill,
            abilities=before.abilities if before.kind == "cool" else self.abilities.values(),
            difficulty=self.difficulty.value(),
            range=self.range.value(),
            cover=self.cover.value(),
            resistance=self.resistance.value(),
            damage=kind,
            blast=blast,
            targets=self.targets.value(),
        )
        return revised(before, plan)


def _skill_options(state: State, person: GoreMember) -> list[tuple[Skilled, str]]:
    psyche = traits.real_self(state, person.id).stats.psyche
    if psyche and person.stats.astral:
        return [(("body", ""), f"Psionics d{psyche.die}")]
    options: list[tuple[Skilled, str]] = [
        (("body", skill.name if index else ""), f"{skill.name} {dice_text(skill.dice)}")
        for index, skill in enumerate(traits.usable_skills(person.stats))
    ]
    powers = traits.powers_of(person.stats)
    if powers.strength:
        options.append((("strength", ""), f"Super Strength {dice_text([traits.POWER_DIE] * powers.strength)}"))
    if powers.energy:
        options.append((("energy", ""), f"Energy Projection d{traits.ENERGY_DIE}"))
    if psyche:
        options.append((("psionic", ""), f"Psionics d{psyche.die}"))
        options.append((("talent", ""), f"Wild talent d{psyche.die}"))
    return [*options, (("body", None), "No skill die")]
