"""The field for dice that were rolled at the table, and doing things with them."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Option
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_ui.desk.desk import Desk
from gorefest_ui.widgets.fields import whole_numbers

P = ParamSpec("P")


class RealDice(QLineEdit, Generic[S, X, W]):
    """`read` turns the numbers typed into faces. `done` is given the campaign as it was before each action."""

    def __init__(
        self,
        desk: Desk[S, X, W],
        read: Callable[[list[int]], list[int]] = list,
        done: Callable[[Campaign[S, X, W]], None] | None = None,
    ) -> None:
        super().__init__()
        self._desk, self._read, self._done = desk, read, done
        self._occasion: object = None
        self.setAccessibleName("Real dice")
        self.setProperty("scratch", True)

    def do(self, action: Callable[Concatenate[Move[S, X, W], P], object], *args: P.args, **kwargs: P.kwargs) -> bool:
        """Do an action with these as its first rolls. If it is refused they stay, selected, and the answer is False."""
        desk, before = self._desk, self._desk.state
        self.selectAll()
        desk.attempt(lambda: desk.do_with(self._read(whole_numbers(self.text(), "Each die")), action, *args, **kwargs))
        if desk.state is before:
            return False
        self.clear()
        desk.stage.stop_typing()
        if self._done:
            self._done(before)
        return True

    def choose(self, option: Option[S, X, W]) -> None:
        if option.default or option.takes_dice:
            self.do(option.call)
        else:
            self._desk.do(option.call)

    def keep_for(self, occasion: object) -> None:
        """Dice typed for one roll must not be spent on another's."""
        if occasion != self._occasion and self.text():
            with QSignalBlocker(self):
                self.clear()
            self._desk.stage.stop_typing()
        self._occasion = occasion
