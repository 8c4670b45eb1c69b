"""An adventure at the table."""

import pytest
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.notebook import adventures, pages
from gorefest_desktop.structs import replace
from gorefest_ui.desk.cast_actions import dragged
from gorefest_ui.desk.member_list import MemberList
from gorefest_ui.panels.night.panel import NightPanel
from tests.support.notebook import click_words, outlined, titled, troop
from tests.support.pictures import drop, drop_data, picture, shows

GATE = "> It hums, says [[Rico|a voice]].%%a lie%%\n\nSecret: ask [[Rico]].\nRound 2: the alarm rings"


def with_adventure(gm, game="gorefest"):
    gm.new_campaign(game)

    def write(move):
        members.add_character(move, replace(gm.desk.game.blank(character=True), name="Ada"))
        night = adventures.add_adventure(move, "Night")
        adventures.add_scene(move, night, "Gate", GATE, [troop(gm.desk.game, "Guard")])
        adventures.add_scene(move, night, "Roof", "Gulls.")
        pages.add_page(move, "Rico", "A nervous clerk.")

    gm.desk.do(write)


@pytest.mark.parametrize("game", GAME_TITLES)
def test_one_key_plays_the_next_scene_and_its_cue_comes_up(gm, game):
    with_adventure(gm, game)
    gm.press("Ctrl+1", "F12")
    notes = gm.window.panel("scene-notes")
    assert gm.window.workspace == "play" and gm.member("Guard") and titled(gm.state, "Gate").played
    assert notes.reader.isVisible() and "Next: Roof" in notes.reader.toPlainText()
    gm.press("I")
    assert not notes.reader.extraSelections()
    while gm.state.scene.order.round < 2:
        gm.desk.apply(initiative.next_turn, override=True)
    assert "Round 2: the alarm rings" in gm.notice
    gm.press("Ctrl+=", "Ctrl+0")
    assert [each.cursor.selectedText() for each in notes.reader.extraSelections()] == ["Round 2: the alarm rings"]
    gm.restart()
    gm.press("F12")
    assert gm.window.panel("scene-notes").reader.toPlainText() == "Gulls."


def test_a_link_opens_in_scene_notes_and_leaves_the_keyboard_with_the_fight(gm):
    with_adventure(gm)
    gm.press("F12")
    notes = gm.window.panel("scene-notes")
    click_words(gm, notes.reader, "Rico")
    assert "nervous clerk" in notes.reader.toPlainText() and not notes.reader.hasFocus()
    assert gm.window.in_view("combatants")
    gm.click(notes.back)
    assert "It hums" in notes.reader.toPlainText()


def test_an_adventure_is_made_in_the_panel(gm):
    gm.new_campaign()
    gm.press("Ctrl+1", "F4")
    gm.click("New", gm.panel("notebook"))
    gm.choose("Adventure")
    gm.call("Night")
    for title in ("Gate", "Roof"):
        gm.press("Ctrl+Shift+N")
        gm.call(title)
        gm.type(f"About the {title}")
    gm.click("Add one")
    gm.choose("A new one")
    assert gm.window.in_view("encounter") and gm.desk.encounter.id == titled(gm.state, "Roof").encounter
    gm.desk.do(members.add_character, replace(gm.desk.game.blank(character=True), name="Ada"))
    gm.press("Ctrl+G")
    assert [(each.id, len(each.troops)) for each in gm.state.prepared] == [(titled(gm.state, "Roof").encounter, 1)]
    gm.press("F12")
    assert outlined(gm.state) == ["Night", "  Gate", "  Roof"] and gm.state.scene.title == "Gate"
    assert titled(gm.state, "Roof").text == "About the Roof"


def test_one_key_jots_a_line_from_anywhere_and_gives_the_keyboard_back(gm):
    with_adventure(gm)
    gm.press("/")
    gm.type("2d")
    field = QApplication.focusWidget()
    gm.press("Ctrl+J")
    gm.call("Ada owes 5")
    assert QApplication.focusWidget() is field and field.text() == "2d"
    gm.press("Esc", "Ctrl+1", "Ctrl+J")
    gm.call("Rico fled")
    assert titled(gm.state, "Session 1").text == "- Ada owes 5\n- Rico fled\n"
    gm.press("Ctrl+2")
    assert "Rico fled" in gm.window.panel("scene-notes").reader.toPlainText()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_starting_a_game_session_shows_the_last_ones_notes(gm, game):
    with_adventure(gm, game)
    gm.desk.do(running.start_session)
    gm.press("F12", "Ctrl+J")
    gm.call("Rico fled")
    gm.desk.do(running.end_session)
    gm.press("Ctrl+J")
    gm.call("Buy crisps")
    assert gm.desk.reveal("night", NightPanel).show_recap(1).notes.toPlainText() == "- Rico fled\n"
    gm.press("Ctrl+1", "Shift+W")
    if game == "gorefest":
        gm.click(gm.dialog.confirm)
    reader = gm.window.panel("scene-notes").reader
    assert reader.isVisible() and reader.toPlainText().startswith("LAST TIME: SESSION 1\nRico fled")
    assert titled(gm.state, "Session 2").text == "- Buy crisps\n"
    gm.press("F12")
    assert "Rico fled" not in reader.toPlainText() and "Buy crisps" in reader.toPlainText()


def test_a_link_leads_to_one_of_the_cast_whose_record_leads_back_and_takes_a_portrait(gm, tmp_path):
    with_adventure(gm)
    gm.desk.do(cast.create, replace(gm.desk.game.blank(character=False), name="Offal"))
    gm.desk.do(pages.write_page, titled(gm.state, "Gate").id, "Ask [[Offal]].")
    gm.press("F12")
    click_words(gm, gm.window.panel("scene-notes").reader, "Offal")
    record = gm.window.panel("cast").record
    assert record.isVisible() and record.name.text() == "Offal"
    (tmp_path / "face.png").write_bytes(picture())
    drop(record.face, tmp_path / "face.png")
    assert gm.member("Offal").portrait and shows(record)
    gm.click(record.pages)
    gm.choose("Gate")
    assert gm.window.panel("notebook").view.title.text() == "Gate"


def test_one_of_the_cast_can_be_dropped_where_a_picture_can(gm):
    with_adventure(gm)
    gm.press("F12")
    gm.desk.do(cast.create, replace(gm.desk.game.blank(character=False), name="Offal"))
    board = gm.panel("combatants").findChild(MemberList)
    drop_data(board.viewport(), dragged(gm.desk, [gm.member("Offal").id]))
    assert "Offal" in [each.name for each in gm.state.in_scene()]


@pytest.mark.parametrize("game", GAME_TITLES)
def test_the_page_outlasts_its_scene_and_a_scene_of_talk_gets_room(gm, game):
    with_adventure(gm, game)
    gm.press("F12", "Ctrl+E")
    assert "It hums" in gm.window.panel("scene-notes").reader.toPlainText()
    gm.press("F12")
    assert gm.window.in_view("notebook") and gm.window.panel("notebook").view.title.text() == "Roof"


def test_leaving_a_fight_unfinished_is_said_and_can_be_undone(gm):
    with_adventure(gm)
    gm.press("F12", "I", "F12")
    assert gm.notice == "Gate is over, with 1 foe still standing."
    gm.click("Undo", gm.window.notices)
    assert (gm.state.scene.title, gm.state.scene.order.round) == ("Gate", 1)


def test_scene_notes_fill_the_window_and_go_back(gm):
    gm.press("Shift+F3")
    assert gm.window.panel("scene-notes").width() > gm.window.width() * 0.9
    gm.press("Shift+F3")
    assert gm.window.in_view("combatants")


@pytest.mark.parametrize("workspace", ["play", "prep"])
def test_a_jotted_link_completes(gm, workspace):
    gm.window.show_workspace(workspace)
    gm.press("Ctrl+J")
    gm.type("ask [[dolo")
    gm.press("Return")
    gm.type(" why")
    gm.press("Return")
    assert "ask [[Dolores Sweetbread]] why" in titled(gm.state, "Session 1").text


def test_the_notebook_turns_from_one_encounter_to_another_taken_in_hand(gm):
    notebook = gm.panel("notebook")
    first, dock = (titled(gm.state, each) for each in ("The Night Shift", "Dock 4"))
    for shown, expected in ((titled(gm.state, "Cold Cuts"),) * 2, (first, dock)):
        notebook.show_page(shown.id)
        gm.command("show-encounter")
        gm.desk.pick_encounter(dock.encounter)
        gm.press("F4")
        assert notebook.page_id == expected.id
    gm.restart()
    assert gm.panel("notebook").page_id == dock.id
