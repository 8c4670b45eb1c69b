"""Proof, for self-check, that this installation can start a worker process."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.worker import Worker
from gorefest_desktop.games.gorefest.game import GAME


def probe() -> None:
    """Play a few fights in a real worker process, and refuse if they do not come back."""
    worker = Worker()
    try:
        worker.start(ForecastJob(Matchup(GAME.sample_campaign()), fights=5))
        news = worker.wait(60)
    finally:
        worker.close()
    if news.problem or not news.done:
        raise Refusal(news.problem or "The forecast’s worker process did not answer within a minute.")
