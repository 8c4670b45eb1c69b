"""The one object that applies actions to a campaign and can take them back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from threading import RLock
from typing import Generic

from gorefest_desktop.campaign.move import Move, Rules, perform
from gorefest_desktop.campaign.records.log import Log, LogLine
from gorefest_desktop.campaign.state import AnyCampaign, Campaign, S, W, X
from gorefest_desktop.campaign.undo.timeline import Change, Timeline
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace


class CampaignChange(Change, ABC):
    def __init__(self, label: str, parent: int, log_start: int, number: int = 0) -> None:
        super().__init__(label, number)
        self.parent = parent  # the `position` it was made at
        self.log_start = log_start  # the log's length before it

    @abstractmethod
    def undone(self, state: AnyCampaign) -> AnyCampaign: ...

    @abstractmethod
    def redone(self, state: AnyCampaign) -> AnyCampaign: ...


class FreshChange(CampaignChange):
    """One made since the campaign was opened, which still has both states."""

    def __init__(self, label: str, parent: int, before: AnyCampaign, after: AnyCampaign, lines: list[LogLine]) -> None:
        super().__init__(label, parent, before.log_length)
        self.before, self.after, self.lines = before, after, tuple(lines)

    def undone(self, state: AnyCampaign) -> AnyCampaign:
        return self.before

    def redone(self, state: AnyCampaign) -> AnyCampaign:
        return self.after


class History(Generic[S, X, W]):
    def __init__(
        self,
        rules: Rules[S, X, W],
        state: Campaign[S, X, W],
        log: Log | None = None,
        timeline: Timeline[CampaignChange] | None = None,
        position: int = 0,
    ) -> None:
        self.rules = rules
        self.log = log or Log()
        self.state = replace(state, log_length=self.log.length)
        self.timeline = timeline or Timeline()
        self.position = position  # the number of the change that made `state`
        self.lock = RLock()  # the saving thread holds it to see all of these at one moment

    def apply(
        self, action: Callable[[Move[S, X, W]], object], dice: DiceSource, override: bool = False
    ) -> list[LogLine]:
        """Run an action and return what happened. If it raises, nothing has changed."""
        state, lines, label = perform(self.rules, self.state, action, dice, override)
        if lines or state != self.state:
            with self.lock:
                self.log.extend(lines)
                state = replace(state, log_length=self.log.length)
                change = FreshChange(label, self.position, self.state, state, lines)
                self.timeline.add(change)
                self._arrive(state, change.number)
        return lines

    @property
    def undo_label(self) -> str:
        """What `undo` would take back; empty if nothing."""
        return change.label if (change := self.timeline.to_undo) else ""

    @property
    def redo_label(self) -> str:
        return change.label if (change := self.timeline.to_redo) else ""

    def undo_lengths(self) -> Sequence[int]:
        """The `log_length` of each state that undo can reach, oldest first."""
        return [change.log_start for change in self.timeline.changes[: self.timeline.done]]

    @property
    def redo_count(self) -> int:
        return len(self.timeline.changes) - self.timeline.done

    def undo(self) -> None:
        """Refused only if the stored step is damaged, which then leaves nothing to undo."""
        with self.lock:
            if change := self.timeline.to_undo:
                try:
                    self._arrive(change.undone(self.state), change.parent)
                except Refusal:
                    self.timeline.forget_undo()
                    raise
                self.timeline.step_back()

    def redo(self) -> None:
        with self.lock:
            if change := self.timeline.to_redo:
                try:
                    self._arrive(change.redone(self.state), change.number)
                except Refusal:
                    self.timeline.forget_redo()
                    raise
                self.timeline.step_on()

    def _arrive(self, state: Campaign[S, X, W], position: int) -> None:
        self.state, self.position = state, position
        self.log.length = state.log_length
