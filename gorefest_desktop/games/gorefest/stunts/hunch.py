"""An Investigator’s Hunch."""

from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.model.state import GoreMove

HUNCH_PRICE = 1


def ask_hunch(move: GoreMove, member_id: str) -> None:
    person = traits.holder(move.state, member_id, "hunch")
    move.say(f"{person.name} pays {HUNCH_PRICE} SP for a hunch: the GM answers one question truthfully")
    pay(move, member_id, HUNCH_PRICE, "A hunch")
