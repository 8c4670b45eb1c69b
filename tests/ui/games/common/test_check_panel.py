"""What the four smaller games' Action panels have in common."""

import pytest

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members
from gorefest_desktop.games.acting import once_more
from gorefest_ui.fonts import glyph


@pytest.fixture(params=["fang", "strike-rank", "frantic-adventure", "d100-horror"])
def panel(gm, request):
    """On a character's turn in the sample fight."""
    gm.new_campaign(request.param, sample=True)
    gm.press("I")
    while actor(gm).group not in gm.state.party:
        gm.press("N")
    return gm.panel("action")


def actor(gm):
    return gm.desk.game.acting_member(gm.state)


def friend(gm):
    return next(each for each in gm.state.characters() if each != actor(gm))


def foes(gm):
    return [each for each in gm.state.standing_in_scene() if each.group not in gm.state.party]


def outlined(gm):
    return list(gm.desk.game.targets(gm.state, gm.desk.selection))


def finish_turn(gm, panel):
    for _ in range(30):
        if panel.roll.text() != "Next turn":
            gm.press("Return")
    assert panel.roll.text() == "Next turn"


def test_the_target_is_outlined_until_the_turn_is_spent(gm, panel):
    assert outlined(gm) == [foes(gm)[0].id]
    gm.select(foes(gm)[2].name)
    assert outlined(gm) == [foes(gm)[2].id]
    assert foes(gm)[2].name in panel.aim.text()
    finish_turn(gm, panel)
    assert outlined(gm) == []


def test_a_selected_friend_is_not_attacked(gm, panel):
    gm.select(friend(gm).name)
    assert panel.aim.text().startswith(f"At {foes(gm)[0].name}")


def test_typed_dice_do_not_pass_to_the_next_actor(gm, panel):
    gm.press("4")
    assert panel.real_dice.text() == "4"
    gm.command("next-turn")
    assert (panel.real_dice.text(), panel.real_dice.hasFocus()) == ("", False)


def test_after_a_roll_out_of_turn_the_turn_goes_on(gm, panel):
    name = actor(gm).name
    gm.click(panel.who)
    gm.choose(friend(gm).name)
    assert panel.title.text() == friend(gm).name
    gm.press("Return")
    while waiting.top(gm.state):
        gm.press("Backspace")
    assert panel.title.text() == name


@pytest.mark.parametrize("panel", ["fang", "strike-rank", "d100-horror"], indirect=True)
def test_a_spent_turn_stays_spent_across_a_cut(gm, panel):
    finish_turn(gm, panel)
    gm.command("new-scene")
    gm.desk.do(initiative.roll_initiative)
    assert panel.roll.text() != "Next turn"
    gm.press("Ctrl+Tab")
    assert panel.roll.text() == "Next turn"


def test_the_last_foe_down_a_button_ends_the_scene_and_enter_does_not(gm, panel):
    finish_turn(gm, panel)
    gm.select(*(each.name for each in foes(gm)))
    gm.press("X", "Return", "Return")
    assert (panel.roll.isVisible(), gm.state.scene.order.round) == (False, 1)
    gm.click("End the scene", panel)
    assert gm.state.scene.order.round == 0
    gm.press("Ctrl+Z")
    assert panel.end.isVisible()


def test_everyone_in_the_sample_has_an_emblem_of_their_own(gm, panel):
    people = [gm.state.members_of(each.id)[0] for each in gm.state.in_scene()]
    drawn = {glyph(gm.desk.game.likeness(each).emblem) for each in people}
    assert len(drawn - {glyph("no-such-icon")}) == len(people)


def test_a_group_member_is_acting_until_their_blow_is_settled(gm, panel):
    first, second = foes(gm)[:2]
    while actor(gm) != first:
        gm.press("N")
    if gm.desk.game.id == "frantic-adventure":
        gm.click("Other action")
    gm.call({"fang": "17 vs 8", "strike-rank": "9 vs 2"}.get(gm.desk.game.id, "1"))
    assert (bool(waiting.top(gm.state)), actor(gm).id) == (True, first.id)
    gm.press("Backspace")
    assert actor(gm).id == second.id


def test_when_the_last_foe_falls_enter_gives_way_to_ending_the_scene(gm, panel):
    gm.desk.do(members.drop, [each.id for each in foes(gm)])
    assert (panel.roll.isVisible(), panel.end.isVisible()) == (False, True)
    assert panel.aim.text().startswith("No opponent is left standing")


def test_a_new_turn_starts_from_unrolled_dice_after_a_restart_too(gm, panel):
    finish_turn(gm, panel)
    assert any(die.face for die in panel.cards[0].tray.dice)
    gm.press("N")
    gm.restart()
    first, second = gm.panel("action").cards
    assert (any(die.face for die in first.tray.dice), second.frame.isVisible()) == (False, False)


@pytest.mark.parametrize("then", ["Escape", "N"])
def test_a_number_typed_when_the_turn_is_used_makes_no_second_roll_unasked(gm, panel, then):
    finish_turn(gm, panel)
    state = gm.state
    gm.call("5")
    assert gm.state is state and gm.notice.startswith(f"{actor(gm).name} has ")
    assert gm.button("Do it anyway") and panel.real_dice.hasFocus()
    gm.press(then, "Ctrl+Return")
    assert (panel.real_dice.text(), gm.state is state) == ("", then == "Escape")


def test_the_letters_of_a_label_are_no_commands(gm, panel):
    state = gm.state
    gm.type("2d6 [fire nova Bolt]")
    assert gm.state is state and panel.real_dice.text() == "2d6 [fire nova Bolt]"


def test_one_override_is_enough_for_a_roll_on_a_used_turn(gm, panel):
    finish_turn(gm, panel)
    gm.desk.apply(Call(once_more, actor(gm).id, panel.plan(actor(gm)).action), override=True)
    assert sum("GM override" in line for line in gm.log) == 1


def test_after_a_click_escape_lets_go_of_the_selection_and_then_of_the_typed_dice(gm, panel):
    gm.type("4")
    gm.select(foes(gm)[1].name)
    left = []
    for _ in range(2):
        gm.press("Escape")
        left.append((gm.desk.selection, panel.real_dice.text()))
    assert left == [((), "4"), ((), "")]
