"""What each game adds to the window, imported only when a campaign plays it."""

from typing import Any

from gorefest_ui.desk.game_ui import GameUi


def find_ui(game_id: str) -> GameUi[Any]:
    match game_id:
        case "gorefest":
            from gorefest_ui.games.gorefest.ui import UI as GOREFEST

            return GOREFEST
        case "fang":
            from gorefest_ui.games.fang.ui import UI as FANG

            return FANG
        case "strike-rank":
            from gorefest_ui.games.strike_rank.ui import UI as STRIKE_RANK

            return STRIKE_RANK
        case "frantic-adventure":
            from gorefest_ui.games.frantic_adventure.ui import UI as FRANTIC_ADVENTURE

            return FRANTIC_ADVENTURE
        case "d100-horror":
            from gorefest_ui.games.d100_horror.ui import UI as D100_HORROR

            return D100_HORROR
    raise LookupError(game_id)
