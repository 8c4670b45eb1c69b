import os
import subprocess
import sys
import time

import pytest

from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.probe import probe
from gorefest_desktop.games.gorefest.forecast.worker import Worker
from tests.support.forecast import foes, hero, matchup

DUEL = matchup([hero()], foes())
ENDLESS = ForecastJob(DUEL, 10**9)
PATIENCE = 120


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def test_it_sharpens_stops_and_then_takes_other_jobs(worker):
    worker.start(ENDLESS)
    early = until(lambda: worker.news.progress).fights
    until(lambda: worker.news.progress.fights > early)
    if sys.platform != "win32":
        assert os.getpriority(os.PRIO_PROCESS, worker.process.pid) >= min(19, os.nice(0) + 10)
    worker.cancel()
    assert worker.news.done and worker.news.progress
    worker.start(ForecastJob(matchup([hero()])))
    assert worker.wait(PATIENCE).problem == "This encounter has nobody to fight yet."
    job = ForecastJob(DUEL, 30)
    worker.start(job)
    assert vars(worker.wait(PATIENCE).progress) == vars(job.result())
    process = worker.process
    worker.close()
    until(lambda: not process.is_alive())


def test_a_worker_that_dies_is_replaced_once_and_then_reported(worker):
    worker.start(ENDLESS)
    until(lambda: worker.news.progress)
    first = worker.process
    first.kill()
    second = until(lambda: worker.process is not first and worker.process)
    assert not worker.news.done
    second.kill()
    assert "keeps stopping" in worker.wait(PATIENCE).problem
    worker.start(ForecastJob(DUEL, 3))
    assert worker.wait(PATIENCE).progress.fights == 3


def test_the_worker_ends_with_an_app_that_crashes_and_needs_no_qt():
    script = """
import os, sys, time
from gorefest_desktop.games.gorefest.forecast import jobs, staging, worker
from gorefest_desktop.games.gorefest.game import GAME
running = worker.Worker()
running.start(jobs.ForecastJob(staging.Matchup(GAME.sample_campaign()), 10**9))
while not (running.news.progress or running.news.done):
    time.sleep(0.01)
print(running.news.done, "PySide6" in sys.modules, flush=True)
os._exit(1)
"""
    # The worker shares the output pipe, so this returns only once it has gone too.
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE)
    assert (ended.stdout.split(), ended.stderr) == (["False", "False"], "")


def test_the_probe_refuses_when_no_process_can_start(monkeypatch):
    def refuse(_):
        raise OSError

    probe()
    monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)
    with pytest.raises(ValueError, match="worker process"):
        probe()
