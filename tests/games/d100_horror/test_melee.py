"""Dodging and fighting back. Everyone rolls against 50."""

from fractions import Fraction

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, DROP
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.errors import RuleRefusal
from gorefest_desktop.games.d100_horror import actions
from gorefest_desktop.games.d100_horror.game import GAME
from gorefest_desktop.games.d100_horror.rules import melee
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.d100_horror.rules.people import characteristics
from gorefest_desktop.games.d100_horror.state import Attack, Stats
from tests.support.other_fight import OtherFight, ratings

CRITICAL, EXTREME, HARD, REGULAR, FAILURE, FUMBLE = 1, 10, 25, 50, 51, 100


def person(name, dex, damage):
    scores = characteristics(50, 50, 50, dex, 50, 50, 50, 50)
    return Member("", name, Stats(12, 12, 50, 99, 8, scores, ratings(Dodge=50), (Attack("Fist", 50, damage),)))


def struck(roll):
    """The ghoul, who does 3, has attacked Ann, who does 2."""
    f = OtherFight(GAME, person("Ann", 40, "2"), Troop("Ghoul", (person("Ghoul", 70, "3"),))).start()
    f.do(actions.attack, f.id("Ghoul"), f.id("Ann"), Check("Fist", 50), "3", faces=[roll])
    return f


def lost(f):
    return 12 - f.stats("Ann").hp, 12 - f.stats("Ghoul").hp


@pytest.mark.parametrize(
    ("attack", "answer", "defence", "losses"),
    [
        (REGULAR, "dodge", HARD, (0, 0)),
        (HARD, "dodge", HARD, (0, 0)),
        (HARD, "dodge", REGULAR, (3, 0)),
        (REGULAR, "dodge", FAILURE, (3, 0)),
        (CRITICAL, "dodge", EXTREME, (3, 0)),
        (REGULAR, "fight-back", HARD, (0, 2)),
        (HARD, "fight-back", HARD, (3, 0)),
        (EXTREME, "fight-back", HARD, (3, 0)),
        (CRITICAL, "fight-back", CRITICAL, (3, 0)),
        (FAILURE, "fight-back", REGULAR, (0, 2)),
        (FUMBLE, "fight-back", FAILURE, (0, 0)),
    ],
)
def test_the_better_level_wins_and_a_tie_goes_to_a_dodge_but_against_fighting_back(attack, answer, defence, losses):
    f = struck(attack)
    f.choose(answer)
    f.do(actions.settle, line=str(defence))
    assert not {"dodge", "fight-back"} & {each.id for each in f.options()}
    f.do(actions.settle_all, faces=[])
    assert (lost(f), f.next()) == (losses, (1, "Ann"))


@pytest.mark.parametrize(
    ("attack", "answer", "percent"), [(HARD, "dodge", 25), (HARD, "fight-back", 10), (CRITICAL, "fight-back", 0)]
)
def test_the_chance_to_win(attack, answer, percent):
    f = struck(attack)
    f.choose(answer)
    assert melee.chance(melee.open_blow(f.state)) == Fraction(percent, 100)


def test_a_defence_given_up_leaves_the_blow():
    f = struck(REGULAR)
    f.choose("dodge")
    f.choose(DROP)
    f.choose(ACCEPT, faces=[])
    assert lost(f) == (3, 0)


def test_a_miss_cannot_be_answered_once_the_turn_has_passed():
    f = struck(FAILURE)
    assert [each.id for each in f.options()] == ["fight-back"]
    f.next()
    assert not f.options()


def test_the_helpless_do_not_defend():
    f = struck(REGULAR)
    f.do(members.set_status, f.ids("Ann"), "helpless")
    with pytest.raises(RuleRefusal, match="no state to defend"):
        f.choose("dodge")


@pytest.mark.parametrize(("attack", "left"), [(REGULAR, ["damage"]), (FAILURE, [])])
def test_nobody_fights_back_against_an_attacker_who_is_removed(attack, left):
    f = struck(attack)
    f.choose("fight-back")
    f.do(members.remove_from_fight, f.group("Ghoul"))
    assert ([step.kind for step in waiting.in_order(f.state)], melee.open_blow(f.state)) == (left, None)
