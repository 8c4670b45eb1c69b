"""Ghosting."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import leaving, traits
from gorefest_desktop.games.gorefest.core.vitals import checkpoint, note_absence, pay
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.structs import replace


def ghost(move: GoreMove, member_id: str) -> None:
    """Vanish until the scene or phase changes, escaping any hit not yet answered."""
    person = traits.holder(move.state, member_id, "ghosting")
    if person.status != "standing":
        raise Refusal(f"{person.name} cannot ghost now.")
    traits.require_present(move, person)
    price = traits.ghosting_price(person.stats)
    move.say(f"{person.name} pays {price} SP and ghosts")
    move.set_status(member_id, "away")
    note_absence(move, member_id)
    before = replace(checkpoint(move.state), reappear=True)
    leaving.forget(move, {member_id}, for_good=False)
    pay(move, member_id, price, "Ghosting", before)
