"""Long work done a slice at a time between events, so that the window stays alive and Cancel is heard."""

import time
from collections.abc import Callable, Generator

from PySide6.QtCore import QObject, QTimer, Signal

from gorefest_desktop.errors import Refusal

_SLICE = 0.04  # seconds


class Job(QObject):
    advanced = Signal(int)  # steps done so far
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: Generator[None, None, None] | None = None
        self._then: Callable[[], object] = lambda: None
        self._done = 0
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def running(self) -> bool:
        return self._steps is not None

    def start(self, steps: Generator[None, None, None], then: Callable[[], object]) -> None:
        self.cancel()
        self._steps, self._then, self._done = steps, then, 0
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        if self._steps:
            self._steps.close()
            self._steps = None

    def _work(self) -> None:
        # Held here while it runs, so that any exception leaves the job stopped.
        steps, self._steps = self._steps, None
        deadline = time.monotonic() + _SLICE
        try:
            for _ in steps or ():
                self._done += 1
                if time.monotonic() > deadline:
                    self._steps = steps
                    self._timer.start()
                    self.advanced.emit(self._done)
                    return
        except Refusal as refusal:
            self.refused.emit(str(refusal))
        else:
            self._then()
