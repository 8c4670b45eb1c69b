import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.frantic_adventure.state import Stats
from gorefest_desktop.structs import replace


@pytest.fixture(autouse=True)
def sample(gm):
    gm.new_campaign("frantic-adventure", sample=True)


def real_dice(gm, text):
    gm.press("A")
    gm.type(text)
    gm.press("Return")


def order(gm):
    return [row.name for row in gm.panel("initiative").turns.rows]


def test_a_short_fight(gm):
    gm.press("I")
    panel = gm.panel("action")
    gm.select("Dock Rat 1", "Dock Rat 2")
    gm.click("Clear shot")
    gm.choose("Cover")
    assert panel.chances.text().startswith("GATS 3 or under")  # 5, +1 for her skill, -2 for the gun, -1 for cover
    real_dice(gm, "1 4 4 3 6 6")
    assert panel.title.text() == "Dock Rat 1: GUTS against 1 hit"
    real_dice(gm, "5")
    gm.restart()
    real_dice(gm, "4")
    assert (gm.member("Dock Rat 1").status, gm.member("Dock Rat 2").stats.ducking) == ("dead", True)
    gm.click("Other action")
    gm.press("M", "Return", "Return")
    assert gm.log[-2:] == ["Rita Marsh walks 4″", "Turn: Anvil Okafor"]

    gm.select("Lookout 1")
    gm.press("G")
    gm.select("Rita Marsh")
    gm.script(2, 6, 5)
    gm.press("Return", "Return", "Return")
    assert gm.member("Rita Marsh").stats.left("hits") == 2
    gm.type("2")
    assert gm.panel("action").real_dice.said.text.startswith("To use 2 for “Re-roll: Rita Marsh, Lucky")
    gm.click("Re-roll: Rita Marsh, Lucky")
    assert gm.member("Rita Marsh").stats.left("hits") == 3
    gm.press("K")
    assert gm.member("Rita Marsh").stats.left("hits") == 4
    gm.press("Ctrl+Z")
    assert gm.member("Rita Marsh").stats.left("hits") == 3
    gm.select("Anvil Okafor")
    gm.press("R")
    assert gm.panel("action").title.text() == "Anvil Okafor"


def test_the_order_is_set_by_hand(gm):
    gm.press("I")
    turns = gm.panel("initiative").turns
    turns.setCurrentIndex(turns.index_of(4))
    QTest.keyClick(turns, Qt.Key.Key_Up, Qt.KeyboardModifier.ControlModifier)
    gm.press(*"NNNNNN")
    assert order(gm)[3:] == ["Dock Rats", "Sparrow Quinn", "Lookouts"]


def test_fear_from_the_harm_bar_and_getting_a_grip(gm):
    gm.select("Anvil Okafor")
    gm.script(4, 3)
    gm.press("Shift+D")
    gm.choose("Fear: GUTS -2")
    assert gm.member("Anvil Okafor").stats.shaken
    gm.click("Get a Grip (3)")
    assert not gm.member("Anvil Okafor").stats.shaken


def test_rolling_up_a_hero_and_adding_extras(gm):
    gm.press("Ctrl+Shift+A")
    gm.type("Nell")
    gm.fill(gm.dialog.editor.real_dice, "1 6 4 4 3 3 2 1")
    gm.click("Roll 8d6")
    gm.click("Add")
    stats = gm.member("Nell").stats
    assert sorted((stats.fists, stats.gats, stats.guts, stats.stunts, stats.smarts, stats.hits)) == [2, 3, 3, 4, 4, 5]
    assert len(stats.skills) == 1
    gm.press("Q")
    gm.type("Enforcer")
    gm.press("Ctrl+F")
    gm.fill(gm.dialog.editor.rating.fields["fists"], "4")
    gm.pick(gm.dialog.editor.weapon, "Rifle")
    gm.click("Join the scene")
    assert gm.member("Enforcer").stats == Stats(4, 4, 4, 4, 4, 4, weapon="Rifle")


def test_an_interrupt_is_one_action(gm):
    gm.press("I")
    gm.select("Rita Marsh")
    gm.press("R")
    assert gm.notice == "It is Rita Marsh’s own turn."
    gm.select("Anvil Okafor")
    gm.press("R")
    real_dice(gm, "6")
    gm.press("Return")
    assert gm.log[-1] == "Back to Rita Marsh"


def test_whoever_is_knocked_out_is_not_hit_again(gm):
    gm.press("I", "N")
    gm.select("Dock Rat 3")
    real_dice(gm, "1")
    real_dice(gm, "5 6")
    assert gm.member("Dock Rat 3").status == "knocked-out"
    assert gm.panel("action").aim.text() == "At Dock Rat 1"


def test_a_dropped_target_has_no_roll_left_to_make(gm):
    gm.press("I", "N")
    gm.select("Dock Rat 3")
    real_dice(gm, "1")
    assert waiting.in_order(gm.state)
    gm.press("X")
    assert not waiting.in_order(gm.state)


def test_enter_does_not_repeat_a_fear_roll(gm):
    gm.press("I", "Y")
    real_dice(gm, "1")
    assert gm.panel("action").roll.text() == "Fire"


def test_a_new_weapon_can_be_the_usual_attack_at_once(gm):
    gm.select("Anvil Okafor")
    gm.press("E")
    editor = gm.dialog.editor
    gm.click(editor.gadgets.add)
    gm.type("Ray gun")
    gm.pick(editor.weapon, "Ray gun")
    gm.click("Save")
    assert gm.member("Anvil Okafor").stats.weapon == "Ray gun"


def test_the_director_has_the_panicked_faint_or_die_of_fright(gm):
    gm.press("I")
    gm.select("Doc Lindqvist", "Dock Rat 1")
    gm.script(6, 6)
    gm.press("Shift+D")
    gm.choose("Fear")
    gm.restart()
    gm.press("Shift+O")
    gm.choose("Doc Lindqvist faints or dies", "Faints")
    gm.select("Dock Rat 1")
    gm.click("Dock Rat 1 faints or dies", gm.panel("combatants"))
    gm.choose("Dies of fright")
    assert [gm.member(name).status for name in ("Doc Lindqvist", "Dock Rat 1")] == ["knocked-out", "dead"]
    gm.press("Ctrl+Z")
    assert gm.member("Dock Rat 1").status == "fled"


def test_a_knock_down_can_be_turned_into_being_thrown_back(gm):
    gm.press("I", "B")
    gm.call("1")
    gm.call("4")
    assert gm.desk.game.badges(gm.member("Dock Rat 1")) == ("floored",)
    gm.click("Dock Rat 1 is only thrown back")
    assert gm.desk.game.badges(gm.member("Dock Rat 1")) == ()


def test_the_number_needed_is_worked_out_in_view(gm):
    gm.press("I")
    panel = gm.panel("action")
    assert panel.aim.text().endswith("GATS 5, weapon -2, skills +1")
    gm.select("Dock Rat 1", "Dock Rat 2")
    assert panel.chances.text().endswith("to wound someone")


def test_a_turn_that_is_over_reads_done_and_a_used_interrupt_says_where_enter_goes(gm):
    gm.press("I", "N")
    assert gm.state.scene.order.turns[0].note == "done"
    gm.select("Rita Marsh")
    gm.press("R")
    gm.click("Other action")
    assert gm.panel("action").roll.text() == "End the interrupt"
    gm.press("Return")
    assert gm.log[-1] == "Back to Anvil Okafor"


def test_the_knocked_out_are_not_ducking(gm):
    rat = gm.member("Dock Rat 1")
    ducking = replace(rat, stats=replace(rat.stats, ducking=True))
    assert [gm.desk.game.badges(each) for each in (ducking, replace(ducking, status="knocked-out"))] == [
        ("ducking",),
        (),
    ]
