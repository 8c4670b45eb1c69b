"""The key that transforms a Mask."""

from functools import partial

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.groups import acting_member
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_ui.desk.commands import Command
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.henshin.loadouts import loadout_offers
from gorefest_ui.widgets.offers import Offer, numbered, pop_up_over


def _transform(desk: GoreDesk) -> None:
    """The loadouts of the selected or acting Mask, else of every Mask."""

    def offers(person: GoreMember) -> list[Offer]:
        if person.stats.form is not None:
            return numbered([Offer("End the form", desk.deferred(transformation.unmask, person.id))])
        loadouts = loadout_offers(
            person, lambda powers: desk.do(transformation.transform, person.id, powers), last_form(person)
        )
        return numbered([*loadouts, Offer("Other powers…", partial(build, person))])

    def last_form(person: GoreMember) -> Powers | None:
        return transformation.last_form(desk.history.log, person.id)

    def build(person: GoreMember) -> None:
        desk.select([person.id])
        desk.run("show-henshin")

    pointed = [each for each in (*desk.selected(), acting_member(desk.state)) if each and transformation.is_mask(each)]
    masks = pointed[:1] or transformation.masks(desk.state)
    if not masks:
        raise Refusal("Nobody in the party is a Mask.")
    window, mask = desk.stage.window(), masks[0]
    if len(masks) > 1:
        pop_up_over(window, numbered([Offer(each.name, choices=partial(offers, each)) for each in masks]))
    elif mask.stats.loadouts or mask.stats.form or last_form(mask):
        pop_up_over(window, [Offer(f"{mask.name[:40]}, {mask.stats.sp} SP"), *offers(mask)])
    else:
        build(mask)


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command(
        "henshin",
        "Henshin!…",
        "Action",
        _transform,
        ("Shift+H",),
        "domino-mask",
        "Transform a Mask with a kept loadout.",
        starts_section=True,
    ),
)
