import pytest

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.cells import pool


def test_a_pools_current_figure_goes_up_to_its_maximum_and_no_further():
    assert [pool(text, 1) for text in ("0/31", "12/31", "31/31")] == [(0, 31), (12, 31), (31, 31)]
    with pytest.raises(Refusal, match="more left than its maximum"):
        pool("32/31", 1)
