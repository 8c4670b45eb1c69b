"""A button for an action says its price, and what doing it would set off."""

from collections.abc import Callable

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.gorefest.actions.option_ids import price_text
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.offers import Offer


def priced(
    desk: GoreDesk,
    text: str,
    price: int,
    call: Call[GoreMove],
    tip: str = "",
    run: Callable[[], object] | None = None,
    payer: GoreMember | None = None,
) -> Offer:
    """`run` is for a button that does more than make the call. With a `payer`, it says if they are short."""
    terms = price_text(price, payer) if payer else f"{price} SP"
    return Offer(f"{text} · {terms}" if price else text, run or desk.deferred(call), tip, desk.warning(call))
