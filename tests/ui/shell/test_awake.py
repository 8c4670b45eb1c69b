import threading

import pytest
import wakepy

from gorefest_ui.shell import awake


@pytest.fixture
def held(gm):
    """Takes another look, and says whether the system has then been asked to keep its screens on."""
    vigil = awake.Vigil(gm.window)

    def settles_on(wanted):
        vigil.look()
        gm.qtbot.waitUntil(lambda: [mode.name for mode in wakepy.global_modes()] == ["keep.presenting"] * wanted)

    yield settles_on
    vigil.rest()
    gm.qtbot.waitUntil(lambda: not wakepy.global_modes())


def test_it_stays_awake_for_a_fight_and_for_the_player_display(gm, held):
    held(False)
    for key, wanted in (("F8", True), ("F8", False), ("I", True), ("Ctrl+Z", False)):
        gm.press(key)
        held(wanted)


def test_it_lets_go_on_quitting(gm):
    gm.press("I")
    vigil = awake.Vigil(gm.window)
    vigil.look()
    gm.qtbot.waitUntil(lambda: bool(wakepy.global_modes()))
    vigil.rest()
    gm.qtbot.waitUntil(lambda: "awake" not in [thread.name for thread in threading.enumerate()])


def test_a_fight_that_is_left_alone_lets_it_sleep_until_play_goes_on(gm, held, monkeypatch):
    monkeypatch.setattr(awake, "LOOKS_AT_AN_IDLE_FIGHT", 1)
    gm.press("I")
    held(True)
    held(False)
    gm.press("N")
    held(True)


def test_it_can_be_turned_off(gm, held):
    gm.press("I")
    held(True)
    gm.command("stay-awake")
    held(False)


def test_the_menu_says_when_the_system_refuses(gm, held, monkeypatch):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    gm.press("I")
    held(True)
    gm.qtbot.waitUntil(lambda: gm.window.awake_refused)
    next(each for each in gm.window.menuBar().actions() if each.text() == "View").menu().aboutToShow.emit()
    assert gm.window.commands.actions["stay-awake"].text() == "Stay awake during play: the system refused"
