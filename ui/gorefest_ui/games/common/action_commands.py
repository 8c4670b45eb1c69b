"""The commands that every game's Action panel and harm bar answer to."""

from collections.abc import Callable
from typing import Any, TypeVar

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.initiative import awaits_rolls
from gorefest_desktop.campaign.options import ACCEPT, DROP
from gorefest_desktop.campaign.state import S, W, X
from gorefest_desktop.campaign.waiting import NOTHING_WAITING
from gorefest_desktop.errors import Refusal
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk, Desk
from gorefest_ui.games.common.action_panel import ActionPanel
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.panels.tracker.combatants import CombatantsPanel
from gorefest_ui.panels.tracker.initiative import InitiativePanel

B = TypeVar("B", bound=HarmBar[Any, Any, Any])


def action_panel(desk: Desk[S, X, W]) -> ActionPanel[S, X, W]:
    return desk.reveal("action", ActionPanel)


def harm_bar(desk: AnyDesk, kind: type[B]) -> B:
    bar = desk.reveal("combatants", CombatantsPanel).harm
    assert isinstance(bar, kind)
    return bar


def choosing(option_id: str, otherwise: str) -> Callable[[AnyDesk], None]:
    """What a key runs to choose one of the game's options. `otherwise` is said when there is none of that kind."""

    def choose(desk: AnyDesk) -> None:
        option = desk.option(option_id)
        if option is None:
            raise Refusal(otherwise)
        if option.takes_dice:
            action_panel(desk).choose(option)
        else:
            desk.do(option.call)  # with no need to bring the Action panel forward

    return choose


def drop_command(title: str = "Drop this step") -> Command[AnyDesk]:
    return Command(DROP, title, "Action", choosing(DROP, NOTHING_WAITING), ("Backspace",), "close")


def _accept(desk: AnyDesk) -> None:
    if desk.stage.workspace == "play" or desk.stage.in_view("action"):
        action_panel(desk).accept()


def ask_for_check(desk: AnyDesk, name: str = "") -> None:
    from gorefest_ui.games.common.check_dialog import CheckDialog

    CheckDialog(desk, name).open()


def _type_dice(desk: AnyDesk) -> None:
    initiative = desk.stage.panel("initiative")
    asking = awaits_rolls(desk.game, desk.state) or (isinstance(initiative, InitiativePanel) and initiative.fields)
    if asking and not waiting.top(desk.state):
        desk.run("type-initiative")
    else:
        action_panel(desk).ask_for_dice()


def _heal(desk: AnyDesk) -> None:
    harm_bar(desk, HarmBar).ask_healing()


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command(
        "heal",
        "Heal…",
        "Selection",
        _heal,
        ("H",),
        tip="Type the amount. Enter alone lists the other ways.",
        starts_section=True,
    ),
    Command("cures", "Other healing…", "Selection", lambda desk: harm_bar(desk, HarmBar).offer_healing()),
    Command(
        "check",
        "Ask for a check…",
        "Selection",
        ask_for_check,
        ("Shift+Z",),
        "dice-d20-outline",
        "Of the selection, or the whole party. It uses nobody’s turn.",
    ),
    Command(ACCEPT, "Roll, or accept this step", "Action", _accept, ("Return", "Enter"), "keyboard-return"),
    Command("real-dice", "Type real dice", "Action", _type_dice, ("A",)),
    Command(
        "their-dice",
        "Type only the other side’s dice",
        "Action",
        lambda desk: action_panel(desk).ask_for_dice("vs "),
        ("=",),
    ),
    Command("step-menu", "Options for this step…", "Action", lambda desk: action_panel(desk).show_menu(), ("Shift+O",)),
)
