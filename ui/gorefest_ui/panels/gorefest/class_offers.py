from gorefest_desktop.games.gorefest.state import Person
from gorefest_ui.panels.gorefest.base import GoreDesk
from gorefest_ui.widgets.offers import Offer


def member_offers(desk: GoreDesk, person: Person) -> list[Offer]:
    return []


def award_chips(desk: GoreDesk, person: Person) -> list[Offer]:
    return []
