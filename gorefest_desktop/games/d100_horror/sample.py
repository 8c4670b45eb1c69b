"""The sample campaign: four investigators, a fight, a chase track and something worse in the wings."""

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people.members import add_character, numbered
from gorefest_desktop.campaign.staging.scenes import send_encounter
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.d100_horror.rules.people import characteristics
from gorefest_desktop.games.d100_horror.state import Attack, Chase, HorrorMove, Node, Obstacle, Stats, Vehicle
from gorefest_desktop.structs import replace

_SKILLS = ("Climb", "Dodge", "Drive Auto", "Jump", "Listen")
_TRACK = (
    Node("Reading room"),
    Node("Back stairs", Obstacle("hazard", "Wet steps", "DEX", damage="1d3")),
    Node("Yard"),
    Node("Alley", Obstacle("barrier", "Plank gate", "Climb", hp=10, max_hp=10)),
    Node("Eel market"),
    Node("Towpath", Obstacle("hazard", "Open sluice", "Jump", 1, "1d6")),
    Node("Lock"),
    Node("Ferry"),
)


def _skills(*values: int) -> tuple[Rating, ...]:
    return tuple(Rating(name, value) for name, value in zip(_SKILLS, values, strict=True))


def fill_sample(move: HorrorMove) -> None:
    def add(
        name: str,
        emblem: str,
        job: str,
        hp: int,
        san: int,
        scores: tuple[int, ...],
        skills: tuple[int, ...],
        attack: Attack,
    ) -> str:
        stats = Stats(hp, hp, san, 99, 8, characteristics(*scores), _skills(*skills), (attack,), job)
        return add_character(move, Member("", name, stats, emblem=emblem))

    add(
        "Edith Crane",
        "book-open-variant",
        "Archivist",
        10,
        65,
        (40, 50, 50, 60, 55, 85, 65, 80),
        (30, 35, 20, 30, 60),
        Attack("Letter knife", 35, "1d4"),
    )
    add(
        "Tomas Reyes",
        "hat-fedora",
        "Detective",
        13,
        50,
        (65, 65, 65, 70, 50, 65, 50, 55),
        (45, 45, 40, 45, 50),
        Attack("Revolver", 55, "1d10"),
    )
    add(
        "Dr Amara Bell",
        "medical-bag",
        "Surgeon",
        11,
        70,
        (45, 60, 55, 65, 60, 75, 70, 90),
        (25, 35, 30, 25, 45),
        Attack("Cane", 40, "1d6"),
    )
    driver = add(
        "Wick Harlow",
        "truck",
        "Carter",
        14,
        45,
        (75, 70, 70, 50, 45, 50, 45, 40),
        (55, 30, 70, 45, 35),
        Attack("Crowbar", 55, "1d8"),
    )
    move.set_stats(driver, replace(move.stats(driver), vehicle=Vehicle("Van", 12, 5, 50, 50)))
    hook = (Attack("Boat hook", 40, "1d6"),)
    eeler = Stats(11, 11, 0, 0, 8, characteristics(60, 55, 55, 55, 30, 45, 40, 30), _skills(40, 25, 20, 40, 30), hook)
    eelers = Troop("Eel Men", numbered(Member("", "Eel Man", eeler, emblem="hook"), 3))
    send_encounter(move, save_encounter(move, Encounter("The Tide Ledger", (eelers,), "They came for one book.")))
    scores, coils = characteristics(110, 90, 120, 45, 0, 60, 80, 0), (Attack("Coils", 60, "2d6"),)
    widow = Stats(28, 28, 0, 0, 7, scores, (Rating("Swim", 95),), coils, "Horror", "1/1d10")
    lurker = Member("", "The Weir Widow", widow, notes="Drags her catch under the lock gate.", emblem="snake")
    save_encounter(move, Encounter("Under the Lock", (Troop(lurker.name, (lurker,)),)))
    move.own = replace(move.own, chase=Chase(_TRACK))
