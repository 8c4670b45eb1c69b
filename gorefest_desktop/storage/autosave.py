"""Saving in the background, soon after each change, and again and again until it works."""

import logging
import threading
from collections.abc import Callable
from time import monotonic

DELAY = 0.25  # seconds of quiet before a write, so that it does not compete with a run of keys
LONGEST_DELAY = 2.0
RETRY_DELAY = 1.0

_logger = logging.getLogger(__name__)


class Autosaver:
    """Its thread lives only while there is something to write, and Python waits for it before exiting."""

    def __init__(self, on_result: Callable[[], None]) -> None:
        """`on_result` is called after each round of saves, on the saving thread."""
        self.error: Exception | None = None  # of the last round
        self._on_result = on_result
        self._waiting: dict[Callable[[], None], None] = {}
        self._running = False
        self._hurry = False
        self._last_asked = 0.0
        self._rounds_begun = self._rounds_done = 0
        self._changed = threading.Condition()

    @property
    def busy(self) -> bool:
        return self._running

    def request(self, save: Callable[[], None]) -> None:
        """Have `save` called soon. Asking again before then does not repeat it."""
        with self._changed:
            self._waiting[save] = None
            self._last_asked = monotonic()
            if not self._running:
                self._running = True
                threading.Thread(target=self._run, name="autosave", daemon=False).start()

    def flush(self) -> bool:
        """Save now and wait. False if it failed; it is still retried."""
        with self._changed:
            wanted = self._rounds_begun + 1
            self._hurry = self._running
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._running or self._rounds_done >= wanted)
            return self.error is None

    def abandon(self) -> None:
        """Stop retrying."""
        with self._changed:
            self._changed.wait_for(lambda: self._rounds_begun == self._rounds_done)
            self._waiting.clear()
        self.flush()

    def _run(self) -> None:
        again = True
        while again:
            with self._changed:
                self._wait_for_a_lull()
                saves, self._waiting, self._hurry = self._waiting, {}, False
                self._rounds_begun += 1
            failed = {save: error for save in saves if (error := self._attempt(save))}
            with self._changed:
                self.error = next(iter(failed.values()), None)
                if threading.main_thread().is_alive():
                    self._waiting.update(dict.fromkeys(failed))
                self._running = again = bool(self._waiting)
                self._hurry &= again
                self._rounds_done += 1
                self._changed.notify_all()
            self._on_result()

    def _wait_for_a_lull(self) -> None:
        latest, pause = monotonic() + LONGEST_DELAY, RETRY_DELAY if self.error else DELAY
        while pause > 0 and not self._changed.wait_for(lambda: self._hurry, pause):
            pause = min(self._last_asked + DELAY, latest) - monotonic()

    def _attempt(self, save: Callable[[], None]) -> Exception | None:
        try:
            save()
        except Exception as error:
            if self.error is None:
                _logger.exception("Saving failed")
            return error
        return None
