"""The Action panel shows the page for whatever play is waiting for."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.actions.stunt_options import AT_ANY_TIME
from gorefest_desktop.games.gorefest.model.state import GameState
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Stats
from gorefest_desktop.games.gorefest.model.steps import Damage, GameStep, OpenRoll
from gorefest_desktop.games.gorefest.reference.rule_tables import resolution_table
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.chances import Check
from gorefest_ui.games.common.action_panel import ActionPanel
from gorefest_ui.games.common.option_offers import option_offers
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.action.plan_page import PlanPage
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.kit import MARGIN, button, column, row
from gorefest_ui.widgets.offers import OfferStrip
from gorefest_ui.widgets.rule_table import RuleTable


class GoreActionPanel(ActionPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.planning = PlanPage(desk)
        self._pages: dict[type, Page] = {type(None): self.planning}
        self.page: Page = self.planning
        self.real_dice = self.page.real_dice
        self.spends = OfferStrip()
        self.table = RuleTable(resolution_table(), padding=1)
        self.show_table = button("Resolution table", self._toggle_table, "table", role="flat")
        self.show_table.setCheckable(True)
        self._table_wish = desk.stage.preferences.text("resolution_table")  # until the GM says, shown where it fits
        self._stack = column(
            self.planning, self.spends, self.table, row(self.show_table, None), on=self, gap=4, grow=self.planning
        )
        self._stack.setContentsMargins(MARGIN, 2, MARGIN, 4)
        desk.check_changed.connect(self._mark_cell)

    def refresh(self) -> None:
        step = waiting.top(self.desk.state)
        page = self._page_for(type(step))
        self.real_dice.keep_for(self.desk.state)
        page.refresh()
        if page is not self.page:
            self.page.hide()
            self.page, self.real_dice = page, page.real_dice
            self.real_dice.keep_for(self.desk.state)
            page.show()
        reactions = (each for each in self.desk.options() if each.id in AT_ANY_TIME)
        self.spends.show_offers(option_offers(self.desk, reactions, self.real_dice.choose))
        rolling = step is None or isinstance(step, OpenRoll)
        self.show_table.setVisible(rolling)
        self.show_table.setChecked(self._table_wish == "shown" if self._table_wish else self._table_fits())
        self.table.setVisible(rolling and self.show_table.isChecked())

    def take_focus(self) -> None:
        """Only a plan has controls to walk through; the other pages answer to single keys."""
        if self.page is self.planning:
            self.planning.form.kind.buttons[self.planning.plan.kind].setFocus()

    def accept(self) -> None:
        self.page.accept()

    def next_attack(self) -> None:
        if self.page is not self.planning:
            raise Refusal("Settle this step first.")
        self.planning.next_attack()

    def _page_for(self, step: type) -> Page:
        if step not in self._pages:
            self._pages[step] = _new_page(self.desk, step)
            self._pages[step].hide()
            self._stack.insertWidget(0, self._pages[step], 1)
        return self._pages[step]

    def _table_fits(self) -> bool:
        page = max(self.page.heightForWidth(self.width() - 2 * MARGIN), self.page.minimumSizeHint().height())
        below = (
            self.spends.height() * bool(self.spends.offers) + self.table.height() + self.show_table.sizeHint().height()
        )
        return page + below + 2 * MARGIN <= (self.parentWidget() or self.window()).height()

    def _toggle_table(self) -> None:
        self._table_wish = "shown" if self.show_table.isChecked() else "hidden"
        self.desk.stage.preferences.store("resolution_table", self._table_wish)
        self.refresh()

    def _mark_cell(self) -> None:
        check = self.desk.check
        if isinstance(check, Check) and not check.simple:
            hit = action_table.cell(check.column, max(check.faces)).row if check.faces else None
            self.table.pick(hit, COLUMNS.index(check.column) + 1)
        else:
            self.table.pick(None, None)


def _new_page(desk: GoreDesk, step: type) -> Page:
    if step is OpenRoll:
        from gorefest_ui.games.gorefest.action.roll_page import RollPage

        return RollPage(desk)
    if step is Damage:
        from gorefest_ui.games.gorefest.action.damage_page import DamagePage

        return DamagePage(desk)
    from gorefest_ui.games.gorefest.action.question_page import QuestionPage

    return QuestionPage(desk)
