"""The changes that can be undone and redone, in order, whatever they are changes to."""

import time
from collections.abc import Iterable
from typing import Generic, TypeVar

UNDO_DEPTH = 1000


class _Clock:
    """Microseconds that never repeat or run backwards, so changes to different things can be put in one order."""

    def __init__(self) -> None:
        self.latest = 0

    def tick(self) -> int:
        self.latest = max(self.latest + 1, time.time_ns() // 1000)
        return self.latest


_CLOCK = _Clock()


class Change:
    def __init__(self, label: str, number: int = 0) -> None:
        self.label = label
        self.number = number or _CLOCK.tick()  # a later change has a higher one
        self.touched = self.number  # when it was last made, undone or redone


C = TypeVar("C", bound=Change)


class Timeline(Generic[C]):
    """`changes[:done]` can be undone, and the rest redone."""

    def __init__(self, changes: Iterable[C] = (), done: int = 0, latest: int = 0) -> None:
        """`latest` is the highest number in use, which new changes must pass even if the clock has been put back."""
        self.changes = list(changes)
        self.done = done
        _CLOCK.latest = max(_CLOCK.latest, latest)

    @property
    def to_undo(self) -> C | None:
        return self.changes[self.done - 1] if self.done else None

    @property
    def to_redo(self) -> C | None:
        return self.changes[self.done] if self.done < len(self.changes) else None

    def add(self, change: C) -> None:
        self.changes[self.done :] = [change]
        del self.changes[:-UNDO_DEPTH]
        self.done = len(self.changes)

    def step_back(self) -> None:
        self.done -= 1
        self.changes[self.done].touched = _CLOCK.tick()

    def step_on(self) -> None:
        self.changes[self.done].touched = _CLOCK.tick()
        self.done += 1

    def forget_undo(self) -> None:
        del self.changes[: self.done]
        self.done = 0

    def forget_redo(self) -> None:
        del self.changes[self.done :]
