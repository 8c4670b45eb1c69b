"""Special abilities to tick or roll, with their slots counted."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games.gorefest.core.ability_text import ability_note
from gorefest_desktop.games.gorefest.encounters.special_abilities import roll_abilities, slots_used
from gorefest_desktop.games.gorefest.model.stats import DAMAGE_KINDS, NPC_ABILITIES, Ability, AbilityId
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.wording import counted
from gorefest_ui.widgets.fields import Choice, Spinner, tick_box
from gorefest_ui.widgets.kit import button, column, label, row, tooltip

_MOST_ROLLED = 20


class AbilityRow(QWidget):
    def __init__(self, ability_id: AbilityId, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._id, self._on_change = ability_id, on_change
        rules = TABLES.abilities[ability_id]
        self.tick = tick_box(rules.title)
        self.tick.clicked.connect(self._edited)
        self.level = Spinner(1, rules.top_level, self._adjusted)
        self.level.setAccessibleName(f"{rules.title} level")
        self.vulnerable = Choice([(kind, f"weak to {kind}") for kind in DAMAGE_KINDS], self._adjusted)
        self.vulnerable.setAccessibleName("Damage that the immunity does not stop")
        self.vulnerable.setMinimumContentsLength(13)
        row(self.tick, None, self.level, self.vulnerable, on=self)
        self.level.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 7))
        self.level.setVisible(rules.top_level > 1)
        self.vulnerable.setVisible(ability_id == "damage-immunity")

    def show_ability(self, ability: Ability | None) -> None:
        self.tick.setChecked(ability is not None)
        self.level.set_value(ability.level if ability else 1)
        if ability and ability.vulnerable:
            self.vulnerable.set_value(ability.vulnerable)
        self._explain()

    def ability(self) -> Ability:
        """As it would be if ticked."""
        return Ability(self._id, self.level.value(), self.vulnerable.value() if self._id == "damage-immunity" else None)

    def _adjusted(self) -> None:
        self.tick.setChecked(True)
        self._edited()

    def _edited(self) -> None:
        self._explain()
        self._on_change()

    def _explain(self) -> None:
        ability = self.ability()
        note = ability_note(ability)
        terms = ", ".join(filter(None, (counted(ability.slots, "slot").replace("-1 slots", "−1 slot"), note.price)))
        self.setToolTip(tooltip(f"{note.title} ({terms})\n{note.text}"))


class AbilityEditor(QWidget):
    changed = Signal()
    rolled = Signal(bool)  # after `changed`; True if all were rolled afresh

    def __init__(self, abilities: Sequence[Ability], dice: DiceSource) -> None:
        super().__init__()
        self._dice = dice
        self._order = [ability.id for ability in abilities]
        self.rows = {each: AbilityRow(each, self._edited) for each in dict.fromkeys([*NPC_ABILITIES, *self._order])}
        self.used = label(role="muted")
        self.slots = Spinner(1, _MOST_ROLLED)
        self.slots.set_value(max(1, slots_used(abilities)))
        self.slots.setPrefix("Slots: ")
        self.slots.setAccessibleName("Slots to roll")
        grid = QGridLayout()
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(2)
        depth = (len(self.rows) + 1) // 2
        for number, each in enumerate(self.rows.values()):
            grid.addWidget(each, number % depth, number // depth)
            grid.setRowMinimumHeight(number % depth, self.slots.sizeHint().height())
            grid.setColumnStretch(number // depth, 1)
        rolls = (
            button("One more", self._roll_one, "plus", "Roll one more slot, and keep the rest"),
            button("Roll", self._roll_all, "dice-d20", "Roll this many slots afresh"),
        )
        column(row(label("Special abilities", "heading"), self.used, None, *rolls, self.slots), grid, on=self)
        self._show(abilities)

    def abilities(self) -> tuple[Ability, ...]:
        rows = (self.rows[each] for each in dict.fromkeys([*self._order, *self.rows]))
        return tuple(each.ability() for each in rows if each.tick.isChecked())

    def _show(self, abilities: Sequence[Ability]) -> None:
        held = {ability.id: ability for ability in abilities}
        for ability_id, each in self.rows.items():
            each.show_ability(held.get(ability_id))
        self._edited()

    def _edited(self) -> None:
        self.used.setText(f"Slots used: {slots_used(self.abilities())}".replace("-", "−"))
        self.changed.emit()

    def _roll_one(self) -> None:
        held = self.abilities()
        self._show(roll_abilities(self._dice, slots_used(held) + 1, held))
        self.rolled.emit(False)

    def _roll_all(self) -> None:
        self._show(roll_abilities(self._dice, self.slots.value()))
        self.rolled.emit(True)
