"""Balance: pick a danger level, get the size that meets it, and apply it."""

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.forecast.balance import (
    BalanceJob,
    Proposal,
    apply_balance,
    book_text,
    proposal_text,
)
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.tally import DANGERS, Danger
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.wording import percent
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.forecast.runner import Runner
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import button, label, set_role, sized, tooltip
from gorefest_ui.widgets.wrapping import WrappingRow

_KEY = "forecast_danger"
_USUAL = DANGERS[1]


class BalanceBar(QWidget):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self.desk = desk
        self.runner = Runner(self)
        self.runner.heard.connect(self._redraw)
        self._matchup: Matchup | None = None
        self._asked = False
        levels = [(each, f"{each.title} ({percent(each.aim)})") for each in DANGERS]
        self.danger: Choice[Danger] = Choice(levels, self._choice_changed)
        self.danger.setMinimumContentsLength(11)
        self.danger.setAccessibleName("Danger level")
        self.danger.setToolTip(tooltip("The danger to aim for, with its chance of a party wipe"))
        remembered = desk.stage.preferences.text(_KEY)
        self.danger.set_value(next((each for each in DANGERS if each.title == remembered), _USUAL))
        self.troop: Choice[str] = Choice(on_change=self._choice_changed)
        self.troop.setAccessibleName("Group to resize")
        self.troop.setToolTip(tooltip("Who to resize. The rest of the encounter stays as it is."))
        self.search = desk.stage.commands.button("balance", "Balance")
        self.answer = label(wrap=True, yielding=True)
        self.apply = button("Apply", self._apply, tip="Change the encounter. Undo puts it back.", role="strong")
        sized(self.answer, letters=18, least=True)
        self.setLayout(WrappingRow(self.search, self.danger, self.troop, self.answer, self.apply, grow=self.answer))

    def follow(self, matchup: Matchup | None) -> None:
        """The encounter, the party or the assumptions have changed, so any answer is void."""
        self._matchup, self._asked = matchup, False
        troops = sorted((matchup and matchup.troops) or (), key=lambda each: -len(each.members))
        self.troop.set_options((each.id, each.name) for each in troops)
        self.troop.setVisible(len(troops) > 1)
        self.runner.clear()

    def toggle(self) -> None:
        if self.runner.busy:
            self._asked = False
            self.runner.clear()
        else:
            self.desk.attempt(self._search)

    def _chosen(self) -> Troop[Stats] | None:
        troops = (self._matchup and self._matchup.troops) or ()
        return next((each for each in troops if each.id == self.troop.value()), None)

    def _search(self) -> None:
        troop = self._chosen()
        if self._matchup is None or troop is None:
            raise Refusal("There is nobody to balance. Generate or pick an encounter first.")
        self._asked = True
        self.runner.start(BalanceJob(self._matchup, troop, self.danger.value()))

    def _choice_changed(self) -> None:
        self.desk.stage.preferences.store(_KEY, self.danger.value().title)
        if self._asked:
            self._search()
        else:
            self._redraw()

    def _apply(self) -> None:
        if encounter := self.desk.encounter:
            self.desk.do(apply_balance, encounter, self.runner.news.progress.troop)

    def _redraw(self) -> None:
        news, troop, state = self.runner.news, self._chosen(), self.desk.state
        proposal: Proposal | None = news.progress
        found = proposal_text(proposal, self.danger.value()) if proposal else "" if news.done else "Searching…"
        text = news.problem or "\n".join(filter(None, (found, book_text(state, troop) if troop else "")))
        settled = proposal is not None and proposal.settled
        self.answer.setText(text)
        self.answer.setToolTip(tooltip(text))
        set_role(self.answer, "error" if news.problem else "plain" if settled else "muted")
        self.apply.setVisible(proposal is not None and settled and proposal.troop != troop)
        self.search.setText("Stop" if self.runner.busy else "Balance")
