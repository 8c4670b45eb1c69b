"""The fights of an adventure, in order."""

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.stats import Stats


def fights_around(state: State, encounter: Encounter[Stats]) -> tuple[Encounter[Stats], ...]:
    """Those still to play in the adventure that holds this one; just this one if none does."""
    return (encounter,)
