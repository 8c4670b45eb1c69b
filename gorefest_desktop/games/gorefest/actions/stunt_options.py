"""What can be chosen about a stunt: blocking, paying for or cancelling it, a bidding war, and keeping a form."""

from collections.abc import Iterator, Sequence

from gorefest_desktop.campaign.options import ACCEPT, Call, Option
from gorefest_desktop.games.acting import is_dead
from gorefest_desktop.games.gorefest.actions.option_ids import Listers, OptionId, paid
from gorefest_desktop.games.gorefest.core import phases
from gorefest_desktop.games.gorefest.model.state import GoreOption, State
from gorefest_desktop.games.gorefest.model.steps import Bidding, FormOffer, LandHit
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.games.gorefest.stunts import immediate_action, spends, stunt_cancellation, stunt_shark
from gorefest_desktop.structs import replace

_MOST_SPENDS = 3  # when a crowd has just paid, the selection says whose spend is meant
_MOST_BIDS = 3


def _block(state: State, _step: object, _selection: Sequence[str]) -> Iterator[GoreOption]:
    if person := immediate_action.blocker(state):
        block = paid(OptionId.BLOCK, f"{person.name} blocks", Call(immediate_action.block), person, PRICES.block)
        yield replace(block, hidden=block.barred)


def _on_spends(state: State, _step: object, selection: Sequence[str]) -> Iterator[GoreOption]:
    made = spends.open_spends(state)
    for spend in ([each for each in made if each.member in selection] or made)[:_MOST_SPENDS]:
        name = state.members[spend.member].name
        about = f"{name} paid {spend.amount} SP: {spend.reason}."
        for expert in stunt_shark.lenders(state, spend):
            cover, tip = Call(stunt_shark.cover_spend, expert.id, spend), f"{about} They will owe it."
            yield paid(OptionId.COVER, f"{expert.name} pays for {name}", cover, expert, spend.amount, tip)
        for kingpin in stunt_cancellation.cancellers(state, spend):
            cancel, price = (
                Call(stunt_cancellation.cancel_spend, kingpin.id, spend),
                stunt_cancellation.cancel_price(spend),
            )
            what = "bounty" if isinstance(spend.reversal, LandHit) else "stunt"
            yield paid(OptionId.CANCEL, f"{kingpin.name} cancels {name}’s {what}", cancel, kingpin, price, about)


def _end_bidding(state: State, bidding: Bidding, _selection: Sequence[str]) -> Iterator[GoreOption]:
    bidder, _ = stunt_cancellation.next_bid(bidding)
    label = "It stands" if bidder == bidding.kingpin else "It is cancelled"
    yield Option(ACCEPT, label, Call(stunt_cancellation.settle_bidding), bidder)


def _bids(state: State, bidding: Bidding, _selection: Sequence[str]) -> Iterator[GoreOption]:
    bidder_id, least = stunt_cancellation.next_bid(bidding)
    bidder = state.members[bidder_id]
    if is_dead(state, bidder):
        return
    for extra in range(max(1, min(_MOST_BIDS, bidder.stats.sp - least + 1))):
        bid = Call(stunt_cancellation.raise_bid, extra)
        yield paid(OptionId.RAISE, f"{bidder.name} raises", bid, bidder, least + extra)


def _keep_form(state: State, offer: FormOffer, _selection: Sequence[str]) -> Iterator[GoreOption]:
    yield Option(ACCEPT, "Keep it", Call(phases.answer_form_offer, keep=True), offer.member)
    yield Option(
        OptionId.END_FORM, "It ends", Call(phases.answer_form_offer, keep=False), offer.member, deliberate=True
    )


AT_ANY_TIME: Listers[object] = {OptionId.BLOCK: _block, OptionId.COVER: _on_spends, OptionId.CANCEL: _on_spends}
ON_BIDDING: Listers[Bidding] = {ACCEPT: _end_bidding, OptionId.RAISE: _bids}
ON_A_FORM: Listers[FormOffer] = {ACCEPT: _keep_form, OptionId.END_FORM: _keep_form}
