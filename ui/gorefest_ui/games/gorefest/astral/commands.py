"""Keys for psionics and the Astral Plane."""

from functools import partial

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.groups import acting_member
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_ui.desk.commands import Command
from gorefest_ui.games.gorefest.astral.psionic_offers import member_offers
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.offers import Offer, pop_up_over


def _psionics(desk: GoreDesk) -> None:
    """What the acting or selected psychic can do, else what each one can."""
    pointed = [each for each in (acting_member(desk.state), *desk.selected()) if each and member_offers(desk, each)]
    people = pointed[:1] or astral_plane.psychics(desk.state)
    if not people:
        raise Refusal("Nobody has a psionic die. Awaken someone on the Astral panel’s Psionics page.")
    menus = [Offer(each.name, choices=partial(member_offers, desk, each)) for each in people]
    offers = member_offers(desk, people[0]) if pointed else menus
    pop_up_over(desk.stage.window(), offers)


def _cut_across(desk: GoreDesk) -> None:
    # A selection from one side would become a target on the other.
    if desk.do(astral_plane.cut_across):
        desk.select(())


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command("psionics", "Use psionics…", "Action", _psionics, ("Shift+Y",), "brain", "A talent, a power or an ascent."),
    Command(
        "cut-across",
        "Cut to or from the Astral Plane",
        "Action",
        _cut_across,
        ("Y",),
        "creation",
        "The tracker, Combatants and Action panels follow. The other side waits as it is.",
    ),
)
