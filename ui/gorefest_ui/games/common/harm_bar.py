"""The base of a game's harm bar: a line for an amount, and menus that hurt and heal the selection."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.rolls.called_dice import with_called
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.dice.line import Called, Line, read_line
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.dice_line import DiceLine, rehearsed
from gorefest_ui.desk.panel import Panel
from gorefest_ui.widgets.kit import column, row, sized, tooltip
from gorefest_ui.widgets.offers import Offer, below, pop_up

P = ParamSpec("P")

_HELP = "One number for everyone selected, one each, or dice such as 2d6."


class HarmBar(Panel[S, X, W]):
    """A game defines `hurt`, `heal`, `harms` and `cures`, and calls `set_extras`.

    Each entry is a `use`: a function that makes an action of the line and the selection as they are when it is called.
    """

    def __init__(
        self, desk: Desk[S, X, W], tip: str = "", harm_command: str = "other-harm", harm_text: str = "Harm"
    ) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.amount = DiceLine(desk, lambda _: rehearsed(desk, self._use()), self.dealt, "Amount")
        sized(self.amount, letters=5, least=True)
        self.amount.setToolTip(tooltip(f"{_HELP}\n{tip}".strip()))
        self.amount.returnPressed.connect(self._enter)
        self.amount.left.connect(self._left)
        self.damage = commands.button(harm_command, f"{harm_text} ▾")
        self.cure = commands.button("cures", "Heal ▾")
        self.reset()

    def set_extras(self, before: Sequence[QWidget] = (), after: Sequence[QWidget] = ()) -> None:
        """Lay the bar out, with the game's own controls before the Harm menu and after the Heal menu."""
        controls = row(self.amount, *before, self.damage, self.cure, *after, gap=4, grow=self.amount)
        column(self.amount.reading, controls, on=self, gap=2)

    def hurt(self) -> Call[Move[S, X, W]]:
        """The usual damage."""
        raise NotImplementedError

    def heal(self) -> Call[Move[S, X, W]]:
        raise NotImplementedError

    def harms(self) -> Sequence[Offer]:
        raise NotImplementedError

    def cures(self) -> Sequence[Offer]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.amount.reread()

    def by_amount(
        self,
        action: Callable[Concatenate[Move[S, X, W], Sequence[str], Sequence[Called], P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Call[Move[S, X, W]]:
        """The line gives the amounts, and after "vs" any dice that are rolled against them."""
        line = read_line(self.amount.typed)
        call = Call(action, self.desk.need_selection(), line.entries, *args, **kwargs)
        return Call(with_called, Line(against=line.against), call)

    def by_dice(
        self, action: Callable[Concatenate[Move[S, X, W], Sequence[str], P], object], *args: P.args, **kwargs: P.kwargs
    ) -> Call[Move[S, X, W]]:
        """For an action that takes no amount: the line, if anything is typed, gives its dice."""
        return self.amount.as_dice(Call(action, self.desk.need_selection(), *args, **kwargs))

    def offer(self, text: str, use: Callable[[], Call[Move[S, X, W]]], tip: str = "") -> Offer:
        return Offer(text, lambda: self.amount.spend(use), tip)

    def dealt(self, before: Campaign[S, X, W]) -> None:
        """The line has just been used."""
        self.reset()

    def reset(self) -> None:
        self._use = self.hurt
        self.amount.setPlaceholderText("Amount")

    def ask(self, use: Callable[[], Call[Move[S, X, W]]], prompt: str) -> None:
        """Put the keyboard in the line, and set what Enter does with it."""
        self.desk.need_selection()
        self._use = use
        self.amount.setPlaceholderText(prompt)
        self.amount.setFocus()
        self.amount.selectAll()
        self.amount.reread()

    def ask_amount(self) -> None:
        self.ask(self.hurt, "Damage")

    def ask_healing(self) -> None:
        self.ask(self.heal, "Heal by")

    def offer_harm(self) -> None:
        self.pop_up(self.damage, self.harms)

    def offer_healing(self) -> None:
        self.pop_up(self.cure, self.cures)

    def pop_up(self, under: QWidget, offers: Callable[[], Sequence[Offer]]) -> None:
        self.desk.need_selection()
        pop_up(self, offers(), below(under))

    def _enter(self) -> None:
        if self._use == self.heal and not self.amount.typed:
            self.offer_healing()
        else:
            self.amount.spend(self._use)

    def _left(self) -> None:
        if not (self.amount.typed or self.amount.spending):
            self.reset()
