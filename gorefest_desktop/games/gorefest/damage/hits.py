"""Finding and changing one of the hits that wait for an answer."""

from collections.abc import Iterable

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import AbilityId
from gorefest_desktop.games.gorefest.model.steps import Damage, Hit
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.structs import replace


def hit_on(state: State, target: str) -> tuple[Damage, Hit]:
    step = waiting.expect(state, Damage)
    for hit in step.hits:
        if hit.target == target:
            return step, hit
    raise Refusal(f"{state.members[target].name} has no hit to answer.")


def rolled_hit_on(state: State, target: str) -> tuple[Damage, Hit]:
    step, hit = hit_on(state, target)
    require_rolled([hit])
    return step, hit


def require_rolled(hits: Iterable[Hit]) -> None:
    if "due" in [hit.source for hit in hits]:
        raise Refusal("Type the damage first, or press Enter for the app to roll it.")


def change_hit(move: GoreMove, step: Damage, hit: Hit) -> None:
    waiting.change(move, replace(step, hits=tuple(hit if each.target == hit.target else each for each in step.hits)))


def attacker_with(move: GoreMove, step: Damage, ability_id: AbilityId) -> GoreMember:
    attacker = move.state.members.get(step.attacker)
    if attacker is None or not traits.ability(attacker.stats, ability_id):
        raise Refusal(f"This damage does not come from anyone with {TABLES.abilities[ability_id].title}.")
    return traits.user(move, attacker.id, ability_id)
