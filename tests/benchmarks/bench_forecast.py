"""The forecast and the fitting, for the sample party of five against mobs of 50, by the clock."""

import time
from statistics import median

from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.forecast.cells import campaign_of, troop_matchup
from gorefest_desktop.games.gorefest.forecast.crew import Crew, usable_cores
from gorefest_desktop.games.gorefest.forecast.dangers import DANGERS
from gorefest_desktop.games.gorefest.forecast.fitting.search import FitJob
from gorefest_desktop.games.gorefest.forecast.jobs import FIGHTS, SEED, ForecastJob, trials_of
from gorefest_desktop.games.gorefest.forecast.styles import BOLD
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS, Recipe

ENCOUNTERS = 5
BASELINE_FIGHTS = 100


def against(kind, seed):
    party = campaign_of(GAME.sample_campaign().characters())
    return troop_matchup(party, generate_troop(RandomDice(seed), kind, 5, 54), Recipe(kind, 5, 54))


def timed(work, clock=time.perf_counter):
    began = clock()
    work()
    return clock() - began


def report(what, times, target=""):
    print(
        f"{what}: median {median(times):.2f} s, worst {max(times):.2f} s{target and f' (target {target} s)'}",
        flush=True,
    )


def to_a_verdict(crew, matchup):
    return timed(lambda: next(each for each in ForecastJob(matchup).steps(crew) if each.settled))


def from_cold(matchup):
    with Crew() as crew:
        return to_a_verdict(crew, matchup)


def to_the_end(crew, matchup):
    return timed(lambda: ForecastJob(matchup).result(crew))


def fights(crew, matchup, number, clock=time.perf_counter):
    return timed(lambda: list(crew.play([(trials_of(matchup, BOLD, SEED), range(number))])), clock) * FIGHTS / number


def fitting(crew, matchup):
    began = time.perf_counter()
    fit = FitJob(matchup, DANGERS[1]).result(crew)
    return time.perf_counter() - began, fit.tally.danger == DANGERS[1]


def main():
    mobs = [against("mob", seed) for seed in range(ENCOUNTERS)]
    print(f"Forecast: {ENCOUNTERS} mobs of 50, on {usable_cores()} cores")
    report("  a settled verdict, starting the processes", [from_cold(each) for each in mobs], "1")
    with Crew() as crew:
        fights(crew, mobs[0], BASELINE_FIGHTS)
        report("  a settled verdict, with them running", [to_a_verdict(crew, each) for each in mobs], "1")
        report("  all three styles, until it stops by itself", [to_the_end(crew, each) for each in mobs])
        report(f"  {FIGHTS:,} fights", [fights(crew, each, FIGHTS) for each in mobs], "3")
        alone = [fights(Crew(0), each, BASELINE_FIGHTS, time.process_time) for each in mobs]
        report("  baseline, the CPU time of those in one process", alone)
        for kind in TROOP_KINDS:
            times, met = zip(*(fitting(crew, against(kind, seed)) for seed in range(ENCOUNTERS)), strict=True)
            report(f"Fitting a {kind} to Risky, met for {sum(met)} of {ENCOUNTERS}", times, "5")


if __name__ == "__main__":
    main()
