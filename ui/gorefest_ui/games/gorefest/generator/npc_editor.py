"""The form for an NPC: any HP, SP and dice, with abilities picked or rolled."""

from gorefest_desktop.games.gorefest.core.forms import lasting_powers
from gorefest_desktop.games.gorefest.encounters.special_abilities import power_points, roll_powers
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import DICE, Powers, Stats
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.generator.ability_editor import AbilityEditor
from gorefest_ui.games.gorefest.generator.skill_editor import SkillEditor
from gorefest_ui.games.gorefest.henshin.power_editor import PowerEditor
from gorefest_ui.games.gorefest.stat_fields import StatFields
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import boxed, column, label, row, tooltip
from gorefest_ui.widgets.view import StatsEditor


class NpcEditor(StatsEditor[Stats]):
    def __init__(self, desk: GoreDesk, person: GoreMember) -> None:
        super().__init__()
        self._desk = desk
        self._stats = stats = person.stats
        self.fields = StatFields(stats)
        self.skills = SkillEditor(stats.skills)
        psionic_die = stats.psyche.die if stats.psyche else 0
        self.psionic = Choice((die, f"d{die}" if die else "None") for die in sorted({0, *DICE, psionic_die}))
        self.psionic.set_value(psionic_die)
        self.psionic.setAccessibleName("Psionic die")
        self.psionic.setToolTip(tooltip("With one, they can take psionic actions and be sent to the Astral Plane."))
        classes = ((each, title_of(each)) for each in TABLES.classes)
        self.npc_class: Choice[ClassId | None] = Choice([(None, "None"), *classes], self._class_picked)
        self.npc_class.set_value(stats.npc_class)
        self.npc_class.setAccessibleName("Class")
        self.npc_class.setToolTip(tooltip("A class brings its skills and abilities."))
        self.abilities = AbilityEditor(stats.abilities, desk.dice)
        self.abilities.changed.connect(self._fit_powers)
        self.abilities.rolled.connect(self._roll_powers)
        self._buying = stats.abilities
        self.powers = PowerEditor()
        self.powers.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 42))
        self._power_box = boxed(column(label("Extra-Normal Powers", "heading"), self.powers, None))
        psionics = row(label("Class", "muted"), self.npc_class, label("Psionic die", "muted"), self.psionic, None)
        main = column(column(self.fields, psionics), self.skills, self.abilities, None, gap=10)
        row(main, self._power_box, on=self, gap=18, grow=main)
        self._show_powers(stats.powers)

    def stats(self) -> Stats:
        die = self.psionic.value()
        return replace(
            self.fields.applied_to(self._stats),
            npc_class=self.npc_class.value(),
            skills=self.skills.skills(),
            abilities=self.abilities.abilities(),
            powers=self.powers.powers(),
            psyche=replace(self._stats.psyche or Psyche(), die=die) if die else None,
        )

    @property
    def _points(self) -> int:
        return power_points(self._buying)

    def _class_picked(self) -> None:
        class_id = self.npc_class.value()
        self.skills.show_skills(TABLES.classes[class_id].skills if class_id else self._stats.skills)

    def _show_powers(self, powers: Powers) -> None:
        self.powers.show_powers(powers, self._points)
        self._power_box.setVisible(bool(self._points or powers.total))

    def _fit_powers(self) -> None:
        before, self._buying = self._buying, self.abilities.abilities()
        self._show_powers(lasting_powers(before, self._buying, self.powers.powers()))

    def _roll_powers(self, afresh: bool) -> None:
        self._show_powers(roll_powers(self._desk.dice, self._points, None if afresh else self.powers.powers()))
