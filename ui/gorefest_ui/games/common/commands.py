"""The smaller games' commands for a `CheckPanel` and a `HarmBar`."""

from collections.abc import Sequence
from functools import partial

from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.games.common.action_commands import action_panel, harm_bar

COMMANDS = (
    Command("damage", "Damage…", "Selection", lambda desk: harm_bar(desk).ask_amount(), ("D",), "knife"),
    Command("other-harm", "Other harm…", "Selection", lambda desk: harm_bar(desk).offer_harm(), ("Shift+D",)),
)


def mode_commands(modes: Sequence[tuple[str, str]], keys: str) -> list[Command]:
    """A key for each (mode, title) of a panel that has `choose_mode`."""

    def choose(mode: str, desk: AnyDesk) -> None:
        action_panel(desk).choose_mode(mode)

    return [
        Command(f"mode-{mode}", title, "Action", partial(choose, mode), (key,))
        for key, (mode, title) in zip(keys, modes, strict=True)
    ]


def set_up_self_check(desk: AnyDesk, moment: str) -> None:
    """A game's `self_check_setup`: the first roll of the sample fight."""
    if moment == desk.game.id:
        desk.run("roll-initiative")
        desk.run("accept")
