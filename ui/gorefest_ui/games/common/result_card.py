"""The card that shows a roll: its dice, its total and what came of it."""

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.results import Result
from gorefest_ui.widgets.drawn.dice_tray import DiceTray
from gorefest_ui.widgets.kit import card, column, label, row, set_role

_MOST_DICE = 18  # three rows of the tray
_MOST_LARGE = 3  # more dice than this are drawn small
_MOST_ACROSS = 6
_GRAND_LINES = 12


class ResultCard:
    def __init__(self, *under_the_dice: QWidget) -> None:
        self.title = label(role="muted", yielding=True)
        self.tray = DiceTray()
        self.figure, self.verdict = label(role="figure", wrap=True, yielding=True), label(wrap=True, yielding=True)
        outcome = column(None, self.figure, self.verdict, None, gap=0)
        self._body = row(self.tray, outcome, gap=8, grow=outcome)
        self.frame = card(column(self.title, self._body, *under_the_dice, gap=2))

    def show_result(
        self, result: Result | None, most: int = _MOST_DICE, *, minor: bool = False, grand: bool = False
    ) -> None:
        """A `minor` one, such as the other side's, is smaller, and a `grand` one fills a large panel."""
        self.frame.setVisible(result is not None)
        if result:
            self.title.setText(result.title)
            self.title.setVisible(bool(result.title))
            count = len(result.dice)
            large = not minor and count <= _MOST_LARGE * (3 if grand else 1)
            self.tray.show_dice(result.dice[:most])
            self.tray.setVisible(bool(count))
            self.tray.set_small(not large)
            self.tray.set_grand(grand and large)
            self.tray.hold_to(min(count, _MOST_LARGE if large else _MOST_ACROSS))
            self.frame.setMinimumHeight(grand * _GRAND_LINES * self.frame.fontMetrics().height())
            set_role(self.figure, "name" if minor else "grand" if grand else "figure")
            for part, text in ((self.figure, result.figure), (self.verdict, result.verdict)):
                part.setText(text)
                part.setVisible(bool(text))
            set_role(self.verdict, "warning" if result.grave else "plain")
