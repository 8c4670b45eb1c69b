"""The game's options as buttons and menus."""

from collections.abc import Callable, Iterable
from functools import partial

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.options import Call, Option
from gorefest_desktop.campaign.state import S, W, X
from gorefest_ui.desk.desk import Desk
from gorefest_ui.widgets.offers import Offer, numbered


def option_offer(
    desk: Desk[S, X, W],
    option: Option[S, X, W],
    choose: Callable[[Option[S, X, W]], object],
    *,
    keyed: bool = False,
    call: Call[Move[S, X, W]] | None = None,
) -> Offer:
    """The key of the command of the same id goes in the tip or, if `keyed`, on the button.

    `call` is what choosing it would really do, if that is more than the option's own.
    """
    commands = desk.stage.commands
    key = commands.key_text(option.id) if option.id in commands.commands else ""
    label = f"{option.label} ({key})" if key and keyed else option.label
    return Offer(
        f"{label} · {option.terms}" if option.terms else label,
        partial(choose, option),
        f"{option.tip} Key: {key}".lstrip() if key and not keyed else option.tip,
        "" if option.deliberate or option.barred else desk.warning(call or option.call),
        on=option.on,
        primary=option.default,
        key=key if len(key) == 1 and keyed else option.key,
    )


def option_offers(
    desk: Desk[S, X, W], options: Iterable[Option[S, X, W]], choose: Callable[[Option[S, X, W]], object]
) -> list[Offer]:
    return gathered(options, lambda option: option_offer(desk, option, choose))


def gathered(options: Iterable[Option[S, X, W]], offer: Callable[[Option[S, X, W]], Offer]) -> list[Offer]:
    """Each menu stands where its first option stood."""

    def entries(menu: list[Option[S, X, W]]) -> list[Offer]:
        return numbered([offer(each) for each in menu])

    offers = []
    menus: dict[str, list[Option[S, X, W]]] = {}
    for option in options:
        if option.hidden:
            continue
        if not option.menu:
            offers.append(offer(option))
        elif option.menu in menus:
            menus[option.menu].append(option)
        else:
            menus[option.menu] = [option]
            offers.append(Offer(option.menu, tip=option.tip, choices=partial(entries, menus[option.menu])))
    return offers
