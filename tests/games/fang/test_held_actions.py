import pytest

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.acting import once_more
from gorefest_desktop.games.fang.game import GAME
from gorefest_desktop.games.fang.rules import rounds
from gorefest_desktop.games.fang.state import Stats
from tests.support.other_fight import OtherFight, foes


@pytest.fixture
def fight():
    hero, brute = (Member("", name, Stats(30, 30)) for name in ("Hero", "Brute"))
    return OtherFight(GAME, hero, foes(brute)).start(Hero=15, Brute=7)


def refuses_release(fight):
    with pytest.raises(Refusal, match="not holding an action"):
        fight.do(rounds.release, fight.id("Hero"), override=True)


def test_an_action_that_was_never_held_cannot_be_released(fight):
    fight.next()
    refuses_release(fight)
    assert fight.now == (1, "Brute")


def test_a_held_action_is_released_once(fight):
    fight.do(rounds.hold, fight.id("Hero"))
    fight.do(rounds.release, fight.id("Hero"))
    assert fight.next() == (1, "Brute")
    refuses_release(fight)


def test_a_held_action_lapses_with_its_round(fight):
    fight.do(rounds.hold, fight.id("Hero"))
    assert fight.next()[0] == 2
    refuses_release(fight)


def test_a_held_action_can_still_be_made_a_full_attack(fight):
    fight.do(rounds.hold, fight.id("Hero"))
    fight.do(rounds.declare, fight.id("Hero"), "full-attack")
    assert fight.stats("Hero").now.stance == "full-attack"


def test_a_further_multiple_action_cannot_be_held(fight):
    fight.do(rounds.declare, fight.id("Hero"), "multiple-actions")
    fight.next(), fight.next()
    with pytest.raises(RuleRefusal, match="cannot be held"):
        fight.do(rounds.hold, fight.id("Hero"))


def test_dice_for_the_next_multiple_action_are_not_offered_an_override_on_this_one(fight):
    fight.do(rounds.declare, fight.id("Hero"), "multiple-actions")
    fight.do(rounds.declare, fight.id("Brute"), "multiple-actions")
    fight.next(), fight.next()
    fight.do(rounds.declare, fight.id("Brute"), "")
    fight.do(rounds.follow_up, fight["Hero"], 4, False)
    with pytest.raises(Refusal, match="Hero has the next turn too"):
        fight.do(once_more, fight.id("Hero"), lambda move: None, override=True)


def test_a_second_roll_in_an_interrupt_can_be_overridden_whoever_goes_next(fight):
    fight.do(initiative.interrupt, fight.id("Brute"))
    with pytest.raises(RuleRefusal, match="Brute has used this turn"):
        fight.do(once_more, fight.id("Brute"), lambda move: None)
