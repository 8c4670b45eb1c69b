"""What is shown of some pools, under their headline: the table, the plot, or what more dice and damage would do."""

from fractions import Fraction

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gorefest_desktop.dice.comparison import Span
from gorefest_desktop.dice.figures import Series
from gorefest_desktop.games.gorefest.actions.action_preview import Prospect
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.reference import chance_tables
from gorefest_desktop.games.gorefest.resolution.chances import Check, chances
from gorefest_desktop.wording import dice_text
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.odds.damage import DamageOdds
from gorefest_ui.games.gorefest.odds.overlay import PoolOverlay
from gorefest_ui.panels.odds.chart import OddsChart
from gorefest_ui.panels.odds.curves import curve_of
from gorefest_ui.panels.odds.plot import Axis
from gorefest_ui.widgets.drawn.rule_table import RuleTable
from gorefest_ui.widgets.fields import Segmented
from gorefest_ui.widgets.kit import boxed, column, tooltip

_VIEWS = (("table", "Table"), ("plot", "Plot"), ("more", "More"))
_ROOMY_LINES = 32  # from this height up, More has room under the others


class PoolFigures(QWidget):
    """Only what is in sight is worked out."""

    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk = desk
        self._checks: dict[int, Check] = {}
        self._ahead: Prospect | None = None
        self._drawn: dict[QWidget, object] = {}
        self.view: Segmented[str] = Segmented(_VIEWS, self._turn, name="What to show")
        self.view.buttons["more"].setToolTip(tooltip("Risks at each difficulty, award dice and damage"))
        if (kept := desk.stage.preferences.text("odds/view")) in self.view.buttons:
            self.view.set_value(kept)
        self.table, self.chart, self.damage = PoolOverlay(), OddsChart(desk), DamageOdds(desk)
        self.strip, self.awards = RuleTable(), RuleTable()
        self.awards.setToolTip(tooltip("The chance with one award die added, and the change in percentage points."))
        self.more = boxed(column(self.strip, self.awards, self.damage, gap=4, grow=self.damage))
        column(self.table, self.chart, self.more, on=self, gap=8, grow=self.table).setStretchFactor(self.chart, 1)
        self._arrange()

    def show_pools(self, checks: dict[int, Check], ahead: Prospect | None) -> None:
        """`checks` are by slot, and More is about the first."""
        self._checks, self._ahead = checks, ahead
        if not checks:
            return
        house, first = self._desk.state.own.house, next(iter(checks.values()))
        for part, draw in ((self.table, self.table.show_pools), (self.chart, self._plot), (self.more, self._tabulate)):
            if not part.isHidden() and self._drawn.get(part) != (house, checks):
                self._drawn[part] = (house, checks)
                draw(house, checks)
        if not self.more.isHidden():
            hit: Fraction | None = None if first.simple else chances(house, first).at_least(house.hit_threshold)
            self.damage.show_odds(ahead, hit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _turn(self) -> None:
        self._desk.stage.preferences.store("odds/view", self.view.value())
        self._arrange()

    def _arrange(self) -> None:
        view, roomy = self.view.value(), self.height() >= _ROOMY_LINES * self.fontMetrics().height()
        self.table.setVisible(view == "table" or (roomy and view == "more"))
        self.chart.setVisible(view == "plot")
        self.more.setVisible(view == "more" or roomy)
        self.show_pools(self._checks, self._ahead)

    def _plot(self, house: HouseRules, checks: dict[int, Check]) -> None:
        simple = next(iter(checks.values())).simple
        curves = [
            curve_of(
                Series(f"Pool of {dice_text(check.sides)} {chance_tables.against_text(check)}", spread),
                slot,
                Span(low=100 if simple else house.hit_threshold),
            )
            for slot, check in checks.items()
            for spread in [chances(house, check).spread()]
        ]
        if simple:
            self.chart.show_curves(curves, Axis("Result", {0: "Failure", 100: "Success"}))
        else:
            names = {point: f"{point}%" for curve in curves for point in curve.points}
            mean = f"Mean {' · '.join(f'{curve.mean}%' for curve in curves)}"
            self.chart.show_curves(curves, Axis("Success percentage", names), mean)

    def _tabulate(self, house: HouseRules, checks: dict[int, Check]) -> None:
        check = next(iter(checks.values()))
        self.strip.show_table(chance_tables.difficulty_strip(house, check))
        columns = chance_tables.columns_for(simple=check.simple)
        known = check.column in columns and not check.resistance
        self.strip.pick(None, columns.index(check.column) + 1 if known else None)
        self.awards.show_table(chance_tables.award_table(house, check))
