"""The card that shows a roll: its dice, its total and what came of it."""

from collections.abc import Sequence

from gorefest_desktop.games.common import Face, Result
from gorefest_ui.widgets.dice_tray import DiceTray, TrayDie
from gorefest_ui.widgets.kit import card, column, label, row, set_role

_MOST_DICE = 16  # two rows of the tray


class ResultCard:
    def __init__(self) -> None:
        self.title, self.figure, self.verdict = (
            label(role="muted", yielding=True),
            label(role="figure"),
            label(wrap=True),
        )
        self.tray = DiceTray()
        self.frame = card(
            column(self.title, self.tray, row(self.figure, self.verdict, gap=12, grow=self.verdict), gap=2)
        )

    def show_result(self, result: Result | None) -> None:
        self.frame.setVisible(result is not None)
        if result:
            self.title.setText(result.title)
            show_faces(self.tray, result.dice)
            self.figure.setText(result.figure)
            self.verdict.setText(result.verdict)
            set_role(self.verdict, "warning" if result.grave else "plain")


def show_faces(tray: DiceTray, dice: Sequence[Face]) -> None:
    tray.show_dice([TrayDie(die.sides, die.face, die.label, die.mark) for die in dice[:_MOST_DICE]])
    tray.setVisible(bool(dice))
