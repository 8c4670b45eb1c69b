"""What the forecast learns from a few fights, against 500 further fights of the same scripted table."""

from itertools import cycle, islice
from statistics import mean

from gorefest_desktop.games.gorefest.forecast.crew import Crew
from gorefest_desktop.games.gorefest.forecast.jobs import SEED, lessons_of, trials_of
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.styles import BOLD
from tests.support.scripted_tables import Misers, Showboats, Tacticians, encounter

FURTHER_FIGHTS = 500
FORECAST_FIGHTS = 500
# By the fights learned from, the seeds. A few fights can be freakish, so each table is learned afresh many times.
HISTORIES = {3: range(7000, 7015), 12: range(8000, 8005)}
TARGET_POINTS = 10

LESSONS = (encounter("mob", 19, 30, seed=1), encounter("squad", 19, 5, seed=2), encounter("boss", 19, seed=3))
# For each, a fight that could go either way. Near 0% or 100% any forecast would do.
TESTS = {Misers: encounter("mob", 19, 38), Showboats: encounter("mob", 19, 40), Tacticians: encounter("squad", 19, 8)}


def forecast(crew, matchup, style, seed=SEED):
    played = crew.play([(trials_of(matchup, style, seed), range(FORECAST_FIGHTS))])
    return mean(run[-1].ending == "wipe" for _, runs in played for run in runs)


def after(kind, seed, fights, foes):
    table = kind(seed)
    for each in islice(cycle(LESSONS), fights):
        table.fight(each)
    return Matchup(table.state, (foes,), log=table.log)


def compare(crew, kind, foes):
    truth = mean(kind(seed).fight(foes) for seed in range(1000, 1000 + FURTHER_FIGHTS))
    unlearned = forecast(crew, after(kind, 0, 0, foes), BOLD)
    print(f"{kind.__name__} against a {foes.name.lower()} of {len(foes.troops[0].members)}")
    print(f"  wiped out in {truth:.0%} of {FURTHER_FIGHTS} fights; unlearned, Bold forecasts {unlearned:.0%}")
    for fights, seeds in HISTORIES.items():
        learned, attacks = [], []
        for seed in seeds:
            matchup = after(kind, seed, fights, foes)
            lessons = lessons_of(matchup)
            learned.append(forecast(crew, matchup, lessons.style, seed))
            attacks.append(lessons.attacks)
        gaps = [abs(each - truth) * 100 for each in learned]
        figures = ", ".join(f"{each:.0%}" for each in learned)
        print(f"  from {fights} fights, {min(attacks)} to {max(attacks)} attacks: {figures}; mean {mean(learned):.0%}")
        print(f"    off by {mean(gaps):.1f} points, {max(gaps):.0f} at worst (target {TARGET_POINTS})", flush=True)


def main():
    with Crew() as crew:
        for kind, foes in TESTS.items():
            compare(crew, kind, foes)


if __name__ == "__main__":
    main()
