"""The controls that make up a Strike Rank plan."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.strike_rank.reading import task_plan
from gorefest_desktop.games.strike_rank.state import HARMS, STATS, Defence, Harm, Plan, Stat, Stats
from gorefest_desktop.games.strike_rank.tables import SKILLS, TASKS, short
from gorefest_desktop.structs import replace
from gorefest_ui.widgets.fields import Choice, Segmented, Spinner, text_field
from gorefest_ui.widgets.kit import boxed, column, label, row

_MOST_MODIFIER = 20


class PlanForm:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self.task = Choice([("", "Any stat and skill"), *((name, name) for name in sorted(TASKS))], on_change)
        self.stat: Choice[Stat] = Choice(on_change=on_change)
        self.stat.setMinimumContentsLength(4)
        self.skill: Choice[str] = Choice(on_change=on_change)
        self.modifier = Spinner(-_MOST_MODIFIER, _MOST_MODIFIER, on_change)
        self.specialised = QCheckBox("Specialised")
        self.specialised.clicked.connect(lambda: on_change())
        self.defence: Segmented[Defence] = Segmented(
            [("dodge", "Dodge"), ("parry", "Parry"), ("none", "None")], on_change, name="Defence"
        )
        self.defence_modifier = Spinner(-_MOST_MODIFIER, _MOST_MODIFIER, on_change)
        self.ambush = QCheckBox("Ambush")
        self.ambush.setToolTip("Or from behind. The penalty to the defence is a house rule.")
        self.ambush.clicked.connect(lambda: on_change())
        self.damage = text_field("Damage dice")
        self.damage.textEdited.connect(lambda: on_change())
        self.harm: Choice[Harm] = Choice(((each, each.title()) for each in HARMS), on_change)
        names: dict[str, QWidget] = {
            "Task": self.task,
            "Stat": self.stat,
            "Skill": self.skill,
            "Damage type": self.harm,
        }
        for name, field in {**names, "Modifier": self.modifier, "Defence modifier": self.defence_modifier}.items():
            field.setAccessibleName(name)
        self._task = boxed(row(label("Task", "muted"), self.task, grow=self.task))
        defence = row(label("Defence", "muted"), self.defence, None, label("Modifier", "muted"), self.defence_modifier)
        damage = row(label("Damage", "muted"), self.damage, self.harm, self.ambush, grow=self.damage)
        self._attack = boxed(column(defence, damage, gap=4))
        roll = row(self.stat, self.skill, label("±", "muted"), self.modifier, self.specialised, grow=self.skill)
        self.layout = column(self._task, roll, self._attack, gap=4)

    def show_plan(self, stats: Stats, plan: Plan) -> None:
        self.task.set_value(plan.task)
        self.stat.set_options((stat, f"{short(stat)} {getattr(stats, stat)}") for stat in STATS)
        self.stat.set_value(plan.stat)
        skills = {name.casefold(): name for name in (*(each.name for each in stats.skills), *SKILLS, plan.skill)}
        self.skill.set_options((name, f"{name} {rating_of(stats.skills, name)}") for name in skills.values())
        self.skill.set_value(plan.skill)
        self.modifier.set_value(plan.modifier)
        self.specialised.setChecked(plan.specialised)
        self.defence.set_value(plan.defence)
        self.defence_modifier.set_value(plan.defence_modifier)
        self.ambush.setChecked(plan.ambush)
        self._task.setVisible(plan.weapon is None)
        self._attack.setVisible(plan.weapon is not None)
        if plan.weapon:
            self.harm.set_value(plan.weapon.harm)
            if self.damage.text() != plan.weapon.damage:
                self.damage.setText(plan.weapon.damage)

    def edited(self, plan: Plan) -> Plan:
        """The plan with the GM's change. A task sets the stat and skill; changing either leaves the task."""
        task, stat, skill = self.task.value(), self.stat.value(), self.skill.value()
        if task and task != plan.task:
            return task_plan(TASKS[task])
        return Plan(
            stat,
            skill,
            self.modifier.value(),
            self.specialised.isChecked(),
            task if (stat, skill) == (plan.stat, plan.skill) else "",
            plan.weapon and replace(plan.weapon, damage=self.damage.text(), harm=self.harm.value()),
            self.defence.value(),
            self.defence_modifier.value(),
            self.ambush.isChecked(),
        )
