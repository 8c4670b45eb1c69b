"""The forecast: a fight played many times over, through the tracker's own actions, with simple tactics."""


def probe() -> None:
    """Play a few fights in a real worker process, and refuse if they do not come back."""
    from gorefest_desktop.errors import Refusal
    from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
    from gorefest_desktop.games.gorefest.forecast.staging import Matchup
    from gorefest_desktop.games.gorefest.forecast.worker import Worker
    from gorefest_desktop.games.gorefest.game import GAME

    worker = Worker()
    try:
        worker.start(ForecastJob(Matchup(GAME.sample_campaign()), fights=5))
        news = worker.wait(60)
    finally:
        worker.close()
    if news.problem or not news.done:
        raise Refusal(news.problem or "The forecast’s worker process did not answer within a minute.")
