"""The commands that every game's Action panel and damage bar answer to."""

from typing import Any

from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk


def action_panel(desk: AnyDesk) -> Any:
    return desk.stage.reveal("action")


def harm_bar(desk: AnyDesk) -> Any:
    return desk.stage.reveal("combatants").harm


def _accept(desk: AnyDesk) -> None:
    if desk.stage.workspace == "play" or desk.stage.in_view("action"):
        action_panel(desk).accept()


COMMANDS = (
    Command("heal", "Heal…", "Selection", lambda desk: harm_bar(desk).offer_healing(), ("H",), starts_section=True),
    Command("accept", "Roll, or accept this step", "Action", _accept, ("Return", "Enter"), "keyboard-return"),
    Command("real-dice", "Type real dice", "Action", lambda desk: action_panel(desk).ask_for_dice(), ("A",)),
    Command("step-menu", "Options for this step…", "Action", lambda desk: action_panel(desk).show_menu(), ("Shift+O",)),
)
