"""The commands behind a `CheckPanel` docked as "action" and a `HarmBar`, on the keys that Gore Fest uses."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from gorefest_ui.commands import Command
from gorefest_ui.desk import AnyDesk


def action_panel(desk: AnyDesk) -> Any:
    return desk.stage.reveal("action")


def harm_bar(desk: AnyDesk) -> Any:
    return desk.stage.reveal("combatants").harm


def _accept(desk: AnyDesk) -> None:
    if desk.stage.workspace == "play" or desk.stage.in_view("action"):
        action_panel(desk).accept()


COMMANDS = (
    Command(
        "damage", "Damage…", "Selection", lambda desk: harm_bar(desk).ask_amount(), ("D",), "knife", starts_section=True
    ),
    Command("other-harm", "Other harm…", "Selection", lambda desk: harm_bar(desk).offer_harm(), ("Shift+D",)),
    Command("heal", "Heal…", "Selection", lambda desk: harm_bar(desk).offer_healing(), ("H",)),
    Command("accept", "Roll, or accept this step", "Action", _accept, ("Return", "Enter"), "keyboard-return"),
    Command("real-dice", "Type real dice", "Action", lambda desk: action_panel(desk).ask_for_dice(), ("A",)),
    Command("step-menu", "Options for this step…", "Action", lambda desk: action_panel(desk).show_menu(), ("Shift+O",)),
)


def mode_commands(modes: Sequence[tuple[str, str]], keys: str) -> list[Command]:
    """A key for each (mode, title) of a panel that has `choose_mode`."""

    def choose(mode: str, desk: AnyDesk) -> None:
        action_panel(desk).choose_mode(mode)

    return [
        Command(f"mode-{mode}", title, "Action", partial(choose, mode), (key,))
        for key, (mode, title) in zip(keys, modes, strict=True)
    ]


def rehearse(desk: AnyDesk, moment: str) -> None:
    """A game's `rehearsal`: the first roll of the sample fight."""
    if moment == desk.game.id:
        desk.run("roll-initiative")
        desk.run("accept")
