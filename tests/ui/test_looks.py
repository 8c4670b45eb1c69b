"""Every panel of every game, with a fight in it, as self-check pictures it."""

import pytest

from gorefest_desktop.games.catalogue import GAME_TITLES
from gorefest_ui.self_check import VIEWINGS, tour
from tests.support.looks import clipped, unreachable


@pytest.mark.parametrize("game", GAME_TITLES)
@pytest.mark.parametrize("viewing", [VIEWINGS[0], *VIEWINGS[-2:]], ids=lambda viewing: viewing.name)
def test_nothing_is_clipped_scrolls_sideways_or_is_out_of_reach(qapp, game, viewing):
    faults = []
    tour(
        game, viewing, 0, lambda name, shown: faults.extend(f"{name}: {x}" for x in clipped(shown) + unreachable(shown))
    )
    assert not faults, "\n".join(faults)
