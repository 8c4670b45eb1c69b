"""What Fang adds to the window."""

from functools import partial

from gorefest_desktop.games.fang import actions, harm, rounds
from gorefest_desktop.games.fang.state import Stance
from gorefest_desktop.wording import title_of
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common.action_commands import action_panel
from gorefest_ui.games.common.commands import COMMANDS
from gorefest_ui.games.fang.offers import FangDesk, is_leveraged, member_offers

_HERE = "games.fang."
_STANCE_KEYS: dict[Stance, str] = {"multiple-actions": "M", "full-attack": "T", "full-dodge": "G"}


def _adjust_points(change: int, desk: FangDesk) -> None:
    desk.do(harm.adjust_points, desk.need_selection(), change)


def _declare(stance: Stance, desk: FangDesk) -> None:
    action_panel(desk).declare(stance)


def _spend(defending: bool, desk: FangDesk) -> None:
    action_panel(desk).with_typed(actions.spend_cinema_point, defending)


UI = GameUi(
    panels=(PanelSpec("action", "Action", _HERE + "action:ActionPanel", play="right", key="Alt+5"),),
    commands=(
        *COMMANDS,
        Command("next-attack", "Next weapon", "Action", lambda desk: action_panel(desk).next_weapon(), ("K",)),
        Command("cinema-point", "Cinema Point on the roll", "Action", partial(_spend, False), ("R",)),
        Command("cinema-defence", "Cinema Point on the defence", "Action", partial(_spend, True), ("B",)),
        Command("abandon", "Drop this step", "Action", lambda desk: desk.do(actions.abandon), ("Backspace",)),
        *(
            Command(stance, title_of(stance), "Fight", partial(_declare, stance), (key,), starts_section=key == "M")
            for stance, key in _STANCE_KEYS.items()
        ),
        Command("hold", "Hold the action", "Fight", lambda desk: action_panel(desk).hold(), ("W",)),
        Command(
            "leverage",
            "Leverage the initiative",
            "Fight",
            lambda desk: desk.do(rounds.toggle_leverage),
            ("L",),
            tip="The winner keeps this total for the next round, and does not roll.",
            checked=is_leveraged,
        ),
        Command("spend-point", "Take a Cinema Point", "Selection", partial(_adjust_points, -1), ("[",)),
        Command("gain-point", "Give a Cinema Point", "Selection", partial(_adjust_points, 1), ("]",)),
    ),
    editor=_HERE + "editor:Editor",
    harm_bar=_HERE + "harm_bar:FangHarmBar",
    offers=member_offers,
    odds_view="panels.odds.rating_page:RatingPage",
    self_check_setup="games.common.commands:set_up_self_check",
)
