"""Spreads a budget over the five powers: a Mask's SP, or an NPC's Extra-Normal points."""

from functools import partial

from msgspec.structs import asdict
from PySide6.QtCore import QRect, QSignalBlocker, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from gorefest_desktop.games.gorefest.core.ability_text import power_notes
from gorefest_desktop.games.gorefest.core.traits import TOP_DURABILITY, TOP_ENERGY
from gorefest_desktop.games.gorefest.core.validation import MAX_POWER
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_ui.fonts import varied
from gorefest_ui.games.gorefest.henshin.level_dial import LevelDial
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import RIGHT, draw_text
from gorefest_ui.widgets.kit import sized, tooltip

_POWERS = {
    "strength": ("Super Strength", "arm-flex", MAX_POWER),
    "speed": ("Super Speed", "run-fast", MAX_POWER),
    "durability": ("Super Durability", "shield", TOP_DURABILITY),
    "agility": ("Super Agility", "karate", MAX_POWER),
    "energy": ("Energy Projection", "lightning-bolt", TOP_ENERGY),
}
_MOST_CELLS = 60


class BudgetBar(QWidget):
    """A cell per point: spent, then free, then the reserve that cannot be spent."""

    def __init__(self, unit: str) -> None:
        super().__init__()
        self._unit = unit
        self._figures = (0, 0, 0)
        sized(self, lines=1.35)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_budget(self, spent: int, budget: int, reserve: int) -> None:
        if (spent, budget, reserve) != self._figures:
            self._figures = (spent, budget, reserve)
            self.update()
        self.setAccessibleName(", ".join(self._captions()))

    def _captions(self) -> tuple[str, str]:
        spent, budget, reserve = self._figures
        rest = f"{spent - budget} too many" if spent > budget else f"{budget + reserve - spent} left"
        return f"{spent} of {budget + reserve} {self._unit} spent", rest

    def paintEvent(self, event: object) -> None:
        colour = colours()
        spent, budget, reserve = self._figures
        free = colour.sp if self._unit == "SP" else colour.hover
        points = max(1, spent, budget + reserve)
        cells = min(points, _MOST_CELLS)
        words = QRect(0, 0, self.width(), self.height() - 7)
        with QPainter(self) as painter:
            painter.setFont(varied(self.font(), 0.9, bold=True))
            used, rest = self._captions()
            draw_text(painter, words, used, colour.text)
            draw_text(painter, words, rest, colour.warning if spent > budget else colour.text, RIGHT)
            for index in range(cells):
                left, right = (edge * (self.width() + 2) // cells for edge in (index, index + 1))
                point = index * points // cells
                if point < spent:
                    fill = colour.muted if point < budget else colour.warning
                else:
                    fill = free if point < budget else colour.border
                painter.fillRect(left, self.height() - 6, right - left - 2, 6, fill)


class PowerEditor(QWidget):
    """Going over the budget is shown, not prevented: the rule that uses the powers has the say."""

    changed = Signal()

    def __init__(self, unit: str = "points", across: int = 1) -> None:
        super().__init__()
        self._budget = self._reserve = 0
        self.dials = {power: LevelDial(*look) for power, look in _POWERS.items()}
        self.bar = BudgetBar(unit)
        for power, dial in self.dials.items():
            dial.valueChanged.connect(partial(self._edited, power))
            self._explain(power)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        for number, part in enumerate((*self.dials.values(), self.bar)):
            grid.addWidget(part, *divmod(number, across))
            grid.setColumnStretch(number % across, 1)

    def show_powers(self, powers: Powers, budget: int, reserve: int = 0) -> None:
        """`reserve` is shown as left over, on top of the budget."""
        self._budget, self._reserve = budget, reserve
        for power, level in asdict(powers).items():
            if level != self.dials[power].value():
                with QSignalBlocker(self.dials[power]):
                    self.dials[power].setValue(level)
                self._explain(power)
        self.bar.show_budget(powers.total, budget, reserve)

    def powers(self) -> Powers:
        return Powers(**{power: dial.value() for power, dial in self.dials.items()})

    def _edited(self, power: str, _level: int) -> None:
        self._explain(power)
        self.bar.show_budget(self.powers().total, self._budget, self._reserve)
        self.changed.emit()

    def _explain(self, power: str) -> None:
        dial = self.dials[power]
        note = power_notes(Powers(**{power: max(1, dial.value())}))[0]
        dial.setToolTip(tooltip(f"{note.title}: {note.text}\nClick a level, or use ← → and the digits."))
