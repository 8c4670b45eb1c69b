"""The strip across the top: workspace, the fight's main buttons, the roll box, undo and the save state."""

from typing import Any

from PySide6.QtWidgets import QSizePolicy

from gorefest_desktop.campaign.initiative import awaits_rolls
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.shell.roll_box.box import RollBox
from gorefest_ui.shell.workspaces import WORKSPACES
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import label, row, set_role, tooltip


class Toolbar(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        metrics = self.fontMetrics()
        self.workspaces: Segmented[str] = Segmented(
            [(name, name.title()) for name in WORKSPACES], lambda: desk.stage.show_workspace(self.workspaces.value())
        )
        for name, each in self.workspaces.buttons.items():
            each.setToolTip(tooltip(commands.tip(f"workspace-{name}")))
        self._game_parts = [desk.ui.toolbar(desk)] if desk.ui.toolbar else []
        self.round = label(role="title")
        # Fixed sizes, or each change of text would make the window lay out every dock.
        self.round.setFixedSize(metrics.horizontalAdvance("Round 000") * 3 // 2, metrics.height() * 3 // 2)
        self.roll_box = RollBox(desk)
        self._undo, self._redo = commands.button("undo", "", "flat"), commands.button("redo", "", "flat")
        self._secret = commands.button("secret-rolls", "Secret rolls", "warning")
        self._start = commands.button("roll-initiative", None if desk.game.rolls_initiative else "Start", "primary")
        self._next = commands.button("next-turn", role="primary")
        self.saved = label(role="muted")
        self.saved.setFixedSize(metrics.horizontalAdvance("Not saved "), metrics.height())
        row(
            self.workspaces,
            label("│", "muted"),
            *self._game_parts,
            self.round,
            self._start,
            self._next,
            *(commands.button(each) for each in desk.ui.toolbar_commands),
            commands.button("end-scene"),
            None,
            self._secret,
            self.roll_box,
            commands.button("palette", "", "flat"),
            self._undo,
            self._redo,
            self.saved,
            on=self,
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        desk = self.desk
        self.workspaces.set_value(desk.stage.workspace)
        number = desk.state.scene.order.round
        self.round.setText(f"Round {number}" if number else "No fight")
        rolling = not number or awaits_rolls(desk.game, desk.state)
        self._start.setVisible(rolling)
        self._next.setVisible(not rolling)
        for each, name, step in (
            (self._undo, "undo", desk.undo_label),
            (self._redo, "redo", desk.redo_label),
        ):
            each.setEnabled(bool(step))
            each.setToolTip(tooltip(f"{desk.stage.commands.tip(name)}\n{step}"))
        self._secret.setVisible(desk.state.secret_rolls)
        self.roll_box.refresh()
        for part in self._game_parts:
            part.refresh()

    def show_status(self, status: str, *, trouble: bool) -> None:
        self.saved.setText(status)
        set_role(self.saved, "error" if trouble else "muted")
