"""Work too slow for a key press, done on a thread."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer

from gorefest_desktop.errors import Refusal

T = TypeVar("T")

_POLL_MS = 15


class _Job(NamedTuple):
    work: Callable[[], Any]
    on_done: Callable[[Any], object]
    on_refusal: Callable[[Refusal], object]


class Background(QObject):
    """Runs one job at a time, and answers only the latest. Nothing is answered once the parent is gone."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: _Job | None = None
        self._running: tuple[_Job, Future[Any]] | None = None
        # Polling keeps Qt off the thread, which may outlive this object.
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def run(
        self, work: Callable[[], T], on_done: Callable[[T], object], on_refusal: Callable[[Refusal], object]
    ) -> None:
        """`work` must not touch Qt. The callbacks run on the interface's thread."""
        self._wanted = _Job(work, on_done, on_refusal)
        if self._running is None:
            self._start(self._wanted)

    def cancel(self) -> None:
        """A job under way runs to its end, unheard."""
        self._wanted = None

    def _start(self, job: _Job) -> None:
        future: Future[Any] = Future()
        self._running = (job, future)
        # An executor's threads would hold up quitting.
        Thread(target=_fulfil, args=(future, job.work), daemon=True).start()
        self._timer.start()

    def _collect(self) -> None:
        if self._running is None or not self._running[1].done():
            return
        (job, future), self._running = self._running, None
        self._timer.stop()
        if job is self._wanted:
            self._wanted = None
            try:
                result = future.result()
            except Refusal as refusal:
                job.on_refusal(refusal)
            else:
                job.on_done(result)
        elif self._wanted:
            self._start(self._wanted)


def _fulfil(future: Future[T], work: Callable[[], T]) -> None:
    try:
        future.set_result(work())
    except Exception as error:
        future.set_exception(error)
