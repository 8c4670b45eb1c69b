"""Reading laid-out pages, and the fullest people that each game can store."""

from gorefest_desktop.campaign.state import Condition, Encounter, Member
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.d100_horror import state as horror
from gorefest_desktop.games.d100_horror.rules.people import characteristics
from gorefest_desktop.games.fang import state as fang
from gorefest_desktop.games.frantic_adventure import state as frantic
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character, Cybernetic, Quirk
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import Ability, Loadout, Plan, Powers, Skill, Stats
from gorefest_desktop.games.strike_rank import state as rank
from gorefest_desktop.structs import replace
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.drawing.marks import Boxes, Die, Face, Frame, Picture, Shade, Text, text_width
from gorefest_ui.sheets.pages import MARGIN
from tests.support.other_fight import ratings


def subject_of(*troops, game="gorefest", notes=""):
    found = find_game(game)
    return Subject(found, found.new_campaign("Paper"), [Encounter("Cold store", troops, notes)])


def marks_of(pages, kind=object):
    return [mark for page in pages for *_, mark in page.body.marks() if isinstance(mark, kind)]


def words_of(pages):
    return " ".join(mark.text.strip() for mark in marks_of(pages, Text))


def _extent(mark):
    match mark:
        case Text(text, style):
            return text_width(text, style), style.leading
        case Boxes(total, _, side):
            return total * side, side
        case Die(_, side) | Face(_, side):
            return side, side
        case Shade(width, height) | Frame(width, height) | Picture(_, width, height):
            return width, height


def assert_tidy(page):
    """Everything is inside the margins, and no text or boxes run into other text or boxes."""
    bleed = 0 if page.title else 13  # cards have cut marks in the margin
    inked = []
    for x, y, mark in page.body.marks():
        width, height = _extent(mark)
        assert x >= -0.5 and (x + width) * page.scale <= page.width - 2 * MARGIN + 0.5, mark
        assert (y + height) * page.scale <= page.height - 2 * MARGIN + bleed, mark
        if isinstance(mark, Text | Boxes):
            inked.append((y + height * 0.2, y + height * 0.8, x, x + width, mark))
    inked.sort(key=lambda each: each[0])
    for index, (_, bottom, left, right, mark) in enumerate(inked):
        for top, _, other_left, other_right, other in inked[index + 1 :]:
            if top >= bottom:
                break
            assert min(right, other_right) - max(left, other_left) < 0.5, (mark, other)


def _gorefest():
    quirks, parts = (Quirk("Deathlist", "Nine names"),), (Cybernetic("medical-nanobots", 8),)
    mask = Character("mask", "Sam", False, 2, "Night Heron", True, "The docks", "", True, (8, 20), quirks, parts)
    plans = (
        Plan("Rifle", extra=(6,), range="difficult", cover="routine", resistance="agility", targets=2),
        Plan("Grenade", damage="explosive"),
    )
    skills = (*class_skills(mask), Skill("Driving", (6,), learned=True))
    psyche = Psyche(12, "firestarter", 1, 1, 1, 1, 1, 1, 2)
    loadouts = (Loadout("Brawler", Powers(1, 1, 1, 1, 1)),)
    hero = Stats(20, 30, 9, 14, skills=skills, attacks=plans, character=mask, psyche=psyche, loadouts=loadouts)
    abilities = (Ability("damage-immunity", 1, "lethal"), Ability("weak-spot"), Ability("life-draining"))
    boss = Stats(40, 50, 20, 30, skills=(Skill("Butchery", (12, 12)),), abilities=abilities, attacks=plans)
    role = {"want": "The ledger", "tactic": "Hooks first", "read_aloud": "He hums.", "weak_spot": "the knee"}
    expert = Character("expert", field="Chemistry")
    return [
        hero,
        replace(hero, form=Powers(1, 1, 1, 1, 1)),
        replace(boss, powers=Powers(1, 1, 1, 1, 1), npc_class="veteran", pays=True, psyche=psyche, **role),
        Stats(9, 9, 9, 9, skills=class_skills(expert), character=expert),
    ]


def _fang():
    weapons = (fang.Weapon("Sword", "Melee", 4, 3), fang.Weapon("Gun", "Firearms", 4, silent=True))
    now = fang.Moment("full-dodge", 12, True, True, "jog", 2, 1, True, True, 3, 1)
    return [fang.Stats(20, 30, skills=ratings(Melee=2, Sneak=1), weapons=weapons, kind="vampire", now=now)]


def _strike_rank():
    weapons = (rank.Weapon("Knife", "Melee", "d6+1", "lethal"),)
    now = rank.Moment(rank.Tally(1, 1, True, 1, 2, True), True)
    stats = rank.Stats(40, skills=ratings(Melee=2), weapons=weapons, mana=8, max_mana=10, raised=("will",))
    return [replace(stats, wounds=rank.Wounds(1, 2, 3, 4), now=now)]


def _frantic_adventure():
    knacks, gadgets = (frantic.Knack("Juggler", "stunts", 1),), (frantic.Weapon("Magnet ray", 10, 30),)
    hero = frantic.Stats(4, 4, 4, 4, 4, 6, True, ("lucky",), knacks, "Pistol, aimed", gadgets, {"fists": 1}, 1)
    return [replace(hero, shaken=True, used=("cut",)), frantic.Stats.extra(3)]


def _d100_horror():
    stats = horror.Stats(
        8, 12, 40, 99, 8, characteristics(*[50] * 8), ratings(Dodge=30), (horror.Attack("Axe", 45, "1d8"),)
    )
    vehicle, mind = horror.Vehicle("Lorry", 12, 6, 40, 60), horror.Mind(50, 4, 2, False, 3)
    more = {"choking": horror.Choking("1d6"), "symptoms": ("Fever",), "backstory": ("Lost a brother at sea",)}
    return [replace(stats, vehicle=vehicle, mind=mind, **more)]


_FULLEST = {
    "gorefest": _gorefest,
    "fang": _fang,
    "strike-rank": _strike_rank,
    "frantic-adventure": _frantic_adventure,
    "d100-horror": _d100_horror,
}


def fullest(game):
    """Between them they have something in every list and every optional part."""
    conditions = (Condition("Blinded", "round", rounds=2), Condition("Prone", "scene"))
    return [
        Member("", f"Person {number}", stats, "standing", conditions, "Owes *money*", "", "pig", "Rope")
        for number, stats in enumerate(_FULLEST[game](), 1)
    ]
