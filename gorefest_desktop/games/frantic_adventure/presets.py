"""Ready stats for an NPC made on the spot."""

from gorefest_desktop.games.content import Preset
from gorefest_desktop.games.frantic_adventure.state import Stats

_BY_THE_TEXT = "An extra, at the game’s rating for such people."
_ARMED = f"{_BY_THE_TEXT} The gun is our choice."

PRESETS = (
    Preset("Punk", Stats.extra(2), _BY_THE_TEXT),
    Preset("Gangster", Stats.extra(3, "Pistol, aimed"), _ARMED),
    Preset("Enforcer", Stats.extra(4, "Shotgun, one barrel"), _ARMED),
    Preset("Villain", Stats(3, 4, 4, 3, 5, 4, hero=True, weapon="Pistol, aimed")),
)
