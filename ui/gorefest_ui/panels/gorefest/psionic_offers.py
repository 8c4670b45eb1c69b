from gorefest_desktop.games.gorefest.state import Person
from gorefest_desktop.games.gorefest.steps import OpenRoll
from gorefest_ui.panels.gorefest.base import GoreDesk
from gorefest_ui.widgets.offers import Offer


def member_offers(desk: GoreDesk, person: Person) -> list[Offer]:
    return []


def roll_offers(desk: GoreDesk, roll: OpenRoll) -> list[Offer]:
    return []
