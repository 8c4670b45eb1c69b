"""The strip across the top: workspace, the fight's main buttons, the roll box, undo and the save state."""

from typing import Any

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from gorefest_desktop.campaign.initiative import awaits_rolls
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.fonts import display
from gorefest_ui.shell.roll_box.box import RollBox
from gorefest_ui.shell.workspaces import WORKSPACES
from gorefest_ui.theme import colours
from gorefest_ui.widgets.drawn.painting import draw_text
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import MARGIN, label, row, set_role, sized, tooltip


class Heading(QWidget):
    """The scene and the round. Painted, since a label's every change would make the window lay out every dock."""

    def __init__(self) -> None:
        super().__init__()
        self.title = self.round = ""
        sized(self, lines=1.7)

    def show_words(self, title: str, round_text: str) -> None:
        if (title, round_text) != (self.title, self.round):
            self.title, self.round = title, round_text
            self.setAccessibleName(f"{title} {round_text}")
            self.update()

    def paintEvent(self, event: object) -> None:
        with QPainter(self) as painter:
            painter.setFont(display(self.font(), 1.75, capitals=True))
            width, room = painter.fontMetrics().horizontalAdvance, self.rect().adjusted(MARGIN + 4, 0, 0, 0)
            title = QRect(
                room.topLeft(),
                QSize(min(width(self.title) + 2, room.width() - width(f" {self.round} ")), room.height()),
            )
            draw_text(painter, title, self.title, colours().text)
            draw_text(painter, room.adjusted(max(0, title.width()) + MARGIN, 0, 0, 0), self.round, colours().now_text)


class Toolbar(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.workspaces: Segmented[str] = Segmented(
            [(name, name.title()) for name in WORKSPACES], lambda: desk.stage.show_workspace(self.workspaces.value())
        )
        for name, each in self.workspaces.buttons.items():
            each.setToolTip(tooltip(commands.tip(f"workspace-{name}")))
        self._game_parts = [desk.ui.toolbar(desk)] if desk.ui.toolbar else []
        self.heading = Heading()
        self.roll_box = RollBox(desk)
        self._undo, self._redo = commands.button("undo", "", "flat"), commands.button("redo", "", "flat")
        self._secret = commands.button("secret-rolls", "Secret rolls", "warning")
        self._start = commands.button("roll-initiative", None if desk.game.rolls_initiative else "Start", "strong")
        self._next = commands.button("next-turn")
        # A fixed size, or each change of text would make the window lay out every dock.
        self.saved = sized(label(role="muted"), letters=7, lines=1)
        row(
            self.workspaces,
            self.heading,
            *self._game_parts,
            *(commands.button(each) for each in desk.ui.toolbar_commands),
            self._start,
            self._next,
            commands.button("end-scene", "", "flat"),
            self._secret,
            self.roll_box,
            commands.button("palette", "", "flat"),
            self._undo,
            self._redo,
            self.saved,
            on=self,
            grow=self.heading,
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        desk = self.desk
        self.workspaces.set_value(desk.stage.workspace)
        number = desk.state.scene.order.round
        self.heading.show_words(desk.state.scene.title, f"Round {number}" if number else "")
        rolling = not number or awaits_rolls(desk.game, desk.state)
        self._start.setVisible(rolling)
        self._next.setVisible(not rolling)
        for each, step in ((self._undo, desk.undo_label), (self._redo, desk.redo_label)):
            each.setEnabled(bool(step))
            each.setToolTip(tooltip(f"{desk.stage.commands.tip(each.objectName())}\n{step}"))
        self._secret.setVisible(desk.state.secret_rolls)
        self.roll_box.refresh()
        for part in self._game_parts:
            part.refresh()

    def show_status(self, status: str, *, trouble: bool) -> None:
        self.saved.setText(status)
        set_role(self.saved, "error" if trouble else "muted")
