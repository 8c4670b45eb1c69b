"""The forecast for the sample party of five against mobs of 50."""

import time
from statistics import median

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.jobs import FIGHTS, ForecastJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.worker import Worker
from gorefest_desktop.games.gorefest.game import GAME

MOBS = 10
FIGHTS_EACH = 100


def against_mob(seed, assumptions):
    return Matchup(GAME.sample_campaign(), (generate_troop(RandomDice(seed), "mob", 5, 54),), assumptions)


def through_a_new_worker(job):
    """Seconds by the clock to the first verdict and to the last fight, and the time that `start` took."""
    worker = Worker()
    began = time.perf_counter()
    worker.start(job)
    starting = time.perf_counter() - began
    while not (worker.news.progress or worker.news.done):
        time.sleep(0.005)
    first = time.perf_counter() - began
    assert worker.wait(600).progress.fights == job.fights
    whole = time.perf_counter() - began
    worker.close()
    return first, whole, starting


def cpu_seconds(matchup):
    """For a whole forecast, from a part of one."""
    began = time.process_time()
    ForecastJob(matchup, FIGHTS_EACH).result()
    return (time.process_time() - began) * FIGHTS / FIGHTS_EACH


def main():
    first, whole, starting = through_a_new_worker(ForecastJob(against_mob(0, Assumptions())))
    print(f"Forecast, first verdict from a new worker: {first:.2f} s (target 1 s)")
    print(f"Forecast, {FIGHTS:,} fights in that worker: {whole:.1f} s (target 10 s)")
    print(f"Forecast, the caller's wait to start it: {starting * 1000:.1f} ms (target 16 ms)")
    for name, assumptions in (("usual assumptions", Assumptions()), ("3 targets against 1", Assumptions(3, 1))):
        times = [cpu_seconds(against_mob(seed, assumptions)) for seed in range(MOBS)]
        figures = f"median {median(times):.1f} s, worst {max(times):.1f} s of {MOBS} mobs"
        print(f"Forecast, CPU per {FIGHTS:,} fights, {name}: {figures} (target 10 s)")


if __name__ == "__main__":
    main()
