"""What the forecast learns from three fights, against 500 further fights of the same scripted table."""

from statistics import mean

from gorefest_desktop.games.gorefest.forecast.crew import Crew
from gorefest_desktop.games.gorefest.forecast.jobs import SEED, lessons_of, trials_of
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.styles import BOLD
from tests.support.scripted_tables import Misers, Showboats, Tacticians, encounter

FURTHER_FIGHTS = 500
FORECAST_FIGHTS = 500
HISTORIES = 5  # three fights can be freakish, so each table is learned afresh this many times
TARGET_POINTS = 10

LESSONS = (encounter("mob", 19, 30, seed=1), encounter("squad", 19, 5, seed=2), encounter("boss", 19, seed=3))
# For each, a fight that could go either way. Near 0% or 100% any forecast would do.
TESTS = {Misers: encounter("mob", 19, 38), Showboats: encounter("mob", 19, 40), Tacticians: encounter("squad", 19, 8)}


def forecast(crew, matchup, style):
    played = crew.play([(trials_of(matchup, style, SEED), range(FORECAST_FIGHTS))])
    return mean(run[-1].ending == "wipe" for _, runs in played for run in runs)


def compare(crew, kind, foes):
    truth = mean(kind(seed).fight(foes) for seed in range(1000, 1000 + FURTHER_FIGHTS))
    learned, attacks = [], []
    for seed in range(HISTORIES):
        table = kind(seed)
        for each in LESSONS:
            table.fight(each)
        matchup = Matchup(table.state, (foes,), log=table.log)
        lessons = lessons_of(matchup)
        learned.append(forecast(crew, matchup, lessons.style))
        attacks.append(lessons.attacks)
    gaps = [abs(each - truth) * 100 for each in learned]
    print(f"{kind.__name__} against a {foes.name.lower()} of {len(foes.troops[0].members)}")
    unlearned = forecast(crew, matchup, BOLD)
    print(f"  wiped out in {truth:.0%} of {FURTHER_FIGHTS} fights; unlearned, Bold forecasts {unlearned:.0%}")
    print(f"  learned from {min(attacks)} to {max(attacks)} attacks: {', '.join(f'{each:.0%}' for each in learned)}")
    print(
        f"  off by {mean(gaps):.0f} points on average, {max(gaps):.0f} at worst (target {TARGET_POINTS})",
        flush=True,
    )


def main():
    with Crew() as crew:
        for kind, foes in TESTS.items():
            compare(crew, kind, foes)


if __name__ == "__main__":
    main()
