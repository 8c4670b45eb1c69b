import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.games.gorefest.damage import direct_damage
from gorefest_desktop.games.gorefest.stunts import spends
from tests.support.fight import Fight, npc


def test_undo_is_labelled_and_takes_the_log_with_it():
    fight = Fight(npc("Goon", count=3, hp=30))
    before, log = fight.state, fight.log
    fight.do(direct_damage.deal_damage, fight.ids("Goon 3"), "lethal", faces=[11])
    assert fight.history.undo_label == "11 lethal to Goon 3"
    fight.history.undo()
    assert (fight.state, fight.log) == (before, log)


def test_redo_brings_back_the_same_dice_and_acting_again_rolls_new_ones():
    fight = Fight(npc("Goon", hp=30))
    fight.do(direct_damage.deal_damage, fight.ids("Goon"), "lethal", faces=[11])
    fight.history.undo()
    fight.history.redo()
    assert fight["Goon"].stats.hp == 19
    fight.history.undo()
    fight.do(direct_damage.deal_damage, fight.ids("Goon"), "lethal", faces=[3])
    assert (fight["Goon"].stats.hp, fight.history.redo_label) == (27, "")
    assert not any("14" in line for line in fight.log)


def test_five_hundred_steps_can_be_undone():
    fight = Fight(npc("Goon"))
    for _ in range(500):
        fight.do(spends.adjust_sp, fight.ids("Goon"), 1)
    for _ in range(500):
        fight.history.undo()
    assert fight["Goon"].stats.sp == 0


def test_an_action_that_fails_halfway_changes_nothing():
    fight = Fight(npc("Goon"))

    def faulty(move):
        members.drop(move, fight.ids("Goon"))
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fight.do(faulty)
    assert (fight["Goon"].stats.hp, fight["Goon"].status, fight.log) == (10, "standing", ["Enter Goon"])
