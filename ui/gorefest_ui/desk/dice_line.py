"""A line whose numbers go into an action. Its reading comes from trying that action on a copy."""

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec

from PySide6.QtCore import QSignalBlocker

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Call, Option, in_turn
from gorefest_desktop.campaign.rolls.called_dice import rehearse, with_called
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.dice.line import read_line
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_ui.desk.desk import Desk
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.line_field import LineField, Said

P = ParamSpec("P")


def rehearsed(desk: Desk[S, X, W], action: Callable[[Move[S, X, W]], object]) -> Said:
    trial = rehearse(desk.game, desk.state, action)
    return Said(f"{trial.objection}\n{trial}".strip(), "warning" if trial.objection else "plain")


class DiceLine(LineField, Generic[S, X, W]):
    """`done` is given the campaign as it was before each action that took the line."""

    def __init__(
        self,
        desk: Desk[S, X, W],
        read: Callable[[str], Said],
        done: Callable[[Campaign[S, X, W]], None] | None = None,
        name: str = "Real dice",
    ) -> None:
        super().__init__(name, read)
        self._desk, self._done = desk, done
        self._occasion: object = None
        self._overridable_in: object = None  # the state in which a rule refused this line
        self.spending = False
        self.textChanged.connect(lambda: self._withdraw_the_override())

    def as_dice(self, action: Callable[[Move[S, X, W]], object]) -> Call[Move[S, X, W]]:
        """The action, with the line as its first throws."""
        return Call(with_called, read_line(self.typed), action)

    def do(self, action: Callable[Concatenate[Move[S, X, W], P], object], *args: P.args, **kwargs: P.kwargs) -> bool:
        """Do an action with the line as its first throws."""
        return self.spend(lambda: self.as_dice(Call(action, *args, **kwargs)))

    def spend(self, action_for_line: Callable[[], Callable[[Move[S, X, W]], object]], override: bool = False) -> bool:
        """Do an action made from the line, and clear it. If that is refused it stays, and the answer is False."""
        desk, before, typed = self._desk, self._desk.state, self.text()
        try:
            action, self.spending = action_for_line(), True
            self._put("")  # first, or the panels would redraw with these numbers read against the next step
            desk.stage.stop_typing()  # likewise, or shutting the line would hand the keyboard to some button
            desk.apply(action, override)
        except Refusal as refusal:
            self._put(typed)
            if isinstance(refusal, RuleRefusal):
                desk.offer_override(
                    refusal,
                    lambda: self.spend(action_for_line, override=True),
                    lambda first: self.spend(lambda: Call(in_turn, first, action_for_line())),
                )
                if typed.strip() and self.isVisible():
                    self._overridable_in = before
                    self.setFocus()  # to be corrected, or cleared with Esc
            elif typed.strip() and self.isVisible():
                self.refuse(refusal)
            else:
                desk.notify(Notice(str(refusal), "error"))
            return False
        finally:
            self.spending = False
        self.say(Said())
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
            self._desk.notify(Notice(f"“{self.typed[:40]}” was not used: play has moved on."))
            self._put("")
            self.say(Said())
            self._desk.stage.stop_typing()
        self._occasion = occasion

    def _withdraw_the_override(self) -> None:
        """With the line cleared, it would have the app roll instead."""
        if self._overridable_in is self._desk.state and not self.typed:
            self._overridable_in = None
            self._desk.noticed.emit(None)

    def _put(self, text: str) -> None:
        if text != self.text():
            with QSignalBlocker(self):
                self.setText(text)
