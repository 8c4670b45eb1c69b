"""A key is never met with silence, and what is typed goes where the GM was sent."""

import pytest
from PySide6.QtWidgets import QApplication

from gorefest_desktop.games.catalogue import GAME_TITLES


def test_the_first_key_of_a_run_says_what_can_follow(gm):
    gm.select("Boone Calloway")
    held = gm.member("Boone Calloway").stats.character.awards
    gm.press("W")
    assert gm.notice.startswith("W, then:") and "2  Award a d10" in gm.notice
    gm.press("2")
    assert sorted(gm.member("Boone Calloway").stats.character.awards) == sorted((*held, 10))
    assert "then:" not in gm.notice


def test_the_same_letter_typed_in_a_field_says_nothing(gm):
    gm.press("Alt+4")
    gm.type("w")
    assert QApplication.focusWidget().text() == "w" and not gm.notice


def test_a_search_box_that_moves_up_beside_the_tabs_keeps_the_keyboard(gm, qtbot):
    gm.window.resize(1920, 1080)
    gm.window.show_workspace("prep")
    gm.settle()
    gm.press("Alt+4")
    corner = gm.window.panel("log").corner
    qtbot.waitUntil(lambda: corner.parentWidget() is gm.window)
    gm.type("in")
    assert QApplication.focusWidget().text() == "in" and not gm.state.scene.order.round


@pytest.mark.parametrize("then", [(), ("Tab",)])
def test_choosing_who_rolls_a_check_leads_to_the_first_die(gm, then):
    gm.select("Juno Pak")
    gm.press("Shift+Z")
    dialog = gm.dialog
    dialog.who.setFocus()
    gm.press("Down", *then)
    gm.type("1")
    gm.press("Tab")
    gm.type("5")
    assert [field.text() for field in dialog.fields.values()] == ["1", "5", "", "", ""]


@pytest.mark.parametrize("game", GAME_TITLES)
@pytest.mark.parametrize("rest", ["x2", " vs 3"])
def test_a_line_goes_on_after_a_click_on_a_target(gm, game, rest):
    gm.new_campaign(game, sample=True)
    gm.press("I")
    state = gm.state
    foe = next(state.members_of(each.id)[0] for each in state.in_scene() if each.side == "foe")
    gm.type("57")
    gm.select(foe.name)
    gm.press("Backspace")
    gm.select(foe.name)
    gm.type(rest)
    assert gm.state is state and gm.panel("action").real_dice.text() == f"5{rest}"
