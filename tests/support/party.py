"""A party of all eight classes, and the clicks that only party rows have."""

from msgspec.structs import replace
from PySide6.QtTest import QTest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import Skill, Stats
from tests.support.fight import change_stats
from tests.support.gm import LEFT

CLASSES = {
    "Vet": "veteran",
    "Fist": "martial-artist",
    "Doc": "expert",
    "Shade": "assassin",
    "Sleuth": "investigator",
    "Cape": "mask",
    "Boss": "kingpin",
    "Brat": "punk",
}


def seat_all_classes(gm):
    """Each has 15 HP and 10 SP, and faces Ogre, who has 40 HP and 20 SP."""

    def fill(move):
        for name, class_id in CLASSES.items():
            character = Character(class_id)
            stats = Stats(15, 15, 10, 10, skills=class_skills(character), character=character)
            members.add_character(move, Member("", name, stats))
        ogre = Member("", "Ogre", Stats(40, 40, 20, 20, skills=(Skill("Club", (10,)),)))
        members.enlist(move, Troop("Ogre", (ogre,)))

    gm.new_campaign()
    gm.desk.apply(fill)
    gm.command("workspace-play")


def stats(gm, name):
    return gm.member(name).stats


def held(gm, name):
    return sorted(stats(gm, name).character.awards)


def set_stats(gm, name, **changes):
    gm.desk.apply(lambda move: change_stats(move, gm.member(name).id, **changes))
    gm.settle()


def set_sheet(gm, name, **changes):
    set_stats(gm, name, character=replace(stats(gm, name).character, **changes))


def chips(gm, name):
    view = gm.panel("party").list
    number = next(number for number, row in enumerate(view.rows) if row.member.name == name)
    return {offer.text: box for box, offer in view.chips(view.visualRect(view.index_of(number)), view.rows[number])}


def click_chip(gm, name, text):
    QTest.mouseClick(gm.panel("party").list.viewport(), LEFT, pos=chips(gm, name)[text].center())
    gm.settle()


def award(gm, name, die):
    click_chip(gm, name, "+")
    gm.choose(f"Award a d{die}")
