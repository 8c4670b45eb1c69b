"""What Gore Fest adds to the Night panel: the award tally, debts, training and a montage's rewards."""

from functools import partial

from gorefest_desktop.campaign.montage import next_image
from gorefest_desktop.campaign.options import Call, in_turn
from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.gorefest.characters import award_dice, game_session, learning
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.stunts.stunt_shark import debt_text
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.characters.class_offers import debt_offers, training_offers
from gorefest_ui.games.gorefest.characters.offer_rows import OfferRows
from gorefest_ui.widgets.drawn.painting import MeterBar
from gorefest_ui.widgets.kit import boxed, column, label, row, scrolling, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip

_TRAINING = (
    "Skills are taken up out of scene, or in a training montage. "
    "Grant an improvement roll after a good use or a spell of practice."
)


class AwardsAndDebts(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.tally = {award.die: MeterBar(2) for award in RULES.awards}
        for award in RULES.awards:
            self.tally[award.die].setToolTip(tooltip(award.earned_by))
        self.over = label(role="warning", wrap=True)
        self.mvp = label(role="muted", wrap=True)
        self.debts = OfferStrip()
        self._owed = boxed(column(label("Debts", "caption"), self.debts, gap=4))
        tally = row(*self.tally.values(), gap=14)
        column(
            column(label("Awards tonight", "caption"), tally, self.over, self.mvp, gap=4), self._owed, on=self, gap=12
        )

    def refresh(self) -> None:
        desk, state = self.desk, self.desk.state
        over = []
        for die, limit in award_dice.LIMITS.items():
            given = award_dice.tally(state.own.night, die)
            self.tally[die].show_meter(Meter(f"d{die}", given, limit or 0))
            if limit and given > limit:
                over.append(f"d{die}")
        self.over.setText(f"Over the limit: {', '.join(over)}")
        self.over.setVisible(bool(over))
        mvp = state.members.get(state.own.night.mvp)
        self.mvp.setText(f"{mvp.name} is owed a d20 as MVP." if mvp else "")
        self.mvp.setVisible(mvp is not None)
        debts = state.own.debts
        self.debts.show_offers([Offer(debt_text(state, d), choices=partial(debt_offers, desk, d)) for d in debts])
        self._owed.setVisible(bool(debts))


class TrainingPage(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.people = OfferRows()
        column(scrolling(column(label(_TRAINING, "muted", wrap=True), self.people, None)), on=self)

    def refresh(self) -> None:
        present = game_session.living_characters(self.desk.state, present_only=True)
        self.people.show_rows([(person.name[:20], training_offers(self.desk, person)) for person in present])


def montage_rewards(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    montage = desk.state.sessions.montage
    if montage and montage.training:
        return training_offers(desk, person)
    return [
        Offer(
            f"Award a d{die}",
            desk.deferred(in_turn, Call(award_dice.give, [person.id], die, "a moment in the montage"), next_image),
            "And on to the next player.",
        )
        for die in learning.MONTAGE_DICE
    ]
