"""What the Action panel asks of each of its pages."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.games.gorefest.actions import default_answers
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_ui.desk.real_dice import do_with_typed
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import label
from gorefest_ui.widgets.offers import Offer, OfferStrip

P = ParamSpec("P")


class Page(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.title = label(role="title")
        self.title.setMinimumWidth(1)
        self.real_dice: QLineEdit = text_field(on_enter=lambda: desk.run("accept"))
        self.real_dice.setProperty("scratch", True)

    def accept(self) -> None:
        """What Enter does."""
        self.with_typed(default_answers.accept)

    def offers(self) -> Sequence[Offer]:
        return [offer for strip in self.findChildren(OfferStrip) for offer in strip.offers]

    def with_typed(self, action: Callable[Concatenate[GoreMove, P], object], *args: P.args, **kwargs: P.kwargs) -> None:
        do_with_typed(self.desk, self.real_dice, action, *args, **kwargs)
