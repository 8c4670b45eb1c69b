"""Ready stats for an NPC made on the spot. The text has none, so these are ours."""

from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.content import Preset
from gorefest_desktop.games.d100_horror.rules.people import characteristics
from gorefest_desktop.games.d100_horror.state import Attack, Stats


def _stats(hp: int, scores: tuple[int, ...], dodge: int, *attacks: Attack, sanity_loss: str = "") -> Stats:
    return Stats(hp, hp, 0, 0, 8, characteristics(*scores), (Rating("Dodge", dodge),), attacks, sanity_loss=sanity_loss)


PRESETS = (
    Preset("Bystander", _stats(10, (50, 50, 50, 50, 50, 50, 50, 50), 25, Attack("Fighting", 25, "1d3"))),
    Preset("Ruffian", _stats(13, (65, 60, 65, 50, 40, 45, 45, 40), 25, Attack("Cudgel", 45, "1d6"))),
    Preset(
        "Constable",
        _stats(
            12, (60, 60, 60, 55, 50, 55, 55, 55), 30, Attack("Truncheon", 50, "1d6"), Attack("Revolver", 40, "1d10")
        ),
    ),
    Preset("Cultist", _stats(11, (55, 55, 55, 60, 40, 55, 65, 50), 30, Attack("Knife", 45, "1d4"))),
    Preset("Horror", _stats(22, (100, 90, 110, 55, 0, 40, 70, 0), 25, Attack("Claws", 55, "2d6"), sanity_loss="1/1d8")),
)
