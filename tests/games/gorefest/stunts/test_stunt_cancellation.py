"""A Kingpin's bid against a spend, and what a cancellation takes back."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.stunts import command_underlings, immediate_action, spends, stunt_cancellation
from tests.support.fight import Fight, hero, hit, npc


def negated(don_sp=10, ogre_sp=10):
    """Ogre has just paid 4 SP to escape 12 of his 20 HP."""
    fight = Fight(hero("Don", "kingpin", sp=don_sp), npc("Ogre", hp=20, sp=ogre_sp))
    hit(fight, "Ogre", 12)
    fight.choose("negate")
    return fight


def standing(fight):
    """Ogre's HP, Ogre's SP, Don's SP."""
    return fight["Ogre"].stats.hp, fight["Ogre"].stats.sp, fight["Don"].stats.sp


def cancel(fight):
    fight.choose("cancel")
    fight.accept()


def test_cancelling_costs_one_more_than_the_spend():
    fight = negated()
    cancel(fight)
    assert standing(fight) == (8, 6, 5)


def test_a_tied_bid_goes_to_the_spender():
    # A cancellation has to be one above all that the spender has put in.
    fight = negated()
    fight.choose("cancel")
    fight.choose("raise")
    fight.accept()
    assert standing(fight) == (20, 5, 5)


def test_a_kingpin_must_top_the_whole_of_a_raise():
    fight = negated()
    fight.choose("cancel")
    fight.do(stunt_cancellation.raise_bid, 2)  # 7 in all
    fight.choose("raise")
    fight.accept()
    assert standing(fight) == (8, 3, 2)


def test_a_spender_with_nothing_left_loses_at_once():
    fight = negated(ogre_sp=4)
    fight.choose("cancel")
    assert (standing(fight), waiting.top(fight.state)) == ((8, 0, 5), None)


def test_a_kingpin_who_can_only_match_the_spend_cannot_cancel_it():
    fight = negated(don_sp=4)
    assert fight.option("cancel") is None
    with pytest.raises(RuleRefusal, match="costs 5 SP"):
        fight.do(stunt_cancellation.cancel_spend, fight.id("Don"), spends.open_spends(fight.state)[0])


def test_nobody_bids_sp_that_they_lack():
    fight = negated(don_sp=5)
    fight.choose("cancel")
    fight.choose("raise")
    with pytest.raises(RuleRefusal, match="Don has 0"):
        fight.do(stunt_cancellation.raise_bid)


def test_a_kingpin_does_not_cancel_their_own_spend():
    fight = Fight(hero("Don", "kingpin"))
    fight.do(immediate_action.cut_in, fight.id("Don"))
    assert fight.option("cancel") is None
    with pytest.raises(Refusal, match="other people"):
        fight.do(stunt_cancellation.cancel_spend, fight.id("Don"), spends.open_spends(fight.state)[0])


def test_a_bid_is_raised_against_and_not_cancelled():
    fight = negated()
    fight.add(hero("Capo", "kingpin"))
    fight.choose("cancel", "Don")
    assert fight.option("cancel") is None
    with pytest.raises(Refusal, match="raising"):
        fight.do(stunt_cancellation.cancel_spend, fight.id("Capo"), spends.open_spends(fight.state)[0])


@pytest.mark.parametrize("action", [stunt_cancellation.raise_bid, stunt_cancellation.settle_bidding])
def test_there_is_no_bidding_until_a_kingpin_opens_it(action):
    with pytest.raises(Refusal, match="needs a bidding war"):
        negated().do(action)


def test_a_cancelled_immediate_action_hands_the_turn_back():
    fight = Fight(hero("Don", "kingpin"), npc("Ogre", sp=3)).start(Don=9, Ogre=3)
    fight.do(immediate_action.cut_in, fight.id("Ogre"))
    cancel(fight)
    assert (fight.now, standing(fight)) == ((1, "Don"), (10, 2, 8))


def test_a_cancelled_ghosting_leaves_them_in_the_way_of_the_hit():
    fight = Fight(hero("Don", "kingpin"), npc("Ogre", Ability("ghosting"), hp=20, sp=3))
    hit(fight, "Ogre", 12)
    fight.choose("ghost")
    cancel(fight)
    fight.choose("take")
    assert (fight["Ogre"].status, standing(fight)) == ("standing", (8, 1, 7))


def test_cancelled_underlings_never_arrive():
    fight = Fight(hero("Don", "kingpin"), npc("Ogre", Ability("command-underlings"), sp=3))
    fight.do(command_underlings.call_underlings, fight.id("Ogre"), "mooks", 2)
    cancel(fight)
    assert ([each.name for each in fight.state.members.values()], standing(fight)) == (["Don", "Ogre"], (10, 1, 7))


def test_cancelled_luck_leaves_the_roll_as_it_fell():
    fight = Fight(hero("Don", "kingpin"), npc("Ogre", Ability("punks-luck"), sp=3))
    fight.do(rolling.open_roll, fight.id("Ogre"), Plan(), faces=[5, 2])
    fight.choose("luck-up", faces=[4])
    cancel(fight)
    assert outcome.read(fight.state, waiting.top(fight.state)).percent == 50
