"""Fang's damage, hazards, healing and Cinema Points for the selection."""

from collections.abc import Sequence

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.common import MAX_AMOUNT
from gorefest_desktop.games.fang.rules import harm
from gorefest_desktop.games.fang.state import FangMove, GameState, GameStep, Stats
from gorefest_desktop.games.fang.tables import TABLES
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.games.fang.offers import FangDesk
from gorefest_ui.widgets.kit import button
from gorefest_ui.widgets.offers import Offer


class FangHarmBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: FangDesk) -> None:
        super().__init__(
            desk, f"Damage is before absorbing. 12 vs 7 gives the total absorbed too. Key: {key_of('damage')}"
        )
        commands = desk.stage.commands
        hurt = button("Damage", lambda: self.amount.spend(self.hurt), tip="They roll Strength and armour to absorb it.")
        self.set_extras([hurt], [commands.button("spend-point", "− CP"), commands.button("gain-point", "+ CP")])

    def hurt(self) -> Call[FangMove]:
        return self.by_amount(harm.deal)

    def heal(self) -> Call[FangMove]:
        return self.by_amount(harm.heal)

    def harms(self) -> Sequence[Offer]:
        return [
            self.offer("The amount, with no absorbing", lambda: self.by_amount(harm.deal, absorb=False)),
            self.offer("The amount in dice", lambda: self.by_amount(harm.deal_dice)),
            self.offer(
                f"A fall of that many metres\t1d per {TABLES.metres_per_die}", lambda: self.by_amount(harm.fall)
            ),
            self.offer(f"Fire\t{TABLES.fire_dice}d more each round", lambda: self.by_dice(harm.burn)),
            self.offer(f"Drowning\t{TABLES.drowning_dice}d each round", lambda: self.by_dice(harm.drown)),
        ]

    def cures(self) -> Sequence[Offer]:
        return [
            self.offer("The amount", self.heal),
            self.offer("To full", lambda: self.by_dice(harm.heal, [MAX_AMOUNT])),
            self.offer("Put out the fire, or bring to air", lambda: self.by_dice(harm.rescue)),
            Offer("Kits are under Task, in the Action panel"),
        ]
