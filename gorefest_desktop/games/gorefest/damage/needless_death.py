"""The warning on a choice that kills a lone NPC who has the SP to live."""

from collections.abc import Callable

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.move import Rules
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.consequences import can_escape, extremes
from gorefest_desktop.games.gorefest.damage.bounties import can_pay, pays_to_survive
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.steps import Damage, GameStep, Hit
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.wording import listed


def warning(rules: Rules[Stats, GameState, GameStep], state: State, action: Callable[[GoreMove], object]) -> str:
    step = waiting.top(state)
    if not isinstance(step, Damage):
        return ""
    at_stake = [hit.target for hit in step.hits if _has_a_way_out(state, step, hit)]
    outcomes = extremes(rules, state, action) if at_stake else []
    dead = [[state.members[key].name for key in at_stake if after.members[key].status == "dead"] for after in outcomes]
    worst = max(dead, key=len, default=[])
    return f"{'kills' if dead[0] == dead[-1] else 'may kill'} {listed(worst)}" if worst else ""


def _has_a_way_out(state: State, step: Damage, hit: Hit) -> bool:
    """However large the hit, which may have yet to be called."""
    person = state.members[hit.target]
    lone = not person.stats.character and len(state.combatants[person.group].members) == 1
    if not lone or person.status == "dead" or not pays_to_survive(state, person):
        return False
    reduced = traits.capped(person.stats, TABLES.bounties[hit.kind].reduced_to)
    lives_by_reducing = reduced < person.stats.hp and can_pay(state, step, hit, "reduce")
    return lives_by_reducing or can_pay(state, step, hit, "negate") or can_escape(person)
