"""Brutal Damage, Bounty Hunter and Expert Striking."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.damage import bounty_hunter, expert_striking
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan
from tests.support.fight import Fight, hero, hit, npc


@pytest.mark.parametrize(
    ("class_id", "faces", "dealt"), [("veteran", [4, 15], 15), ("veteran", [15, 4], 15), ("assassin", [4], 4)]
)
def test_only_a_veteran_keeps_the_higher_of_two_damage_rolls(class_id, faces, dealt):
    fight = Fight(hero("Ann", class_id), npc("Ogre", hp=20, sp=1))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(), faces=[8, 2])
    fight.accept(faces=faces)
    fight.choose("take")
    assert fight["Ogre"].stats.hp == 20 - dealt


def test_a_veterans_own_injury_is_rolled_once():
    fight = Fight(hero("Ann", "veteran"))
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind="dangerous", difficulty="difficult"), faces=[5, 2])
    fight.accept(faces=[9])
    fight.choose("take")
    assert fight["Ann"].stats.hp == 11


@pytest.mark.parametrize(
    ("attacker", "each"),
    [
        (hero("Ann", "veteran"), 2),
        (hero("Ann", "assassin"), 1),
        (hero("Ann", "avenger"), 1),
        (npc("Ann", Ability("bounty-hunter", 3), sp=10), 3),
    ],
    ids=["veteran", "assassin", "avenger", "third-level NPC"],
)
@pytest.mark.parametrize(("answer", "base"), [("reduce", 2), ("negate", 4)])
def test_what_each_sp_of_bounty_hunter_adds_to_the_price(attacker, each, answer, base):
    fight = Fight(attacker, hero("Bob", "investigator"))
    hit(fight, "Bob", 12, by="Ann")
    fight.choose("bounty-hunter")
    fight.choose("bounty-hunter")
    fight.choose(answer)
    assert (fight["Ann"].stats.sp, fight["Bob"].stats.sp) == (8, 10 - base - 2 * each)


def test_a_raised_bounty_ends_with_its_action():
    fight = Fight(hero("Ann", "veteran"), npc("Ogre", hp=40, sp=10))
    hit(fight, "Ogre", 12, by="Ann")
    fight.choose("bounty-hunter")
    fight.choose("take")
    hit(fight, "Ogre", 12, by="Ann")
    fight.choose("negate")
    assert fight["Ogre"].stats.sp == 6


def test_each_sp_of_expert_striking_adds_a_d6_to_one_targets_damage():
    fight = Fight(hero("Lin", "martial-artist"), npc("Goon", hp=20, count=2))
    hit(fight, "Goon 1, Goon 2", 4, by="Lin")
    for face in (6, 3):
        fight.choose("expert-striking", "Goon 2", faces=[face])
    fight.choose("take")
    assert (fight["Goon 1"].stats.hp, fight["Goon 2"].stats.hp, fight["Lin"].stats.sp) == (16, 7, 8)


def test_a_reduction_takes_expert_striking_off_too():
    fight = Fight(hero("Lin", "martial-artist"), npc("Ogre", sp=2))
    hit(fight, "Ogre", 2, by="Lin")
    fight.choose("expert-striking", faces=[6])
    fight.choose("reduce")
    assert fight["Ogre"].stats.hp == 7


@pytest.mark.parametrize(("class_id", "option"), [("veteran", "bounty-hunter"), ("martial-artist", "expert-striking")])
def test_an_attacker_with_no_sp_cannot_press_the_hit(class_id, option):
    fight = Fight(hero("Ann", class_id, sp=0), npc("Ogre", sp=4))
    hit(fight, "Ogre", 5, by="Ann")
    before = waiting.top(fight.state)
    with pytest.raises(RuleRefusal, match="Ann has 0"):
        fight.choose(option)
    assert waiting.top(fight.state) == before


def test_damage_by_fiat_is_nobodys_to_press():
    fight = Fight(hero("Ann", "veteran"), hero("Lin", "martial-artist"), npc("Ogre", sp=4))
    hit(fight, "Ogre", 5)
    for action in ((bounty_hunter.raise_bounty,), (expert_striking.expert_strike, fight.id("Ogre"))):
        with pytest.raises(Refusal, match="does not come from"):
            fight.do(*action)


def test_expert_striking_needs_a_hit_on_that_target():
    fight = Fight(hero("Lin", "martial-artist"), npc("Ogre"), npc("Rat"))
    hit(fight, "Ogre", 5, by="Lin")
    with pytest.raises(Refusal, match="Rat has no hit"):
        fight.do(expert_striking.expert_strike, fight.id("Rat"))
