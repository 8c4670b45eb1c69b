import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.d100_horror.chases import runners
from gorefest_desktop.games.d100_horror.chases.track import set_node
from gorefest_desktop.games.d100_horror.state import Node, Obstacle
from gorefest_desktop.structs import replace
from gorefest_ui.games.d100_horror import track_view
from tests.support.gm import LEFT
from tests.support.looks import clipped, unreachable


@pytest.fixture(autouse=True)
def sample(gm):
    gm.new_campaign("d100-horror", sample=True)


def real_dice(gm, text):
    gm.press("A")
    gm.type(text)
    gm.press("Return")


def runner(gm, name):
    return gm.state.own.chase.runners[gm.member(name).id]


def start_chase(gm, *speeds):
    gm.press("G")
    gm.click("Roll for speed")
    gm.script(*speeds)
    gm.click("Roll all")


def first_runner(gm, **changes):
    """Of a new chase, whose turn it is."""
    start_chase(gm, *[40] * 7)
    first = gm.desk.game.acting_member(gm.state)
    gm.desk.do(runners.set_runner, first.id, replace(runner(gm, first.name), **changes))
    return first


def test_a_short_fight(gm):
    gm.press("I")
    gm.select("Eel Man 2")
    gm.set_up("Shift+K", "Bonus dice", "+1")
    assert gm.desk.check[:3] == (55, None, {"difficulty": 0, "bonus": 1})
    real_dice(gm, "87 2")
    assert "Tomas Reyes, Revolver 55, 1 bonus: 27 (of 87, 27). Hard success" in gm.log
    gm.restart()
    real_dice(gm, "9")
    assert gm.member("Eel Man 2").stats.hp == 2
    gm.press("Return")
    gm.select("Eel Man 2")
    gm.script(30, 4)
    gm.press("Return", "Return")
    assert gm.member("Eel Man 2").status == "dead"
    gm.press("Ctrl+Z", "Backspace")
    assert (gm.member("Eel Man 2").stats.hp, waiting.in_order(gm.state)) == (2, ())


def test_a_group_attacks_one_by_one(gm):
    gm.press("I", "N", "N", "N")
    gm.script(90, 90, 90)
    gm.press("Return", "Return", "Return", "Return")
    party = enumerate(gm.state.characters()[:3], 1)
    assert [line for line in gm.log if "misses" in line] == [f"Eel Man {n} misses {each.name}" for n, each in party]
    assert gm.log[-1] == "Turn: Wick Harlow (50)"


def test_sanity_from_the_harm_bar(gm):
    gm.select("Edith Crane")
    gm.press("D")
    gm.type("1/1d6")
    gm.press("Return")
    for face in ("70", "6", "40", "3", "8"):  # Sanity, the loss, INT, hours, rounds
        real_dice(gm, face)
    edith = gm.member("Edith Crane")
    assert (edith.stats.san, gm.desk.game.badges(edith)) == (59, ("bout 8", "insane 3 h"))
    gm.press("Shift+T")
    assert gm.desk.game.badges(gm.member("Edith Crane")) == ()


def test_the_whole_party_sees_a_horror_once(gm):
    gm.press("I", "Y")
    gm.type("1/2")
    gm.press("Return")
    gm.script(2, 2, 2, 90)
    gm.click("Roll all 4")
    assert [each.stats.san for each in gm.state.characters()] == [64, 49, 69, 43]
    assert gm.panel("action").roll.text() == "Attack"
    gm.press("Y", "Return")
    assert gm.log[-1].startswith("Sanity roll, 1/2")


def test_a_chase(gm):
    start_chase(gm, 40, 40, 40, 40, 5, 40, 90)
    assert [runner(gm, f"Eel Man {n}").left for n in (1, 2, 3)] == [3, 2, 1]
    gm.press("Return")  # Tomas reaches the gate
    gm.click("Break it")
    gm.choose("Revolver")
    real_dice(gm, "10")
    assert gm.state.own.chase.nodes[3].obstacle.broken
    gm.press("Return", "Return", "Return")  # Amara runs through it
    assert runner(gm, "Dr Amara Bell").node == 4
    gm.press("N", "N", "Return")  # the first Eel Man comes to the wet steps
    gm.click("No caution")
    gm.choose("Caution: 1 die")
    real_dice(gm, "75 3")
    assert (runner(gm, "Eel Man 1").node, runner(gm, "Eel Man 1").left) == (2, 0)
    gm.restart()
    gm.script(20, 4)
    gm.press("Return", "Return")
    assert gm.member("Edith Crane").stats.hp == 6
    gm.press("Return")
    assert runner(gm, "Eel Man 2").node == 1
    assert not gm.window.in_view("combatants")
    gm.press("Shift+G")
    assert not gm.state.own.chase.runners and gm.window.in_view("combatants")


def test_laying_out_the_track_and_dragging_a_runner(gm):
    start_chase(gm, *[40] * 7)
    track = gm.panel("chase").track
    QTest.mouseDClick(track, LEFT, pos=track.centre(4))
    gm.click("Barrier")
    gm.fill(gm.dialog.what, "<b>Cart</b>")
    gm.fill(gm.dialog.hp, "lots")
    gm.click("Save")
    assert "whole number" in gm.dialog.problem.text()
    gm.fill(gm.dialog.hp, "25")
    gm.click("Save")
    obstacle = gm.state.own.chase.nodes[4].obstacle
    assert (obstacle.kind, obstacle.name, obstacle.hp) == ("barrier", "<b>Cart</b>", 25)
    QTest.mousePress(track, LEFT, pos=track.boxes[gm.member("Wick Harlow").id].center())
    QTest.mouseRelease(track, LEFT, pos=track.centre(6))
    assert runner(gm, "Wick Harlow").node == 6 and not gm.desk.selection
    gm.press("Ctrl+Z")
    assert runner(gm, "Wick Harlow").node == 2


def test_the_editor_refuses_bad_dice_and_keeps_the_rest(gm):
    before = gm.member("Wick Harlow").stats
    gm.select("Wick Harlow")
    gm.press("E")
    gm.fill(gm.dialog.editor.sanity_loss, "1d6")
    gm.click("Save")
    assert "success/failure" in gm.dialog.problem.text()
    gm.fill(gm.dialog.editor.sanity_loss, "")
    gm.click("Save")
    assert gm.member("Wick Harlow").stats == before


def test_people_with_and_without_sanity_share_an_encounter(gm):
    gm.window.show_workspace("prep")
    gm.click("Add NPC")
    gm.type("Ferryman")
    gm.fill(gm.dialog.editor.vitals.fields["max_san"], "40")
    gm.press("Return")
    gm.window.grab()
    assert [troop.members[0].stats.san for troop in gm.desk.encounter.troops] == [0, 40]


@pytest.mark.parametrize(
    ("typed", "told"),
    [("87 20", "27 (of 87, 27)"), ("87 10", "17 (of 87, 17)"), ("87 00", "7 (of 87, 7)"), ("00 30", "30 (of 100, 30)")],
)
def test_real_dice_are_typed_as_they_read(gm, typed, told):
    gm.press("I")
    gm.set_up("Shift+K", "Bonus dice", "+1")
    real_dice(gm, typed)
    assert any(told in line for line in gm.log)


def test_a_skill_roll_uses_the_turn_unless_another_roll_is_picked(gm):
    gm.press("I", "K", "Return")
    panel = gm.panel("action")
    assert panel.roll.text() == "Next turn"
    gm.press("W")
    assert panel.roll.text() == "Attack"


def test_the_dead_have_no_rolls_left_to_make(gm):
    gm.select("Eel Man 1")
    gm.press("D")
    gm.type("2d6")
    gm.press("Return")
    assert waiting.in_order(gm.state)
    gm.press("X")
    assert not waiting.in_order(gm.state)


def test_a_melee_with_real_dice(gm):
    gm.press("I", "N", "N", "N")  # the Eel Men, with 40, at Edith, who has Dodge 35 and a knife at 35
    gm.call("40")
    gm.press("B")
    gm.restart()
    assert gm.panel("action").chances.text() == "Dodge 35: 35% to win"
    gm.call("35")
    assert (gm.log[-1], waiting.top(gm.state)) == ("Edith Crane dodges the blow", None)

    gm.call("40")
    gm.click("Fight back")
    gm.press("Shift+O")
    gm.choose("Bonus dice", "1 bonus")
    gm.call("87 10")  # 17 is Hard
    assert gm.desk.game.acting_member(gm.state).name == "Eel Man 2"
    gm.call("4")
    assert (gm.member("Eel Man 2").stats.hp, gm.member("Edith Crane").stats.hp) == (7, 10)

    gm.call("90")
    gm.press("R")
    gm.call("35")
    gm.call("3")
    assert gm.member("Eel Man 3").stats.hp == 8
    gm.press("Ctrl+Z", "Ctrl+Z", "Backspace")
    assert (gm.member("Eel Man 3").stats.hp, waiting.top(gm.state)) == (11, None)


def test_an_attack_with_a_vehicle(gm):
    gm.press("I", "N", "N", "N", "N")
    gm.set_up("Shift+K", "Skill or attack", "Van")
    gm.call("70")
    gm.call("9")
    assert "Wick Harlow, Van (Drive Auto) 70: 70. Regular success" in gm.log
    assert gm.member("Eel Man 1").stats.hp == 2


def test_a_bout_of_madness_asks_for_the_backstory_to_be_amended(gm):
    gm.select("Edith Crane")
    gm.press("D")
    gm.call("1/1d6")
    for face in ("70", "6", "40", "3", "8"):
        real_dice(gm, face)
    gm.restart()
    gm.click("Amend Edith Crane’s backstory", gm.panel("action"))
    gm.type("Fears still water")
    gm.press("Ctrl+Return")
    edith = gm.member("Edith Crane")
    assert (edith.stats.backstory, edith.stats.backstory_due) == (("Fears still water",), False)
    assert "Fears still water" in [each.text for each in gm.desk.game.profile(edith, gm.state.own).rules]
    gm.select("Edith Crane")
    gm.press("Shift+L")
    assert gm.dialog.entries.toPlainText() == "Fears still water\n"
    gm.press("Escape", "Ctrl+Z")
    assert gm.member("Edith Crane").stats.backstory == ()


def test_symptoms_of_poison(gm):
    gm.select("Tomas Reyes")
    gm.press("Shift+D")
    gm.choose("Poison", "Minor")
    gm.click("Symptoms")
    gm.choose("Chills")
    gm.press("Shift+D")
    gm.choose("Symptom", "Paralysis")
    gm.restart()
    tomas = gm.member("Tomas Reyes")
    assert (tomas.status, gm.desk.game.badges(tomas)) == ("helpless", ("chills", "paralysis"))
    gm.select("Tomas Reyes")
    gm.press("H", "Return")
    gm.choose("End the symptoms")
    assert (gm.member("Tomas Reyes").status, gm.member("Tomas Reyes").stats.symptoms) == ("standing", ())


def test_the_chase_panel_gives_the_lead_and_follows_the_text_size(gm):
    start_chase(gm, *[40] * 7)
    panel, wick = gm.panel("chase"), gm.member("Wick Harlow").id
    assert panel.gap.text() == "A lead of 2 nodes"
    before = panel.track.boxes[wick].height()
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    assert panel.track.boxes[wick].height() > before
    QTest.mousePress(panel.track, LEFT, pos=panel.track.boxes[wick].center())
    QTest.mouseRelease(panel.track, LEFT, pos=panel.track.centre(0))
    assert panel.gap.text() == "Caught up"


@pytest.mark.parametrize("opener", ["Start a chase", "Edit node"])
def test_the_chase_dialogs_fit_larger_text(gm, opener):
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    gm.panel("chase")
    gm.click(opener)
    assert clipped(gm.dialog) + unreachable(gm.dialog) == []
    gm.click("Cancel")


def test_the_last_turns_roll_gives_way_to_the_next_persons_dice(gm):
    gm.press("I")
    gm.script(90)
    gm.press("Return")
    first, second = gm.panel("action").cards
    rolled = first.figure.text()
    gm.press("N")
    assert "under" in first.figure.text().lower() and not second.frame.isVisible()
    gm.press("Ctrl+Z")
    assert first.figure.text() == rolled


def test_the_damage_step_says_who_takes_it(gm):
    gm.press("I")
    panel = gm.panel("action")
    assert gm.button("Act without a roll", panel)
    (target,) = gm.desk.targets()
    gm.call("27")
    assert panel.title.text() == f"Damage to {gm.state.members[target].name}"


def test_a_card_has_dodge_and_the_skills(gm):
    gm.press("I")
    gm.select("Eel Man 1")
    assert gm.button("Dodge 25", gm.panel("combatants"))
    gm.click("Skills", gm.panel("combatants"))
    assert gm.menu_entries() == [each.name for each in gm.member("Eel Man 1").stats.skills]
    gm.press("Escape")


def test_enter_runs_no_pursuer_on_past_the_quarry(gm):
    start_chase(gm, *[40] * 7)
    eel = gm.member("Eel Man 1").id
    foremost = max(each.node for each in gm.state.own.chase.runners.values() if each.fleeing)
    gm.desk.do(runners.set_runner, eel, replace(runner(gm, "Eel Man 1"), node=foremost, left=1, attacked=True))
    while gm.desk.game.acting_member(gm.state).id != eel:
        gm.press("N")
    assert gm.button("Run on past")
    gm.press("Return")
    assert runner(gm, "Eel Man 1").node == foremost and gm.desk.game.acting_member(gm.state).id != eel


def test_running_on_past_takes_the_caution_that_was_chosen(gm):
    start_chase(gm, *[40] * 7)
    for key, each in gm.state.own.chase.runners.items():  # all at the top of the wet steps
        gm.desk.do(runners.set_runner, key, replace(each, node=1, attacked=True))
    eel = gm.member("Eel Man 1").id
    while gm.desk.game.acting_member(gm.state).id != eel:
        gm.press("N")
    gm.desk.do(runners.set_runner, eel, replace(runner(gm, "Eel Man 1"), left=2))
    gm.click("No caution")
    gm.choose("Caution: 1 die")
    gm.type("95 0")  # 95, or 5 with the bonus die
    gm.click("Run on past")
    assert (runner(gm, "Eel Man 1").node, runner(gm, "Eel Man 1").left) == (2, 0)
    assert any("1 bonus: 5 " in line for line in gm.log)


@pytest.mark.parametrize("of_a_node", [False, True])
def test_a_chase_dialog_has_its_heading_once(gm, of_a_node):
    if of_a_node:
        track = gm.panel("chase").track
        QTest.mouseDClick(track, LEFT, pos=track.centre(0))
    else:
        gm.press("G")
    heading = gm.dialog.windowTitle().casefold()
    assert [each.text().casefold() for each in gm.dialog.findChildren(QLabel)].count(heading) == 1


def test_the_keys_for_caution_spell_its_dice(gm):
    first_runner(gm, node=1)
    gm.click("No caution")
    gm.press("1")
    assert gm.button("Caution: 1 die")


@pytest.mark.parametrize(("key", "mode"), [("W", "attack"), ("K", "skill")])
def test_a_quarry_who_has_made_another_roll_is_offered_the_move_again(gm, key, mode):
    first = first_runner(gm, left=2)
    gm.press(key)
    assert runner(gm, first.name).fleeing and gm.panel("action").draft.mode == mode
    gm.call("90")
    assert gm.state.scene.results and gm.panel("action").draft.mode == "chase"


def test_the_mark_on_damage_that_the_app_rolled_does_not_repeat_its_dice(gm):
    gm.press("I")
    gm.call("27")
    gm.press("Return")
    assert "(app: the damage)" in [line.mark for line in gm.desk.history.log.lines]


def test_a_barrier_is_broken_by_keys(gm):
    first_runner(gm, node=3)
    gm.click("Break it (10 HP)")
    gm.press("1")
    gm.call("3")
    assert gm.state.own.chase.nodes[3].obstacle.hp == 7


def test_an_obstacles_long_name_is_shortened_and_its_roll_is_kept_whole(gm, monkeypatch):
    hazard = Obstacle("hazard", "Toppled bookcases, end to end, all down the long gallery", "DEX", damage="1d3")
    gm.desk.do(set_node, 0, Node("Reading room", hazard))
    view, drawn = gm.panel("chase").track, []
    monkeypatch.setattr(track_view, "draw_text", lambda _painter, _box, text, *_: drawn.append(text))
    view.grab()
    assert any(each.startswith("Toppl") and each.endswith("…: DEX · 1d3") for each in drawn)
