"""The odds of a pool: the one about to be rolled, or one that the GM types."""

from gorefest_desktop.dice.figures import Series
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions import action_preview
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column
from gorefest_desktop.games.gorefest.reference.chance_tables import (
    SUCCESS,
    award_table,
    columns_for,
    difficulty_strip,
    headline,
)
from gorefest_desktop.games.gorefest.resolution.chances import Check, chances, read_pool
from gorefest_desktop.wording import dice_text, percent, title_of
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.odds.damage import DamageOdds
from gorefest_ui.panels.odds.chart import OddsChart
from gorefest_ui.panels.odds.curves import curve_of
from gorefest_ui.widgets.fields import Choice, text_field
from gorefest_ui.widgets.kit import boxed, button, column, hint, label, row, set_role, tooltip
from gorefest_ui.widgets.rule_table import RuleTable

_NO_POOL = "Type a pool, roll initiative (I), or select someone."


class PoolOdds(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self._drafted_on = self._occasion()
        self._drawn: tuple[HouseRules, Check] | None = None
        self.title = label(role="heading")
        self.title.setMinimumWidth(1)
        self.follow = button(
            "Follow the action", self.refresh, "link-variant", "Show the pool that is about to be rolled"
        )
        self.follow.setCheckable(True)
        self.follow.setChecked(True)
        self.pool = text_field("Pool: d8, 2d10")
        self.pool.textEdited.connect(self._edited)
        self.difficulty: Choice[Column] = Choice([(each, title_of(each)) for each in COLUMNS], self._edited)
        self.difficulty.setAccessibleName("Difficulty")
        self.difficulty.set_value("challenging")
        self.simple = button("Simple", self._edited, tip="A simple action: reach a number, with no table and no fumble")
        self.simple.setCheckable(True)
        self.summary = label(wrap=True)
        self.chart = OddsChart(desk)
        self.strip, self.awards = RuleTable(), RuleTable()
        self.awards.setToolTip(tooltip("The chance with one award die added, and the change in percentage points."))
        self.awards.pick(0, None)
        self.damage = DamageOdds(desk)
        self.problem = hint()
        self._figures = boxed(column(self.summary, self.chart, self.strip, self.awards, gap=4, grow=self.chart))
        column(
            row(self.title, self.follow, grow=self.title),
            row(self.pool, self.difficulty, self.simple, grow=self.pool),
            self._figures,
            self.problem,
            self.damage,
            on=self,
            gap=4,
            grow=self._figures,
        ).setStretchFactor(self.problem, 1)
        desk.check_changed.connect(self._drafted)

    def refresh(self) -> None:
        desk = self.desk
        # The Action panel publishes only while it is in view, so its plan may be that of an earlier turn.
        draft = desk.check if isinstance(desk.check, Check) and self._drafted_on == self._occasion() else None
        ahead = action_preview.prospect(desk.state, desk.selection, draft)
        following = self.follow.isChecked()
        try:
            check = self._follow(ahead) if following else self._typed()
        except Refusal as refusal:
            check = None
            self.problem.setText(str(refusal))
            set_role(self.problem, "muted" if str(refusal) == _NO_POOL else "error")
        self._figures.setVisible(check is not None)
        self.problem.setVisible(check is None)
        house = desk.state.own.house
        if check and (house, check) != self._drawn:
            self._drawn = (house, check)
            self._draw(house, check)
        self.damage.show_odds(ahead, headline(house, check)[SUCCESS] if check and not check.simple else None)

    def _occasion(self) -> object:
        return action_preview.occasion(self.desk.state, self.desk.selection)

    def _drafted(self) -> None:
        self._drafted_on = self._occasion()
        if not self.visibleRegion().isEmpty():
            self.refresh()

    def _edited(self) -> None:
        self.follow.setChecked(False)
        self.refresh()

    def _follow(self, ahead: action_preview.Prospect | None) -> Check:
        if ahead is None:
            self.title.setText("Nobody is acting")
            self.pool.clear()
            raise Refusal(_NO_POOL)
        check = ahead.check
        rolled = f", rolled {' '.join(map(str, check.faces))}" if check.faces else ""
        resisted = f", resisted by {dice_text(check.resistance)}" if check.resistance else ""
        self.title.setText(f"{ahead.actor.name[:28]}: {ahead.plan.name[:20] or ahead.plan.kind}{rolled}{resisted}")
        if self.pool.text() != (text := dice_text(check.sides).replace(" +", ",")):
            self.pool.setText(text)
        self.difficulty.set_value(check.column)
        self.simple.setChecked(check.simple)
        return check._replace(actor="", plan=None)  # the same pool in other hands needs no redraw

    def _typed(self) -> Check:
        self.title.setText("Any pool")
        if not self.pool.text().strip():
            raise Refusal(_NO_POOL)
        return Check(read_pool(self.pool.text()), self.difficulty.value(), self.simple.isChecked())

    def _draw(self, house: HouseRules, check: Check) -> None:
        self.summary.setText(" · ".join(f"{name} {percent(float(p))}" for name, p in headline(house, check).items()))
        meaning = f"Succeeds: {house.hit_threshold}% or better on the table. In full: 100% or better."
        self.summary.setToolTip(tooltip("" if check.simple else meaning))
        spread = chances(house, check).spread()
        against = f"resisted by {dice_text(check.resistance)}" if check.resistance else f"at {title_of(check.column)}"
        curve = curve_of(Series(f"Pool of {dice_text(check.sides)} {against}", spread))
        if check.simple:
            self.chart.show_curves([curve], names={0: "Failure", 100: "Success"})
        else:
            caption = f"Success percentage, mean {curve.mean}%"
            self.chart.show_curves([curve], caption, {each: f"{each}%" for each in spread})
        self.strip.show_table(difficulty_strip(house, check))
        columns = columns_for(simple=check.simple)
        if check.column in columns and not check.resistance:
            self.strip.pick(None, columns.index(check.column) + 1)
        else:
            self.strip.pick(0, None)
        self.awards.show_table(award_table(house, check))
