"""A button that costs SP says the price, and what paying it would set off."""

from collections.abc import Callable

from gorefest_desktop.games.gorefest.core.vitals import spend_warning
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_ui.widgets.offers import Offer


def priced(text: str, payer: GoreMember, price: int, run: Callable[[], object], tip: str = "") -> Offer:
    warning = spend_warning(payer, price) if price <= payer.stats.sp else ""
    return Offer(f"{text} · {price} SP", run, tip, warning)
