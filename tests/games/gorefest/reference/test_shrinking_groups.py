import pytest

from gorefest_desktop.games.gorefest.reference.profile import shrinking_table
from tests.support.fight import npc


@pytest.mark.parametrize(("count", "most"), [(2, 2), (4, 2), (5, 3), (9, 3), (10, 4), (19, 4), (20, 5)])
def test_a_groups_turns_step_down_the_group_table_to_one(count, most):
    (table,) = shrinking_table(npc("Goon", count=count, speed=6))
    assert [turns for _, _, turns in table.rows] == [f"{each} (d6)" for each in range(most, 0, -1)]
