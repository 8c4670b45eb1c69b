"""A number that is called when no roll is waiting for it."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.rolls.free_roll import roll_line
from tests.support.fight import hero, npc


@pytest.fixture(autouse=True)
def ann_has_missed(gm):
    gm.new_campaign()
    gm.desk.do(members.add_character, hero("Ann", "kingpin"))
    gm.desk.do(members.enlist, npc("Boss", hp=60))
    gm.script(20, 9)
    gm.press("I")
    gm.call("2")


@pytest.mark.parametrize("called", ["8", "9 vs 3", "9 / 3", "9x5", "7 1 f3", "6.3.2"])
def test_a_number_called_when_the_turn_is_spent_is_refused_and_leaves_no_trace(gm, called):
    state = gm.state
    gm.type(called)
    assert "Ann has acted. N passes the turn" in gm.window.toolbar.roll_box.note.text.text()
    gm.press("Return")
    assert gm.state is state and gm.notice.startswith(f"“{called}” was not used. Ann has acted.")
    gm.press("N")
    assert gm.desk.game.acting_member(gm.state).name == "Boss"


def test_dice_typed_when_the_turn_is_spent_are_a_free_roll_and_a_stray_number_goes_with_the_turn(gm):
    gm.script(3, 4)
    gm.call("2d6")
    assert gm.log[-1].startswith("2d6 = 7")
    gm.type("8")
    gm.click("Next turn")
    box = gm.window.toolbar.roll_box
    assert (box.text(), box.hasFocus()) == ("", False)


def test_a_name_that_begins_with_a_digit_is_rolled_and_so_is_a_sum_that_is_recalled(gm):
    gm.script(4, 5)
    gm.desk.do(roll_line, "2 nets = d6")
    gm.call("2 nets")
    assert gm.log[-1].startswith("2 nets: d6 = 5")
    gm.desk.do(roll_line, "5+3")
    gm.type("8")
    gm.press("Up", "Return")
    assert [line[:7] for line in gm.log[-2:]] == ["5+3 = 8"] * 2


def test_it_is_still_refused_after_a_look_at_another_window_and_goes_with_escape(gm):
    state, box = gm.state, gm.window.toolbar.roll_box
    gm.type("8")
    for kind in (QEvent.Type.FocusOut, QEvent.Type.FocusIn):
        QApplication.sendEvent(box, QFocusEvent(kind, Qt.FocusReason.ActiveWindowFocusReason))
    gm.press("Return")
    gm.type("8")
    gm.press("Escape")
    assert gm.state is state and box.text() == ""


def test_its_letters_are_no_commands_when_a_floating_panel_has_the_keyboard(gm):
    gm.select("Boss")
    dock = gm.window.docks["combatants"]
    dock.setFloating(True)
    dock.activateWindow()
    gm.qtbot.waitUntil(lambda: QApplication.activeWindow() is dock)
    state = gm.state
    for key in "9 vs 3":
        gm.type(key)
        QApplication.processEvents()
    assert gm.state is state and gm.window.toolbar.roll_box.text() == "9 vs 3"


def test_it_is_not_joined_to_a_line_that_is_begun_after_a_look_at_another_window(gm):
    box = gm.window.toolbar.roll_box
    gm.type("8")
    QApplication.sendEvent(box, QFocusEvent(QEvent.Type.FocusOut, Qt.FocusReason.ActiveWindowFocusReason))
    gm.call("2d6")
    assert gm.log[-1].startswith("2d6 = ")


def test_once_it_is_rubbed_out_the_box_is_as_usual(gm):
    gm.type("8")
    gm.press("Backspace")
    gm.call("zap")
    assert gm.window.toolbar.roll_box.note.text.text().startswith("No roll is named “zap”")


@pytest.mark.parametrize("called", ["8", "9 "])
def test_the_key_that_the_note_names_passes_the_turn(gm, called):
    gm.type(called)
    gm.press("N")
    assert (gm.desk.game.acting_member(gm.state).name, gm.window.toolbar.roll_box.text()) == ("Boss", "")
