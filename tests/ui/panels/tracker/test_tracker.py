from collections import Counter

from gorefest_desktop.campaign.people import members
from tests.support.fight import npc


def order(gm):
    return [(row.name, row.number) for row in gm.panel("initiative").turns.rows]


def selected(gm):
    return [member.name for member in gm.desk.selected()]


def test_real_rolls_are_typed_tab_by_tab_and_blanks_are_rolled(gm):
    gm.script(4, 1, 1, 1, 1)
    gm.press("Shift+I")
    for typed in ("8", "10", "", "6", "7"):
        gm.type(typed)
        gm.press("Tab")
    gm.press("Return")
    assert order(gm)[:5] == [
        ("Ines Varga", "10"),
        ("Boone Calloway", "8"),
        ("Dizzy Malone", "7"),
        ("Auntie Grist", "6"),
        ("Juno Pak", "4"),
    ]


def test_letters_for_a_roll_are_refused_and_what_was_typed_stays(gm):
    gm.press("Shift+I")
    gm.type("8\tten")
    gm.press("Return")
    assert "“ten” is neither a number nor dice" in gm.panel("initiative").reading.text()
    assert [field.text() for field in gm.panel("initiative").fields.values()][:2] == ["8", "ten"]


def test_a_count_is_edited_by_key(gm):
    gm.press("I", "Alt+1", "Down", "Space")
    name = gm.window.docks["initiative"].panel.turns.current_row().name
    gm.type("-3")
    gm.press("Return")
    assert order(gm)[-1] == (name, "-3")


def test_fifty_fit_on_screen_and_are_selected_by_key(gm):
    gm.new_campaign()
    gm.desk.do(members.enlist, npc("Ninja", count=50))
    gm.settle()
    assert gm.panel("combatants").board.verticalScrollBar().maximum() == 0
    gm.press("V", "Down", "Shift+Right", "Shift+Right")
    assert selected(gm) == ["Ninja 11", "Ninja 12", "Ninja 13"]
    gm.press("F", "Ctrl+A")
    assert len(selected(gm)) == 50
    gm.press("Esc")
    assert selected(gm) == []
    assert [member.name for member in gm.state.members.values() if member.status == "fled"] == [
        "Ninja 11",
        "Ninja 12",
        "Ninja 13",
    ]


def test_ctrl_click_selects_across_lists_and_a_plain_click_starts_again(gm):
    gm.select("Juno Pak", "Meatpacker 2")
    assert selected(gm) == ["Juno Pak", "Meatpacker 2"]
    gm.select("Meatpacker 2")
    assert selected(gm) == ["Meatpacker 2"]


def test_a_quick_npc_joins_mid_fight_and_letters_for_hp_lose_nothing(gm):
    gm.press("I", "N")
    turn = gm.state.scene.order.current
    gm.press("Q")
    gm.type("Guard\t3")
    gm.press("Ctrl+F")
    dialog = gm.dialog
    gm.fill(dialog.editor.fields.max_hp, "lots")
    gm.press("Return")
    assert "HP must be a whole number" in dialog.problem.text()
    gm.type("9")
    gm.press("Return")
    assert gm.member("Guard 3").stats.hp == 9
    assert gm.state.scene.order.current == turn
    assert [name for name, _ in order(gm)].count("Guard") == 2


def test_a_condition_is_added_and_clicked_away(gm):
    gm.select("Meatpacker 1", "Meatpacker 2")
    gm.press("C")
    gm.type("On fire")
    gm.press("Return")
    assert [(each.text, each.expiry) for each in gm.member("Meatpacker 2").conditions] == [("On fire", "scene")]
    gm.click("On fire")
    assert gm.member("Meatpacker 2").conditions == ()


def group_sizes(gm):
    board = gm.panel("combatants").board
    return list(Counter(row.member.group for row in board.rows if board.can_pick(row)).values())


def test_groups_split_and_merge(gm):
    gm.select("Meatpacker 1", "Meatpacker 2")
    gm.press("Shift+S")
    assert group_sizes(gm) == [10, 2]
    gm.select("Meatpacker 3", "Meatpacker 1")
    gm.press("Shift+M")
    assert group_sizes(gm) == [12]


def test_an_interrupt_is_picked_from_a_menu_and_blocked(gm):
    gm.script(8, 1, 1, 1, 1, 1, 1, 1, 1)
    gm.press("I", "M")
    gm.choose("Juno Pak")
    assert order(gm)[:2] == [("Boone Calloway", "8"), ("Juno Pak", "↳")]
    gm.press("B")
    assert (gm.member("Boone Calloway").stats.sp, gm.member("Juno Pak").stats.sp) == (5, 11)
    assert gm.state.scene.order.interrupts == ()
