"""What Fang adds to the window."""

from functools import partial

from gorefest_desktop.games.fang.rules import harm, rounds
from gorefest_desktop.games.fang.rules.options import OptionId
from gorefest_desktop.games.fang.state import FangMember, Stance, Stats
from gorefest_desktop.wording import title_of
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common import action_commands
from gorefest_ui.games.common.action_commands import choosing, drop_command
from gorefest_ui.games.common.commands import COMMANDS, rating_page, set_up_self_check
from gorefest_ui.games.fang.action import FangActionPanel
from gorefest_ui.games.fang.harm_bar import FangHarmBar
from gorefest_ui.games.fang.offers import FangDesk, declare, is_leveraged, member_offers
from gorefest_ui.widgets.view import StatsEditor

_NO_ROLL = "There is no open roll to add a die to."
_STANCE_KEYS: dict[Stance, str] = {"multiple-actions": "M", "full-attack": "T", "full-dodge": "G"}


def _panel(desk: FangDesk) -> FangActionPanel:
    return desk.reveal("action", FangActionPanel)


def _adjust_points(change: int, desk: FangDesk) -> None:
    desk.do(harm.adjust_points, desk.need_selection(), change)


def _declare(stance: Stance, desk: FangDesk) -> None:
    declare(desk, _panel(desk).need_actor(), stance)


def _editor(desk: FangDesk, member: FangMember) -> StatsEditor[Stats]:
    from gorefest_ui.games.fang.editor import Editor

    return Editor(desk, member)


UI: GameUi[FangDesk] = GameUi(
    panels=(PanelSpec("action", "Action", FangActionPanel, play="right", key="Alt+5"),),
    commands=(
        *action_commands.COMMANDS,
        *COMMANDS,
        Command("next-attack", "Next weapon", "Action", lambda desk: _panel(desk).change_weapon(), ("K",)),
        Command("tasks", "Task…", "Action", lambda desk: _panel(desk).offer_tasks(), ("Y",)),
        Command(
            OptionId.CINEMA_POINT,
            "Cinema Point on the roll",
            "Action",
            choosing(OptionId.CINEMA_POINT, _NO_ROLL),
            ("R",),
        ),
        Command(
            OptionId.CINEMA_DEFENCE,
            "Cinema Point on the defence",
            "Action",
            choosing(OptionId.CINEMA_DEFENCE, _NO_ROLL),
            ("B",),
        ),
        drop_command(),
        *(
            Command(stance, title_of(stance), "Fight", partial(_declare, stance), (key,), starts_section=key == "M")
            for stance, key in _STANCE_KEYS.items()
        ),
        Command("hold", "Hold the action", "Fight", lambda desk: _panel(desk).hold(), ("W",)),
        Command(
            "leverage",
            "Leverage the initiative",
            "Fight",
            lambda desk: desk.do(rounds.toggle_leverage),
            ("L",),
            tip="The winner keeps this total for the next round, and does not roll.",
            checked=is_leveraged,
        ),
        Command("spend-point", "Take a Cinema Point", "Selection", partial(_adjust_points, -1), ("-",)),
        Command("gain-point", "Give a Cinema Point", "Selection", partial(_adjust_points, 1), ("+",)),
    ),
    editor=_editor,
    harm_bar=FangHarmBar,
    offers=member_offers,
    odds_view=rating_page,
    self_check_setup=set_up_self_check,
)
