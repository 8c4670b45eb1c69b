"""The forecast's commands."""

from typing import TYPE_CHECKING

from gorefest_ui.desk.commands import Command
from gorefest_ui.games.gorefest.base import GoreDesk

if TYPE_CHECKING:
    from gorefest_ui.games.gorefest.forecast.panel import ForecastPanel


def _panel(desk: GoreDesk) -> "ForecastPanel":
    from gorefest_ui.games.gorefest.forecast.panel import ForecastPanel

    return desk.reveal("forecast", ForecastPanel)


def _balance(desk: GoreDesk) -> None:
    desk.stage.show_workspace("prep")
    _panel(desk).balance_now()


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command(
        "forecast",
        "Forecast",
        "Fight",
        lambda desk: _panel(desk).forecast_now(),
        ("Ctrl+B",),
        "crystal-ball",
        "Plays this fight out 1,000 times from here; in Prep, the encounter in hand. Again to stop.",
        starts_section=True,
    ),
    Command(
        "balance",
        "Balance the encounter",
        "Prep",
        _balance,
        ("Ctrl+Shift+B",),
        "scale-balance",
        "Finds the head count, or a boss’s HP and SP, for the danger level picked in the Forecast panel.",
    ),
)
