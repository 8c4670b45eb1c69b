"""Runs one job at a time in another process. Nothing here makes the caller wait, except `wait`.

A thread owns the process and talks to it in turns: it sends a job, or None for more of the same, and gets news back
after a slice of work. So a job that is no longer wanted simply gets no further slice.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, Protocol

from gorefest_desktop.errors import Refusal

_SLICE_SECONDS = 0.1
_IDLE_SECONDS = 120  # after which the process gives its memory back
_ATTEMPTS = 2
_BELOW_NORMAL_PRIORITY = 0x4000


class Job(Protocol):
    def steps(self) -> Iterator[object]:
        """Progress so far, after each small piece of work."""


class News(NamedTuple):
    progress: Any = None
    done: bool = False
    problem: str = ""


class Worker:
    def __init__(self) -> None:
        self.news = News(done=True)  # of the latest job
        self.process: BaseProcess | None = None
        self._pipe: Any = None
        self._ticket: list[Job] = []  # the job wanted, in a list whose identity tells a restart from the same run
        self._closed = False
        self._changed = threading.Condition()
        self._thread: threading.Thread | None = None

    def start(self, job: Job) -> None:
        """Begin this job in place of any other."""
        with self._changed:
            self._ticket, self.news = [job], News()
            self._changed.notify_all()
            if self._thread is None:
                self._thread = threading.Thread(target=self._manage, name="forecast", daemon=True)
                self._thread.start()

    def cancel(self) -> None:
        """Stop, keeping the progress made."""
        with self._changed:
            self._ticket, self.news = [], self.news._replace(done=True)
            self._changed.notify_all()

    def wait(self, seconds: float) -> News:
        with self._changed:
            self._changed.wait_for(lambda: self.news.done, seconds)
            return self.news

    def close(self) -> None:
        self._closed = True
        self.cancel()
        if process := self.process:
            process.kill()

    def _manage(self) -> None:
        while not self._closed:
            with self._changed:
                self._changed.wait_for(lambda: self._ticket or self._closed, _IDLE_SECONDS)
                ticket = self._ticket
            if ticket:
                self._see_through(ticket)
            else:
                self._end_process()
        self._end_process()

    def _see_through(self, ticket: list[Job]) -> None:
        # Jobs are seeded, so one that starts again in a new process reaches the same answer.
        for _ in range(_ATTEMPTS):
            try:
                message: Job | None = ticket[0]
                while self._ticket is ticket:
                    self._publish(ticket, self._ask(message))
                    message = None
            except (EOFError, OSError):
                self._end_process()
                if not threading.main_thread().is_alive():
                    self.close()  # Python is exiting, and ended the process itself
        self._publish(ticket, News(done=True, problem="The forecast’s worker process keeps stopping. Try again."))

    def _ask(self, message: Job | None) -> News:
        if self.process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end,), name="forecast", daemon=True)
            with far_end:
                process.start()
            self.process = process
        self._pipe.send(message)
        news: News = self._pipe.recv()
        return news

    def _publish(self, ticket: list[Job], news: News) -> None:
        with self._changed:
            if self._ticket is ticket:
                self.news = news
                if news.done:
                    self._ticket = []
                    self._changed.notify_all()

    def _end_process(self) -> None:
        process, self.process = self.process, None
        if process:
            self._pipe.close()
            process.kill()
            process.join()


def _serve(pipe: Any) -> None:
    """The worker process. It ends when the pipe closes, however the app ended."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the app
    _lower_priority()
    steps: Iterator[object] = iter(())
    news = News()
    with suppress(EOFError, OSError):
        while True:
            if job := pipe.recv():
                steps, news = job.steps(), News()
            news = _work(steps, news.progress)
            pipe.send(news)


def _work(steps: Iterator[object], progress: object) -> News:
    until = time.monotonic() + _SLICE_SECONDS
    try:
        for step in steps:
            progress = step
            if time.monotonic() > until:
                return News(progress)
    except Refusal as refusal:
        return News(done=True, problem=str(refusal))
    except Exception as error:
        return News(done=True, problem=f"The forecast went wrong ({type(error).__name__}: {error}).")
    return News(progress, done=True)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY)  # -1 stands for this process
    else:
        with suppress(OSError):
            os.nice(10)
