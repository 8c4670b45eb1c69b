"""What the Action panel asks of each of its pages."""

from collections.abc import Collection

from PySide6.QtWidgets import QPushButton

from gorefest_desktop.campaign.options import ACCEPT, DROP
from gorefest_desktop.games.gorefest.actions.stunt_options import AT_ANY_TIME
from gorefest_desktop.games.gorefest.model.state import GoreOption
from gorefest_ui.games.common.option_offers import option_offer, option_offers
from gorefest_ui.games.common.real_dice import RealDice
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.kit import label
from gorefest_ui.widgets.offers import Offer


class Page(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.title = label(role="title")
        self.title.setMinimumWidth(1)
        self.real_dice = RealDice(desk)
        self.real_dice.returnPressed.connect(lambda: desk.run(ACCEPT))

    @property
    def default(self) -> GoreOption:
        """Of the step that this page shows."""
        option = self.desk.option(ACCEPT)
        assert option
        return option

    def accept(self) -> None:
        """What Enter does."""
        self.real_dice.choose(self.default)

    def offers(self, *, apart_from: Collection[str] = ()) -> list[Offer]:
        """The step's options, less those that have places of their own."""
        placed = (ACCEPT, DROP, *AT_ANY_TIME, *apart_from)
        options = (each for each in self.desk.options() if each.id not in placed)
        return option_offers(self.desk, options, self.real_dice.choose)

    def show_default(self, button: QPushButton) -> None:
        button.setText(option_offer(self.desk, self.default, self.real_dice.choose).caption)
