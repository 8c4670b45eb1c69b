"""The one object that applies actions to a campaign and can take them back."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from gorefest_desktop.campaign.log import Log, LogLine
from gorefest_desktop.campaign.move import Move, Rules, perform
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.structs import replace

UNDO_DEPTH = 1000


class _Snapshot(NamedTuple, Generic[S, X, W]):
    label: str
    state: Campaign[S, X, W]


class History(Generic[S, X, W]):
    def __init__(self, rules: Rules[S, X, W], state: Campaign[S, X, W], log: Log | None = None) -> None:
        self.rules = rules
        self.log = log or Log()
        self.state = replace(state, log_length=self.log.length)
        self._undo: deque[_Snapshot[S, X, W]] = deque(maxlen=UNDO_DEPTH)
        self._redo: deque[_Snapshot[S, X, W]] = deque()

    def apply(
        self, action: Callable[[Move[S, X, W]], object], dice: DiceSource, override: bool = False
    ) -> list[LogLine]:
        """Run an action and return what happened. If it raises, nothing has changed."""
        state, lines, label = perform(self.rules, self.state, action, dice, override)
        if lines or state != self.state:
            self._undo.append(_Snapshot(label, self.state))
            self._redo.clear()
            self.log.extend(lines)
            self.state = replace(state, log_length=self.log.length)
        return lines

    @property
    def undo_label(self) -> str:
        """What `undo` would take back; empty if nothing."""
        return self._undo[-1].label if self._undo else ""

    @property
    def redo_label(self) -> str:
        return self._redo[-1].label if self._redo else ""

    def undo_lengths(self) -> Sequence[int]:
        """The length of the log in each state that undo can reach, oldest first."""
        return [each.state.log_length for each in self._undo]

    @property
    def redo_count(self) -> int:
        return len(self._redo)

    def undo(self) -> None:
        self._step(self._undo, self._redo)

    def redo(self) -> None:
        self._step(self._redo, self._undo)

    def _step(self, source: deque[_Snapshot[S, X, W]], other: deque[_Snapshot[S, X, W]]) -> None:
        if source:
            label, state = source.pop()
            other.append(_Snapshot(label, self.state))
            self.state = state
            self.log.length = state.log_length
