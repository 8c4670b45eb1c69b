from functools import partial

import pytest

from gorefest_desktop.campaign.montage import start_montage
from gorefest_desktop.errors import RuleRefusal
from gorefest_desktop.games.gorefest.characters import learning
from gorefest_desktop.games.gorefest.core import phases
from tests.support.fight import Fight, hero


@pytest.mark.parametrize(
    "occasion",
    [(phases.set_phase, "out-of-scene"), (partial(start_montage, training=True), 0)],
    ids=["phase", "montage"],
)
def test_a_skill_is_taken_up_at_d4_out_of_scene_or_in_a_training_montage(occasion):
    fight = Fight(hero("Ann", "veteran"))
    fight.do(*occasion)
    fight.do(learning.learn_skill, fight.id("Ann"), "Juggling")
    assert [(each.name, each.dice) for each in learning.learned_skills(fight["Ann"])] == [("Juggling", (4,))]


@pytest.mark.parametrize("montage", [False, True])
def test_nothing_is_learned_in_scene_or_in_an_ordinary_montage(montage):
    fight = Fight(hero("Ann", "veteran"))
    if montage:
        fight.do(start_montage, 0)
    with pytest.raises(RuleRefusal, match="out of scene"):
        fight.do(learning.learn_skill, fight.id("Ann"), "Juggling")
