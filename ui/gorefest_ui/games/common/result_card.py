"""The card that shows a roll: its dice, its total and what came of it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.results import Face, Result
from gorefest_ui.widgets.dice_tray import DiceTray
from gorefest_ui.widgets.kit import card, column, label, row, set_role

_MOST_DICE = 16  # two rows of the tray


class ResultCard:
    def __init__(self, *under_the_dice: QWidget) -> None:
        self.title = label(role="muted", yielding=True)
        self.tray = DiceTray()
        self.figure, self.verdict = label(role="figure"), label(wrap=True)
        outcome = row(self.figure, self.verdict, gap=12, grow=self.verdict)
        self.frame = card(column(self.title, self.tray, *under_the_dice, outcome, gap=2))

    def show_result(self, result: Result | None, most: int = _MOST_DICE) -> None:
        self.frame.setVisible(result is not None)
        if result:
            self.title.setText(result.title)
            self.title.setVisible(bool(result.title))
            show_faces(self.tray, result.dice, most)
            self.figure.setText(result.figure)
            self.verdict.setText(result.verdict)
            set_role(self.verdict, "warning" if result.grave else "plain")


def show_faces(tray: DiceTray, dice: Sequence[Face], most: int = _MOST_DICE) -> None:
    tray.show_dice(dice[:most])
    tray.setVisible(bool(dice))
