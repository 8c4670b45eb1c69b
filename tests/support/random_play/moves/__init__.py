"""Every action that a GM can reach, with how often to try it and how to make up its arguments."""

from tests.support.random_play.moves import d100_horror, fang, frantic_adventure, gorefest, shared, story, strike_rank

GAMES = {
    "gorefest": gorefest,
    "fang": fang,
    "strike-rank": strike_rank,
    "frantic-adventure": frantic_adventure,
    "d100-horror": d100_horror,
}


def rows_of(game):
    return (*shared.rows(game, GAMES[game.id]), *story.rows(game, GAMES[game.id]), *GAMES[game.id].ROWS)
