"""The steps that are a plain question: a Kingpin's bidding war, and whether a Mask keeps the form."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.model.steps import Bidding, FormOffer
from gorefest_ui.games.common.option_offers import option_offer
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.kit import column, label
from gorefest_ui.widgets.offers import OfferStrip


class QuestionPage(Page):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.text = label(wrap=True)
        self.answers = OfferStrip()
        column(self.title, self.text, self.answers, self.real_dice, None, on=self)
        self.real_dice.hide()

    def refresh(self) -> None:
        members = self.desk.state.members
        step = waiting.top(self.desk.state)
        if isinstance(step, Bidding):
            self.title.setText("Stunt Cancellation")
            self.text.setText(
                f"{step.spend.reason}: {members[step.spend.member].name} has put in {step.spender_total} SP and "
                f"{members[step.kingpin].name} {step.kingpin_total}. "
                "The Kingpin must be ahead to cancel, and both lose what they bid."
            )
        elif isinstance(step, FormOffer):
            self.title.setText("Keep the form?")
            self.text.setText(f"{members[step.member].name} is transformed as the fight begins.")
        default = option_offer(self.desk, self.default, self.real_dice.choose, keyed=True)
        self.answers.show_offers([default, *self.offers()])
