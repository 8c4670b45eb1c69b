"""An Investigator’s Hunch."""

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.tables import PRICES


def ask_hunch(move: GoreMove, member_id: str) -> None:
    person = traits.user(move, member_id, "hunch")
    move.say(f"{person.name} pays {PRICES.hunch} SP for a hunch: the GM answers one question truthfully")
    pay(move, member_id, PRICES.hunch, "A hunch")
