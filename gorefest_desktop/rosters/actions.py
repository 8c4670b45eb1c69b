"""Bringing a roster into a campaign."""

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.people.members import add_character
from gorefest_desktop.campaign.state import AnyCampaign, Encounter, S, W, X
from gorefest_desktop.names import MAX_NAME
from gorefest_desktop.rosters.read import Roster
from gorefest_desktop.wording import counted, listed


def summary(roster: Roster[S]) -> str:
    """ "5 characters and 12 NPCs"."""
    counts = ((len(roster.characters), "character"), (sum(len(troop.members) for troop in roster.npcs), "NPC"))
    return listed([counted(number, noun) for number, noun in counts if number])


def clashes(state: AnyCampaign, roster: Roster[S]) -> list[str]:
    """A warning if the import would give the party two of a name."""
    party = {person.name for person in state.characters()}
    names = [person.name for person in roster.characters if person.name in party]
    return [f"Already in the party, and added a second time: {listed(names)}."] if names else []


def import_roster(move: Move[S, X, W], roster: Roster[S], source: str) -> None:
    """Characters join the party. NPCs become one prepared encounter, named after their `source`."""
    move.label = f"import {summary(roster)}"
    for person in roster.characters:
        add_character(move, person)
    if roster.npcs:
        stored = save_encounter(move, Encounter(source.strip()[:MAX_NAME] or "Imported NPCs", tuple(roster.npcs)))
        move.say(f"Imported NPCs are prepared as {stored.name}")
