"""A psionic die, and a power with its level."""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.model.psyche import TOP_LEVEL, PsionicPower
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_ui.fonts import display
from gorefest_ui.theme import colours, following
from gorefest_ui.widgets.drawn.painting import draw_die
from gorefest_ui.widgets.kit import column, label, row, set_role, sized, tooltip


class PsionicDie(QWidget):
    def __init__(self, lines: float) -> None:
        super().__init__()
        self._sides, self._lines = 0, lines
        following(self, lambda: self.setFixedSize(*[round(self.fontMetrics().height() * lines)] * 2))

    def show_die(self, sides: int) -> None:
        if sides != self._sides:
            self._sides = sides
            self.setAccessibleName(f"Psionic d{sides}")
            self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            painter.setFont(display(self.font(), self._lines * 0.45))
            draw_die(painter, self.rect().adjusted(1, 1, -1, -1), self._sides, f"d{self._sides}", colours().astral)


class _Orbs(QWidget):
    level = 0

    def paintEvent(self, event: object) -> None:
        colour, step = colours(), self.width() // TOP_LEVEL
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for orb in range(TOP_LEVEL):
                painter.setPen(colour.astral if orb < self.level else colour.muted)
                painter.setBrush(colour.astral if orb < self.level else colour.field)
                painter.drawEllipse(1 + orb * step, (self.height() - step + 4) // 2, step - 4, step - 4)


class PowerLine(QWidget):
    """A power's name, an orb for each level, and what it does at the level reached, or else the first."""

    def __init__(self, power: PsionicPower) -> None:
        super().__init__()
        self._rules = PSIONICS.powers[power]
        self._orbs = sized(_Orbs(), letters=4)
        self._title, self.rule = label(role="heading"), label(role="muted", wrap=True)
        words = column(self._title, self.rule, gap=0)
        row(self._orbs, words, on=self, grow=words)
        self.setToolTip(tooltip("\n".join(f"{level}: {text}" for level, text in enumerate(self._rules.levels, 1))))

    def show_level(self, level: int) -> None:
        self._orbs.level = level
        self._orbs.update()
        self._title.setText(f"{self._rules.title} {level or ''}".strip())
        self.rule.setText(self._rules.text(level))
        set_role(self._title, "heading" if level else "plain")
