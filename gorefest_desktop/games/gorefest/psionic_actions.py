"""What an action roll does differently when it is psionic."""

from msgspec.structs import replace

from gorefest_desktop.games.gorefest import outcome
from gorefest_desktop.games.gorefest.outcome import Reading
from gorefest_desktop.games.gorefest.pools import is_psionic
from gorefest_desktop.games.gorefest.state import Person, Play
from gorefest_desktop.games.gorefest.stats import Column, Plan
from gorefest_desktop.games.gorefest.steps import OpenRoll, RestoreStep
from gorefest_desktop.games.gorefest.tables import TABLES
from gorefest_desktop.games.gorefest.traits import real_self
from gorefest_desktop.games.gorefest.vitals import pay


def price(person: Person, plan: Plan, column: Column) -> int:
    """SP for the action. Wild talents are free, and so is everything on the Astral Plane."""
    return TABLES.psionic_costs[column] if plan.force == "psionic" and not person.stats.astral else 0


def prepare(move: Play, roll: OpenRoll) -> OpenRoll:
    """Check and adjust a psionic roll before it opens."""
    return roll


def charge(move: Play, roll: OpenRoll) -> None:
    person = move.state.members[roll.actor]
    if cost := price(person, roll.plan, outcome.read(move.state, roll).column):
        move.say(f"{person.name} pays {cost} SP for the psionic action")
        pay(move, roll.actor, cost, "That psionic action", RestoreStep(None))


def check_award(move: Play, roll: OpenRoll, *, resisting: bool) -> None:
    """Award dice join a psionic action only with Psychic Training."""
    person = real_self(move.state, roll.actor)
    trained = person.stats.psyche and person.stats.psyche.training
    if not (resisting or trained) and is_psionic(move.state.members[roll.actor], roll.plan):
        move.forbid(f"{person.name} needs Psychic Training to use award dice on a psionic action.")


def conclude(move: Play, roll: OpenRoll, reading: Reading) -> None:
    person = real_self(move.state, roll.actor)
    if reading.success and person.stats.psyche:
        move.update_stats(person.id, psyche=replace(person.stats.psyche, succeeded=True))
