import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QTabBar

from gorefest_desktop.campaign.people import members
from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.app import report_fault
from gorefest_ui.theme import colours
from gorefest_ui.widgets.rows import RowList
from tests.support.fight import npc
from tests.support.looks import clipped

ODD_NAME = '<b>Zoë & "Ко"</b>'


def test_the_first_start_has_a_sample_ready_to_fight(gm):
    gm.press("I")
    assert gm.state.scene.order.round == 1
    assert {each.side for each in gm.state.in_scene()} == {"party", "foe"}


@pytest.mark.parametrize("game", GAME_TITLES)
def test_no_two_commands_share_a_key(gm, game):
    gm.new_campaign(game)
    keys = Counter(key.toString() for action in gm.window.commands.actions.values() for key in action.shortcuts())
    assert [key for key, uses in keys.items() if uses > 1] == []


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


def test_any_panel_opens_in_the_workspace_that_the_gm_is_in(gm):
    for workspace in ("play", "prep"):
        gm.command(f"workspace-{workspace}")
        for panel_id, dock in gm.window.docks.items():
            gm.command(f"show-{panel_id}")
            assert (gm.window.workspace, dock.in_view, dock.isFloating()) == (workspace, True, False)


def test_a_tab_floats_and_closes_from_its_menu(gm):
    dock = gm.window.docks["odds"]
    tabs = next(each for each in gm.window.findChildren(QTabBar) if each.isVisible() and each.tabText(1) == "Odds")
    spot = tabs.tabRect(1).center()
    QApplication.sendEvent(tabs, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, tabs.mapToGlobal(spot)))
    gm.choose("Float")
    gm.settle()
    assert (dock.isFloating(), dock.title.more.isVisible()) == (True, True)
    assert gm.window.geometry().contains(dock.geometry()) and dock.width() > 400
    assert dock.area.widget().isVisible()
    gm.click(dock.title.more)
    gm.choose("Close Odds")
    assert dock.isHidden()


@pytest.mark.parametrize("change", [["light-theme"], ["larger-text"], ["workspace-prep", "workspace-play"]])
def test_a_change_of_look_or_workspace_loses_nothing_in_hand(gm, change):
    first = gm.state.prepared[0]
    gm.desk.pick_encounter(first.id)
    gm.press("I")
    gm.set_up("Shift+T", "Complex")
    gm.select("Meatpacker 3")
    gm.type("5")
    for each in change:
        gm.command(each)
    action = gm.panel("action")
    assert (gm.desk.encounter, gm.desk.selected()[0].name) == (first, "Meatpacker 3")
    assert (action.real_dice.text(), action.draft.plan.kind) == ("5", "complex")


def test_larger_text_at_once_is_laid_out_as_after_a_restart(gm):
    def sizes():
        gm.command("reset-workspace")
        gm.settle()
        turns = gm.panel("initiative").turns
        lists = [each for each in gm.window.findChildren(RowList) if each.isVisible() and each is not turns]
        buttons = [each for each in gm.window.findChildren(QPushButton) if each.isVisible()]
        return sorted((type(each).__name__, each.visualRect(each.index_of(0)).height()) for each in lists), sorted(
            (each.text(), each.sizeHint().toTuple()) for each in buttons
        )

    gm.press("I", "Ctrl+=", "Ctrl+=", "Ctrl+=")
    at_once, row = sizes(), gm.panel("initiative").turns.row_size.height()
    gm.restart()
    assert sizes() == at_once
    # The turns' rows share out their dock's height, which comes out a few pixels different.
    assert gm.panel("initiative").turns.row_size.height() == pytest.approx(row, abs=1)


def test_a_notice_covers_no_panel(gm):
    gm.desk.notify("A very long notice. " * 30)
    gm.settle()
    notice = QRect(gm.window.notices.mapTo(gm.window, QPoint()), gm.window.notices.size())
    assert not any(dock.geometry().intersects(notice) for dock in gm.window.docks.values() if dock.in_view)
    assert not clipped(gm.window.notices)


def test_a_layout_saved_by_the_first_release_still_opens(gm):
    """It has Odds floating, the log closed and the party docked on the right."""
    gm.close()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1-settings.ini", gm.data_dir / "settings.ini")
    gm.open()
    docks = gm.window.docks
    assert (docks["odds"].isFloating(), docks["log"].isHidden()) == (True, True)
    assert gm.window.dockWidgetArea(docks["party"]) == Qt.DockWidgetArea.RightDockWidgetArea
    for panel_id, dock in docks.items():
        gm.command(f"show-{panel_id}")
        assert dock.in_view and dock.isFloating() == (panel_id == "odds")
        assert gm.window.dockWidgetArea(dock) != Qt.DockWidgetArea.NoDockWidgetArea


def test_a_start_in_the_first_releases_prep_keeps_its_tabs_in_front(gm):
    gm.close()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1-settings-prep.ini", gm.data_dir / "settings.ini")
    gm.open()
    assert [each for each in ("library", "cast", "encounter", "notebook") if gm.window.in_view(each)] == [
        "library",
        "encounter",
    ]


def test_a_tab_is_dragged_out_by_itself(gm):
    tabs = next(each for each in gm.window.findChildren(QTabBar) if each.isVisible() and each.tabText(1) == "Odds")
    start, handle = tabs.mapTo(gm.window, tabs.tabRect(1).center()), gm.window.windowHandle()
    QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
    for step in range(1, 5):
        QTest.mouseMove(handle, start + QPoint(0, 15 * step))
    assert [each.spec.id for each in gm.window.docks.values() if each.isFloating()] == ["odds"]
    QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=start + QPoint(0, 60))


def test_the_first_releases_layout_of_a_smaller_game_gets_no_night_panel_across_it(gm):
    gm.new_campaign("fang", sample=True)
    gm.close()
    shutil.copy(Path(__file__).parents[2] / "fixtures" / "format-1-settings-fang.ini", gm.data_dir / "settings.ini")
    gm.open()
    docks = gm.window.docks
    assert not gm.window.in_view("night") and docks["night"] in gm.window.tabifiedDockWidgets(docks["action"])
    assert docks["combatants"].height() > gm.window.height() / 2
