"""With a panel afloat there are two windows, and only one has the keyboard."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QPushButton

from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.shell.docks import Dock


def type_with_afloat(gm, panel_id, text):
    dock = gm.window.docks[panel_id]
    dock.setFloating(True)
    dock.activateWindow()
    gm.qtbot.waitUntil(lambda: QApplication.activeWindow() is dock)
    for key in text:
        gm.type(key)
        QApplication.processEvents()


@pytest.mark.parametrize("game", GAME_TITLES)
def test_called_dice_reach_the_line_whole(gm, game):
    gm.new_campaign(game, sample=True)
    gm.press("I")
    state = gm.state
    type_with_afloat(gm, "combatants", "7 1 vs 3")
    assert gm.state is state and gm.panel("action").real_dice.text() == "7 1 vs 3"


def test_an_amount_reaches_the_harm_bar(gm):
    gm.select("Juno Pak")
    type_with_afloat(gm, "party", "d3 4")
    assert gm.panel("combatants").harm.amount.text() == "3 4"


def test_a_panel_that_is_put_back_is_as_tall_as_it_was(gm):
    dock = gm.window.docks["combatants"]
    height = dock.height()
    for move in ("Float", "Put back in the window"):
        dock.offer_moves(QPoint())
        gm.choose(move)
        gm.settle()
    gm.qtbot.waitUntil(lambda: abs(dock.height() - height) <= 2)


def test_a_line_that_had_the_keyboard_in_the_main_window_takes_no_digit_of_a_roll(gm):
    gm.press("I")
    gm.window.docks["action"].setFloating(True)
    gm.select("Juno Pak")
    gm.press("D")
    type_with_afloat(gm, "party", "12 5")
    assert (gm.panel("action").real_dice.text(), gm.panel("combatants").harm.amount.text()) == ("12 5", "")


def test_a_panel_that_floats_at_the_start_is_built_once_and_stays_where_it_was(gm):
    gm.window.docks["combatants"].offer_moves(QPoint())
    gm.choose("Float")
    size = gm.window.docks["combatants"].size()
    gm.restart()
    dock = gm.window.docks["combatants"]
    assert dock.isFloating() and dock.in_view and dock.size() == size
    assert len(dock.title.findChildren(QPushButton, "flee")) == 1


def test_a_panel_that_floats_at_the_start_is_shown_after_the_window_so_that_it_stays_above(gm, monkeypatch):
    gm.window.docks["combatants"].offer_moves(QPoint())
    gm.choose("Float")
    window_was_up, show = [], Dock.show

    def watched(dock):
        if dock.isFloating():
            window_was_up.append(dock.parentWidget().isVisible())
        show(dock)

    monkeypatch.setattr(Dock, "show", watched)
    gm.restart()
    gm.qtbot.waitUntil(lambda: window_was_up[-1:] == [True])
