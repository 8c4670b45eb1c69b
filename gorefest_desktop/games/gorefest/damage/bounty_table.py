"""What it costs someone to avoid a hit: the table, Bounty Dodger, Damage Immunity and Loss of Footing."""

from typing import NamedTuple

from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.games.gorefest.core.traits import FOOTING, ability
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import (
    DamageKind,
    Stats,
)
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES


class Prices(NamedTuple):
    """SP to avoid one hit; None where that is not on offer."""

    reduce: int | None
    negate: int | None


def is_immune(stats: Stats, kind: DamageKind) -> bool:
    immunity = ability(stats, "damage-immunity")
    return immunity is not None and immunity.vulnerable != kind


def prices(person: GoreMember, kind: DamageKind, surcharge: int = 0) -> Prices:
    stats = person.stats
    immunity = ability(stats, "damage-immunity")
    if (immunity and immunity.vulnerable == kind) or (person.conditions and has_condition(person, FOOTING)):
        return Prices(None, None)
    bounty = TABLES.bounties[kind]
    dodger = ability(stats, "bounty-dodger")
    reduce, negate = (bounty.dodger_reduce, bounty.dodger_negate) if dodger else (bounty.reduce, bounty.negate)
    return Prices(None if reduce is None else reduce + surcharge, PRICES.immunity if immunity else negate + surcharge)
