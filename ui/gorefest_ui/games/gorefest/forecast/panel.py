"""The Forecast panel. In Prep it follows the encounter in hand; in Play it forecasts the fight when asked."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.gorefest.encounters import meant_for
from gorefest_desktop.games.gorefest.forecast.adventures import fights_around
from gorefest_desktop.games.gorefest.forecast.fitting.search import (
    Fit,
    FitJob,
    apply_fit,
    correction_text,
    outcome_text,
)
from gorefest_desktop.games.gorefest.forecast.jobs import ForecastJob
from gorefest_desktop.games.gorefest.forecast.learning.moments import MOST_LINES
from gorefest_desktop.games.gorefest.forecast.outlook import Outlook
from gorefest_desktop.games.gorefest.forecast.staging import Matchup, stage
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.forecast import plot
from gorefest_ui.games.gorefest.forecast.assumptions_dialog import AssumptionsDialog, remembered
from gorefest_ui.games.gorefest.forecast.fit_bar import wanted_danger
from gorefest_ui.games.gorefest.forecast.runner import Runner
from gorefest_ui.games.gorefest.forecast.sample_dialog import SampleDialog
from gorefest_ui.widgets.kit import GAP, MARGIN, boxed, button, column, hint, label, row, set_role, tooltip
from gorefest_ui.widgets.offers import Offer, below, pop_up
from gorefest_ui.widgets.wrapping import WrappingRow

_EDIT_PAUSE_MS = 200
_TALL_LINES = 20  # from this height the tables are stacked
_WIDE_LINES = 32  # and below this width
_TALLER_LINES = 34  # from this height, what was learned is spelled out


class ForecastPanel(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.assumptions = remembered(desk.stage.preferences)
        self.outlook: Outlook | None = None
        self._live: bool | None = None
        self._essence: object = None  # of what the figures on show are about
        self._fitting: FitJob | None = None
        self._announced = ""  # a fit’s verdict, until the forecast that follows it is in
        self._stale = self._stacked = self._spacious = False
        self.runner = Runner(self)
        self.runner.heard.connect(self._heard)
        self.subject = self.corner = label(role="muted", yielding=True)
        self.verdict = label(role="title")
        self.sentence = label(role="heading", wrap=True)
        self.styles, self.details = plot.Bars("By style of play"), plot.Bars("In detail")
        self.figures = label(yielding=True)
        self.figures.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.learned = label(role="muted", wrap=True)
        self.lessons = label(role="muted", wrap=True)
        self.status = label(role="muted", yielding=True)
        self.hint = hint()
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        commands = desk.stage.commands
        self.run = commands.button("forecast")
        self.who = button("Who ▾", self._ask_who, tip="Choose the characters that this encounter is for")
        self.adventure = button("Adventure", self.refresh, tip="Its adventure’s fights in a row, with no rest between")
        self.adventure.setCheckable(True)
        sample = commands.button("sample-fight", "Sample fight")
        settings = commands.button("forecast-assumptions", "Assumptions")
        self._headline = row(self.verdict, self.sentence, gap=2 * GAP, grow=self.sentence)
        self._left = column(self.styles, self.figures, gap=2, grow=self.styles)
        self._tables = row(self._left, self.details, gap=3 * GAP)
        findings = column(self._headline, self._tables, self.learned, self.lessons, gap=2, grow=self._tables)
        findings.addStretch(0)
        self._findings = boxed(findings)
        footer = WrappingRow(self.run, self.who, self.adventure, sample, settings, self.status, grow=self.status, gap=4)
        layout = column(self._findings, self.hint, footer, on=self, gap=2, grow=self._findings)
        layout.setStretchFactor(self.hint, 1)
        layout.setContentsMargins(MARGIN, 0, MARGIN, GAP)
        self._arrange()

    def refresh(self) -> None:
        live = self.desk.stage.workspace == "play"
        if live != self._live:
            self._live, self._essence, self._fitting, self._stale = live, (), None, False
            self.runner.clear()
        encounter = None if live else self.desk.encounter
        self.who.setVisible(encounter is not None)
        fights = len(fights_around(self.desk.state, encounter)) if encounter else 0
        in_a_row = fights > 1 and self.adventure.isChecked()
        self.subject.setText(f"The adventure’s {fights} fights" if in_a_row else encounter.name if encounter else "")
        self.subject.setVisible(encounter is not None)
        self.adventure.setVisible(fights > 1)
        matchup = self._matchup()
        essence = matchup and matchup.essence()
        if live:
            if self._stale != (essence != self._essence):
                self._stale = not self._stale
                self._redraw()
        elif essence != self._essence:
            self._start(_EDIT_PAUSE_MS)

    def forecast_now(self) -> None:
        """Start, or stop whatever is under way for the present state."""
        shown = self._essence
        self.refresh()
        if self.runner.busy and shown == self._essence and not self._stale and not self._fitting:
            self.runner.stop()
        else:
            self._start()

    def fit_now(self) -> None:
        """Start again from the encounter as it is, unless that very fit is under way."""
        encounter = self.desk.need_encounter()
        self.refresh()
        matchup = self._with_log(Matchup(self.desk.state, (encounter,), self.assumptions))
        stage(matchup)
        danger = wanted_danger(self.desk.stage.preferences)
        if not (self._fitting and self._fitting.danger == danger):
            self._fitting = FitJob(matchup, danger)
            self.runner.start(self._fitting)

    def show_sample(self) -> None:
        self.refresh()
        matchup = self._with_log(self._matchup() or Matchup(self.desk.state, (self.desk.need_encounter(),)))
        stage(matchup)
        SampleDialog(self.desk, matchup).open()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Judged by the dock's room and not the panel's own size, which depends on the answer.
        room, line = self.parentWidget() or self, self.fontMetrics().height()
        stacked = room.height() >= _TALL_LINES * line or room.width() < _WIDE_LINES * line
        spacious = room.height() >= _TALLER_LINES * line
        if (stacked, spacious) != (self._stacked, self._spacious):
            self._stacked, self._spacious = stacked, spacious
            self._arrange()
            self._redraw()

    def _arrange(self) -> None:
        stacked = self._stacked
        for layout in (self._headline, self._tables):
            layout.setDirection(QBoxLayout.Direction.TopToBottom if stacked else QBoxLayout.Direction.LeftToRight)
            layout.setSpacing(GAP if stacked else 3 * GAP)
        self._headline.setStretch(1, not stacked)
        self._tables.setStretch(0, 5)
        for bars in (self.styles, self.details):
            bars.set_bounded(stacked)

    def _matchup(self) -> Matchup | None:
        state, encounter = self.desk.state, self.desk.encounter
        if self._live:
            return Matchup(state, (), self.assumptions)
        if encounter is None:
            return None
        return Matchup(
            state, fights_around(state, encounter) if self.adventure.isChecked() else (encounter,), self.assumptions
        )

    def _with_log(self, matchup: Matchup) -> Matchup:
        log = self.desk.history.log
        return replace(matchup, log=log.lines[max(0, log.length - MOST_LINES) : log.length])

    def _start(self, delay_ms: int = 0) -> None:
        matchup = self._matchup()
        self._essence, self._stale, self._fitting, self._announced = matchup and matchup.essence(), False, None, ""
        if matchup:
            self.runner.start(ForecastJob(self._with_log(matchup)), delay_ms)
        else:
            self.runner.clear()

    def _heard(self) -> None:
        news, job = self.runner.news, self._fitting
        self.outlook = news.progress if isinstance(news.progress, Outlook) else None
        if job and news.done:
            self._fitting = None
            if isinstance(news.progress, Fit):
                self._finish_fit(job, news.progress)
        elif news.done and self.outlook:
            self._correct_the_notice(self.outlook)
        self._redraw()

    def _finish_fit(self, job: FitJob, fit: Fit) -> None:
        (encounter,) = job.matchup.encounters
        changed = fit.troops != encounter.troops
        applied = not changed or self.desk.do(apply_fit, encounter, fit.troops)
        self._start()
        if applied:
            self.desk.notify(outcome_text(fit.tally, job.danger, changed=changed))
            self._announced = fit.tally.verdict

    def _correct_the_notice(self, outlook: Outlook) -> None:
        """The forecast plays more fights than fitting did, so near the line between two verdicts it has the say."""
        told, self._announced = self._announced, ""
        if told not in ("", outlook.tally.verdict) and len(outlook.titles) == 1 and not self.runner.stopped:
            matchup = self._matchup()
            if matchup and not self._live and matchup.essence() == self._essence:  # a hidden panel hears of no edits
                self.desk.notify(correction_text(outlook.tally, told))

    def show_assumptions(self) -> None:
        AssumptionsDialog(self.desk, self.outlook, self._assumptions_changed).open()

    def _assumptions_changed(self) -> None:
        self.assumptions = remembered(self.desk.stage.preferences)
        self._start()

    def _ask_who(self) -> None:
        state, encounter = self.desk.state, self.desk.encounter
        if encounter:
            chosen = [each.id for each in meant_for.party_for(state, encounter)]
            living = (each for each in state.characters() if each.status != "dead")
            offers = [
                Offer(each.name, partial(self._toggle, encounter, chosen, each.id), on=each.id in chosen)
                for each in living
            ]
            pop_up(self, offers or [Offer("No characters yet")], below(self.who))

    def _toggle(self, encounter: Encounter[Stats], chosen: list[str], member_id: str) -> None:
        wanted = [each for each in chosen if each != member_id] if member_id in chosen else [*chosen, member_id]
        self.desk.do(meant_for.set_party, encounter, wanted)

    def _redraw(self) -> None:
        outlook = self.outlook
        self._findings.setVisible(outlook is not None)
        self.hint.setVisible(outlook is None)
        self.setProperty("busy", self.runner.busy)
        self.run.setText("Stop" if self.runner.busy and not self._stale else "Forecast")
        self.status.setText(self._status(outlook) if outlook else "")
        if outlook is None:
            problem = self.runner.news.problem
            self.hint.setText(problem if problem and not self._stale else self._invitation())
            return
        self.verdict.setText(outlook.tally.verdict)
        self.sentence.setText(outlook.sentence())
        self.styles.show_table(plot.styles_table(outlook))
        several = len(outlook.titles) > 1
        self.details.show_table(
            plot.adventure_table(outlook) if several else plot.characters_table(outlook, roomy=self._stacked)
        )
        self._tables.setStretch(1, 6 if several or self._stacked else 4)
        self.figures.setText("\n".join(outlook.figures()) if self._spacious else outlook.brief())
        self.figures.setToolTip(tooltip("\n".join(outlook.figures())))
        self.learned.setText(self._basis(outlook))
        self.learned.setToolTip(tooltip("\n".join(outlook.lessons.lines)))
        set_role(self.learned, "warning" if self._stale else "muted")
        self.lessons.setText("\n".join(f"• {line}" for line in outlook.lessons.lines))
        self.lessons.setVisible(self._spacious and bool(outlook.lessons.lines))

    def _basis(self, outlook: Outlook) -> str:
        if self._stale:
            return "Play has moved on since this forecast."
        if overrides := self.assumptions.overrides():
            return f"You have set: {'; '.join(overrides)}."
        return outlook.lessons.headline if self.assumptions.learning else "The history is ignored."

    def _status(self, outlook: Outlook) -> str:
        ending = "…" if self.runner.busy else ", stopped" if self.runner.stopped else ""
        return f"{outlook.fights:,} fights{ending}"

    def _invitation(self) -> str:
        if self._fitting:
            fit: Fit | None = self.runner.news.progress
            heads = fit and counted(sum(len(each.members) for each in fit.troops), "foe")
            return f"Fitting to {self._fitting.danger.title}…" + (
                f"\nTrying {heads}: {fit.tally.verdict}" if fit else ""
            )
        if self.runner.busy:
            return "Playing it out…"
        if not self._live and self.desk.encounter is None:
            return "Generate or pick an encounter to see how the party would fare."
        return f"Press {self.desk.stage.commands.key_text('forecast')} to see how this fight is likely to end."
