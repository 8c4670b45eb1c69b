"""The lone NPCs who have the SP to live through the waiting damage, so that no choice kills them unannounced."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.consequences import can_escape
from gorefest_desktop.games.gorefest.damage.bounties import can_pay, pays_to_survive
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit
from gorefest_desktop.games.gorefest.model.tables import TABLES


def able_to_live(state: State) -> list[GoreMember]:
    step = waiting.top(state)
    if not isinstance(step, Damage):
        return []
    return [state.members[hit.target] for hit in step.hits if _has_a_way_out(state, step, hit)]


def _has_a_way_out(state: State, step: Damage, hit: Hit) -> bool:
    """However large the hit, which may have yet to be called."""
    person = state.members[hit.target]
    lone = not person.stats.character and len(state.combatants[person.group].members) == 1
    if not lone or person.status == "dead" or not pays_to_survive(state, person):
        return False
    reduced = traits.capped(person.stats, TABLES.bounties[hit.kind].reduced_to)
    lives_by_reducing = reduced < person.stats.hp and can_pay(state, step, hit, "reduce")
    return lives_by_reducing or can_pay(state, step, hit, "negate") or can_escape(person)
