import os
import subprocess
import sys
import time

import pytest

from gorefest_desktop.games.gorefest.forecast.crew import Crew
from gorefest_desktop.games.gorefest.forecast.dangers import DANGERS
from gorefest_desktop.games.gorefest.forecast.fitting.search import FitJob
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.probe import probe
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.worker import Worker
from gorefest_desktop.games.gorefest.game import GAME
from tests.support.forecast import foes, hero, matchup

DUEL = matchup([hero()], foes())
ENDLESS = ForecastJob(DUEL, 10**9, in_full=True)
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
        assert os.getpriority(os.PRIO_PROCESS, worker.crew.processes[0].pid) >= min(19, os.nice(0) + 10)
    worker.cancel()
    assert worker.news.done and worker.news.progress
    worker.start(ForecastJob(matchup([hero()])))
    assert worker.wait(PATIENCE).problem == "Test has nobody to fight yet."
    job = ForecastJob(DUEL, 30)
    worker.start(job)
    assert worker.wait(PATIENCE).progress == job.result()
    processes = worker.crew.processes
    worker.close()
    until(lambda: not any(each.is_alive() for each in processes))


def test_a_seed_gives_the_same_forecast_and_the_same_fit_on_any_number_of_cores():
    state = GAME.sample_campaign()
    fight = Matchup(state, state.prepared[:1])
    jobs = (ForecastJob(fight, 30), FitJob(fight, DANGERS[3], fights=8))
    alone = [job.result() for job in jobs]
    for cores in (1, 3):
        with Crew(cores) as crew:
            next(ENDLESS.steps(crew))  # given up halfway, with answers still on their way
            assert [job.result(crew) for job in jobs] == alone


def test_a_worker_that_dies_is_replaced_once_and_then_reported(worker):
    worker.start(ENDLESS)
    until(lambda: worker.news.progress)
    first = worker.crew.processes[0]
    first.kill()
    second = until(lambda: first not in (now := worker.crew.processes[:]) and now and now[0])
    assert not worker.news.done
    second.kill()
    assert "keeps stopping" in worker.wait(PATIENCE).problem
    worker.start(ForecastJob(DUEL, 3))
    assert worker.wait(PATIENCE).progress.tally.fights == 3


def test_the_worker_ends_with_an_app_that_crashes_and_needs_no_qt():
    script = """
import os, sys, time
from gorefest_desktop.games.gorefest.forecast import jobs, staging, worker
from gorefest_desktop.games.gorefest.game import GAME
running = worker.Worker()
running.start(jobs.ForecastJob(staging.Matchup(GAME.sample_campaign()), 10**9, in_full=True))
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
