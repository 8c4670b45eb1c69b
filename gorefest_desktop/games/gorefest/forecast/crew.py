"""A process for each core, among which trial fights are shared out."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.forecast.fights import Run, Trials

_MOST_PROCESSES = 4  # each takes some 30 MB, and as long to start as fifty fights
_BATCH = 4  # fights
_BATCH_PEOPLE = 400  # bigger fights go in smaller batches, so that a stop is heard soon
_QUEUED = 2  # batches for each process, so that none waits for the next
_BELOW_NORMAL_PRIORITY = 0x4000


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_PROCESSES)


class Crew:
    """Its processes start when first needed. A crew of none plays in the caller's own."""

    def __init__(self, size: int | None = None) -> None:
        self._size = usable_cores() if size is None else size
        self.processes: list[BaseProcess] = []
        self._owed: dict[Any, deque[int]] = {}  # by pipe, the tickets of the batches that it has been sent
        self._tickets = 0

    def play(self, wanted: Sequence[tuple[Trials, range]]) -> Iterator[tuple[Trials, list[Run]]]:
        """A few runs at a time, in order. Raises `EOFError` or `OSError` if a process is lost."""
        batches = [(trials, batch) for trials, numbers in wanted for batch in _batches(trials, numbers)]
        if not self._size:
            yield from ((trials, trials.play(numbers)) for trials, numbers in batches)
            return
        self._start()
        packed = {id(trials): pickle.dumps(trials) for trials, _ in wanted}
        first, self._tickets = self._tickets, self._tickets + len(batches)
        unsent = deque((ticket, packed[id(each)], numbers) for ticket, (each, numbers) in enumerate(batches, first))
        heard: dict[int, list[Run] | Refusal] = {}  # may hold leftovers from a call that was given up
        for ticket, (trials, _) in enumerate(batches, first):
            while ticket not in heard:
                self._hand_out(unsent)
                pipe: Any
                for pipe in wait([pipe for pipe, owed in self._owed.items() if owed]):
                    heard[self._owed[pipe].popleft()] = pipe.recv()
            if isinstance(runs := heard.pop(ticket), Refusal):
                raise runs
            yield trials, runs

    def __enter__(self) -> "Crew":
        return self

    def __exit__(self, *_: object) -> None:
        self.disband()

    def disband(self) -> None:
        processes, pipes, self.processes, self._owed = self.processes, self._owed, [], {}
        for pipe in pipes:
            pipe.close()
        for process in processes:
            process.kill()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        while len(self.processes) < self._size:
            pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end,), name="forecast", daemon=True)
            with far_end:
                process.start()
            self.processes.append(process)
            self._owed[pipe] = deque()

    def _hand_out(self, unsent: deque[tuple[int, bytes, range]]) -> None:
        while unsent:
            pipe, owed = min(self._owed.items(), key=lambda each: len(each[1]))
            # The last few go only to the idle, so that all finish together.
            if len(owed) >= (_QUEUED if len(unsent) > self._size else 1):
                return
            ticket, packed, numbers = unsent.popleft()
            pipe.send((packed, numbers))
            owed.append(ticket)


def _batches(trials: Trials, numbers: range) -> Iterator[range]:
    foes = sum(len(troop.members) for bout in trials.bouts for troop in bout.encounter.troops)
    size = max(1, min(_BATCH, _BATCH_PEOPLE // (foes or len(trials.state.members))))
    return (numbers[at : at + size] for at in range(0, len(numbers), size))


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> Trials:
    trials: Trials = pickle.loads(packed)
    return trials


def _serve(pipe: Any) -> None:
    """A process of the crew. It ends when the pipe closes, however the app ended."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the app
    _lower_priority()
    gc.freeze()
    gc.set_threshold(50_000)  # a fight makes many objects and no cycles
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(packed: bytes, numbers: range) -> list[Run] | Refusal:
    try:
        return _unpacked(packed).play(numbers)
    except Exception as error:
        return Refusal(problem_text(error))


def problem_text(error: Exception) -> str:
    return str(error) if isinstance(error, Refusal) else f"The forecast went wrong ({type(error).__name__}: {error})."


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(-1), _BELOW_NORMAL_PRIORITY)  # -1 stands for this process
    else:
        with suppress(OSError):
            os.nice(10)
