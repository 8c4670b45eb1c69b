"""Ready stats for an NPC made on the spot. The text has none, so these are ours."""

from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.content import Preset
from gorefest_desktop.games.fang.state import Stats, Weapon

_KNIFE, _PISTOL = Weapon("Knife", "Melee", 3, 2), Weapon("Pistol", "Firearms", 4)
_FANGS = Weapon("Fangs", "Brawl", 5)


def _skills(**dice: int) -> tuple[Rating, ...]:
    return tuple(Rating(*each) for each in dice.items())


PRESETS = (
    Preset("Bystander", Stats(8, 8, move=6)),
    Preset("Thug", Stats(12, 12, 2, 3, skills=_skills(Melee=1, Brawl=1), weapons=(_KNIFE,), move=6)),
    Preset(
        "Hunter",
        Stats(20, 20, 3, 3, 2, 3, 3, _skills(Firearms=2, Dodge=1, Search=2), (_PISTOL, _KNIFE), move=6, armour=1),
    ),
    Preset(
        "Vampire",
        Stats(28, 28, 4, 4, 3, 3, 2, _skills(Brawl=2, Dodge=2, Sneak=2), (_FANGS,), "vampire", move=7, cinema_points=1),
    ),
)
