"""What a Mask needs to take a form, and what the form does to their HP."""

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import RuleRefusal
from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.characters import award_dice
from gorefest_desktop.games.gorefest.core.groups import has_acted
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from tests.support.fight import Fight, change_stats, hero, hit, npc


def masked(awards=(8,), **powers):
    fight = Fight(hero("Ann", "mask", hp=16, awards=awards), npc("Ogre"))
    fight.do(transformation.transform, fight.id("Ann"), Powers(**powers))
    return fight


def hp(fight):
    return fight["Ann"].stats.hp, fight["Ann"].stats.max_hp


@pytest.mark.parametrize(("level", "after"), [(1, (7, 16)), (2, (14, 32)), (3, (28, 64)), (4, (56, 128))])
def test_each_level_of_durability_after_the_first_doubles_both_hp_figures(level, after):
    fight = Fight(hero("Ann", "mask", hp=16, awards=(8,)))
    fight.do(change_stats, fight.id("Ann"), hp=7)
    fight.do(transformation.transform, fight.id("Ann"), Powers(durability=level))
    assert hp(fight) == after


@pytest.mark.parametrize(
    ("level", "masked_hp", "unmasked_hp"), [(2, 27, 14), (2, 28, 14), (3, 57, 15), (3, 60, 15), (3, 1, 1)]
)
def test_hp_are_divided_back_rounding_up(level, masked_hp, unmasked_hp):
    fight = masked(durability=level)
    fight.do(change_stats, fight.id("Ann"), hp=masked_hp)
    fight.do(transformation.unmask, fight.id("Ann"))
    assert (hp(fight), fight["Ann"].status) == ((unmasked_hp, 16), "standing")


@pytest.mark.parametrize(("rolled", "lost"), [(4, 4), (5, 5), (6, 5)])
def test_durability_caps_a_roll_at_five(rolled, lost):
    fight = masked(durability=1)
    hit(fight, "Ann", rolled)
    fight.choose("take")
    assert hp(fight) == (16 - lost, 16)


def test_transforming_needs_an_award_die_in_hand():
    with pytest.raises(RuleRefusal, match="award die"):
        masked(awards=(), agility=1)


def test_the_form_lasts_until_the_last_award_die():
    fight = masked(awards=(8, 8), agility=1)
    for form in (Powers(agility=1), None):
        fight.do(award_dice.cross_off, fight.id("Ann"), 8)
        assert fight["Ann"].stats.form == form


@pytest.mark.parametrize(("option", "form"), [("accept", Powers(agility=1)), ("end-form", None)])
def test_when_a_fight_starts_the_form_may_be_kept(option, form):
    fight = masked(agility=1).start(Ann=9, Ogre=3)
    fight.choose(option)
    assert (fight["Ann"].stats.form, fight["Ann"].stats.sp) == (form, 9)


def test_transforming_takes_the_masks_action():
    fight = Fight(hero("Ann", "mask", awards=(8,)), npc("Ogre")).start(Ann=9, Ogre=3)
    assert not has_acted(fight.state, fight.group("Ann"))
    fight.do(transformation.transform, fight.id("Ann"), Powers(agility=1))
    assert has_acted(fight.state, fight.group("Ann"))


@pytest.mark.parametrize(
    ("level", "kind", "faces"),
    [(1, "non-lethal", [6]), (2, "lethal", [20]), (3, "explosive", [20] * 2), (4, "explosive", [20] * 3)],
)
def test_energy_projection_deals_damage_by_its_level_for_no_sp(level, kind, faces):
    fight = masked(energy=level)
    fight.do(rolling.open_roll, fight.id("Ann"), Plan(force="energy"), faces=[8, 2])
    fight.accept(faces=faces)
    (shot,) = waiting.top(fight.state).hits
    assert (shot.kind, shot.amount, fight["Ann"].stats.sp) == (kind, sum(faces), 10 - level)
