"""The night so far: its toll, who is at the table, and the latest awards."""

from functools import partial
from typing import Any

from gorefest_desktop.campaign.session_state import Recap
from gorefest_desktop.campaign.sessions.chronicle import Award, Chronicle
from gorefest_desktop.campaign.sessions.running import toggle_absence
from gorefest_desktop.campaign.sessions.telling import reason_text
from gorefest_desktop.campaign.state import Member
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.night.reasons import ask_why
from gorefest_ui.panels.night.story_page import StoryPage
from gorefest_ui.widgets.kit import boxed, card, column, isolated, label, row, scrolling
from gorefest_ui.widgets.offers import Offer, OfferStrip

_LATEST_AWARDS = 12
_LONGEST_CAPTION = 44


class TonightPage(StoryPage):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        self.figures = {title: label("0", "figure") for title in ("Body count", "Scenes", "Rounds")}
        toll = row(*(card(column(each, label(title, "caption"), gap=0)) for title, each in self.figures.items()))
        self.seats, self.awards = OfferStrip(), OfferStrip()
        self.nobody = label("Nobody yet. The Party menu adds characters.", "muted", wrap=True)
        self.own = desk.ui.night.tonight(desk) if desk.ui.night.tonight else None
        self._awarded = boxed(
            column(label("Latest awards: click to say why", "caption", wrap=True), self.awards, gap=4)
        )
        seating = column(label("At the table", "caption"), self.nobody, self.seats, gap=4)
        parts = filter(None, (self.own, self._awarded))
        column(scrolling(column(toll, seating, *parts, None, gap=12)), on=self)

    def refresh(self) -> None:
        self.seats.show_offers([self._seat(each) for each in self.desk.state.characters() if each.status != "dead"])
        self.nobody.setVisible(not self.seats.offers)
        if self.own:
            self.own.refresh()
        super().refresh()

    def tell(self, recap: Recap, story: Chronicle) -> None:
        rounds = sum(len(scene.rounds) for scene in story.scenes.values())
        for figure, number in zip(self.figures.values(), (len(story.bodies), len(story.scenes), rounds), strict=True):
            figure.setText(f"{number:,}")
        self.awards.show_offers([self._award(each) for each in story.awards[::-1][:_LATEST_AWARDS]])
        self._awarded.setVisible(bool(story.awards))

    def _award(self, award: Award) -> Offer:
        text = f"{isolated(award.receiver.name[:20])}: {award.prize}{reason_text(award.reason)}"
        short = text if len(text) <= _LONGEST_CAPTION else f"{text[:_LONGEST_CAPTION]}…"
        return Offer(short, partial(ask_why, self.desk, [award]), text)

    def _seat(self, person: Member[Any]) -> Offer:
        absent = self.desk.state.combatant_of(person.id).absent
        toggle = self.desk.deferred(toggle_absence, [person.id])
        tip = "Click when they arrive." if absent else "Click to mark them absent."
        return Offer(person.name[:30] + (" (absent)" if absent else ""), toggle, tip, on=not absent)
