"""Every row of the budget of keys is met."""

import pytest

from tests.support.budget import ROWS, CountingGm


@pytest.mark.parametrize(("target", "play"), [row[1:] for row in ROWS], ids=[row[0] for row in ROWS])
def test_a_row_of_the_budget(qtbot, tmp_path, target, play):
    gm = CountingGm(qtbot, tmp_path / "data")
    try:
        play(gm)
    finally:
        gm.close()
    assert gm.inputs <= target
