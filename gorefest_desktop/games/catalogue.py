"""The games a campaign can play, each imported only when it is asked for."""

from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.game import Game

DEFAULT_GAME = "gorefest"
GAME_TITLES = {
    "gorefest": "Gore Fest",
    "fang": "Fang",
    "strike-rank": "Strike Rank",
    "frantic-adventure": "Frantic Adventure",
    "d100-horror": "d100 Horror",
}


def find_game(game_id: str) -> Game[Any, Any, Any]:
    match game_id:
        case "gorefest":
            from gorefest_desktop.games.gorefest.game import GAME as GOREFEST

            return GOREFEST
        case "fang":
            from gorefest_desktop.games.fang.game import GAME as FANG

            return FANG
        case "strike-rank":
            from gorefest_desktop.games.strike_rank.game import GAME as STRIKE_RANK

            return STRIKE_RANK
        case "frantic-adventure":
            from gorefest_desktop.games.frantic_adventure.game import GAME as FRANTIC_ADVENTURE

            return FRANTIC_ADVENTURE
        case "d100-horror":
            from gorefest_desktop.games.d100_horror.game import GAME as D100_HORROR

            return D100_HORROR
    raise Refusal(f"This version knows no game called “{game_id}”.")
