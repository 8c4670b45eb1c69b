"""The History panel, by keys and clicks."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_desktop.storage.format.database import read_database


def hurt(gm, name, amount):
    gm.select(name)
    gm.press("D")
    gm.call(str(amount))
    if waiting.top(gm.state):
        gm.press("T")


def shown(gm):
    return gm.panel("log").text.toPlainText().splitlines()


@pytest.fixture
def gm(gm):
    """Meatpacker 3, of 10 HP, was killed three turns ago."""
    gm.press("I")
    hurt(gm, "Meatpacker 3", 11)
    gm.press("N", "N", "N")
    return gm


def test_a_hit_shows_its_values_and_what_taking_it_back_would_change(gm):
    assert "Meatpacker 3 takes 11 lethal  HP 10 → 0, dead" in shown(gm)
    order = gm.state.scene.order
    gm.restart()
    gm.click_history("Meatpacker 3 takes")
    assert gm.menu_entries()[0] == "Take back the hit — Meatpacker 3: HP 0 → 10, back in play"
    gm.press("T")
    assert (gm.pools("Meatpacker 3")[0], gm.state.scene.order) == (10, order)
    assert "Meatpacker 3 takes 11 lethal  (corrected below)" in shown(gm)
    gm.press("Ctrl+Z")
    assert (gm.member("Meatpacker 3").status, "corrected" in "".join(shown(gm))) == ("dead", False)


def test_the_amount_is_changed_with_a_reading_and_without_the_mouse(gm):
    gm.press("Alt+4")
    gm.call("3 takes")
    gm.press("Return", "C")
    gm.type("4")
    assert gm.dialog.field.reading.text() == "Meatpacker 3: HP 0 → 6, back in play"
    gm.press("Return")
    assert gm.pools("Meatpacker 3")[0] == 6


def test_rewinding_jumps_back_and_redo_comes_back(gm):
    latest = gm.state
    gm.click_history("Round 1")
    gm.choose("Rewind to here")
    assert (gm.member("Meatpacker 3").status, gm.state.scene.order.taken, gm.state.scene.order.round) == (
        "standing",
        set(),
        1,
    )
    gm.click("Come back")
    assert gm.state == latest


def test_filtering_by_a_person_keeps_their_lines_under_where_they_happened(gm):
    hurt(gm, "Meatpacker 12", 2)
    hurt(gm, "Meatpacker 1", 3)
    actor = initiative.turn_name(gm.state, initiative.whose_turn(gm.state))
    gm.pick(gm.panel("log").who, "The selection")
    place, *lines = shown(gm)
    assert place.endswith(f"The Night Shift · Round 1 · Turn: {actor}")
    assert lines == ["3 lethal to Meatpacker 1", "Meatpacker 1 takes 3 lethal  HP 12 → 9"]


def test_lines_from_before_events_were_recorded_read_as_they_did_and_offer_no_correction(gm):
    gm.new_campaign()
    gm.desk.history.log.extend([LogLine("Turn: Ann (5)"), LogLine("Bob takes <b>7</b> lethal", "harm")])
    gm.desk.select(())
    gm.panel("log").refresh()
    assert shown(gm) == ["Turn: Ann (5)", "Bob takes <b>7</b> lethal"]
    gm.click_history("Bob takes")
    assert [entry[:14] for entry in gm.menu_entries()] == ["Written by ver", "Rewind to here"]


@pytest.mark.parametrize("line", ["11 lethal to Meatpacker 3", "Meatpacker 3 is dead"])
def test_the_damage_roll_and_the_death_lead_to_the_same_hit(gm, line):
    gm.click_history(line)
    assert gm.menu_entries()[0] == "Take back the hit — Meatpacker 3: HP 0 → 10, back in play"


def test_a_filtered_view_follows_a_correction_its_undo_and_a_put_back(gm):
    gm.fill(gm.panel("log").search, "takes 11")
    gm.window.stop_typing()
    struck = []
    for step in ("Take back", "Ctrl+Z", "Take back", "Put back"):
        if step == "Ctrl+Z":
            gm.press(step)
        else:
            gm.click_history("Meatpacker 3 takes")
            gm.choose(step)
        struck.append("corrected below" in "".join(shown(gm)))
    assert struck == [True, False, True, False]


def test_moving_a_hit_previews_both_people(gm):
    gm.select("Meatpacker 1")
    gm.click_history("Meatpacker 3 takes")
    gm.press("M")
    assert gm.menu_entries()[0] == "Meatpacker 1 — HP 12 → 1; Meatpacker 3: HP 0 → 10, back in play"


def test_a_later_hit_that_no_longer_kills_is_annotated_and_its_death_struck_out(gm):
    hurt(gm, "Meatpacker 1", 9)
    hurt(gm, "Meatpacker 1", 4)
    gm.click_history("Meatpacker 1 takes 9")
    gm.press("T")
    gm.restart()
    assert "Meatpacker 1 takes 4 lethal  HP 3 → 0, dead  now HP 12 → 8" in shown(gm)
    assert gm.panel("log").text.document().find("Meatpacker 1 is dead").charFormat().fontStrikeOut()


def test_npcs_stay_in_the_filter_after_their_scene(gm):
    gm.desk.do(scenes.end_scene)
    gm.pick(gm.panel("log").who, "Meatpacker ×12 (gone)")
    assert "Meatpacker 3 takes 11 lethal  HP 10 → 0, dead" in shown(gm)


def test_an_imported_line_is_further_back_than_undo_reaches(gm, tmp_path):
    gm.window.open_campaign.export(tmp_path / "night.gorefest")
    gm.window.open_campaign.import_campaign(read_database(tmp_path / "night.gorefest"))
    gm.settle()
    gm.click_history("Meatpacker 3 takes")
    assert gm.menu_entries()[-1] == "Rewind to here: it is further back than undo reaches"


@pytest.mark.parametrize("game", GAME_TITLES)
def test_no_heading_repeats_the_one_before(gm, game):
    gm.new_campaign(game, sample=True)
    gm.press("I")
    first = gm.state.focus
    gm.desk.do(scenes.pause_scene, "The roof")
    gm.desk.do(scenes.focus_scene, first)
    gm.desk.do(scenes.end_scene)
    shown = gm.panel("log").text.toPlainText()
    assert shown.count("Round 1") == 1 and shown.count("The roof") == 1


def test_the_menu_leaves_its_line_in_sight_at_the_foot_of_the_screen(gm):
    gm.press("V", "X")
    view = gm.panel("log").text
    foot = view.viewport().mapToGlobal(view.cursorRect().bottomLeft()).y()
    gm.window.move(gm.window.x(), gm.window.y() + view.screen().availableGeometry().bottom() - foot - 10)
    gm.click_history(gm.log[-1])
    line = view.cursorRect().translated(view.viewport().mapToGlobal(QPoint()))
    assert QApplication.activePopupWidget().geometry().bottom() < line.top()


@pytest.mark.parametrize("dropped", [True, False])
def test_a_characters_death_is_one_line_and_offers_to_correct_the_hit(gm, dropped):
    person, start = gm.state.characters()[0], len(gm.log)
    gm.select(person.name)
    gm.press("X" if dropped else "D")
    if not dropped:
        gm.call("99")
    while gm.state.scene.waiting:
        gm.press("T")
    assert [line for line in gm.log[start:] if " dead" in line or " died" in line] == gm.log[-1:]
    gm.click_history(f"{person.name} has died")
    gm.choose("Take back the hit")
    assert gm.state.members[person.id].status == "standing"
    assert gm.panel("log").text.document().find("has died").charFormat().fontStrikeOut()
