"""The games a campaign can play, each imported only when it is asked for."""

from importlib import import_module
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


def package_name(game_id: str) -> str:
    return game_id.replace("-", "_")


def find_game(game_id: str) -> Game[Any, Any]:
    if game_id not in GAME_TITLES:
        raise Refusal(f"This version knows no game called “{game_id}”.")
    game: Game[Any, Any] = import_module(f"{__name__}.{package_name(game_id)}.game").GAME
    return game
