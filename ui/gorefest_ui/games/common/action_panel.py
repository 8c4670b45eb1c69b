"""The base of every game's Action panel."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol, TypeVar

from PySide6.QtCore import QPoint

from gorefest_desktop.campaign.initiative import awaits_rolls
from gorefest_desktop.campaign.options import ACCEPT, Option
from gorefest_desktop.campaign.state import S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.dice_line import DiceLine
from gorefest_ui.desk.panel import Panel
from gorefest_ui.widgets.kit import set_role
from gorefest_ui.widgets.offers import Offer, OfferStrip, numbered, pop_up


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


class ActionPanel(Panel[S, X, W]):
    real_dice: DiceLine[S, X, W]

    def set_line(self, line: DiceLine[S, X, W], *command_ids: str) -> None:
        """The keys of these commands, and Next turn's, still work after a number."""
        self.real_dice = line
        line.option_keys = self.desk.stage.commands.letters(*command_ids, "next-turn")
        line.setProperty("holds_typing", True)
        line.returnPressed.connect(partial(self.desk.run, ACCEPT))
        set_role(line, "line")

    def accept(self) -> None:
        """What Enter does."""
        raise NotImplementedError

    def choose(self, option: Option[S, X, W]) -> None:
        """With whatever is typed, if the option has a use for it."""
        self.real_dice.choose(option)

    def ask_for_dice(self, start: str = "") -> None:
        if not (self.real_dice.isVisible() and self.real_dice.isEnabled()):
            raise Refusal("No roll is waiting for dice.")
        self.real_dice.setFocus()
        self.real_dice.end(False)
        self.real_dice.insert(start)

    def idle_text(self, usual: str) -> str:
        """What the panel says when nobody has the turn."""
        if awaits_rolls(self.desk.game, self.desk.state):
            key = key_of("roll-initiative")
            return f"The next round waits for initiative. Type the rolls, or press {key} for the app to make them."
        return usual

    def menu_strips(self) -> list[OfferStrip]:
        strips = (strip for strip in self.findChildren(OfferStrip) if strip.isVisibleTo(self))
        return sorted(strips, key=lambda strip: strip.mapTo(self, QPoint()).y())

    def show_menu(self) -> None:
        offers = [offer for strip in self.menu_strips() for offer in strip.offers]
        pop_up(self, numbered(offers) or [Offer("Nothing to choose now")], self.mapToGlobal(self.rect().topLeft()))


def next_after(kept: Sequence[N], name: str, otherwise: str) -> N:
    """The weapon or attack after the one called `name`, round and round. With none, `otherwise` is the refusal."""
    if not kept:
        raise Refusal(otherwise)
    names = [each.name for each in kept]
    return kept[(names.index(name) + 1) % len(kept) if name in names else 0]
