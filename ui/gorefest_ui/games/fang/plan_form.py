"""The controls that make up a Fang plan."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from gorefest_desktop.games.fang.reading import Setup, usual_weapon
from gorefest_desktop.games.fang.state import (
    ATTRIBUTES,
    DIFFICULTIES,
    MAX_DICE,
    MAX_DIFFICULTY,
    HouseRules,
    Mode,
    Plan,
    Stats,
)
from gorefest_desktop.games.fang.tables import (
    DEFENCES,
    SKILLS,
    WEAPON_SKILLS,
    academics_bonus,
    attribute_of,
    difficulty,
    opposing_skill,
    pool,
)
from gorefest_desktop.structs import replace
from gorefest_ui.widgets.fields import Choice, Segmented, Spinner
from gorefest_ui.widgets.kit import boxed, column, label, row
from gorefest_ui.widgets.wrapping import WrappingRow

_EVERYTHING = (*sorted(SKILLS), *(each.title() for each in ATTRIBUTES))
_SPELLING = {name.casefold(): name for name in _EVERYTHING}


class PlanForm:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._on_change = on_change
        self._stats: Stats | None = None
        self.mode: Segmented[Mode] = Segmented(
            [("check", "Check"), ("opposed", "Opposed"), ("attack", "Attack")], on_change, name="Action"
        )
        self.skill: Choice[str] = Choice(on_change=on_change)
        self.against: Choice[str] = Choice(on_change=on_change)
        self.rating: Choice[int] = Choice(on_change=self._rating_picked)
        self.bonus = Spinner(-MAX_DICE, MAX_DICE, on_change)
        self.needed = Spinner(1, MAX_DIFFICULTY, on_change)
        self.damage = Spinner(0, MAX_DICE, on_change)
        self.academics = QCheckBox()
        self.academics.setToolTip("Where their studies would help.")
        self.academics.clicked.connect(lambda: on_change())
        for each in (self.bonus, self.damage):
            each.setSuffix("d")
        names: dict[str, QWidget] = {"Skill": self.skill, "Against": self.against, "Difficulty rating": self.rating}
        for name, field in {**names, "Bonus": self.bonus, "Difficulty": self.needed, "Damage": self.damage}.items():
            field.setAccessibleName(name)
        self._against = boxed(row(label("Against", "muted"), self.against, grow=self.against))
        self._damage = boxed(row(label("Damage", "muted"), self.damage))
        self._difficulty = boxed(row(label("Difficulty", "muted"), self.rating, self.needed, grow=self.rating))
        self.layout = column(
            row(self.mode, self.skill, grow=self.skill),
            WrappingRow(self._against, self._damage, boxed(row(label("Bonus", "muted"), self.bonus))),
            self._difficulty,
            self.academics,
            gap=4,
        )

    def show_plan(self, house: HouseRules, stats: Stats, plan: Plan, rolling: Setup) -> None:
        self._stats = stats
        attack = plan.mode == "attack"
        trained = [_SPELLING.get(each.name.casefold(), each.name) for each in stats.skills]
        own = [name for name in trained if attribute_of(name) is None]
        skills = dict.fromkeys((*WEAPON_SKILLS, *own) if attack else (*trained, *_EVERYTHING))
        self.mode.set_value(plan.mode)
        self.skill.set_options((name, f"{name} {pool(stats, name)}d") for name in skills)
        self.skill.set_value(plan.skill)
        self.against.set_options((name, name or "No defence") for name in ((*DEFENCES, "") if attack else _EVERYTHING))
        self.against.set_value(plan.against)
        self.rating.set_options([(0, "As typed"), *((difficulty(house, each), each.title()) for each in DIFFICULTIES)])
        self.rating.set_value(plan.difficulty)
        self.needed.set_value(plan.difficulty)
        self.bonus.set_value(plan.bonus)
        self.damage.set_value(plan.weapon.damage)
        studied = academics_bonus(stats, plan.skill)
        self.academics.setText(f"Academics +{studied}d")
        self.academics.setChecked(plan.academics)
        self.academics.setVisible(bool(studied))
        self._against.setVisible(plan.mode != "check")
        self._damage.setVisible(attack)
        self._difficulty.setVisible(plan.mode != "opposed" and not (rolling.evasion or rolling.from_hiding))

    def edited(self, plan: Plan) -> Plan:
        """The plan with the GM's change, and with whatever that change implies."""
        mode, skill, against = self.mode.value(), self.skill.value(), self.against.value()
        weapon = replace(plan.weapon, damage=self.damage.value())
        if mode == "attack" and plan.mode != mode and self._stats:
            weapon = usual_weapon(self._stats)
            skill, against = weapon.skill, DEFENCES[0]
        changed = (mode, skill) != (plan.mode, plan.skill)
        if mode == "opposed" and changed:
            against = opposing_skill(skill)
        purpose, studied = "" if changed else plan.purpose, self.academics.isChecked()
        return Plan(mode, skill, self.bonus.value(), self.needed.value(), against, weapon, purpose, studied)

    def _rating_picked(self) -> None:
        if self.rating.value():
            self.needed.set_value(self.rating.value())
        self._on_change()
