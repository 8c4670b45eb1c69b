"""The phases of play, in the toolbar."""

from gorefest_desktop.games.gorefest.core import phases
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import row, tooltip


class PhaseBar(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.phases: Segmented[str] = Segmented(list(phases.PHASES.items()), self._picked)
        for phase, each in self.phases.buttons.items():
            each.setToolTip(tooltip(desk.stage.commands.tip(f"phase-{phase}")))
        row(self.phases, on=self)

    def refresh(self) -> None:
        self.phases.set_value(phases.phase_of(self.desk.state))
        self.phases.setEnabled(self.desk.state.scene.kind != phases.ASTRAL)

    def _picked(self) -> None:
        self.desk.run(f"phase-{self.phases.value()}")
        self.refresh()
