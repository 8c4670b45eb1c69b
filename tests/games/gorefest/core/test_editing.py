"""What follows from the GM's edit of a sheet."""

import pytest

from gorefest_desktop.campaign.people import members
from gorefest_desktop.games.gorefest.characters.creation import reclassed
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import Ability, Powers
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, hero, npc

TOUGH = Powers(durability=2)
EXTRA_NORMAL = Ability("extra-normal-powers")


@pytest.fixture
def masked():
    fight = Fight(hero("Ann", "mask", awards=(8,)))
    fight.do(transformation.transform, fight.id("Ann"), TOUGH)
    return fight


def edit(fight, stats=None, **changes):
    fight.do(members.edit_member, replace(fight["Ann"], stats=replace(stats or fight["Ann"].stats, **changes)))
    return fight["Ann"].stats


def test_a_transformed_mask_edited_into_another_class_loses_the_form(masked):
    stats = edit(masked, reclassed(masked["Ann"].stats, Character("veteran", awards=(8,))))
    assert (stats.form, stats.hp, stats.max_hp, stats.sp) == (None, 20, 20, 8)


def test_an_edit_that_leaves_them_a_mask_leaves_the_form(masked):
    stats = edit(masked, cool=12)
    assert (stats.form, stats.hp, stats.max_hp) == (TOUGH, 40, 40)


@pytest.mark.parametrize(
    ("before", "after", "powers", "hp"),
    [
        ((EXTRA_NORMAL,), (), Powers(), 10),
        ((EXTRA_NORMAL,), (Ability("ghosting"),), Powers(), 10),
        ((EXTRA_NORMAL, Ability("ghosting")), (EXTRA_NORMAL,), TOUGH, 20),
        ((Ability("ghosting"),), (), TOUGH, 20),
    ],
    ids=["removed", "replaced", "kept", "given by the GM without it"],
)
def test_powers_lapse_with_the_extra_normal_powers_that_bought_them(before, after, powers, hp):
    stats = edit(Fight(npc("Ann", *before, powers=TOUGH)), abilities=after)
    assert (stats.powers, stats.hp, stats.max_hp) == (powers, hp, hp)


def test_editing_away_the_last_award_die_ends_the_form(masked):
    stats = edit(masked, character=replace(masked["Ann"].stats.character, awards=()))
    assert (stats.form, stats.hp, stats.max_hp) == (None, 20, 20)
