import pytest

from gorefest_desktop.campaign import members, waiting
from gorefest_desktop.games.gorefest.model.stats import Ability
from tests.support.fight import hero, npc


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
    assert [die.sides for die in action.planning.tray.dice] == [10, 10, 10, 10, 10, 6]
    gm.press("Return", "Return", "Return")
    assert gm.pools("Ann") == (6, 10)


def test_real_dice_an_award_die_and_a_bounty(gm, duel):
    action = duel(npc("Boss", hp=40, sp=12))
    gm.press("A")
    gm.type("3 2")
    gm.press("Return")
    assert action.page.card.figure.text() == "10%"
    gm.press("A")
    gm.type("11")
    gm.click("Award die")
    gm.choose("Ann: d12")
    assert (action.page.card.figure.text(), action.table.picked) == ("150%", (10, 3))
    gm.press("Return", "A")
    gm.type("17")
    gm.press("Return")
    assert gm.button("Reduce").text() == "Reduce (R) · 2 SP"
    gm.restart()
    assert waiting.top(gm.state).hits[0].amount == 17
    gm.press("R")
    assert (gm.pools("Boss"), gm.member("Ann").stats.character.awards) == ((37, 10), ())


def test_too_many_typed_dice_are_refused(gm, duel):
    duel(npc("Boss"))
    gm.press("A")
    gm.type("3 2 6")
    gm.press("Return")
    assert (gm.notice, waiting.top(gm.state)) == ("3 numbers typed, but this takes 2 rolls.", None)


def test_selected_mooks_are_the_targets(gm, duel):
    duel(npc("Ninja", count=6))
    gm.select("Ninja 4", "Ninja 6")
    gm.script(8, 2, 10)
    gm.press("Return")
    gm.click("Hit the selection")
    gm.script(10, 4)
    gm.press("Return", "Return")
    assert [gm.member(f"Ninja {number}").stats.hp for number in range(1, 7)] == [10, 10, 10, 0, 10, 6]


def test_an_attack_is_kept_by_name_and_is_the_default_next_time(gm, duel):
    action = duel(npc("Ninja", count=6))
    form = action.planning.form
    gm.pick(form.range, "Range: Short")
    gm.pick(form.damage, "Non-lethal")
    form.targets.setFocus()
    gm.press("Up", "Up")
    gm.click("Keep as")
    gm.type("Hose")
    gm.press("Return")
    gm.restart()
    gm.script(8, 2, 1, 2, 3)
    gm.press("Return", "Return", "Return")
    assert "Ann: 8 at Routine: 100%" in gm.log
    assert [gm.member(f"Ninja {number}").stats.hp for number in (1, 2, 3, 4)] == [9, 8, 7, 10]
    gm.press("N", "N", "N", "N")
    assert gm.button("Hose: non-lethal, 3 targets").isChecked()


def test_targets_are_placed_by_ring(gm, duel):
    action = duel(npc("Ninja", count=3, hp=50))
    gm.pick(action.planning.form.damage, "Small explosion")
    gm.script(8, 2, 20, 20, 6)
    gm.press("Return")
    gm.select("Ninja 2")
    gm.click("Put in epicentre")
    gm.select("Ninja 3")
    gm.click("Put in splash")
    gm.press("Return", "Esc", "T")
    assert [gm.member(f"Ninja {number}").stats.hp for number in (1, 2, 3)] == [50, 10, 44]


def test_a_cool_roll_outside_a_fight(gm):
    gm.select("Auntie Grist")
    gm.click(gm.panel("action").planning.form.kind.buttons["cool"])
    gm.script(4)
    gm.press("Return", "Return")
    assert gm.log[-1] == "Auntie Grist: 4 against 4: success"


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
    gm.press("H")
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
    assert action.page.real_dice.text() == "5 4"
    gm.click("Next turn")
    assert action.page.real_dice.text() == ""


def test_enter_pays_to_keep_a_character_alive(gm, duel):
    duel(npc("Boss"))
    gm.script(9, 2, 20)
    gm.press("N", "Return", "Return", "Return")
    assert gm.pools("Ann") == (17, 8)


def test_a_selected_friend_is_not_the_target_and_a_mob_works_round_the_party(gm):
    gm.script(8, 1, 1, 1, 1, 7, 6, 5, 4)
    gm.press("I")
    gm.select("Juno Pak")
    assert gm.panel("action").planning.aim.text() == "At Meatpacker 1, Meatpacker 2 and Meatpacker 3"
    for _ in range(3):
        gm.script(9, 2, 2, 2, 2, 1)
        gm.press("N", "Return", "Return", "Return")
    assert [person.stats.max_hp - person.stats.hp for person in gm.state.characters()] == [1, 1, 1, 0, 0]


def test_typed_dice_do_not_follow_the_selection_to_another_character(gm):
    gm.select("Juno Pak")
    gm.type("3")
    gm.select("Auntie Grist")
    assert gm.panel("action").page.real_dice.text() == ""
