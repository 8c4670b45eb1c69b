"""The forecast's commands."""

from gorefest_ui.desk.commands import Command
from gorefest_ui.games.gorefest.base import GoreDesk


def _balance(desk: GoreDesk) -> None:
    desk.stage.show_workspace("prep")
    desk.stage.reveal("forecast").balance_now()


COMMANDS = (
    Command(
        "forecast",
        "Forecast",
        "Fight",
        lambda desk: desk.stage.reveal("forecast").forecast_now(),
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
