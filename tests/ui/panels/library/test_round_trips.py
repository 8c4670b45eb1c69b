from PySide6.QtCore import QPoint

from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.structs import replace
from tests.support.fight import change_stats, npc


def library(gm):
    return gm.window.open_campaign.library().library


def entries(gm):
    return [(each.name, each.tags) for each in library(gm).entries.values()]


def shelve_an_ogre(gm):
    ogre = npc("Ogre", hp=30)
    ogre = replace(ogre, members=(replace(ogre.members[0], notes="Afraid of geese", gear="A maypole"),))
    (entry,) = gm.window.open_campaign.library().editable().add([Encounter("Ogre", (ogre,))], ("big",))
    gm.press("Ctrl+L")
    gm.type("geese maypole")
    return entry.id


def test_an_encounter_saved_again_offers_an_update_even_after_a_rename_and_a_restart(gm):
    name = gm.desk.encounter.name
    for _ in range(2):
        gm.command("library-save-encounter")
    assert entries(gm) == [(name, ())] and "just the same" in gm.notice
    gm.desk.do(save_encounter, replace(gm.desk.encounter, name="Take two"))
    gm.restart()
    gm.command("library-save-encounter")
    assert entries(gm) == [(name, ())]
    gm.press("Ctrl+Return")
    assert entries(gm) == [("Take two", ())]
    gm.press("Ctrl+Z")
    gm.command("library-save-encounter")
    gm.click("Save a copy")
    assert entries(gm) == [(name, ()), ("Take two", ())]


def test_an_entry_goes_into_the_encounter_in_hand_and_back_over_itself(gm):
    before = gm.state.prepared
    shelve_an_ogre(gm)
    gm.press("Alt+Return")
    encounter = gm.desk.encounter
    assert (len(gm.state.prepared), encounter.troops[:-1]) == (len(before), before[-1].troops)
    gm.desk.do(troops.replace_troop, encounter, troops.renamed(encounter.troops[-1], "Troll"))
    table = gm.panel("encounter").table
    table.setCurrentIndex(table.model().index(table.model().rowCount() - 1, 0))
    table.customContextMenuRequested.emit(QPoint(5, 5))
    gm.choose("Save Troll")
    gm.click("Update")
    assert entries(gm) == [("Troll", ("big",))]


def test_one_of_the_cast_comes_from_the_library_and_is_saved_as_they_are_now(gm):
    entry_id = shelve_an_ogre(gm)
    gm.click(gm.panel("library").more)
    gm.choose("Make one of the cast")
    ogre = gm.member("Ogre").id
    gm.desk.do(cast.add_to_encounter, None, [ogre])
    gm.desk.do(change_stats, ogre, hp=4)
    gm.command("library-save-encounter")
    gm.click("Update")
    (troop,) = library(gm).encounter(library(gm).entries[entry_id]).troops
    assert (troop.cast, troop.members[0].stats.hp, troop.members[0].gear) == ("", 4, "A maypole")
