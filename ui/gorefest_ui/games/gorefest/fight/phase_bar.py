"""The phases of play, in the toolbar."""

from PySide6.QtCore import Qt

from gorefest_desktop.games.gorefest.core import phases
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import row, tooltip


class PhaseBar(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.phases: Choice[str] = Choice(phases.PHASES.items(), self._picked)
        self.phases.setAccessibleName("Phase of play")
        self.phases.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.phases.setToolTip(tooltip("\n".join(desk.stage.commands.tip(f"phase-{each}") for each in phases.PHASES)))
        row(self.phases, on=self)

    def refresh(self) -> None:
        self.phases.set_value(phases.phase_of(self.desk.state))
        self.phases.setEnabled(self.desk.state.scene.kind != phases.ASTRAL)

    def _picked(self) -> None:
        self.desk.run(f"phase-{self.phases.value()}")
        self.refresh()
