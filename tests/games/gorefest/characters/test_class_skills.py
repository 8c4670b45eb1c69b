"""The skill die that each class rolls."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.characters import sheet
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from tests.support.fight import Fight, hero


def skill_die(fight, skill=""):
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(kind="complex", skill=skill, abilities=()))
    (die,) = waiting.top(fight.state).dice
    fight.do(waiting.drop)
    return die.sides


@pytest.mark.parametrize(
    ("class_id", "versatile", "dice"),
    [
        ("veteran", False, [10]),
        ("martial-artist", False, [12]),
        ("martial-artist", True, [8, 10]),
        ("expert", False, [6, 12]),
        ("kingpin", False, [8]),
        ("punk", False, [6]),
    ],
)
def test_the_dice_that_are_always_to_hand(class_id, versatile, dice):
    fight = Fight(hero("Ann", class_id, versatile=versatile))
    assert sorted(skill_die(fight, skill.name) for skill in fight["Ann"].stats.skills) == dice


@pytest.mark.parametrize(("class_id", "on_the_job"), [("assassin", 12), ("avenger", 12), ("investigator", 10)])
def test_a_job_raises_the_d8_while_it_lasts(class_id, on_the_job):
    fight = Fight(hero("Ann", class_id))
    for die in (8, on_the_job, 8):
        assert skill_die(fight) == die
        fight.do(sheet.toggle_job, fight.ids("Ann"))


def test_no_other_class_takes_a_job():
    fight = Fight(hero("Ann", "veteran"))
    with pytest.raises(Refusal, match="on and off the job"):
        fight.do(sheet.toggle_job, fight.ids("Ann"))


def test_a_mask_rolls_a_d12_only_while_transformed():
    fight = Fight(hero("Ann", "mask", awards=(8,)))
    assert {skill_die(fight, skill.name) for skill in fight["Ann"].stats.skills} == {6}
    fight.do(transformation.transform, fight.id("Ann"), Powers(durability=1))
    assert skill_die(fight) == 12
