import pytest

from gorefest_desktop.games.gorefest.game import GAME
from tests.support.fight import npc


@pytest.mark.parametrize(("count", "most"), [(2, 2), (4, 2), (5, 3), (9, 3), (10, 4), (19, 4), (20, 5)])
def test_a_groups_turns_step_down_the_group_table_to_one(count, most):
    group = GAME.paper().group(GAME.new_campaign("Paper"), npc("Goon", count=count, speed=6))
    assert group.shrinking.rows[-1] == ("Turns", *map(str, range(most, 0, -1)))
    assert group.turns == ("d6",) * most
