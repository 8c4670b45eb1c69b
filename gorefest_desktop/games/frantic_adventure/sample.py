"""The sample campaign: four heroes, a fight on the docks and a villain in the wings."""

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people.members import add_character, numbered
from gorefest_desktop.campaign.staging.scenes import send_encounter
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.games.frantic_adventure.state import FranticMove, Stats, Weapon

_PARTY = {
    "Rita Marsh": Stats(3, 5, 4, 3, 4, 4, True, ("gunner", "lucky"), weapon="Thompson gun"),
    "Anvil Okafor": Stats(5, 2, 5, 3, 3, 6, True, ("tough", "champ")),
    "Doc Lindqvist": Stats(2, 3, 3, 3, 6, 3, True, ("inventor", "hypnotist"), weapon="Pistol, aimed"),
    "Sparrow Quinn": Stats(3, 3, 3, 5, 3, 4, True, ("driver", "plucky", "fast"), weapon="Pistol, blazing away"),
}
_EMBLEMS = ("ammunition", "boxing-glove", "flask", "steering")


def fill_sample(move: FranticMove) -> None:
    for (name, stats), emblem in zip(_PARTY.items(), _EMBLEMS, strict=True):
        add_character(move, Member("", name, stats, emblem=emblem))
    pier = (
        Troop("Dock Rats", numbered(Member("", "Dock Rat", Stats.extra(3), emblem="anchor"), 6)),
        Troop("Lookouts", numbered(Member("", "Lookout", Stats.extra(2, "Pistol, aimed"), emblem="binoculars"), 3)),
    )
    send_encounter(
        move, save_encounter(move, Encounter("Pier Nineteen", pier, "Fog, crates, and one crate that hums."))
    )
    ray = Weapon("Magnet ray", 10, 30, dice=2, modifier=-1)
    baron = Stats(3, 4, 5, 3, 6, 5, True, ("terrifying",), weapon=ray.name, gadgets=(ray,))
    lighthouse = (
        Troop(
            "Baron Lodestone",
            (Member("", "Baron Lodestone", baron, notes="Always has a rope ladder waiting.", emblem="magnet"),),
        ),
        Troop("Iron Sentries", numbered(Member("", "Iron Sentry", Stats.extra(5), emblem="robot"), 2)),
    )
    save_encounter(move, Encounter("The Dark Lighthouse", lighthouse))
