"""The Astral panel: the plane itself, and each psychic's powers."""

from gorefest_ui.games.gorefest.astral.plane_page import PlanePage
from gorefest_ui.games.gorefest.astral.psyche_page import PsychePage
from gorefest_ui.games.gorefest.astral.roll_card import RollCard
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import MARGIN, boxed, column, row


class AstralPanel(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.rolls = RollCard(desk)
        self.plane = PlanePage(desk, self.rolls.start)
        self.psyche = PsychePage(desk, self.rolls)
        pages: list[tuple[GorePanel, str]] = [(self.plane, "The plane"), (self.psyche, "Psionics")]
        self.pages = Segmented(pages, self.refresh, name="Page")
        reading = boxed(column(self.rolls.real_dice.reading))  # under the line, it would move the buttons to be clicked
        layout = column(row(self.pages, reading, self.rolls.real_dice, grow=reading), self.rolls, on=self)
        layout.setContentsMargins(MARGIN, 2, MARGIN, 6)
        for page, _ in pages:
            layout.addWidget(page, 1)

    def refresh(self) -> None:
        shown = self.pages.value()
        self.rolls.refresh()
        shown.refresh()
        for page in self.pages.buttons:
            page.setVisible(page is shown)

    def take_focus(self) -> None:
        self.pages.buttons[self.pages.value()].setFocus()
