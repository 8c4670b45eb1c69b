"""The smaller games' commands for a `CheckPanel` and a `HarmBar`."""

from collections.abc import Sequence
from functools import partial

from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.games.common.action_commands import action_panel, harm_bar
from gorefest_ui.games.common.check_panel import CheckPanel
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.widgets.view import View

COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command("faces", "Type real dice as faces", "Action", lambda desk: action_panel(desk).ask_for_dice("["), ("[",)),
    Command("damage", "Damage…", "Selection", lambda desk: harm_bar(desk, HarmBar).ask_amount(), ("D",), "knife"),
    Command("other-harm", "Other harm…", "Selection", lambda desk: harm_bar(desk, HarmBar).offer_harm(), ("Shift+D",)),
    Command(
        "settings",
        "Set up the roll…",
        "Action",
        lambda desk: desk.reveal("action", CheckPanel).offer_settings(),
        ("Shift+K",),
    ),
)


def mode_commands(modes: Sequence[tuple[str, str]], keys: str) -> list[Command[AnyDesk]]:
    """A key for each (mode, title) of a panel that has `choose_mode`."""

    def choose(mode: str, desk: AnyDesk) -> None:
        desk.reveal("action", CheckPanel).choose_mode(mode)

    return [
        Command(f"mode-{mode}", title, "Action", partial(choose, mode), (key,))
        for key, (mode, title) in zip(keys, modes, strict=True)
    ]


def set_up_self_check(desk: AnyDesk, moment: str) -> None:
    """A game's `self_check_setup`: the first roll of the sample fight."""
    if moment == desk.game.id:
        desk.run("roll-initiative")
        desk.run("accept")


def rating_page(desk: AnyDesk) -> View:
    from gorefest_ui.panels.odds.rating_page import RatingPage

    return RatingPage(desk)
