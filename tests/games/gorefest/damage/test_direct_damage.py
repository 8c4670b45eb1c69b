import pytest

from gorefest_desktop.games.gorefest.damage.direct_damage import likely_attacker
from tests.support.fight import Fight, hero, npc


@pytest.mark.parametrize(("targets", "by_fiat"), [(["Ogre"], False), (["Pip"], True), (["Ogre", "Pip"], True)])
def test_damage_is_from_whoever_has_the_turn_unless_it_falls_on_their_side(targets, by_fiat):
    fight = Fight(hero("Vet", "veteran"), hero("Pip", "punk"), npc("Ogre")).start(Vet=9, Pip=5, Ogre=3)
    assert likely_attacker(fight.state, fight.ids(*targets)) == ("" if by_fiat else fight.id("Vet"))
