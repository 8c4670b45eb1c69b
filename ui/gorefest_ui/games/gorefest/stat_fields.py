"""The fields that every Gore Fest form has: HP, SP and the four ability dice."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, DICE, AbilityDie, Stats
from gorefest_desktop.structs import replace
from gorefest_ui.widgets.fields import Choice, NumberField
from gorefest_ui.widgets.kit import column, label, row


class DieChoice(Choice[int]):
    def __init__(self, sides: int = 6) -> None:
        super().__init__()
        self.setMinimumContentsLength(3)
        self.show_die(sides)

    def show_die(self, sides: int) -> None:
        self.set_options((die, f"d{die}") for die in sorted({*DICE, sides}))
        self.set_value(sides)


def ability_choices(dice: Sequence[int]) -> dict[AbilityDie, DieChoice]:
    choices = {which: DieChoice(die) for which, die in zip(ABILITY_DICE, dice, strict=True)}
    for which, each in choices.items():
        each.setAccessibleName(f"{which.title()} die")
    return choices


class StatFields(QWidget):
    def __init__(self, stats: Stats) -> None:
        super().__init__()
        most_hp = MAX_POINTS * stats.hp_factor
        self.max_hp, self.hp = NumberField("HP", 1, most_hp), NumberField("Current HP", 0, most_hp)
        self.max_sp, self.sp = NumberField("SP", 0, MAX_POINTS), NumberField("Current SP", 0, MAX_POINTS)
        self.dice = ability_choices([6] * len(ABILITY_DICE))
        pools: list[QWidget] = []
        for name, maximum, current in (("HP", self.max_hp, self.hp), ("SP", self.max_sp, self.sp)):
            current.setPlaceholderText("full")
            pools += [label(name, "muted"), maximum, label("now", "muted"), current]
        dice = [part for which, die in self.dice.items() for part in (label(which.title(), "muted"), die)]
        column(row(*pools, None), row(*dice, None), on=self)
        self.show_stats(stats)

    def show_stats(self, stats: Stats) -> None:
        """A full pool's current value is left blank, so that it follows the maximum."""
        self.max_hp.set_value(stats.max_hp)
        self.max_sp.set_value(stats.max_sp)
        self.hp.setText("" if stats.hp == stats.max_hp else str(stats.hp))
        self.sp.setText("" if stats.sp == stats.max_sp else str(stats.sp))
        for which, die in self.dice.items():
            die.show_die(getattr(stats, which))

    def applied_to(self, stats: Stats) -> Stats:
        max_hp, max_sp = self.max_hp.value(), self.max_sp.value()
        return replace(
            stats,
            max_hp=max_hp,
            max_sp=max_sp,
            hp=self.hp.value() if self.hp.text().strip() else max_hp,
            sp=self.sp.value() if self.sp.text().strip() else max_sp,
        ).with_dice({which: die.value() for which, die in self.dice.items()})
