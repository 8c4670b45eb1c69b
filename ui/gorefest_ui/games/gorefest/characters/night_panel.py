"""The game session: who is here, the award tally, debts, training and the recap."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget

from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.gorefest.characters import award_dice, game_session, learning
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.model.night import MontageKind
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.stunts.stunt_shark import debt_text
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.characters.class_offers import debt_offers, training_offers
from gorefest_ui.games.gorefest.characters.offer_rows import OfferRows
from gorefest_ui.games.gorefest.characters.recap_page import RecapPage
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import MARGIN, column, label, row, scrolling, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip
from gorefest_ui.widgets.painting import MeterBar

_TRAINING_HINTS: dict[MontageKind | None, str] = {
    None: "Skills are taken up out of scene. Grant an improvement roll after a good use or a spell of practice.",
    "montage": "Put on a song. Each quick, wordless image may earn a die.",
    "training": "Put on a song. Each image about a skill earns an improvement roll for it.",
}


class TonightPage(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.tally = {award.die: MeterBar(1) for award in RULES.awards}
        for award in RULES.awards:
            self.tally[award.die].setToolTip(tooltip(award.earned_by))
        self.over = label(role="warning", wrap=True)
        self.mvp = label(role="muted", wrap=True)
        self.seats, self.debts = OfferStrip(), OfferStrip()
        self.nobody = label(
            "Nobody yet. The Party menu can roll a character, or take one from a sheet.", "muted", wrap=True
        )
        self.no_debts = label("None. An Expert’s loans are kept here until called.", "muted", wrap=True)
        sections = (
            (label("Awards tonight", "heading"), row(*self.tally.values()), self.over, self.mvp),
            (label("At the table", "heading"), self.nobody, self.seats),
            (label("Debts", "heading"), self.no_debts, self.debts),
        )
        column(scrolling(column(*(column(*each, gap=4) for each in sections), None, gap=12)), on=self)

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
        self.seats.show_offers([self._seat(person) for person in game_session.living_characters(state)])
        self.nobody.setVisible(not self.seats.offers)
        debts = state.own.debts
        self.debts.show_offers([Offer(debt_text(state, d), choices=partial(debt_offers, desk, d)) for d in debts])
        self.no_debts.setVisible(not debts)

    def _seat(self, person: GoreMember) -> Offer:
        absent = self.desk.state.combatant_of(person.id).absent
        toggle = self.desk.deferred(game_session.toggle_absence, [person.id])
        tip = "Click when they arrive." if absent else "Click to mark them absent."
        return Offer(person.name[:30] + (" (absent)" if absent else ""), toggle, tip, on=not absent)


class TrainingPage(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.montages = OfferStrip()
        self.hint = label(role="muted", wrap=True)
        self.people = OfferRows()
        people = scrolling(column(self.people, None))
        column(self.montages, self.hint, people, on=self, grow=people)

    def refresh(self) -> None:
        desk = self.desk
        running = desk.state.own.night.montage
        self.montages.show_offers(
            [
                Offer(
                    f"End the {title.lower()}" if kind == running else title,
                    partial(desk.run, kind),
                    on=kind == running,
                )
                for kind, title in learning.MONTAGES.items()
            ]
        )
        self.hint.setText(_TRAINING_HINTS[running])
        offers = self._images if running == "montage" else partial(training_offers, desk)
        present = game_session.living_characters(desk.state, present_only=True)
        self.people.show_rows([(person.name[:20], offers(person)) for person in present])

    def _images(self, person: GoreMember) -> list[Offer]:
        return [
            Offer(f"d{die}", self.desk.deferred(award_dice.give, [person.id], die)) for die in learning.MONTAGE_DICE
        ]


class NightPanel(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.title = label(role="title", yielding=True)
        self.start, self.end = commands.button("start-night", "Start…"), commands.button("end-night", "End…")
        self.tonight, self.training, self.recap = TonightPage(desk), TrainingPage(desk), RecapPage(desk)
        self._pages: dict[str, GorePanel] = {"tonight": self.tonight, "training": self.training, "recap": self.recap}
        self._tabs = Segmented([(name, name.title()) for name in self._pages], self.refresh)
        self._stack = QStackedWidget()
        for page in self._pages.values():
            self._stack.addWidget(page)
        heading = row(self.title, self.start, self.end, grow=self.title)
        layout = column(heading, self._tabs, self._stack, on=self, gap=8, grow=self._stack)
        layout.setContentsMargins(MARGIN, 2, MARGIN, MARGIN)

    def refresh(self) -> None:
        night = self.desk.state.own.night
        waiting = "Between sessions" if night.number else "No session yet"
        self.title.setText(f"Game session {night.number}" if night.running else waiting)
        page = self._pages[self._tabs.value()]
        page.refresh()
        self._stack.setCurrentWidget(page)

    def show_training(self) -> None:
        self._show_page("training")

    def show_recap(self) -> RecapPage:
        self._show_page("recap")
        return self.recap

    def _show_page(self, name: str) -> None:
        self._tabs.set_value(name)
        self.refresh()
