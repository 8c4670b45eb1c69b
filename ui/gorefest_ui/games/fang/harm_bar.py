"""Fang's damage, hazards, healing and Cinema Points for the selection."""

from collections.abc import Sequence
from functools import partial

from gorefest_desktop.games.common import MAX_AMOUNT
from gorefest_desktop.games.fang import harm
from gorefest_desktop.games.fang.state import GameState, GameStep, Stats
from gorefest_desktop.games.fang.tables import TABLES
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.games.fang.offers import FangDesk
from gorefest_ui.widgets.kit import button
from gorefest_ui.widgets.offers import Offer


class FangHarmBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: FangDesk) -> None:
        super().__init__(desk, "Damage before absorbing: one number for everyone selected, or one each. Key: D")
        commands = desk.stage.commands
        hurt = button("Damage", partial(desk.attempt, self.hurt), tip="They roll Strength and armour to absorb it.")
        self.set_extras([hurt], [commands.button("spend-point", "− CP"), commands.button("gain-point", "+ CP")])

    def hurt(self) -> None:
        self.deal(harm.deal, self.amounts())

    def harms(self) -> Sequence[Offer]:
        amounts = self.amounts()
        return [
            self.offer("The amount, with no absorbing", self.dealing(harm.deal, amounts, False)),
            self.offer("The amount in dice", self.dealing(harm.deal_dice, amounts)),
            self.offer(f"A fall of that many metres\t1d per {TABLES.metres_per_die}", self.dealing(harm.fall, amounts)),
            self.offer(f"Fire\t{TABLES.fire_dice}d more each round", self.dealing(harm.burn)),
            self.offer(f"Drowning\t{TABLES.drowning_dice}d each round", self.dealing(harm.drown)),
        ]

    def cures(self) -> Sequence[Offer]:
        return [
            self.offer("The amount", lambda: self.deal(harm.heal, self.amounts())),
            self.offer("To full", self.dealing(harm.heal, [MAX_AMOUNT])),
            self.offer("Put out the fire, or bring to air", self.dealing(harm.rescue)),
            Offer("Kits are under Task, in the Action panel"),
        ]
