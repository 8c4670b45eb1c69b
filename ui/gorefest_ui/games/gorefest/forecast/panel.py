"""The Forecast panel. In Prep it follows the encounter in hand; in Play it forecasts the fight when asked."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from gorefest_desktop.games.gorefest.forecast.jobs import FIGHTS, ForecastJob
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.forecast.assumptions_view import AssumptionsView
from gorefest_ui.games.gorefest.forecast.balance_bar import BalanceBar
from gorefest_ui.games.gorefest.forecast.plot import ForecastPlot
from gorefest_ui.games.gorefest.forecast.runner import Runner
from gorefest_ui.widgets.kit import GAP, MARGIN, boxed, button, column, hint, label, row, set_role, sized, tooltip

_EDIT_PAUSE_MS = 200
_TALL_LINES = 26  # from this height the plot and the assumptions are both in view


class ForecastPanel(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self._live: bool | None = None
        self._essence: object = None  # of what the figures on show are about
        self._stale = False
        self._tall = False
        self.runner = Runner(self)
        self.runner.heard.connect(self._redraw)
        self.verdict = label(role="title")
        self.meaning = label(role="muted", wrap=True)
        self.figures = label()
        self.status = label(role="muted", yielding=True)
        self.left_out = label(role="muted", yielding=True)
        self.hint = hint()
        self.plot = ForecastPlot()
        self.assumptions = AssumptionsView(desk.stage.preferences, self._assumptions_changed)
        self.balance = BalanceBar(desk)
        self.run = desk.stage.commands.button("forecast")
        self.details = button("Assumptions", self._redraw, tip="Show and set what the forecast takes for granted")
        self.details.setCheckable(True)
        self._summary = boxed(column(self.verdict, self.meaning, self.figures, None, gap=1))
        sized(self._summary, letters=22, least=True)
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._body = row(self._summary, self.hint, self.plot, self.assumptions, gap=2 * GAP)
        for part in (self.hint, self.plot, self.assumptions):
            self._body.setStretchFactor(part, 1)
        footer = row(self.run, self.details, self.status, grow=self.status)
        layout = column(self._body, self.left_out, self.balance, footer, on=self, gap=3, grow=self._body)
        layout.setContentsMargins(MARGIN, 2, MARGIN, GAP)

    def refresh(self) -> None:
        live = self.desk.stage.workspace == "play"
        if live != self._live:
            self._live, self._essence = live, ()
            self.assumptions.set_live(live)
            self.balance.follow(None)
            self.runner.clear()
        matchup = self._matchup()
        essence = matchup and matchup.essence()
        if live:
            if self._stale != (essence != self._essence):
                self._stale = not self._stale
                self._redraw()
        elif essence != self._essence:
            self.balance.follow(matchup)
            self._start(matchup, _EDIT_PAUSE_MS)

    def forecast_now(self) -> None:
        """Start, or stop a forecast of the present state that is under way."""
        shown = self._essence
        self.refresh()
        if self.runner.busy and shown == self._essence and not self._stale:
            self.runner.stop()
        else:
            self._start(self._matchup())

    def balance_now(self) -> None:
        self.refresh()
        self.details.setChecked(False)
        self._redraw()
        self.balance.toggle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Judged by the dock's room and not the panel's own size, which depends on the answer.
        room = self.parentWidget() or self
        tall = room.height() >= _TALL_LINES * self.fontMetrics().height()
        if tall != self._tall:
            self._tall = tall
            self._body.setDirection(QBoxLayout.Direction.TopToBottom if tall else QBoxLayout.Direction.LeftToRight)
            self.left_out.setWordWrap(tall)
            self._redraw()

    def _matchup(self) -> Matchup | None:
        if self._live:
            return Matchup(self.desk.state, None, self.assumptions.value)
        encounter = self.desk.encounter
        return Matchup(self.desk.state, encounter.troops, self.assumptions.value) if encounter else None

    def _start(self, matchup: Matchup | None, delay_ms: int = 0) -> None:
        self._essence, self._stale = matchup and matchup.essence(), False
        if matchup:
            self.runner.start(ForecastJob(matchup), delay_ms)
        else:
            self.runner.clear()

    def _assumptions_changed(self) -> None:
        if self._live and (self.runner.busy or self.runner.news.progress):
            self._start(self._matchup(), _EDIT_PAUSE_MS)
        self.refresh()

    def _redraw(self) -> None:
        news = self.runner.news
        tally: Tally | None = news.progress
        detailed = self.details.isChecked() and not self._tall
        self._summary.setVisible(tally is not None)
        self.hint.setVisible(tally is None)
        self.plot.setVisible(tally is not None and not detailed)
        self.assumptions.setVisible(self._tall or detailed)
        self.details.setVisible(not self._tall)
        self.balance.setVisible(not (self._live or detailed))
        self.run.setText("Stop" if self.runner.busy and not self._stale else "Forecast")
        self.plot.show_tally(tally)
        omitted = f"Left out: {', '.join(tally.left_out)}" if tally and tally.left_out else ""
        self.left_out.setText(omitted)
        self.left_out.setToolTip(tooltip(omitted))
        self.left_out.setVisible(bool(omitted) and not detailed)
        self.status.setText(self._status(tally) if tally else "")
        set_role(self.status, "warning" if self._stale else "muted")
        if tally:
            title, meaning = tally.verdict()
            self.verdict.setText(title)
            self.meaning.setText(f"{meaning.capitalize()}.")
            self.figures.setText("\n".join(tally.summary()))
        else:
            self.hint.setText(news.problem if news.problem and not self._stale else self._invitation())

    def _status(self, tally: Tally) -> str:
        if self._stale:
            return "Play has moved on since this forecast."
        if tally.fights == FIGHTS:
            return f"{FIGHTS:,} fights"
        return f"{tally.fights:,} of {FIGHTS:,} fights{'…' if self.runner.busy else ', stopped'}"

    def _invitation(self) -> str:
        if self.runner.busy:
            return "Playing it out…"
        if not self._live and self.desk.encounter is None:
            return "Generate or pick an encounter to see how the party would fare."
        return f"Press {self.desk.stage.commands.key_text('forecast')} to see how this fight is likely to end."
