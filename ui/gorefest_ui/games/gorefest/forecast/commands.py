"""The forecast's commands."""

from typing import TYPE_CHECKING

from gorefest_ui.desk.commands import Command
from gorefest_ui.games.gorefest.base import GoreDesk

if TYPE_CHECKING:
    from gorefest_ui.games.gorefest.forecast.panel import ForecastPanel


def _panel(desk: GoreDesk) -> "ForecastPanel":
    from gorefest_ui.games.gorefest.forecast.panel import ForecastPanel

    return desk.reveal("forecast", ForecastPanel)


def _fit(desk: GoreDesk) -> None:
    desk.stage.show_workspace("prep")
    _panel(desk).fit_now()


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command(
        "forecast",
        "Forecast",
        "Fight",
        lambda desk: _panel(desk).forecast_now(),
        ("Ctrl+B",),
        "crystal-ball",
        "Plays this fight out many times from here; in Prep, the encounter in hand. Again to stop.",
        starts_section=True,
    ),
    Command(
        "sample-fight",
        "Read a sample fight…",
        "Fight",
        lambda desk: _panel(desk).show_sample(),
        tip="One of the forecast’s fights, turn by turn.",
    ),
    Command(
        "forecast-assumptions",
        "What the forecast assumes…",
        "Fight",
        lambda desk: _panel(desk).show_assumptions(),
        tip="What was learned of your table, and what is taken for granted.",
    ),
    Command(
        "fit-encounter",
        "Fit the encounter to the party",
        "Prep",
        _fit,
        ("Ctrl+Shift+B",),
        "scale-balance",
        "Turns its head count, HP, SP and dice to the danger picked in the generator. Undo puts it back.",
    ),
)
