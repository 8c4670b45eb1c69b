import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign import free_roll, members, scenes
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.public_view import public_view
from gorefest_ui.player_display.commands import open_display
from gorefest_ui.theme import colours


@pytest.fixture
def seen(gm, monkeypatch):
    """Every word in the player window: painted, in its title, or offered to a screen reader."""
    drawn = []
    draw_text = QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *args: (drawn.append(args[-1]), draw_text(*args))[1])

    def read():
        display = open_display(gm.desk)
        gm.qtbot.waitUntil(lambda: display.view == public_view(gm.desk.game, gm.state))
        drawn.clear()
        display.grab()
        assert not display.findChildren(QWidget)
        return " | ".join((*drawn, display.windowTitle(), display.accessibleName(), display.accessibleDescription()))

    return read


def test_no_hidden_text_is_in_the_window_even_after_a_restart(gm, seen):
    gm.desk.do(scenes.send_encounter, gm.state.prepared[1])
    packers = gm.state.combatant_of(gm.member("Meatpacker 1").id)
    gm.desk.do(members.edit_combatant, replace(packers, alias="Figures", notes="Poisoned hooks"))
    gm.press("F8", "I")
    assert all(each in seen() for each in ("Uncle Offal", "unhurt", "12 of 12 standing", "HP 32/32", "4d10", "NEXT"))
    gm.select("Uncle Offal")
    gm.press("Shift+V")
    assert gm.notice == "Uncle Offal: hidden from the players"
    gm.restart()
    gm.press("F8")
    for _ in gm.state.scene.order.turns:
        text = seen()
        assert "Figures" in text
        assert not [each for each in ("Offal", "Meatpack", "Poisoned", "Night Shift", "Cold", "knee") if each in text]
        gm.press("N")
    gm.select("Uncle Offal")
    gm.press("Shift+V")
    assert "Uncle Offal" in seen()
    gm.press("Ctrl+Z")
    assert "Offal" not in seen()


def test_secret_rolls_stay_off_it(gm, seen):
    gm.press("F8", "Shift+R")
    gm.desk.do(free_roll.roll_expression, "d4")
    gm.press("Shift+R")
    gm.script(17)
    gm.desk.do(free_roll.roll_expression, "d20")
    assert "d20 = 17" in seen() and "d4" not in seen()


def test_it_follows_the_theme_and_the_campaign(gm, seen):
    gm.press("F8")
    gm.command("light-theme")
    assert open_display(gm.desk).grab().toImage().pixelColor(1, 1) == colours().window
    gm.press("I")
    assert "Round 1" in seen()
    gm.new_campaign()
    assert "Boone" not in seen()
    gm.desk.do(members.add_character, replace(gm.desk.game.blank(character=True), name="<b>Zoë</b>"))
    assert "<b>Zoë</b>" in seen()


def test_a_crowd_is_counted_where_it_cannot_be_shown(gm, seen):
    for number in range(40):
        npc = replace(gm.desk.game.blank(character=False), name=f"N{number}")
        gm.desk.do(members.enlist, Troop(npc.name, (npc,)))
    gm.press("F8", "I")
    assert seen().count(" more") == 2


def test_keys_open_it_fill_the_screen_and_close_it(gm):
    gm.press("F8", "F9")
    display = open_display(gm.desk)
    assert display.isFullScreen()
    display.activateWindow()
    gm.qtbot.waitUntil(display.isActiveWindow)
    QTest.keyClick(display, Qt.Key.Key_Escape)
    assert not display.isFullScreen()
    gm.settle()
    gm.press("F8")
    assert open_display(gm.desk) is None
    gm.press("I")
    assert gm.state.scene.order.round == 1


def test_characters_cannot_be_hidden(gm):
    gm.select("Juno Pak")
    gm.press("Shift+V")
    assert gm.notice == "Only NPCs can be hidden from the players."
