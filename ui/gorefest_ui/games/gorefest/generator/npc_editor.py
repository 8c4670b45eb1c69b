"""The form for an NPC: any HP, SP and dice, with abilities, attacks, psionics and a part to play."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from gorefest_desktop.games.gorefest.core.forms import lasting_powers
from gorefest_desktop.games.gorefest.encounters.dressing import another_weapon
from gorefest_desktop.games.gorefest.encounters.special_abilities import power_points, roll_powers
from gorefest_desktop.games.gorefest.encounters.themes import GENERAL, all_themes, theme_of
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Powers, Stats
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import title_of
from gorefest_ui.games.gorefest.attack_editor import AttackEditor
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.generator.ability_editor import AbilityEditor
from gorefest_ui.games.gorefest.generator.psionics_editor import PsionicsEditor
from gorefest_ui.games.gorefest.generator.role_editor import RoleEditor
from gorefest_ui.games.gorefest.generator.skill_editor import SkillEditor
from gorefest_ui.games.gorefest.henshin.power_editor import PowerEditor
from gorefest_ui.games.gorefest.stat_fields import StatFields
from gorefest_ui.widgets.fields import Choice, Segmented
from gorefest_ui.widgets.kit import boxed, column, label, row, scrolling, sized, tooltip
from gorefest_ui.widgets.view import StatsEditor


class NpcEditor(StatsEditor[Stats]):
    def __init__(self, desk: GoreDesk, person: GoreMember) -> None:
        super().__init__()
        self._desk = desk
        self._stats = stats = person.stats
        self.fields = StatFields(stats)
        self.skills = SkillEditor(stats.skills)
        themes = all_themes(desk.state.own)
        theme = themes.get(theme_of(stats, themes), GENERAL)
        self.attacks = AttackEditor(stats, partial(another_weapon, desk.dice, theme))
        self.psionics = PsionicsEditor(stats.psyche, desk.dice)
        self.role = RoleEditor(stats, theme, desk.dice)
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
        pages = {
            "Abilities": boxed(column(self.abilities, None)),
            "Attacks": scrolling(column(self.attacks, None)),
            "Psionics": self.psionics,
            "Playing them": self.role,
        }
        stack = sized(QStackedWidget(), letters=90, least=True)  # room for an attack's line
        for each in pages.values():
            stack.addWidget(each)
        self.page = Segmented([(title, title) for title in pages], name="Part of the form")
        self.page.changed.connect(lambda: stack.setCurrentWidget(pages[self.page.value()]))
        turning = row(self.page, None, label("Class", "muted"), self.npc_class)
        main = column(self.fields, self.skills, turning, stack, gap=8, grow=stack)
        row(main, self._power_box, on=self, gap=18, grow=main)
        self._show_powers(stats.powers)

    def stats(self) -> Stats:
        return replace(
            self.fields.applied_to(self._stats),
            npc_class=self.npc_class.value(),
            skills=self.skills.skills(),
            abilities=self.abilities.abilities(),
            powers=self.powers.powers(),
            attacks=self.attacks.attacks(),
            psyche=self.psionics.psyche(),
        ).with_role(self.role.texts())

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
