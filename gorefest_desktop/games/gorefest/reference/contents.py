"""Every topic of the reference, in order."""

from gorefest_desktop.games.content import Topic
from gorefest_desktop.games.gorefest.model.state import GameState
from gorefest_desktop.games.gorefest.reference import advice, characters, fights, nights, npcs, powers


def topics(own: GameState) -> list[Topic]:
    house = own.house
    return [
        *fights.topics(house),
        *advice.topics(),
        *nights.topics(house),
        *characters.topics(house),
        *npcs.topics(),
        *powers.topics(),
    ]
