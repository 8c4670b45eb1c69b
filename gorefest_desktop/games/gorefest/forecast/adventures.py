"""The fights of an adventure, in order."""

from gorefest_desktop.campaign.cast_records import side_of
from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.notebook.outline import ancestors, find_page, outline_of


def fights_around(state: State, encounter: Encounter[Stats]) -> tuple[Encounter[Stats], ...]:
    """Those still to play in the adventure that holds this one; just this one if that makes no row."""
    page = find_page(state, encounter.id)
    adventure = next((each for each in (page, *ancestors(state, page)) if each.adventure), None) if page else None
    if adventure is None:
        return (encounter,)
    inside = [each for each, _ in outline_of(state).walk(adventure.id)]
    hosts = {each.id for each in inside if each.encounter}
    pages = (adventure, *(each for each in inside if each.parent not in hosts))  # a fight inside a fight is an aside
    held = (find_encounter(state, each.encounter) for each in pages if each.encounter and not each.played)
    fights = tuple(each for each in held if each and any(_will_fight(state, troop) for troop in each.troops))
    return fights if len(fights) > 1 else (encounter,)


def _will_fight(state: State, troop: Troop[Stats]) -> bool:
    return side_of(state, troop) == "foe" and any(each.status == "standing" for each in troop.members)
