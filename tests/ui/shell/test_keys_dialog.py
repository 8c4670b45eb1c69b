from collections import Counter

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.desk.keymap import keys_in_effect
from gorefest_ui.finder.cheat_sheet import sheet_lines
from gorefest_ui.widgets.kit import key_text


def offer(gm, search, key):
    """Find a command and press its new key. The dialog stays open."""
    if not QApplication.activeModalWidget():
        gm.command("change-keys")
    gm.fill(gm.dialog.search, search)
    gm.press("Return", key)
    return gm.dialog


def rebind(gm, search, key):
    offer(gm, search, key)
    gm.press("Return")
    gm.settle()


def listed(dialog):
    return {row.id: (row.keys, row.note) for row in dialog.list.rows}


def test_a_new_key_replaces_the_old_one_everywhere_and_after_a_restart(gm):
    gm.select("Juno Pak")
    rebind(gm, "I", "F11")
    assert gm.desk.selected()[0].name == "Juno Pak"
    for _ in range(2):
        gm.press("I", "N")
        assert gm.state.scene.order.round == 0
        assert "Press F11 to roll initiative" in gm.notice
        assert ("F11", "Roll initiative") in sheet_lines(gm.window.commands)
        assert "(F11)" in gm.button("roll-initiative").toolTip()
        gm.restart()
    gm.press("F11")
    assert gm.state.scene.order.round == 1


def test_a_clash_is_shown_on_both_commands_and_can_be_taken_back(gm):
    dialog = offer(gm, "I", "N")
    assert dialog.status.text() == "Roll initiative now has N. That takes it from Next turn."
    assert listed(dialog)["roll-initiative"] == ("N", "usually I")
    assert listed(dialog)["next-turn"] == ("", "N went to Roll initiative")
    gm.press("Return", "N")
    assert gm.state.scene.order.round == 1
    assert "next turn" not in gm.window.notices.idle.text()
    gm.command("change-keys")
    gm.fill(gm.dialog.search, "went to")
    gm.click("Usual key")
    assert "takes it from Roll initiative" in gm.dialog.status.text()
    gm.click("Save")
    assert (gm.window.commands.keys["next-turn"], gm.window.commands.keys["roll-initiative"]) == (("N",), ())


def test_a_key_clashes_with_the_runs_of_keys_that_it_starts(gm):
    dialog = offer(gm, "I", "W")
    assert listed(dialog)["award-d8"] == ("", "W, 1 went to Roll initiative")


@pytest.mark.parametrize(
    ("key", "why"), [("7", "real dice"), ("Down", "lists"), ("Return", "lists"), ("Ctrl+C", "fields")]
)
def test_a_key_that_is_needed_elsewhere_is_refused(gm, key, why):
    dialog = offer(gm, "I", key)
    assert why in dialog.status.text()
    assert listed(dialog)["roll-initiative"] == ("I", "")


def test_escape_gives_up_the_key_and_then_the_changes(gm):
    dialog = offer(gm, "N", "F11")
    offer(gm, "I", "Esc")
    assert dialog.isVisible() and listed(dialog)["roll-initiative"] == ("I", "")
    gm.press("Esc")
    assert gm.window.commands.keys["next-turn"] == ("N",)


def test_each_game_has_its_own_keys_and_all_can_be_reset(gm):
    rebind(gm, "N", ";")
    first = gm.window.open_campaign.campaign_id
    gm.new_campaign("fang")
    assert gm.window.commands.keys["next-turn"] == ("N",)
    gm.window.open_campaign.open(first)
    gm.settle()
    assert gm.window.commands.keys["next-turn"] == (";",)
    gm.command("change-keys")
    gm.click("Reset all")
    gm.click("Save")
    assert gm.window.commands.keys == gm.window.commands.usual_keys


def test_a_changed_option_key_is_still_a_command_after_a_typed_number(gm):
    rebind(gm, "R", "Q")
    assert sorted(gm.panel("action").real_dice.option_keys) == sorted("tqgln")


@pytest.mark.parametrize("key", "AVDX")
def test_an_option_on_a_letter_of_the_line_leaves_that_letter_to_be_typed(gm, key):
    rebind(gm, "R", key)
    field = gm.panel("action").real_dice
    field.setText("9 ")
    assert not field.is_command(QKeyEvent(QEvent.Type.KeyPress, ord(key), Qt.KeyboardModifier.NoModifier, key.lower()))


def test_a_key_that_could_not_be_read_back_is_refused(gm):
    gm.command("change-keys")
    gm.fill(gm.dialog.search, "I")
    gm.press("Return")
    QApplication.sendEvent(gm.dialog.catcher, QKeyEvent(QEvent.Type.KeyPress, ord("İ"), Qt.KeyboardModifier.NoModifier))
    assert "cannot be" in gm.dialog.status.text()


def test_the_overrule_button_names_its_key(gm):
    rebind(gm, "do it anyway", "Ctrl+Shift+O")
    assert gm.window.notices.first_key == key_text("Ctrl+Shift+O")


@pytest.mark.parametrize("game", GAME_TITLES)
def test_every_panel_opens_with_no_keys_at_all(gm, game):
    gm.new_campaign(game, sample=True)
    gm.window.preferences.choose_keys(game, dict.fromkeys(gm.window.commands.commands, ""))
    gm.window.rebind()
    gm.command("next-turn")
    for panel in gm.window.docks:
        gm.panel(panel)
    assert [name for name, keys in gm.window.commands.keys.items() if keys] == ["accept", "back"]


def test_settings_edited_by_hand_never_give_two_commands_one_key():
    usual = {"accept": ("Return",), "a": ("A",), "b": ("B", "F2"), "c": ("C",), "d": ("D",)}
    chosen = {"a": "f2", "c": "Return", "d": "no such key", "accept": "A", "gone": "B"}
    keys = keys_in_effect(usual, chosen)
    assert keys == {"accept": ("Return",), "a": ("F2",), "b": ("B",), "c": ("C",), "d": ("D",)}
    assert (
        max(Counter(key for own in keys_in_effect(usual, {"a": "X", "b": "X"}).values() for key in own).values()) == 1
    )
