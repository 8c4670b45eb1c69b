"""The one way that a fighter answers a step: by picking from the options that the tracker shows."""

from collections.abc import Sequence

from gorefest_desktop.games.gorefest.actions.option_ids import AnyOptionId
from gorefest_desktop.games.gorefest.actions.options import first_option
from gorefest_desktop.games.gorefest.model.state import GoreMove


def choose(move: GoreMove, option_id: AnyOptionId, selection: Sequence[str] = (), who: str = "") -> bool:
    """False if there is no such option to be had."""
    option = first_option(move.state, option_id, selection, who)
    if option is None or option.barred:
        return False
    option.call(move)
    return True
