import pytest

from gorefest_desktop.games.gorefest.damage.direct_damage import likely_attacker
from tests.support.fight import Fight, hero, hit, npc


@pytest.mark.parametrize(("targets", "by_fiat"), [(["Ogre"], False), (["Pip"], True), (["Ogre", "Pip"], True)])
def test_damage_is_from_whoever_has_the_turn_unless_it_falls_on_their_side(targets, by_fiat):
    fight = Fight(hero("Vet", "veteran"), hero("Pip", "punk"), npc("Ogre")).start(Vet=9, Pip=5, Ogre=3)
    assert likely_attacker(fight.state, fight.ids(*targets)) == ("" if by_fiat else fight.id("Vet"))


@pytest.mark.parametrize(("amount", "waits"), [(3, False), (4, True)])
def test_it_waits_only_for_a_bounty_that_would_save_something(amount, waits):
    fight = Fight(npc("Mook", sp=2))  # enough to reduce a lethal hit to 3, and not to negate it
    hit(fight, "Mook", amount)
    assert (bool(fight.state.scene.waiting), fight["Mook"].stats.hp) == (waits, 10 if waits else 7)
