"""A Mask's loadouts as offers that transform in one click."""

from collections.abc import Callable
from functools import partial

from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_ui.widgets.offers import Offer


def loadout_offers(person: GoreMember, use: Callable[[Powers], object]) -> list[Offer]:
    offers = []
    for loadout in person.stats.loadouts:
        powers = loadout.powers
        short = powers.total > transformation.budget(person.stats) and person.stats.form is None
        offers.append(
            Offer(
                f"{loadout.name[:24]} · {transformation.price_of(powers)} SP",
                partial(use, powers),
                "\n".join(
                    [f"{loadout.name}: {transformation.powers_text(powers)}", *transformation.obstacles(person, powers)]
                ),
                f"has {person.stats.sp}, must keep {transformation.RESERVE}" if short else "",
                on=powers == person.stats.form,
            )
        )
    return offers
