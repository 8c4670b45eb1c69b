"""What Enter does: the default answer to whatever play is waiting for."""

from gorefest_desktop.games.gorefest import actions, damage, meddling, pending, phases
from gorefest_desktop.games.gorefest.state import Play
from gorefest_desktop.games.gorefest.steps import Bidding, Damage, FormOffer, OpenRoll


def accept(move: Play) -> None:
    match pending.top(move.state):
        case OpenRoll():
            actions.close_roll(move)
        case Damage():
            damage.answer(move)
        case FormOffer():
            phases.answer_form_offer(move, keep=True)
        case Bidding():
            meddling.settle_bidding(move)
