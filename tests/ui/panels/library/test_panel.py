import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.campaign.initiative import roll_initiative
from tests.support import sample

ODD_NAME = '<b>Zoë & "Ко"</b>'
MOB, BOSS = "The Night Shift", "Uncle Offal’s Office"


@pytest.fixture
def panel(gm):
    gm.window.open_campaign.library().editable().add((sample.MOB, sample.BOSS))
    gm.press("Ctrl+L")
    return gm.panel("library")


def names(panel):
    return [entry.name for entry in panel.list.rows]


def members(gm, entry):
    return [
        each for troop in gm.window.open_campaign.library().library.encounter(entry).troops for each in troop.members
    ]


def test_a_fallen_npc_is_saved_unhurt_and_sent_into_another_campaign(gm):
    goon = gm.member("Meatpacker 3")
    gm.desk.do(lambda move: move.rules.drop(move, goon.id))
    gm.desk.select([goon.id])
    gm.press("Ctrl+Shift+S")
    gm.click("Add tags")
    gm.type("cold store, extras")
    gm.press("Return")
    gm.restart()
    gm.new_campaign()
    gm.press("Ctrl+L")
    gm.type("#extra meatpakcer")
    gm.press("Return")
    sent = gm.member("Meatpacker 3")
    assert (sent.status, sent.stats) == ("standing", goon.stats)
    gm.desk.do(lambda move: move.rules.drop(move, sent.id))
    assert members(gm, gm.panel("library").matches[0])[0].stats == goon.stats


def test_characters_are_not_saved(gm):
    gm.desk.select([gm.state.characters()[0].id])
    gm.press("Ctrl+Shift+S")
    assert "keeps NPCs" in gm.notice


def test_a_new_fight_pauses_the_one_under_way(gm, panel):
    gm.desk.do(roll_initiative)
    paused = gm.state.scene
    gm.press("Down", "Shift+Return")
    assert (gm.state.scene.title, gm.state.scenes[paused.id]) == (BOSS, paused)
    panel.list.setFocus()
    gm.press("Ctrl+Z")
    assert gm.state.scene == paused


def test_the_encounter_in_hand_goes_in_and_comes_back_as_a_copy(gm):
    panel, in_hand = gm.panel("library"), gm.desk.encounter
    gm.click(panel.add)
    gm.choose("The prepared encounter")
    gm.click(panel.more)
    gm.choose("Copy to the prepared")
    assert gm.desk.encounter.name == in_hand.name and gm.desk.encounter.id != in_hand.id


def test_a_new_npc_is_renamed_tagged_and_found_by_its_notes(gm, panel):
    gm.click(panel.add)
    gm.choose("A new NPC")
    gm.fill(gm.dialog.name, "Doorman")
    gm.press("Return")
    panel.list.setFocus()
    gm.press("F2")
    gm.fill(gm.dialog.name, ODD_NAME)
    gm.fill(gm.dialog.tags, "club")
    gm.fill(gm.dialog.notes, "Takes bribes.")
    gm.click("Save")
    gm.fill(panel.search, "bribe")
    assert [(each.name, each.tags) for each in panel.matches] == [(ODD_NAME, ("club",))]
    gm.press("Return")
    assert gm.state.in_scene()[-1].name == ODD_NAME


def test_editing_a_groups_members(gm, panel):
    gm.press("F2")
    gm.click("One more")
    gm.click("Copy to group")
    gm.click("Edit…")
    gm.fill(gm.dialog.name, "Foreman")
    gm.press("Return")
    gm.dialog.people.setFocus()
    gm.press("Down")
    gm.click("Remove")
    gm.click("Save")
    crew = members(gm, panel.matches[0])
    assert [each.name for each in crew] == ["Foreman", *(f"Meatpacker {n}" for n in range(3, 14))]
    assert {each.stats for each in crew} == {gm.member("Meatpacker 1").stats}


def test_duplicate_trash_put_back_empty_and_restore(gm, panel):
    gm.click(panel.more)
    gm.choose("Duplicate")
    assert [each.name for each in panel.picked()] == [f"{MOB} (copy)"]
    panel.list.setFocus()
    gm.press("Del", "Del")
    assert names(panel) == [MOB]
    gm.click(panel.trash)
    gm.click(panel.put_back)
    assert names(panel) == [BOSS]
    gm.window.open_campaign.flush()
    gm.click(panel.empty_trash)
    assert (names(panel), panel.hint.text()) == ([], "The trash is empty.")
    gm.click(panel.add)
    gm.choose("From a backup")
    gm.press("Return")
    assert names(panel) == [BOSS]


def test_a_selection_is_exported_and_imported(gm, panel, tmp_path):
    def choose_file():
        gm.fill(gm.dialog.findChild(QLineEdit, "fileNameEdit"), str(tmp_path / "mob.gorefest"))
        gm.press("Return")

    gm.click(panel.more)
    gm.choose("Export")
    choose_file()
    panel.list.setFocus()
    gm.press("Ctrl+A", "Del")
    gm.click(panel.add)
    gm.choose("From an exported file")
    choose_file()
    assert (names(panel), gm.notice) == ([MOB], "1 entry added to the Gore Fest library.")


def test_a_selection_goes_to_the_print_dialog(gm, panel):
    panel.list.setFocus()
    gm.press("Ctrl+A")
    gm.click(panel.more)
    gm.choose("Print")
    assert type(gm.dialog).__name__ == "SheetDialog"


def test_a_long_library_is_listed_as_it_is_scrolled_and_all_of_it_can_be_picked(gm, panel):
    boss = sample.BOSS
    gm.window.open_campaign.library().editable().add(replace(boss, name=f"Goon {n}") for n in range(700))
    gm.fill(panel.search, "goon")
    panel.list.setFocus()
    listed = len(panel.list.rows)
    gm.press("End")
    assert listed < len(panel.list.rows) < 700
    before = gm.state
    gm.press("Ctrl+A", "Return")
    assert ("not 700" in gm.notice, gm.state) == (True, before)


def test_a_fight_never_reads_the_library(gm, monkeypatch):
    gm.window.open_campaign.library().editable().add(gm.state.prepared)
    monkeypatch.setattr("gorefest_ui.persistence.library_keeper.LibraryStore.load", None)
    gm.restart()
    gm.desk.do(roll_initiative)
    assert gm.window.open_campaign.flush() and gm.state.scene.order.round == 1


def test_an_entrys_notes_come_up_in_scene_notes_and_make_only_one_page(gm):
    gm.new_campaign()
    gm.window.open_campaign.library().editable().add((replace(sample.MOB, notes="They sing as they chop."),))
    for _ in range(2):
        gm.press("Ctrl+E", "Ctrl+L", "Return")
        assert "They sing as they chop." in gm.panel("scene-notes").reader.toPlainText()
    assert [page.title for page in gm.state.pages.values()] == [MOB]
