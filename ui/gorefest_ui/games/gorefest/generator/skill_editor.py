"""A list of skills, each a name and some dice."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.model.stats import Skill
from gorefest_desktop.structs import replace
from gorefest_ui.games.gorefest.stat_fields import DieChoice
from gorefest_ui.widgets.fields import Spinner, text_field
from gorefest_ui.widgets.kit import button, column, label, row

_MOST_DICE = 20


class SkillRow(QWidget):
    def __init__(self, skill: Skill) -> None:
        super().__init__()
        self._skill = skill
        self.name = text_field("Skill")
        self.name.setText(skill.name)
        self.number = Spinner(1, max(_MOST_DICE, len(skill.dice)))
        self.number.set_value(len(skill.dice))
        self.number.setAccessibleName("How many skill dice")
        self.die = DieChoice(max(skill.dice, default=6))
        self.die.setAccessibleName("Skill die")
        self.remove = button("", icon="close", tip="Remove this skill", role="flat")
        self._dice_at_first = self._dice()
        row(self.name, self.number, label("×", "muted"), self.die, self.remove, on=self, grow=self.name)

    def skill(self) -> Skill:
        """Dice of mixed sizes, which the row cannot show, stay unless it is changed."""
        dice = self._skill.dice if self._dice() == self._dice_at_first else self._dice()
        return replace(self._skill, name=self.name.text().strip() or "Skill", dice=dice)

    def _dice(self) -> tuple[int, ...]:
        return (self.die.value(),) * self.number.value()


class SkillEditor(QWidget):
    def __init__(self, skills: Sequence[Skill]) -> None:
        super().__init__()
        self.rows: list[SkillRow] = []
        add = button("Add a skill", self._add_new, "plus", role="flat")
        heading = row(label("Skills", "heading"), label("The first is the usual one.", "muted"), None, add)
        self._list = column(heading, on=self, gap=3)
        self.show_skills(skills)

    def show_skills(self, skills: Sequence[Skill]) -> None:
        for each in list(self.rows):
            self._remove(each)
        for skill in skills:
            self._add(skill)

    def skills(self) -> tuple[Skill, ...]:
        return tuple(each.skill() for each in self.rows)

    def _add(self, skill: Skill) -> None:
        added = SkillRow(skill)
        added.remove.clicked.connect(partial(self._remove, added))
        self.rows.append(added)
        self._list.addWidget(added)

    def _add_new(self) -> None:
        self._add(Skill("", (8,)))
        self.rows[-1].name.setFocus()

    def _remove(self, removed: SkillRow, _checked: bool = False) -> None:
        self.rows.remove(removed)
        removed.deleteLater()
