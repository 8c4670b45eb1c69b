"""Whatever play is waiting for: its default answer, which is what Enter does, and who it threatens."""

from collections.abc import Sequence

from gorefest_desktop.games.gorefest import actions, bounties, meddling, outcome, pending, phases
from gorefest_desktop.games.gorefest.groups import acting_member, has_acted
from gorefest_desktop.games.gorefest.state import Play, State
from gorefest_desktop.games.gorefest.steps import Bidding, Damage, FormOffer, OpenRoll


def accept(move: Play) -> None:
    match pending.top(move.state):
        case OpenRoll():
            actions.close_roll(move)
        case Damage():
            bounties.answer(move)
        case FormOffer():
            phases.answer_form_offer(move, keep=True)
        case Bidding():
            meddling.settle_bidding(move)


def threatened(state: State, selection: Sequence[str] = ()) -> set[str]:
    match pending.top(state):
        case OpenRoll() as roll:
            return {target.member for target in outcome.targets_hit(state, roll, outcome.read(state, roll))}
        case Damage(hits=hits):
            return {hit.target for hit in hits}
    actor = acting_member(state)
    if actor is None or has_acted(state, actor.group):
        return set()
    plan = actions.usual_plan(state, actor)
    return set(outcome.declared(state, actor, plan, selection)) if plan.kind == "attack" else set()
