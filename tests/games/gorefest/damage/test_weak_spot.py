import pytest

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.damage.weak_spot import hit_weak_spot
from gorefest_desktop.games.gorefest.model.stats import Ability
from tests.support.fight import Fight, hit, npc


def test_one_hit_drains_a_weak_spot_once():
    fight = Fight(npc("Boss", Ability("weak-spot"), sp=12))
    hit(fight, "Boss", 5)
    fight.do(hit_weak_spot, fight.id("Boss"))
    with pytest.raises(Refusal, match="no weak spot"):
        fight.do(hit_weak_spot, fight.id("Boss"))
    assert fight["Boss"].stats.sp == 7


def test_nothing_is_drained_from_someone_without_one():
    fight = Fight(npc("Boss", sp=12))
    hit(fight, "Boss", 5)
    with pytest.raises(Refusal, match="no weak spot"):
        fight.do(hit_weak_spot, fight.id("Boss"), override=True)
