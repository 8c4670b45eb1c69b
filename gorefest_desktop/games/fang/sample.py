"""The sample campaign: four characters, a fight ready to roll and an elder in the wings."""

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people.members import add_character, numbered
from gorefest_desktop.campaign.staging.scenes import send_encounter
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.fang.state import FangMember, FangMove, Stats, Weapon
from gorefest_desktop.structs import replace

_PISTOL = Weapon("Pistol", "Firearms", 4)


def _person(name: str, emblem: str, skills: dict[str, int], stats: Stats) -> FangMember:
    return Member("", name, replace(stats, skills=tuple(Rating(*each) for each in skills.items())), emblem=emblem)


def fill_sample(move: FangMove) -> None:
    party = (
        _person(
            "Odile Marsh",
            "bat",
            {"Melee": 2, "Sneak": 2, "Dodge": 1},
            Stats(
                28,
                28,
                4,
                3,
                3,
                2,
                2,
                move=6,
                kind="vampire",
                weapons=(Weapon("Cane sword", "Melee", 5, 2),),
                cinema_points=3,
            ),
        ),
        _person(
            "Tobias Crake",
            "paw",
            {"Brawl": 2, "Grapple": 1, "Running": 2},
            Stats(
                34, 34, 3, 5, 2, 2, 2, move=8, kind="shifter", weapons=(Weapon("Claws", "Brawl", 6),), cinema_points=2
            ),
        ),
        _person(
            "Dr Imre Salk",
            "book-open-variant",
            {"Occult": 3, "Medicine": 2, "Willpower": 2, "Firearms": 1},
            Stats(18, 18, 2, 2, 3, 4, 3, move=6, kind="magi", weapons=(_PISTOL,), cinema_points=4, emergency_kits=1),
        ),
        _person(
            "Noor Hale",
            "crosshairs",
            {"Firearms": 3, "Search": 2, "First Aid": 1, "Dodge": 1},
            Stats(
                22,
                22,
                3,
                3,
                2,
                3,
                3,
                move=6,
                weapons=(Weapon("Shotgun", "Firearms", 6), Weapon("Boot knife", "Melee", 3, 3)),
                armour=1,
                cinema_points=3,
                first_aid_kits=2,
            ),
        ),
    )
    for person in party:
        add_character(move, person)
    thrall = _person("Thrall", "pistol", {"Firearms": 1}, Stats(10, 10, 2, 2, 2, 2, 2, move=6, weapons=(_PISTOL,)))
    hook = Weapon("Cargo hook", "Melee", 5, 2)
    bailiff = _person(
        "The Bailiff",
        "hook",
        {"Melee": 2, "Dodge": 1},
        Stats(26, 26, 3, 4, 2, 2, 2, move=6, kind="vampire", court="devourers", weapons=(hook,)),
    )
    troops = (Troop("Thralls", numbered(thrall, 5)), Troop(bailiff.name, (bailiff,)))
    send_encounter(move, save_encounter(move, Encounter("The Last Ferry", troops, "The car deck, ten minutes out.")))
    elder = _person(
        "Mother Tallow",
        "candle",
        {"Grapple": 2, "Intimidation": 3, "Search": 2},
        Stats(
            45, 45, 4, 6, 5, 4, 2, move=6, kind="fallen", weapons=(Weapon("Wax hands", "Grapple", 6),), cinema_points=2
        ),
    )
    save_encounter(move, Encounter("The Candle Works", (Troop(elder.name, (elder,)),), "She is on her third host."))
