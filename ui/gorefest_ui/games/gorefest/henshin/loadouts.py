"""A Mask's loadouts as offers that transform in one click."""

from collections.abc import Callable
from functools import partial

from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Loadout, Powers
from gorefest_ui.widgets.offers import Offer


def loadout_offers(person: GoreMember, use: Callable[[Powers], object], last: Powers | None) -> list[Offer]:
    """And their `last` form, if no loadout has it."""
    offers, loadouts = [], list(person.stats.loadouts)
    if last and all(each.powers != last for each in loadouts):
        loadouts.append(Loadout("As last time", last))
    for loadout in loadouts:
        powers = loadout.powers
        short = powers.total > transformation.budget(person.stats) and person.stats.form is None
        offers.append(
            Offer(
                f"{loadout.name[:24]}: {transformation.powers_text(powers)} · {transformation.price_of(powers)} SP",
                partial(use, powers),
                "\n".join(transformation.obstacles(person, powers)),
                f"has {person.stats.sp}, must keep {transformation.RESERVE}" if short else "",
                on=powers == person.stats.form,
            )
        )
    return offers
