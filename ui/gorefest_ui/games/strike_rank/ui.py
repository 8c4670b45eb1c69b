"""What Strike Rank adds to the window."""

from functools import partial

from gorefest_desktop.games.strike_rank import actions, points
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common.action_commands import action_panel, harm_bar
from gorefest_ui.games.common.commands import COMMANDS
from gorefest_ui.games.strike_rank.offers import RankDesk, halve_fresh_wound, member_offers

_HERE = "games.strike_rank."


def _adjust_luck(change: int, desk: RankDesk) -> None:
    desk.do(points.adjust_luck, desk.need_selection(), change)


UI = GameUi(
    panels=(PanelSpec("action", "Action", _HERE + "action:ActionPanel", play="right", key="Alt+5"),),
    commands=(
        *COMMANDS,
        Command("next-attack", "Next weapon", "Action", lambda desk: action_panel(desk).next_weapon(), ("K",)),
        Command("luck-boost", "Luck: +10 to this roll", "Action", lambda desk: action_panel(desk).boost(), ("L",)),
        Command("luck-halve", "Luck: halve the wound", "Action", halve_fresh_wound, ("R",)),
        Command("abandon", "Drop this step", "Action", lambda desk: desk.do(actions.abandon), ("Backspace",)),
        Command("mana", "Mana…", "Selection", lambda desk: harm_bar(desk).offer_mana(), ("M",)),
        Command("experience", "Award experience…", "Selection", lambda desk: harm_bar(desk).offer_awards(), ("W",)),
        Command("spend-luck", "Take a Luck Point", "Selection", partial(_adjust_luck, -1), ("[",)),
        Command("gain-luck", "Give a Luck Point", "Selection", partial(_adjust_luck, 1), ("]",)),
    ),
    editor=_HERE + "editor:Editor",
    harm_bar=_HERE + "harm_bar:RankHarmBar",
    offers=member_offers,
    odds_view="panels.odds.rating_page:RatingPage",
    self_check_setup="games.common.commands:set_up_self_check",
)
