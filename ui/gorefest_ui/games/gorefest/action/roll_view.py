"""The result card, for a roll that is planned, typed, open or just closed, and its column of the table."""

from functools import partial

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.campaign.rolls.called_dice import rehearse
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import COLUMNS
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.reference.rule_tables import resolution_table
from gorefest_desktop.games.gorefest.resolution import action_table, open_rolls
from gorefest_desktop.games.gorefest.resolution.chances import Check
from gorefest_desktop.games.gorefest.resolution.roll_card import card_of, faces_of
from gorefest_ui.desk.dialogs import NumberDialog
from gorefest_ui.games.common.result_card import ResultCard
from gorefest_ui.games.gorefest.action.column_strip import ColumnStrip
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.drawn.dice_tray import DiceTray
from gorefest_ui.widgets.drawn.rule_table import RuleTable
from gorefest_ui.widgets.kit import boxed, column, label, row


class RollView(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.resisting = DiceTray()
        self._resistance = boxed(row(label("Resisted", "muted"), self.resisting))
        self.card = ResultCard(self._resistance)
        for tray in (self.card.tray, self.resisting):
            tray.clicked.connect(partial(self._ask_face, tray is self.resisting))
        self._open: OpenRoll | None = None
        self.strip = ColumnStrip(resolution_table())
        self.strip.setChecked(desk.stage.preferences.text("resolution_table") == "shown")
        self.strip.clicked.connect(self._toggle_table)
        self.table: RuleTable | None = None
        self._stack = column(self.card.frame, self.strip, on=self)

    def show_result(
        self, result: Result | None, check: Check | None, roll: OpenRoll | None = None, *, minor: bool = False
    ) -> None:
        """`roll` gives the resistance. A `minor` one leaves room for a list of hits."""
        self.card.show_result(result, len(result.dice) if result else 0, minor=minor)
        due = [Face(die.sides, label=die.label) for die in roll.due if die.resisting] if roll else []
        self.resisting.show_dice([*faces_of(roll.resistance), *due] if roll else ())
        self._resistance.setVisible(bool(self.resisting.dice))
        self._open = roll if roll is waiting.top(self.desk.state) else None
        for tray in (self.card.tray, self.resisting):
            tray.setStatusTip("Click to change what it shows." if self._open else "")
        on_table = check is not None and not (check.simple or minor)
        self.strip.setVisible(on_table)
        if check and on_table:
            result_row = action_table.cell(check.column, max(check.faces)).row if check.faces else None
            self.strip.pick(result_row, COLUMNS.index(check.column) + 1)
        self._show_table()

    def _toggle_table(self) -> None:
        self.desk.stage.preferences.store("resolution_table", "shown" if self.strip.isChecked() else "hidden")
        self._show_table()

    def _show_table(self) -> None:
        wanted = self.strip.isChecked() and not self.strip.isHidden()
        if wanted and self.table is None:
            self.table = RuleTable(resolution_table(), padding=1)
            self._stack.addWidget(self.table)
        if self.table:
            self.table.pick(*self.strip.picked)
            self.table.setVisible(wanted)

    def _ask_face(self, resisting: bool, index: int) -> None:
        def change(face: int) -> Call[GoreMove]:
            return Call(open_rolls.set_face, index, face, resisting=resisting)

        def read(face: int) -> str:
            after = rehearse(self.desk.game, self.desk.state, change(face)).state
            return card_of(after, waiting.expect(after, OpenRoll)).figure if after else ""

        dice = () if self._open is None else self._open.resistance if resisting else self._open.dice
        if index < len(dice):
            NumberDialog(
                self.desk, f"What the d{dice[index].sides} shows", f"It shows {dice[index].face} now.", change, read
            ).open()
