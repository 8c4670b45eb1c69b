"""The sample campaign: four characters, a fight ready to roll and a horror in the wings."""

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people.members import add_character, numbered
from gorefest_desktop.campaign.staging.scenes import send_encounter
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.strike_rank.state import RankMember, RankMove, Stats, Weapon
from gorefest_desktop.structs import replace


def _person(name: str, emblem: str, skills: dict[str, int], stats: Stats) -> RankMember:
    return Member(
        "",
        name,
        replace(stats, skills=tuple(Rating(*each) for each in skills.items()), mana=stats.max_mana, move=10),
        emblem=emblem,
    )


def fill_sample(move: RankMove) -> None:
    party = (
        _person(
            "Wren Okafor",
            "sword",
            {"Melee": 4, "Dodge": 3, "Alertness": 3, "Athletics": 2},
            Stats(
                38,
                3,
                5,
                3,
                2,
                3,
                3,
                max_mana=10,
                weapons=(Weapon("Sabre", "Melee", "2d6+3", "lethal", specialised=True),),
                specialisations="Melee (sabres)",
                actions=3,
                reflexes=1,
                luck=3,
                experience=6,
            ),
        ),
        _person(
            "Father Anselm",
            "cross",
            {"Occultism": 4, "Medicine": 3, "Academics": 3, "Dodge": 1},
            Stats(
                30,
                2,
                2,
                3,
                4,
                3,
                5,
                max_mana=30,
                weapons=(Weapon("Censer flame", "Occultism", "3d6", "aggravated", "spell"),),
                luck=2,
                experience=14,
            ),
        ),
        _person(
            "Dex Morrow",
            "pistol",
            {"Firearms": 4, "Alertness": 2, "Dodge": 2, "Investigation": 3},
            Stats(
                34,
                3,
                4,
                3,
                3,
                4,
                2,
                max_mana=8,
                weapons=(Weapon("Revolver", "Firearms", "3d6", "lethal", "bullet"), Weapon("Cosh", "Melee", "d6+3")),
                actions=2,
                luck=4,
                quick_learner=True,
            ),
        ),
        _person(
            "Lisbet Crane",
            "bat",
            {"Brawl": 3, "Stealth": 3, "Dodge": 2, "Alertness": 1},
            Stats(
                48,
                5,
                5,
                6,
                3,
                3,
                3,
                max_mana=16,
                weapons=(Weapon("Bite", "Brawl", "2d6", "lethal"),),
                nature="vampire",
                actions=2,
                luck=1,
            ),
        ),
    )
    for person in party:
        add_character(move, person)
    spade = Weapon("Spade", "Melee", "2d6")
    digger = _person(
        "Gravedigger", "shovel", {"Melee": 2, "Dodge": 1}, Stats(16, 3, 3, 3, 1, 2, 2, max_mana=0, weapons=(spade,))
    )
    verger = _person(
        "The Verger",
        "sickle",
        {"Melee": 4, "Dodge": 2, "Alertness": 3},
        Stats(
            55,
            5,
            4,
            6,
            3,
            4,
            4,
            max_mana=20,
            weapons=(Weapon("Cursed sickle", "Melee", "2d8", "aggravated"),),
            nature="supernatural",
            actions=3,
            reflexes=1,
        ),
    )
    troops = (Troop("Gravediggers", numbered(digger, 4)), Troop(verger.name, (verger,)))
    send_encounter(move, save_encounter(move, Encounter("The Drowned Chapel", troops, "Low tide lasts an hour.")))
    bell = _person(
        "The Bell-Ringer",
        "bell",
        {"Occultism": 5, "Alertness": 4, "Dodge": 3},
        Stats(
            80,
            6,
            5,
            8,
            4,
            5,
            6,
            max_mana=40,
            weapons=(Weapon("Death knell", "Occultism", "2d10", "karmic", "spell"),),
            nature="supernatural",
            actions=3,
            luck=2,
        ),
    )
    save_encounter(move, Encounter("The Belfry", (Troop(bell.name, (bell,)),), "It rings once for each of them."))
