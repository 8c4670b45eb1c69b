"""The sample campaign: five characters, a fight ready to roll and a boss in the wings."""

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.members import add_character
from gorefest_desktop.campaign.scenes import send_encounter
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character, Quirk
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Ability, Loadout, Plan, Powers, Skill, Stats
from gorefest_desktop.structs import replace

_SHOWING_UP = RULES.provisions["showing-up"].dice


def fill_sample(move: GoreMove) -> None:
    _add_party(move)
    cleaver = Plan("Cleaver", damage="lethal")
    thugs = []
    for number in range(1, 13):
        hp = total(move.dice, 3, 6)
        stats = Stats(
            hp, hp, 2, 2, 8, 8, 8, 8, (Skill("Skill", (10,)),), (Ability("bounty-hunter"),), attacks=(cleaver,)
        )
        thugs.append(Member("", f"Meatpacker {number}", stats, emblem="knife"))
    night_shift = Encounter("The Night Shift", (Troop("Meatpackers", tuple(thugs)),), "Cold store 9, after closing.")
    abilities = (Ability("multiple-actions"), Ability("life-draining", 2), Ability("ghosting"), Ability("weak-spot"))
    boss = replace(
        Stats(40, 40, 24, 24, 12, 12, 12, 12, (Skill("Butchery", (12, 12)),), abilities, attacks=(Plan("Meat hooks"),)),
        want="The ledger back before Friday’s audit.",
        tactic="Keeps to the catwalk, hooks first, and saves 2 SP to vanish.",
        read_aloud="The humming stops. One of the carcasses turns round and wipes its hands.",
        weak_spot="the steel knee",
    )
    colour = "Hums lullabies while he sharpens the hooks."
    send_encounter(move, save_encounter(move, night_shift))
    save_encounter(
        move,
        Encounter(
            "Uncle Offal’s Office",
            (Troop("Uncle Offal", (Member("", "Uncle Offal", boss, notes=colour, emblem="pig"),)),),
        ),
    )


def _add_party(move: GoreMove) -> None:
    def add(name: str, character: Character, stats: Stats) -> None:
        add_character(move, Member("", name, replace(stats, character=character, skills=class_skills(character))))

    smoker = Quirk("Heavy Smoker", "Lights the next one off the muzzle.")
    add(
        "Boone Calloway",
        Character("veteran", awards=_SHOWING_UP, quirks=(smoker,)),
        Stats(
            32,
            32,
            7,
            7,
            6,
            8,
            10,
            4,
            attacks=(Plan("Uzi", abilities=("perception",), targets=3), Plan("Grenade", damage="explosive", targets=4)),
        ),
    )
    add(
        "Ines Varga",
        Character("mask", masked_name="Night Heron", awards=_SHOWING_UP),
        Stats(
            16,
            16,
            14,
            14,
            8,
            10,
            4,
            6,
            loadouts=(Loadout("Brawler", Powers(strength=2, durability=2)), Loadout("Blur", Powers(speed=2, energy=2))),
        ),
    )
    add(
        "Juno Pak",
        Character("martial-artist", awards=_SHOWING_UP, quirks=(Quirk("Wild Talent", "Flashes of Insight."),)),
        Stats(
            12,
            12,
            12,
            12,
            10,
            8,
            6,
            4,
            attacks=(Plan("Twin sickles", targets=2),),
            psyche=Psyche(8, "flashes-of-insight", telekinesis=1, awareness=1),
        ),
    )
    add("Auntie Grist", Character("kingpin", awards=_SHOWING_UP), Stats(11, 11, 13, 13, 4, 6, 8, 10))
    add("Dizzy Malone", Character("punk", awards=_SHOWING_UP * 2), Stats(9, 9, 8, 8, 6, 10, 8, 4))
