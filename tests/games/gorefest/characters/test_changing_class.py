import pytest

from gorefest_desktop.games.gorefest.characters.creation import reclassed
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import Skill
from gorefest_desktop.structs import replace
from tests.support.fight import hero

JUGGLING = Skill("Juggling", (4,), learned=True)


@pytest.mark.parametrize(
    ("character", "dice"), [(Character("punk"), [6]), (Character("martial-artist", versatile=True), [10, 8])]
)
def test_the_class_skills_change_and_learned_ones_stay(character, dice):
    focused = hero("Ann", "martial-artist").stats
    stats = reclassed(replace(focused, skills=(*focused.skills, JUGGLING)), character)
    *own, learned = stats.skills
    assert ([skill.dice[0] for skill in own], learned, stats.character) == (dice, JUGGLING, character)


def test_skills_that_the_gm_edited_stay_while_the_class_does():
    stats = replace(hero("Ann", "veteran").stats, skills=(Skill("Sniping", (12,)),))
    assert reclassed(stats, Character("veteran", player="Sam")).skills == stats.skills


@pytest.mark.parametrize("class_id", ["mask", "kingpin"])
@pytest.mark.parametrize(("before", "after", "max_sp"), [(1, 2, 18), (1, 5, 24), (4, 2, 12)])
def test_each_power_level_is_worth_two_maximum_sp(class_id, before, after, max_sp):
    stats = hero("Ann", class_id, sp=16, power_level=before).stats
    assert reclassed(stats, Character(class_id, power_level=after)).max_sp == max_sp


@pytest.mark.parametrize(("before", "after"), [("veteran", "kingpin"), ("mask", "expert"), ("punk", "veteran")])
def test_a_new_class_leaves_the_totals_to_the_gm(before, after):
    stats = reclassed(hero("Ann", before).stats, Character(after))
    assert (stats.max_hp, stats.max_sp) == (20, 10)
