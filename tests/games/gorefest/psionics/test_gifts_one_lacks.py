"""A psionic roll checks for its power or talent."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.model.psyche import TALENTS, Psyche
from gorefest_desktop.games.gorefest.psionics.psionic_rules import power_plan, talent_plan
from tests.support.fight import Fight, npc

POWERS = ("telepathy", "telekinesis", "pyrokinesis")


def attempt(psyche, plan, override=False):
    fight = Fight(npc("Witch", sp=5, psyche=psyche))
    fight.do(rolling.open_roll, fight.id("Witch"), plan, override=override)
    return waiting.top(fight.state).plan.purpose


@pytest.mark.parametrize("power", POWERS)
def test_a_power_needs_a_level_in_that_power(power):
    others = Psyche(12, **{each: 3 for each in POWERS if each != power})
    with pytest.raises(RuleRefusal, match=f"has no {power.title()}"):
        attempt(others, power_plan(power, "easy"))
    assert attempt(Psyche(6, **{power: 1}), power_plan(power, "easy")) == power


@pytest.mark.parametrize("talent", TALENTS)
def test_a_wild_talent_must_be_ones_own(talent):
    for held in (None, *(each for each in TALENTS if each != talent)):
        with pytest.raises(RuleRefusal, match="wild talent"):
            attempt(Psyche(talent=held), talent_plan(talent))
    assert attempt(Psyche(talent=talent), talent_plan(talent)) == talent


@pytest.mark.parametrize("plan", [power_plan("telepathy", "easy"), talent_plan("firestarter")], ids=["power", "talent"])
def test_the_gm_can_waive_the_gift_but_not_the_psionic_die(plan):
    assert attempt(Psyche(), plan, override=True) == plan.purpose
    with pytest.raises(Refusal, match="no dice"):
        attempt(None, plan, override=True)
