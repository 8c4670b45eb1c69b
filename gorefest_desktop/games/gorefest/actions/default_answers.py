"""Whatever play is waiting for: its default answer, which is what Enter does, and who it threatens."""

from collections.abc import Sequence

from gorefest_desktop.games.gorefest.actions import kept_attacks, rolling
from gorefest_desktop.games.gorefest.core import pending, phases
from gorefest_desktop.games.gorefest.core.groups import acting_member, has_acted
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.model.state import GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, FormOffer, OpenRoll
from gorefest_desktop.games.gorefest.resolution import outcome, targets
from gorefest_desktop.games.gorefest.stunts import stunt_cancellation


def accept(move: GoreMove) -> None:
    match pending.top(move.state):
        case OpenRoll():
            rolling.close_roll(move)
        case Damage():
            bounties.answer(move)
        case FormOffer():
            phases.answer_form_offer(move, keep=True)
        case Bidding():
            stunt_cancellation.settle_bidding(move)


def threatened(state: State, selection: Sequence[str] = ()) -> set[str]:
    match pending.top(state):
        case OpenRoll() as roll:
            return {target.member for target in targets.targets_hit(state, roll, outcome.read(state, roll))}
        case Damage(hits=hits):
            return {hit.target for hit in hits}
    actor = acting_member(state)
    if actor is None or has_acted(state, actor.group):
        return set()
    plan = kept_attacks.usual_plan(state, actor)
    return set(targets.declared(state, actor, plan, selection)) if plan.kind == "attack" else set()
