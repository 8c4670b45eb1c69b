"""The commands for finding things."""

from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.game_ui import built

COMMANDS = (
    Command(
        "dice-odds",
        "Odds of any dice",
        "View",
        lambda desk: desk.stage.reveal("odds").show_expression(),
        ("Ctrl+/",),
        "chart-bar",
        starts_section=True,
    ),
    Command(
        "palette",
        "Command palette",
        "Help",
        lambda desk: built("finder.palette:Palette", desk).open(),
        ("Ctrl+K",),
        "magnify",
        "Find any command, NPC or rule by name, or roll any dice.",
    ),
    Command(
        "cheat-sheet",
        "Cheat sheet of keys",
        "Help",
        lambda desk: built("finder.cheat_sheet:CheatSheet", desk).open(),
        ("F1", "?"),
        "keyboard-outline",
    ),
)
