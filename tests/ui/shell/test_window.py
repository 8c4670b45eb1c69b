import sys
from collections import Counter

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from gorefest_desktop.campaign import members
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.app import report_fault
from gorefest_ui.theme import colours
from tests.support.fight import npc

ODD_NAME = '<b>Zoë & "Ко"</b>'


def test_the_first_start_has_a_sample_ready_to_fight(gm):
    gm.press("I")
    assert gm.state.scene.order.round == 1
    assert {each.side for each in gm.state.in_scene()} == {"party", "foe"}


@pytest.mark.parametrize("game", GAME_TITLES)
def test_no_two_commands_share_a_key_and_every_menu_fills(gm, game):
    gm.new_campaign(game)
    keys = Counter(key.toString() for action in gm.window.commands.actions.values() for key in action.shortcuts())
    assert [key for key, uses in keys.items() if uses > 1] == []
    listed = set()
    for entry in gm.window.menuBar().actions():
        entry.menu().aboutToShow.emit()
        listed.update(entry.menu().actions())
    assert listed >= set(gm.window.commands.actions.values())


def test_single_keys_never_fire_while_typing(gm):
    gm.select("Meatpacker 1")
    before = gm.state
    gm.press("/")
    gm.type("max(d6, d8) in x f n")
    gm.press("Backspace")
    assert gm.window.toolbar.roll_box.text() == "max(d6, d8) in x f "
    assert gm.state is before


def test_undo_and_redo_by_key(gm):
    gm.select("Meatpacker 1", "Meatpacker 2")
    gm.press("X")
    assert gm.member("Meatpacker 2").status == "dead"
    gm.press("Ctrl+Z")
    assert gm.member("Meatpacker 2").status == "standing"
    assert "dead" not in gm.panel("log").text.toPlainText()
    gm.press("Ctrl+Y")
    assert gm.member("Meatpacker 2").status == "dead"
    assert "Meatpacker 2 is dead" in gm.panel("log").text.toPlainText()


def test_workspaces_are_remembered_and_can_be_reset(gm):
    gm.window.docks["log"].close()
    gm.press("Ctrl+1")
    assert gm.window.in_view("generator")
    assert not gm.window.in_view("initiative")
    gm.restart()
    assert gm.window.in_view("generator")
    gm.press("Ctrl+2")
    assert gm.window.in_view("initiative")
    assert not gm.window.in_view("log")
    gm.command("reset-workspace")
    assert gm.window.in_view("log")


def test_a_closed_panel_comes_back_up_to_date(gm):
    gm.window.docks["initiative"].close()
    gm.press("I", "Alt+1")
    assert [row.stage for row in gm.window.docks["initiative"].panel.turns.rows].count("now") == 1


def test_a_panel_left_on_a_lost_screen_is_brought_back(gm):
    dock = gm.window.docks["log"]
    dock.setFloating(True)
    dock.move(9000, 500)
    gm.restart()
    dock = gm.window.docks["log"]
    assert dock.isFloating()
    assert QApplication.screenAt(dock.frameGeometry().center()) is not None


def test_theme_and_text_size_survive_a_restart_and_keep_the_undo_history(gm):
    gm.press("I")
    dark, small = colours().panel.lightness(), gm.window.fontMetrics().height()
    gm.command("light-theme")
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+Z")
    assert gm.state.scene.order.round == 0
    gm.restart()
    assert dark < 128 < colours().panel.lightness()
    assert gm.window.fontMetrics().height() > small


def test_a_refusal_shows_in_place_and_can_be_overridden(gm):
    gm.select("Meatpacker 1")
    gm.press("X", "H", "Return")
    gm.choose("To full")
    assert "past healing" in gm.notice
    gm.press("Ctrl+Return")
    assert gm.member("Meatpacker 1").status == "standing"
    assert any(line.startswith("GM override") for line in gm.log)


def test_an_unexpected_exception_is_shown_and_logged(gm):
    def faulty(move):
        members.drop(move, list(move.state.members))
        raise KeyError("boom")

    before = gm.state
    try:
        gm.desk.do(faulty)
    except KeyError:
        report_fault(gm.window, *sys.exc_info())
    assert "KeyError" in gm.notice
    assert "boom" in (gm.data_dir / "errors.log").read_text("utf-8")
    assert gm.state is before


def test_a_name_that_looks_like_markup_stays_text(gm):
    gm.desk.do(members.enlist, npc(ODD_NAME))
    gm.settle()
    gm.select(ODD_NAME)
    gm.press("X")
    assert f"{ODD_NAME} is dead" in gm.panel("log").text.toPlainText()
    labels = [each for each in gm.window.findChildren(QLabel) if ODD_NAME in each.text()]
    assert labels
    assert {each.textFormat().name for each in labels} == {"PlainText"}
    assert "&lt;b&gt;Zoë &amp;" in gm.button("undo").toolTip()


def test_house_rules_are_campaign_settings(gm):
    gm.command("house-rules")
    gm.pick(next(field for setting, field in gm.dialog.fields.items() if setting.field == "lethal_die"), "d12")
    gm.press("Return")
    gm.restart()
    assert gm.button("Lethal").text() == "Lethal d12"
