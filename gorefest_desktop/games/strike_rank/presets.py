"""Ready stats for an NPC made on the spot. The text has none, so these are ours."""

from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.content import Preset
from gorefest_desktop.games.strike_rank.state import Stats, Weapon

_CLUB, _PISTOL = Weapon("Club", "Melee", "2d6"), Weapon("Pistol", "Firearms", "3d6", "lethal", "bullet")
_CLAWS = Weapon("Claws", "Brawl", "2d8", "lethal")


def _skills(**levels: int) -> tuple[Rating, ...]:
    return tuple(Rating(*each) for each in levels.items())


PRESETS = (
    Preset("Bystander", Stats(12, move=10)),
    Preset("Thug", Stats(18, 3, 3, 3, skills=_skills(Melee=2, Dodge=1), weapons=(_CLUB,), move=10)),
    Preset(
        "Professional",
        Stats(30, 3, 4, 3, 3, 3, 3, _skills(Firearms=3, Dodge=2, Alertness=2), (_PISTOL,), actions=2, move=10),
    ),
    Preset(
        "Monster",
        Stats(50, 5, 4, 5, 2, 4, 4, _skills(Brawl=4, Dodge=2, Alertness=3), (_CLAWS,), "supernatural", 3, move=12),
    ),
)
