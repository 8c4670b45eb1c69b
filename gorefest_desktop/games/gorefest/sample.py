"""The sample campaign: five characters, and a night’s adventure whose first fight is ready to roll."""

from gorefest_desktop.assets import load_table
from gorefest_desktop.campaign.cast_records import cast_troop
from gorefest_desktop.campaign.people.members import add_character
from gorefest_desktop.campaign.pictures import bundled
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.dice.table_dice import total
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character, Quirk
from gorefest_desktop.games.gorefest.model.night import Night
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Ability, DamageKind, Loadout, Plan, Powers, Skill, Stats
from gorefest_desktop.notebook import adventures, pages
from gorefest_desktop.structs import replace

_SHOWING_UP = RULES.provisions["showing-up"].dice


_RICO = Member(
    "",
    "Rico Tallow",
    Stats(6, 6, 2, 2, 6, 8, 8, 4, (Skill("Bookkeeping", (10,)),), want="To be somewhere vegetarian by morning."),
    notes="Offal’s bookkeeper. Apologises to furniture.",
    emblem="glasses",
)
_DOLORES = Member(
    "",
    "Dolores Sweetbread",
    replace(
        Stats(24, 24, 8, 8, 10, 8, 8, 10, (Skill("Foreman", (10,)),), (Ability("bounty-dodger"),)),
        attacks=(Plan("Bolt gun"),),
        want="Every delivery on time, whoever it is.",
        tactic="Keeps to cover, and runs if there is anywhere left to go.",
        read_aloud="She clicks her pen, and then the bolt gun.",
    ),
    notes="Offal’s foreman. Has never lost a shipment or a fingernail.",
    emblem="clipboard-text",
)
_SOW = Member(
    "",
    "The Sow",
    replace(
        Stats(18, 18, 3, 3, 4, 4, 6, 8, (Skill("Appetite", (8,)),)),
        attacks=(Plan("Roll over", damage="non-lethal"),),
        psyche=Psyche(6),
        want="One more lullaby.",
        tactic="Rolls on whoever is loudest.",
    ),
    notes="Eats Offal’s pain, and has grown fat on it.",
    emblem="pig-variant",
)
_OFFALS_ABILITIES = (
    Ability("multiple-actions"),
    Ability("life-draining", 2),
    Ability("ghosting"),
    Ability("weak-spot"),
)
_OFFAL = Member(
    "",
    "Uncle Offal",
    replace(
        Stats(40, 40, 24, 24, 12, 12, 12, 12, (Skill("Butchery", (12, 12)),), _OFFALS_ABILITIES),
        attacks=(Plan("Meat hooks"),),
        want="The ledger back before Friday’s audit.",
        tactic="Keeps to the catwalk, hooks first, and saves 2 SP to vanish.",
        read_aloud="The humming stops. One of the carcasses turns round and wipes its hands.",
        weak_spot="the steel knee",
    ),
    notes="Hums lullabies while he sharpens the hooks.",
    emblem="pig",
)


def fill_sample(move: GoreMove) -> None:
    _add_party(move)
    move.own = replace(move.own, night=Night(attended=tuple(each.id for each in move.state.characters())))
    texts = load_table("gorefest/adventure.toml", dict[str, str])
    adventure = adventures.add_adventure(move, "Cold Cuts", texts["Cold Cuts"])

    def scene(title: str, *troops: Troop[Stats], inside: str = adventure) -> str:
        return adventures.add_scene(move, inside, title, texts[title], troops)

    first = scene("The Night Shift", _mob(move, "Meatpacker", 12, "Cleaver", "knife", Ability("bounty-hunter")))
    adventures.play_scene(move, first)
    rico, dolores, offal = cast.create(move, _RICO, "ally"), cast.create(move, _DOLORES), cast.create(move, _OFFAL)
    pages.add_picture(move, "ledger.png", bundled("ledger.png"))
    scene("Rico Talks", cast_troop(move.state, rico))
    scene("Dock 4", cast_troop(move.state, dolores), _mob(move, "Driver", 4, "Tyre iron", "truck", harm="non-lethal"))
    pen = scene("The Pen Above", _mob(move, "Trimmer", 5, "Boning knife", "content-cut", harm="non-lethal"))
    scene("The Sow’s Pen", Troop(_SOW.name, (_SOW,)), inside=pen)
    scene("Uncle Offal’s Office", cast_troop(move.state, offal), cast_troop(move.state, dolores))


def _mob(
    move: GoreMove, name: str, count: int, weapon: str, emblem: str, *abilities: Ability, harm: DamageKind = "lethal"
) -> Troop[Stats]:
    skills, attacks = (Skill("Skill", (10,)),), (Plan(weapon, damage=harm),)
    rolled = (total(move.dice, 3, 6) for _ in range(count))
    stats = (Stats(hp, hp, 2, 2, 8, 8, 8, 8, skills, abilities, attacks=attacks) for hp in rolled)
    return Troop(f"{name}s", tuple(Member("", f"{name} {n}", each, emblem=emblem) for n, each in enumerate(stats, 1)))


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
