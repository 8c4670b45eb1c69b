"""An open roll: the dice, what they come to, what may join them, and who is hit."""

from collections.abc import Sequence
from functools import partial

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.actions import action_preview
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.damage import damage_rolls
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, Target
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES
from gorefest_desktop.games.gorefest.resolution import open_rolls, outcome
from gorefest_desktop.games.gorefest.resolution.roll_card import card_of, faces_of
from gorefest_desktop.games.gorefest.resolution.targets import targets_hit
from gorefest_desktop.wording import listed
from gorefest_ui.games.common.option_offers import option_offers
from gorefest_ui.games.common.result_card import ResultCard
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.dice_tray import DiceTray
from gorefest_ui.widgets.fields import Spinner
from gorefest_ui.widgets.kit import boxed, card, column, label, row
from gorefest_ui.widgets.offers import Offer, OfferStrip, pop_up

_MOST_FACES = 20


class RollPage(Page):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.resisting = DiceTray()
        self._resistance = boxed(row(label("Resisted", "muted"), self.resisting))
        self.card = ResultCard(self._resistance)
        for tray in (self.card.tray, self.resisting):
            tray.setStatusTip("Click to change what it shows.")
            tray.clicked.connect(partial(self._offer_faces, tray is self.resisting))
        self.options = OfferStrip()
        self.hits = Spinner(0, 1000, lambda: desk.do(open_rolls.set_hit_count, self.hits.value()))
        self.hits.setAccessibleName("How many are hit")
        self.names = label(wrap=True)
        self.placing = OfferStrip()
        self._targets = card(column(row(label("Hits", "muted"), self.hits, self.names, grow=self.names), self.placing))
        self.confirm = commands.button("accept", "Confirm", "primary")
        column(
            self.title,
            self.card.frame,
            self.options,
            self._targets,
            row(self.real_dice, commands.button("abandon", ""), self.confirm, grow=self.real_dice),
            None,
            on=self,
        )

    def refresh(self) -> None:
        state = self.desk.state
        roll = waiting.expect(state, OpenRoll)
        actor = state.members[roll.actor]
        reading = outcome.read(state, roll)
        self.title.setText(f"{actor.name[:30]}: {roll.plan.name[:24] or roll.plan.kind}")
        self.card.show_result(card_of(state, roll), len(roll.dice))
        self.resisting.show_dice(faces_of(roll.resistance))
        self._resistance.setVisible(bool(roll.resistance))
        self.options.show_offers(self.offers(apart_from=(OptionId.PLACE,)))
        self._targets.setVisible(roll.plan.kind == "attack")
        targets = targets_hit(state, roll, reading)
        self.hits.set_value(len(targets))
        self.names.setText(self._describe(roll, targets))
        placings = (each for each in self.desk.options() if each.id == OptionId.PLACE)
        self.placing.show_offers(option_offers(self.desk, placings, self.real_dice.choose))
        self.show_default(self.confirm)
        to_roll = ["fumble d8"] * reading.fumble + ["damage"] * bool(
            targets or outcome.self_damage(state, roll, reading)
        )
        self.real_dice.setPlaceholderText(
            f"Type real dice: {', then '.join(to_roll)}" if to_roll else "Nothing more to roll"
        )
        self.desk.set_check(action_preview.of_roll(state, roll).check)

    def _offer_faces(self, resisting: bool, index: int) -> None:
        roll = waiting.expect(self.desk.state, OpenRoll)
        die = (roll.resistance if resisting else roll.dice)[index]

        def set_face(face: int) -> None:
            self.desk.do(open_rolls.set_face, index, face, resisting=resisting)

        faces = range(1, min(die.sides, _MOST_FACES) + 1)
        pop_up(self, [Offer(str(face), partial(set_face, face), on=face == die.face) for face in faces])

    def _describe(self, roll: OpenRoll, targets: Sequence[Target]) -> str:
        state = self.desk.state
        if not targets:
            return "Nobody is hit."
        if roll.plan.damage != "explosive":
            throw = damage_rolls.damage_dice(state.own.house, roll.plan.damage)
            return f"{listed([state.members[each.member].name for each in targets], 5)}: {throw} {roll.plan.damage}"
        lines = []
        for number, ring in enumerate(TABLES.explosions[roll.plan.blast]):
            if names := [state.members[each.member].name for each in targets if each.ring == number]:
                lines.append(f"{RINGS[number]} ({ring.roll}): {listed(names)}")
        return "\n".join(lines)
