"""Runs one job at a time on a thread, which shares its fights out to a crew. Only `wait` makes the caller wait."""

import threading
from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol

from gorefest_desktop.games.gorefest.forecast.crew import Crew, problem_text

_IDLE_SECONDS = 120  # after which the processes give their memory back
_ATTEMPTS = 2


class Job(Protocol):
    def steps(self, crew: Crew, /) -> Iterator[object]:
        """Progress so far, after each small piece of work. What it yields never changes afterwards."""


class News(NamedTuple):
    progress: Any = None
    done: bool = False
    problem: str = ""


class Worker:
    def __init__(self) -> None:
        self.news = News(done=True)  # of the latest job
        self.crew = Crew()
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
        for process in self.crew.processes:
            process.kill()

    def _manage(self) -> None:
        while not self._closed:
            with self._changed:
                self._changed.wait_for(lambda: self._ticket or self._closed, _IDLE_SECONDS)
                ticket = self._ticket
            if ticket:
                self._see_through(ticket)
            else:
                self.crew.disband()
        self.crew.disband()

    def _see_through(self, ticket: list[Job]) -> None:
        # Jobs are seeded, so one that starts again with new processes reaches the same answer.
        for _ in range(_ATTEMPTS):
            progress = None
            try:
                for progress in ticket[0].steps(self.crew):
                    if self._ticket is not ticket:
                        return
                    self._publish(ticket, News(progress))
            except (EOFError, OSError):
                self.crew.disband()
                if not threading.main_thread().is_alive():
                    self.close()  # Python is exiting, and ended the processes itself
                if self._ticket is ticket:
                    continue
            except Exception as error:
                self._publish(ticket, News(done=True, problem=problem_text(error)))
            self._publish(ticket, News(progress, done=True))
            return
        self._publish(ticket, News(done=True, problem="The forecast’s worker process keeps stopping. Try again."))

    def _publish(self, ticket: list[Job], news: News) -> None:
        with self._changed:
            if self._ticket is ticket:
                self.news = news
                if news.done:
                    self._ticket = []
                    self._changed.notify_all()
