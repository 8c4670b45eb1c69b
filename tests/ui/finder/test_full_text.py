"""The palette finds the GM's own words, wherever they were written."""

import pytest

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.session_state import Section
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.notebook import pages
from gorefest_desktop.structs import replace
from tests.support.notebook import troop


def with_words(gm, game="gorefest"):
    gm.new_campaign(game)
    game = gm.desk.game
    gm.desk.do(pages.add_page, "Dock", "Cranes.\n\nThe **Zeppelín** leaves at dawn.")
    gm.desk.do(members.add_character, replace(game.blank(character=True), name="Ada", notes="Fears the zeppelin"))
    gm.desk.do(save_encounter, Encounter("Raid", (troop(game, "Guard", "Flies the zeppelin"),), "On the zeppelin"))
    gm.desk.do(lambda move: move.say("The zeppelin burns"))
    gm.window.open_campaign.library().editable().add([Encounter("Pilot", (troop(game, "Pilot", "zeppelin ace"),))])


@pytest.mark.parametrize("game", GAME_TITLES)
def test_words_are_found_everywhere_and_quoted(gm, game):
    with_words(gm, game)
    gm.press("Ctrl+K")
    gm.type("zeppelin")
    assert {find.name: find.kind for find in gm.dialog.results.rows} == {
        "Ada": "Party: Fears the zeppelin",
        "Raid": "Prepared encounter: On the zeppelin",
        "Guard": "Prepared in Raid: Flies the zeppelin",
        "Dock": "Page: The Zeppelín leaves at dawn.",
        "Pilot": "Library: zeppelin ace",
        "The zeppelin burns": "History",
    }


def test_choosing_goes_to_the_line(gm):
    with_words(gm)
    gm.press("Ctrl+K")
    gm.call("zeppelin dawn")
    marked = gm.window.panel("notebook").view.reader.extraSelections()
    assert gm.window.in_view("notebook") and marked[0].cursor.selectedText() == "The Zeppelín leaves at dawn."
    gm.press("Ctrl+K")
    gm.call("zeppelin burns")
    assert gm.window.panel("log").search.text() == "The zeppelin burns"


def test_a_recap_and_one_of_the_cast_are_found_by_their_words(gm):
    with_words(gm)
    gm.desk.do(cast.create, replace(gm.desk.game.blank(character=False), name="Offal", gear="A meat hook"))
    gm.desk.do(running.end_session, (Section("MVP", ("Ada, for the hook trick",)),))
    gm.press("Ctrl+K")
    gm.type("hook")
    found = {find.name: find.kind for find in gm.dialog.results.rows}
    assert (found["Offal"], found["Recap of session 1"]) == ("Cast: A meat hook", "Night: Ada, for the hook trick")
    gm.call(" trick")
    assert gm.window.in_view("night")


def test_the_librarys_own_search_reads_an_npcs_notes(gm):
    with_words(gm)
    gm.press("Ctrl+L")
    gm.type("zeppelin")
    assert [entry.name for entry in gm.panel("library").list.rows] == ["Pilot"]


def found_by(gm, words):
    gm.press("Ctrl+K")
    gm.type(words)
    names = [find.name for find in gm.dialog.results.rows if find.kind != "History"]
    gm.press("Esc")
    return names


def test_how_to_play_an_npc_finds_them_in_the_cast_and_where_they_are_prepared(gm):
    assert "Uncle Offal" in found_by(gm, "ledger audit")
    assert "The Sow" in found_by(gm, "whoever is loudest")


def test_a_recap_is_found_by_a_name_changed_since(gm):
    gm.press("Shift+W", "Return")
    gm.select("Meatpacker 1")
    gm.press("X")
    gm.desk.do(running.end_session)
    victim = next(each for each in gm.state.members.values() if each.name == "Meatpacker 1")
    assert "Recap of session 1" not in found_by(gm, "Wurstmann")
    gm.desk.do(lambda move: move.put_member(replace(victim, name="Wurstmann")))
    assert "Recap of session 1" in found_by(gm, "Wurstmann")
