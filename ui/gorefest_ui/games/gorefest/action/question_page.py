"""The steps that are a plain question: a Kingpin's bidding war, and whether a Mask keeps the form."""

from functools import partial

from gorefest_desktop.games.gorefest.core import pending, phases
from gorefest_desktop.games.gorefest.model.steps import Bidding, FormOffer
from gorefest_desktop.games.gorefest.stunts import stunt_cancellation
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.fight.priced import priced
from gorefest_ui.widgets.kit import column, label
from gorefest_ui.widgets.offers import Offer, OfferStrip


class QuestionPage(Page):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.text = label(wrap=True)
        self.answers = OfferStrip()
        column(self.title, self.text, self.answers, self.real_dice, None, on=self)
        self.real_dice.hide()

    def refresh(self) -> None:
        step = pending.top(self.desk.state)
        if isinstance(step, Bidding):
            self._show_bidding(step)
        elif isinstance(step, FormOffer):
            self.title.setText("Keep the form?")
            self.text.setText(f"{self.desk.state.members[step.member].name} is transformed as the fight begins.")
            end = partial(self.desk.do, phases.answer_form_offer, keep=False)
            self.answers.show_offers([Offer("Keep it (Enter)", self.accept, primary=True), Offer("It ends", end)])

    def _show_bidding(self, bidding: Bidding) -> None:
        members = self.desk.state.members
        spender, kingpin = members[bidding.spend.member], members[bidding.kingpin]
        bidder, amount = stunt_cancellation.next_bid(bidding)
        self.title.setText("Stunt Cancellation")
        self.text.setText(
            f"{bidding.spend.reason}: {spender.name} has put in {bidding.spender_total} SP and {kingpin.name} "
            f"{bidding.kingpin_total}. The Kingpin must be ahead to cancel, and both lose what they bid."
        )
        offers = [
            Offer(f"It {'is cancelled' if bidder == spender.id else 'stands'} (Enter)", self.accept, primary=True)
        ]
        for extra in range(max(1, min(3, members[bidder].stats.sp - amount + 1))):
            bid = partial(self.desk.do, stunt_cancellation.raise_bid, extra)
            offers.append(priced(f"{members[bidder].name} raises", members[bidder], amount + extra, bid))
        self.answers.show_offers(offers)
