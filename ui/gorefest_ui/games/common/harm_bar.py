"""The base of a game's harm bar: a field for an amount, and menus that hurt and heal the selection."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Concatenate, ParamSpec

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, W, X
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.widgets.fields import text_field, whole_numbers
from gorefest_ui.widgets.kit import row, tooltip
from gorefest_ui.widgets.offers import Offer, below, pop_up

P = ParamSpec("P")


class HarmBar(Panel[S, X, W]):
    """A game defines `hurt`, `harms` and `cures`, and calls `set_extras`."""

    def __init__(
        self, desk: Desk[S, X, W], tip: str, harm_command: str = "other-harm", harm_text: str = "Harm"
    ) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.amount = text_field("Amount", lambda: desk.attempt(self.hurt), letters=7)
        self.amount.setToolTip(tooltip(f"{tip}\nReal dice go after a slash: 12 / 3 5."))
        self.damage = commands.button(harm_command, f"{harm_text} ▾")
        self.heal = commands.button("heal", "Heal ▾")

    def set_extras(self, before: Sequence[QWidget] = (), after: Sequence[QWidget] = ()) -> None:
        """Lay the bar out, with the game's own controls before the Harm menu and after the Heal menu."""
        row(self.amount, *before, self.damage, None, self.heal, *after, on=self, gap=4)

    def hurt(self) -> None:
        """What Enter in the amount field does: the usual damage."""
        raise NotImplementedError

    def harms(self) -> Sequence[Offer]:
        raise NotImplementedError

    def cures(self) -> Sequence[Offer]:
        raise NotImplementedError

    def amounts(self) -> list[int]:
        return whole_numbers(self.amount.text().partition("/")[0], "The amount")

    def real_dice(self) -> list[int]:
        return whole_numbers(self.amount.text().partition("/")[2], "Each die")

    def deal(
        self, action: Callable[Concatenate[Move[S, X, W], Sequence[str], P], object], *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Do an action to the selection, then clear the field. False if it was refused."""
        targets = self.desk.need_selection()
        done = self.desk.do_with(self.real_dice(), lambda move: action(move, targets, *args, **kwargs))
        if done:
            self.reset()
        return done

    def dealing(
        self, action: Callable[Concatenate[Move[S, X, W], Sequence[str], P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], bool]:
        """`deal`, for a menu entry to call later."""
        return lambda: self.deal(action, *args, **kwargs)

    def reset(self) -> None:
        self.amount.clear()
        self.desk.stage.stop_typing()

    def offer(self, text: str, work: Callable[[], object], tip: str = "") -> Offer:
        """A menu entry whose refusal is shown."""
        return Offer(text, partial(self.desk.attempt, work), tip)

    def ask_amount(self) -> None:
        self.desk.need_selection()
        self.amount.setFocus()
        self.amount.selectAll()

    def offer_harm(self) -> None:
        self.pop_up(self.damage, self.harms)

    def offer_healing(self) -> None:
        self.pop_up(self.heal, self.cures)

    def pop_up(self, under: QWidget, offers: Callable[[], Sequence[Offer]]) -> None:
        self.desk.need_selection()
        pop_up(self, offers(), below(under))
