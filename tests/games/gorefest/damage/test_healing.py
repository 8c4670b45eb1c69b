import pytest

from gorefest_desktop.errors import RuleRefusal
from gorefest_desktop.games.gorefest.damage.healing import heal_by
from tests.support.fight import Fight, hit, npc


def test_healing_a_group_passes_over_its_dead_who_cannot_be_healed_alone_either():
    fight = Fight(npc("Goon", count=2))
    hit(fight, "Goon 1", 10)
    hit(fight, "Goon 2", 6)
    fight.do(heal_by, fight.ids("Goon 1", "Goon 2"), [4])
    assert (fight["Goon 1"].stats.hp, fight["Goon 2"].stats.hp) == (0, 8)
    with pytest.raises(RuleRefusal, match="past healing"):
        fight.do(heal_by, fight.ids("Goon 1"), [4])
