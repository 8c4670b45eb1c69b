"""What it costs someone to avoid a hit: the table, Bounty Dodger, Damage Immunity and Loss of Footing."""

from functools import lru_cache
from typing import NamedTuple

from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.games.gorefest.core.traits import FOOTING, ability
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import (
    Ability,
    DamageKind,
    Stats,
)
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES


class Prices(NamedTuple):
    """SP to avoid one hit; None where that is not on offer."""

    reduce: int | None
    negate: int | None


_BARRED = Prices(None, None)


def is_immune(stats: Stats, kind: DamageKind) -> bool:
    immunity = ability(stats, "damage-immunity")
    return immunity is not None and immunity.vulnerable != kind


def prices(person: GoreMember, kind: DamageKind, surcharge: int = 0) -> Prices:
    if person.conditions and has_condition(person, FOOTING):
        return _BARRED
    stats = person.stats
    return _prices(stats.abilities, stats.class_id, kind, surcharge)


@lru_cache(maxsize=256)  # asked several times for every hit
def _prices(own: tuple[Ability, ...], class_id: ClassId | None, kind: DamageKind, surcharge: int) -> Prices:
    abilities = {each.id: each for each in (*(TABLES.classes[class_id].abilities if class_id else ()), *own)}
    immunity = abilities.get("damage-immunity")
    if immunity and immunity.vulnerable == kind:
        return _BARRED
    bounty = TABLES.bounties[kind]
    dodger = "bounty-dodger" in abilities
    reduce, negate = (bounty.dodger_reduce, bounty.dodger_negate) if dodger else (bounty.reduce, bounty.negate)
    return Prices(None if reduce is None else reduce + surcharge, PRICES.immunity if immunity else negate + surcharge)
