import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gorefest_desktop.games.catalogue import GAME_TITLES


@pytest.fixture
def panel(gm):
    """On the sample's twelve Meatpackers, of whom a copy is already in the scene."""
    gm.window.show_workspace("prep")
    panel = gm.panel("encounter")
    gm.click(panel.place.others)
    gm.choose("Cold Cuts", "The Night Shift")
    return panel


def members(gm):
    return gm.desk.encounter.troops[0].members


def click_cell(gm, table, row, column, *, twice=False):
    spot = table.visualRect(table.model().index(row, column)).center()
    table.setFocus()
    QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    if twice:
        QTest.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    gm.settle()


def type_in_cell(gm, table, row, column, text):
    click_cell(gm, table, row, column, twice=True)
    gm.type(text)
    gm.press("Return")


def test_cells_are_typed_into_and_letters_for_hp_change_nothing(gm, panel):
    type_in_cell(gm, panel.table, 2, 1, "25")
    type_in_cell(gm, panel.table, 2, 0, "<b>Nina & Co</b>")
    assert (members(gm)[1].name, members(gm)[1].stats.hp, members(gm)[1].stats.max_hp) == ("<b>Nina & Co</b>", 25, 25)
    assert panel.name.text() == "<b>Nina & Co</b>"
    type_in_cell(gm, panel.table, 2, 1, "lots")
    assert "HP must be a whole number" in gm.notice and members(gm)[1].stats.hp == 25


def test_editing_all_changes_only_what_was_changed(gm, panel):
    hit_points = [member.stats.hp for member in members(gm)]
    click_cell(gm, panel.table, 0, 0)
    gm.press("Return")
    gm.fill(gm.dialog.name, "Butcher")
    gm.pick(gm.dialog.editor.fields.dice["speed"], "d12")
    gm.click("Save")
    assert [(m.name, m.stats.speed, m.stats.hp) for m in members(gm)] == [
        (f"Butcher {number}", 12, hp) for number, hp in enumerate(hit_points, 1)
    ]


def test_head_count_secrecy_and_removal(gm, panel):
    gm.click("Troop")
    gm.fill(gm.dialog.count, "1000")
    gm.fill(gm.dialog.alias, "Shapes in the fog")
    gm.click("Save")
    assert (members(gm)[-1].name, len({member.id for member in members(gm)})) == ("Meatpacker 1000", 1000)
    assert gm.desk.encounter.troops[0].alias == "Shapes in the fog"
    click_cell(gm, panel.table, 1, 0)
    gm.press("Shift+Down", "Delete")
    assert (members(gm)[0].name, len(members(gm))) == ("Meatpacker 3", 998)
    gm.press("Ctrl+A", "Delete")
    assert not gm.desk.encounter.troops and panel.empty.isVisible()
    gm.press("Ctrl+Z")
    assert len(members(gm)) == 998


def test_duplicate_rename_and_delete(gm, panel):
    gm.click("duplicate-encounter")
    gm.click("rename-encounter")
    gm.fill(gm.dialog.name, "Day Shift")
    gm.click("Save")
    first, *others, copy = (each.name for each in gm.state.prepared)
    assert (first, copy) == ("The Night Shift", "Day Shift")
    for _ in range(len(others) + 3):
        gm.click("delete-encounter")
    assert not gm.state.prepared and "no prepared encounter" in gm.notice
    gm.click("new-encounter")
    assert panel.place.name.text().startswith("New encounter")


@pytest.mark.parametrize(("button", "side"), [("Send as a second wave", "foe"), ("As allies", "ally")])
def test_sending_numbers_on_from_those_present(gm, panel, button, side):
    gm.click(button)
    assert gm.window.workspace == "play"
    assert gm.state.combatant_of(gm.member("Meatpacker 24").id).side == side


def test_a_new_fight_pauses_the_present_one(gm, panel):
    paused = gm.state.scene
    gm.click("As a new fight")
    assert gm.state.scenes[paused.id] == paused != gm.state.scene


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_game_can_prepare_and_send_a_group(gm, game):
    gm.new_campaign(game)
    gm.window.show_workspace("prep")
    panel = gm.panel("encounter")
    gm.click("add-npc")
    gm.fill(gm.dialog.name, "Guard")
    gm.fill(gm.dialog.count, "3")
    gm.click("Add")
    assert [panel.table.model().index(row, 0).data() for row in range(4)] == ["Guard", "Guard 1", "Guard 2", "Guard 3"]
    gm.click("Send to the fight")
    assert gm.member("Guard 3").group in gm.state.scene.combatants


def test_the_encounter_in_hand_is_still_there_after_a_restart(gm):
    dock = next(each for each in gm.state.pages.values() if each.title == "Dock 4")
    gm.panel("notebook").show_page(dock.id)
    gm.restart()
    assert (gm.desk.encounter.id, gm.panel("notebook").page_id) == (dock.encounter, dock.id)
