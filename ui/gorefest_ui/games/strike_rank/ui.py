"""What Strike Rank adds to the window."""

from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.strike_rank.rules import points, ranks
from gorefest_desktop.games.strike_rank.rules.options import OptionId
from gorefest_desktop.games.strike_rank.state import RankMember, Stats
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common import action_commands
from gorefest_ui.games.common.action_commands import choosing, drop_command, harm_bar
from gorefest_ui.games.common.commands import COMMANDS, rating_page, set_up_self_check
from gorefest_ui.games.strike_rank.action import RankActionPanel
from gorefest_ui.games.strike_rank.harm_bar import RankHarmBar
from gorefest_ui.games.strike_rank.offers import RankDesk, member_offers
from gorefest_ui.widgets.view import StatsEditor


def _panel(desk: RankDesk) -> RankActionPanel:
    return desk.reveal("action", RankActionPanel)


def _boost(desk: RankDesk) -> None:
    """Luck on whatever Enter would roll. Dice already typed stay for that roll."""
    option = desk.option(OptionId.LUCKY_DAMAGE)
    desk.do(option.call if option else Call(points.boost, _panel(desk).need_actor().id))


def _move(desk: RankDesk) -> None:
    desk.do(ranks.take_move, _panel(desk).need_actor().id)


def _adjust_luck(change: int, desk: RankDesk) -> None:
    desk.do(points.adjust_luck, desk.need_selection(), change)


def _editor(desk: RankDesk, member: RankMember) -> StatsEditor[Stats]:
    from gorefest_ui.games.strike_rank.editor import Editor

    return Editor(desk, member)


UI: GameUi[RankDesk] = GameUi(
    panels=(PanelSpec("action", "Action", RankActionPanel, play="right", key="Alt+5"),),
    commands=(
        *action_commands.COMMANDS,
        *COMMANDS,
        Command("next-attack", "Next weapon", "Action", lambda desk: _panel(desk).change_weapon(), ("K",)),
        Command("free-move", "Take the free move", "Action", _move, ("G",)),
        Command(OptionId.LUCKY_DAMAGE, f"Luck: +{TABLES.luck_bonus} to this roll", "Action", _boost, ("L",)),
        Command(
            OptionId.HALVE_WOUND,
            "Luck: halve the wound",
            "Action",
            choosing(OptionId.HALVE_WOUND, "Nobody with a Luck Point has just been wounded."),
            ("R",),
        ),
        drop_command(),
        Command("spend-mana", "Spend Mana", "Selection", lambda desk: harm_bar(desk, RankHarmBar).ask_mana(), ("M",)),
        Command("mana", "Mana…", "Selection", lambda desk: harm_bar(desk, RankHarmBar).offer_mana()),
        Command(
            "experience",
            "Award experience…",
            "Selection",
            lambda desk: harm_bar(desk, RankHarmBar).offer_awards(),
            ("W",),
        ),
        Command("spend-luck", "Take a Luck Point", "Selection", partial(_adjust_luck, -1), ("-",)),
        Command("gain-luck", "Give a Luck Point", "Selection", partial(_adjust_luck, 1), ("+",)),
    ),
    editor=_editor,
    harm_bar=RankHarmBar,
    offers=member_offers,
    odds_view=rating_page,
    self_check_setup=set_up_self_check,
)
