"""The game's options as buttons and menus."""

from collections.abc import Callable, Iterable
from functools import partial

from gorefest_desktop.campaign.options import Option
from gorefest_desktop.campaign.state import S, W, X
from gorefest_ui.desk.desk import Desk
from gorefest_ui.widgets.offers import Offer


def option_offer(
    desk: Desk[S, X, W], option: Option[S, X, W], choose: Callable[[Option[S, X, W]], object], *, keyed: bool = False
) -> Offer:
    """The key of the command of the same id goes in the tip or, if `keyed`, on the button."""
    commands = desk.stage.commands
    key = commands.key_text(option.id) if option.id in commands.commands else ""
    label = f"{option.label} ({key})" if key and keyed else option.label
    return Offer(
        f"{label} · {option.terms}" if option.terms else label,
        partial(choose, option),
        f"{option.tip} Key: {key}".lstrip() if key and not keyed else option.tip,
        "" if option.deliberate else desk.warning(option.call),
        on=option.on,
        primary=option.default,
    )


def option_offers(
    desk: Desk[S, X, W], options: Iterable[Option[S, X, W]], choose: Callable[[Option[S, X, W]], object]
) -> list[Offer]:
    """Each menu stands where its first option stood."""

    def entries(gathered: list[Option[S, X, W]]) -> list[Offer]:
        return [option_offer(desk, each, choose) for each in gathered]

    offers = []
    menus: dict[str, list[Option[S, X, W]]] = {}
    for option in options:
        if option.hidden:
            continue
        if not option.menu:
            offers.append(option_offer(desk, option, choose))
        elif option.menu in menus:
            menus[option.menu].append(option)
        else:
            menus[option.menu] = [option]
            offers.append(Offer(option.menu, tip=option.tip, choices=partial(entries, menus[option.menu])))
    return offers
