"""An ascent or talent roll, settled without leaving the Astral panel."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT, Call
from gorefest_desktop.dice.line import as_faces, read_line
from gorefest_desktop.games.gorefest.actions import the_line
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.actions.the_line import Declared
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution import open_rolls, targets
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.games.gorefest.resolution.roll_card import card_of
from gorefest_desktop.wording import listed
from gorefest_ui.desk.dice_line import DiceLine, rehearsed
from gorefest_ui.games.common.option_offers import option_offers
from gorefest_ui.games.common.result_card import ResultCard
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.keyboard import ENTER_KEYS
from gorefest_ui.widgets.kit import column, sized, tooltip
from gorefest_ui.widgets.line_field import Said
from gorefest_ui.widgets.offers import Offer, OfferStrip


class RollCard(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.real_dice = DiceLine(desk, self._read)
        self.real_dice.setPlaceholderText("Real die")
        sized(self.real_dice, letters=8)
        self.real_dice.returnPressed.connect(self._correct_die)
        self.real_dice.setToolTip(tooltip("Type what it shows, then click its roll. Enter corrects an open roll."))
        self.card, self.options = ResultCard(), OfferStrip()
        column(self.card.frame, self.options, on=self, gap=2)
        self.setProperty("keeps_enter", True)  # or confirming would bring the Action panel over this one

    def start(self, person: GoreMember, plan: Plan) -> None:
        """A roll that can deal damage goes on to the Action panel."""
        if not is_simple(plan):
            self.desk.stage.reveal("action")
        declared = Declared(person.id, plan, targets.aim(self.desk.state, person, self.desk.selection))
        if self.real_dice.spend(lambda: Call(the_line.stage, self.real_dice.typed, declared)) and self.isVisible():
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and (default := self.desk.option(ACCEPT)):
            self.real_dice.choose(default)
        else:
            super().keyPressEvent(event)

    def _read(self, text: str) -> Said:
        if self.isVisible():
            return rehearsed(self.desk, self.real_dice.as_dice(open_rolls.retake_first_die))
        line = read_line(text)
        ours, theirs = (listed([str(face) for face in as_faces(side)]) for side in line)
        return Said(f"{ours}{f' vs {theirs}' if theirs else ''}: click what it is for")

    def _correct_die(self) -> None:
        if self.isVisible() and self.real_dice.text().strip():
            self.real_dice.do(open_rolls.retake_first_die)

    def refresh(self) -> None:
        desk, state = self.desk, self.desk.state
        roll = waiting.top(state)
        if not (isinstance(roll, OpenRoll) and roll.plan.purpose and is_simple(roll.plan)):
            if self.hasFocus():
                self.window().setFocus()
            self.hide()
            return
        self.card.show_result(card_of(state, roll, f"{state.members[roll.actor].name[:40]}: {roll.plan.name}"))
        here = (each for each in desk.options() if each.id in (ACCEPT, OptionId.AWARENESS_DIE))
        more = Offer("More dice…", partial(desk.run, "show-action"), "Award dice and luck, in the Action panel.")
        self.options.show_offers([*option_offers(desk, here, self.real_dice.choose), more])
        self.show()
