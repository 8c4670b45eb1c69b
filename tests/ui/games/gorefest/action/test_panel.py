import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.games.gorefest.model.stats import Ability
from tests.support.fight import hero, npc
from tests.support.gm import LEFT
from tests.support.party import click_chip, held


@pytest.fixture
def duel(gm):
    """Ann (d8 skill, 20 HP, 10 SP) has the turn, then the given troop."""

    def start(troop):
        gm.new_campaign()
        gm.desk.do(members.add_character, hero("Ann", "kingpin", awards=(12,)))
        gm.desk.do(members.enlist, troop)
        gm.script(20, 9, 8, 7, 6, 5)
        gm.press("I")
        return gm.panel("action")

    return start


def test_a_routine_mook_attack_takes_four_keys(gm, duel):
    action = duel(npc("Ninja", count=20))
    gm.script(9, 2, 2, 2, 2, 2, 14)
    gm.press("N")
    assert [die.sides for die in action.result.card.tray.dice] == [10, 10, 10, 10, 10, 6]
    gm.press("Return", "Return", "Return")
    assert gm.pools("Ann") == (6, 10)


def test_selected_mooks_are_the_targets(gm, duel):
    duel(npc("Ninja", count=6))
    gm.script(8, 2, 10)
    gm.press("Return")
    gm.select("Ninja 4", "Ninja 6")
    gm.click("Hit the selection")
    gm.script(10, 4)
    gm.press("Return", "Return")
    assert [gm.member(f"Ninja {number}").stats.hp for number in range(1, 7)] == [10, 10, 10, 0, 10, 6]


def test_an_attack_is_kept_by_name_and_is_the_default_next_time(gm, duel):
    duel(npc("Ninja", count=6))
    gm.set_up("Shift+C", "Range", "Short")
    gm.press("Shift+K", "1", "Shift+N", "3", "Shift+T", "K")
    gm.type("Hose")
    gm.press("Return")
    gm.restart()
    gm.script(8, 2, 1, 2, 3)
    gm.press("Return", "Return", "Return")
    assert "Ann: 8 at Routine: 100%" in gm.log
    assert [gm.member(f"Ninja {number}").stats.hp for number in (1, 2, 3, 4)] == [9, 8, 7, 10]
    gm.press("N", "N", "N", "N")
    assert gm.panel("action").title.text() == "Ann: Hose"


def test_npc_abilities_are_priced_buttons(gm, duel):
    abilities = ("bounty-hunter", "punks-luck", "weak-spot", "command-underlings", "ghosting")
    duel(npc("Boss", *map(Ability, abilities), hp=40, sp=20))
    gm.script(8, 2, 5)
    gm.press("Return", "Return")
    gm.click("On Boss’s weak spot")
    gm.press("T", "N")
    assert gm.pools("Boss") == (35, 15)
    gm.script(3, 2, 9, 12)
    gm.press("Return")
    gm.click("Boss: luck up · 1 SP")
    gm.press("Return")
    gm.click("Raise the bounty by 1 · 1 SP")
    gm.press("G")
    assert gm.pools("Ann") == (20, 5)
    gm.click("Command Underlings")
    gm.press("Tab", "Down", "Return")
    gm.click("Ghosting · 2 SP")
    assert (gm.member("Boss").status, gm.member("Boss").stats.sp, gm.member("Goon 1").status) == (
        "away",
        10,
        "standing",
    )


def test_typed_damage_and_healing_by_key(gm, duel):
    duel(npc("Ninja", count=3))
    gm.press("V", "Shift+Right", "D")
    gm.type("4 12")
    gm.press("Return")
    assert [gm.member(f"Ninja {number}").stats.hp for number in (1, 2, 3)] == [6, 0, 10]
    gm.script(3)
    gm.press("H", "Return")
    gm.choose("First aid")
    assert [gm.member(f"Ninja {number}").stats.hp for number in (1, 2, 3)] == [9, 0, 10]
    gm.press("Right")
    assert [member.name for member in gm.desk.selected()] == ["Ninja 3"]


def test_a_spare_enter_after_a_miss_does_not_attack_again(gm, duel):
    duel(npc("Boss"))
    gm.script(2, 2)
    gm.press("Return", "Return", "Return")
    assert waiting.top(gm.state) is None
    gm.click("Act again")
    gm.press("Return")
    assert waiting.top(gm.state).actor == gm.member("Ann").id


def test_digits_are_real_dice_and_do_not_carry_over_to_the_next_actor(gm, duel):
    action = duel(npc("Boss"))
    gm.type("5 4")
    assert action.real_dice.text() == "5 4"
    gm.click("Next turn")
    assert action.real_dice.text() == ""


def test_enter_pays_to_keep_a_character_alive(gm, duel):
    duel(npc("Boss"))
    gm.script(9, 2, 20)
    gm.press("N", "Return", "Return", "Return")
    assert gm.pools("Ann") == (17, 8)


def test_a_selected_friend_is_not_the_target_and_a_mob_works_round_the_party(gm):
    gm.script(8, 1, 1, 1, 1, 7, 6, 5, 4)
    gm.press("I")
    gm.select("Juno Pak")
    assert gm.panel("action").result.card.verdict.text() == "At Meatpacker 1–3"
    for _ in range(3):
        gm.script(9, 2, 2, 2, 2, 1)
        gm.press("N", "Return", "Return", "Return")
    assert [person.stats.max_hp - person.stats.hp for person in gm.state.characters()] == [1, 1, 1, 0, 0]


def test_typed_dice_do_not_follow_the_selection_to_another_character(gm):
    gm.select("Juno Pak")
    gm.type("3")
    gm.select("Auntie Grist")
    assert gm.panel("action").real_dice.text() == ""


def test_the_reading_shows_while_typing_and_a_restart_keeps_the_damage_that_is_due(gm, duel):
    action = duel(npc("Ninja", count=6))
    gm.type("8x4")
    assert action.result.card.figure.text() == "99% · 4 hit"
    assert action.result.card.verdict.text().endswith("Ninja 1–4")
    assert (action.result.strip.picked, len(gm.desk.targets()), waiting.top(gm.state)) == ((7, 3), 4, None)
    gm.press("Return")
    gm.restart()
    gm.type("3 15 9 10")
    told = [(row.amount, row.name, row.fate) for row in gm.panel("action").victims.rows]
    assert told[:2] == [("3", "Ninja 1", "10 → 7 HP"), ("15", "Ninja 2", "10 → 0 HP, dead")]
    gm.press("Return")
    assert [gm.member(f"Ninja {number}").stats.hp for number in range(1, 6)] == [7, 0, 1, 0, 10]
    gm.press("Ctrl+Z")
    assert waiting.top(gm.state).is_due


def test_a_bad_line_gets_its_message_in_place_and_stays_to_be_corrected(gm, duel):
    line = duel(npc("Boss")).real_dice
    gm.call("3 2 6")
    assert (line.text(), line.hasFocus(), waiting.top(gm.state)) == ("3 2 6", True, None)
    assert (line.reading.text(), line.reading.isVisible()) == ("That is 3 faces, but the pool is d8 + d6.", True)
    gm.press("Backspace", "Return")
    assert (gm.log[-1], line.reading.isVisible()) == ("Ann: 3 at Challenging: 10%, orange, nobody is hit", False)


def test_a_typed_roll_an_award_chip_its_face_then_damage_and_an_answer_by_key(gm, duel):
    duel(npc("Boss", hp=40, sp=12))
    gm.type("3")
    click_chip(gm, "Ann", "1d12")
    gm.call("11")
    gm.type("17")
    gm.press("R")
    assert (gm.pools("Boss"), held(gm, "Ann")) == ((37, 10), [])
    assert "Ann: 11 at Challenging: 150%" in gm.log


def test_an_award_die_by_key_takes_the_face_typed_at_an_open_roll(gm, duel):
    action = duel(npc("Boss"))
    gm.script(2, 2)
    gm.press("Return")
    gm.type("11")
    gm.press("Shift+A", "1")
    assert [(die.face, die.by_app) for die in action.result.card.tray.dice] == [(2, True), (2, True), (11, False)]


def test_a_setting_changed_by_key_keeps_what_is_typed_and_reads_it_anew(gm, duel):
    action = duel(npc("Boss"))
    gm.type("6")
    gm.press("Shift+F", "2")
    assert (action.real_dice.text(), action.result.card.verdict.text()[:12]) == ("6", "6 at Routine")


def test_an_ability_takes_the_place_of_the_last_one_in_every_kind_of_action(gm, duel):
    action = duel(npc("Boss"))
    gm.press("Shift+P", "P")
    assert [die.label for die in action.result.card.tray.dice][1:] == ["Perception"]
    gm.press("Shift+T", "4", "Shift+P", "P")
    assert [die.label for die in action.result.card.tray.dice] == ["Perception"]


def test_every_victim_of_the_largest_explosion_is_in_sight_and_can_be_moved(gm, duel):
    gm.window.resize(1366, 728)
    action = duel(npc("Ninja", count=40, hp=50))
    gm.press("Shift+K", "6")
    gm.call("8")
    gm.select("Ninja 40")
    gm.click("To the epicentre")
    assert [len(hits.rows) for hits in action.victims.lists] == [11, 10, 10]
    assert not gm.window.docks["action"].area.verticalScrollBar().maximum()
    for hits in action.victims.lists:
        assert hits.viewport().rect().contains(hits.visualRect(hits.index_of(len(hits.rows) - 1)))


def test_a_check_while_a_roll_is_open_leaves_the_roll_and_the_turn_alone(gm, duel):
    duel(npc("Boss"))
    gm.press("Return")
    before = gm.state
    gm.select("Ann")
    gm.press("Z")
    gm.type("5")
    assert gm.dialog.fields[gm.member("Ann").id].reading.text() == "5 against 4, success"
    gm.fill(gm.dialog.purpose, "the <i>bluff</i>")
    gm.press("Return")
    assert gm.log[-2:] == ["Cool check: the <i>bluff</i>", "Ann: 5 against 4, success"]
    assert (gm.state.scene, gm.state.own) == (before.scene, before.own)


def test_healing_and_sp_take_one_number_each_by_key(gm, duel):
    duel(npc("Ninja", count=3, sp=5))
    gm.press("V", "Shift+Right", "D")
    gm.call("8")
    gm.press("T", "H")
    gm.type("4 7")
    assert gm.panel("combatants").harm.amount.reading.text().startswith("Ninja 1 regains 4 HP")
    gm.press("Return", "{")
    gm.call("2 3")
    assert [gm.pools(f"Ninja {number}") for number in (1, 2, 3)] == [(6, 3), (9, 2), (10, 5)]


def test_the_log_marks_what_the_app_rolled(gm, duel):
    duel(npc("Boss"))
    gm.call("8")
    gm.script(7)
    gm.press("Return")
    shown = gm.panel("log").text.toPlainText().splitlines()
    assert shown[-3:] == ["Ann rolls 8 on d8 + d6", "Ann: 8 at Challenging: 99%", "7 lethal to Boss  (app: the damage)"]


def test_typed_damage_is_used_by_an_answers_key_even_behind_another_panel(gm, duel):
    duel(npc("Boss", hp=40, sp=5))
    gm.script(8, 2, 2)
    gm.press("Return", "Return")
    gm.type("14")
    gm.panel("reference")
    gm.window.stop_typing()
    gm.press("T")
    assert gm.pools("Boss") == (26, 5)


def test_at_an_open_roll_a_number_is_read_both_ways_and_a_letter_within_dice_is_no_answer(gm, duel):
    action = duel(npc("Boss", hp=40, sp=5))
    gm.script(7, 2)
    gm.press("Return")
    gm.type("10")
    assert ("10 → 110% · 1 hit" in action.real_dice.reading.text(), action.victims.rows[0].amount) == (True, "10")
    gm.type("d6r1")
    assert (action.real_dice.text(), action.real_dice.said.tone, gm.pools("Boss")) == ("10d6r1", "error", (40, 5))


def test_the_defenders_roll_alone_is_typed_and_a_die_is_corrected_by_its_number(gm, duel):
    action = duel(npc("Boss"))
    gm.script(9, 2)
    gm.press("N", "=")
    gm.call("6")
    assert [(die.face, die.by_app) for die in action.result.resisting.dice] == [(6, False)]
    tray = action.result.card.tray
    QTest.mouseClick(tray, LEFT, pos=tray.cell(0).center())
    gm.settle()
    gm.call("4")
    assert [(die.face, die.by_app) for die in tray.dice] == [(4, False), (2, True)]


def test_the_line_keeps_its_place_through_an_attack_and_the_keyboard_lands_on_no_button(gm, duel):
    action = duel(npc("Boss", hp=40))
    heights = [action.real_dice.y()]
    for line in ("8", "5"):
        gm.call(line)
        heights.append(action.real_dice.y())
    assert (len(set(heights)), isinstance(QApplication.focusWidget(), QAbstractButton)) == (1, False)
