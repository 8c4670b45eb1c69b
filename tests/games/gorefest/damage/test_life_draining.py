import pytest

from gorefest_desktop.games.gorefest.model.stats import Ability
from tests.support.fight import Fight, hero, hit, npc


@pytest.mark.parametrize(("answer", "price", "drained_before"), [("reduce", 2, 1), ("negate", 4, 0)])
def test_a_hit_drains_once_when_its_bounty_is_cancelled(answer, price, drained_before):
    fight = Fight(hero("Ann", "veteran"), hero("Don", "kingpin"), npc("Leech", Ability("life-draining")))
    hit(fight, "Ann", 12, by="Leech")
    fight.choose(answer)
    assert fight["Ann"].stats.sp == 10 - price - drained_before
    fight.choose("cancel")
    fight.accept()
    assert (fight["Ann"].stats.hp, fight["Ann"].stats.sp) == (8, 10 - price - 1)


def test_the_bounty_is_paid_before_the_drain():
    fight = Fight(hero("Ann", "veteran", sp=2), npc("Leech", Ability("life-draining")))
    hit(fight, "Ann", 12, by="Leech")
    fight.choose("reduce")
    assert (fight["Ann"].stats.hp, fight["Ann"].stats.sp) == (17, 0)
