"""An ascent or talent roll, settled without leaving the Astral panel."""

from collections.abc import Callable
from functools import partial

from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.core import pending
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution import open_rolls, outcome, targets
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_ui.desk.real_dice import do_with_typed
from gorefest_ui.games.gorefest.astral import psionic_offers
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.dice_tray import DiceTray, TrayDie
from gorefest_ui.widgets.fields import text_field
from gorefest_ui.widgets.kit import card, column, label, row, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip


class RollCard(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.real_dice = text_field("Real die", self._correct_die, letters=8)
        self.real_dice.setToolTip(tooltip("Type what it shows, then click its roll. Enter corrects an open roll."))
        self.title = label(role="heading", wrap=True)
        self.tray = DiceTray()
        self.verdict = label(role="title")
        self.options = OfferStrip()
        column(card(column(self.title, row(self.tray, self.verdict, grow=self.tray), self.options, gap=2)), on=self)

    def start(self, person: GoreMember, plan: Plan) -> None:
        """A roll that can deal damage goes on to the Action panel."""
        if not is_simple(plan):
            self.desk.stage.reveal("action")
        self.with_typed(rolling.open_roll, person.id, plan, targets.aim(self.desk.state, person, self.desk.selection))

    def with_typed(self, action: Callable[..., object], *args: object, **kwargs: object) -> None:
        do_with_typed(self.desk, self.real_dice, action, *args, **kwargs)

    def _correct_die(self) -> None:
        if self.isVisible() and self.real_dice.text().strip():
            self.with_typed(open_rolls.retake_first_die)

    def refresh(self) -> None:
        desk, state = self.desk, self.desk.state
        roll = pending.top(state)
        if not (isinstance(roll, OpenRoll) and roll.plan.purpose and is_simple(roll.plan)):
            self.hide()
            return
        reading = outcome.read(state, roll)
        self.title.setText(f"{state.members[roll.actor].name[:40]}: {roll.plan.name}")
        self.tray.show_dice(
            [TrayDie(die.sides, die.face, die.label, "best" if die.face == reading.result else "") for die in roll.dice]
        )
        self.verdict.setText(str(reading))
        self.options.show_offers(
            [
                Offer("Confirm", partial(desk.do, rolling.close_roll), primary=True),
                *psionic_offers.roll_offers(desk, roll, self.with_typed),
                Offer("More dice…", partial(desk.run, "show-action"), "Award dice and luck, in the Action panel."),
            ]
        )
        self.show()
