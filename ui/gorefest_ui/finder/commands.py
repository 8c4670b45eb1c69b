"""The commands for finding things."""

from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk


def _show_expression(desk: AnyDesk) -> None:
    from gorefest_ui.panels.odds.panel import OddsPanel

    desk.reveal("odds", OddsPanel).show_expression()


def _open_palette(desk: AnyDesk) -> None:
    from gorefest_ui.finder.palette import Palette

    Palette(desk).open()


def _open_cheat_sheet(desk: AnyDesk) -> None:
    from gorefest_ui.finder.cheat_sheet import CheatSheet

    CheatSheet(desk).open()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command(
        "dice-odds",
        "Odds of any dice",
        "View",
        _show_expression,
        ("Ctrl+/",),
        "chart-bar",
        starts_section=True,
    ),
    Command(
        "palette",
        "Command palette",
        "Help",
        _open_palette,
        ("Ctrl+K",),
        "magnify",
        "Find any command or rule, search pages, people, the history and the library, or roll any dice.",
    ),
    Command(
        "cheat-sheet",
        "Cheat sheet of keys",
        "Help",
        _open_cheat_sheet,
        ("F1", "?"),
        "keyboard-outline",
    ),
)
