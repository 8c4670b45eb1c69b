"""Damage and healing for the selection, with no action roll."""

from collections.abc import Sequence
from functools import partial

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.damage import direct_damage, healing
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_dice
from gorefest_desktop.games.gorefest.model.state import GameState
from gorefest_desktop.games.gorefest.model.stats import BLAST_SIZES, BlastSize, DamageKind, Stats
from gorefest_desktop.games.gorefest.model.steps import GameStep
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES, Remedy
from gorefest_desktop.wording import title_of
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.kit import button
from gorefest_ui.widgets.offers import Offer

_TIP = "One number for everyone selected, or one each. Leave it blank to roll."


class GoreHarmBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk, f"{_TIP}\nD types lethal damage, Shift+D non-lethal.", "explosion", "Explosive")
        commands = desk.stage.commands
        self._kind: DamageKind = "lethal"
        self.non_lethal = button("", lambda: desk.attempt(lambda: self._wound("non-lethal")), tip=_TIP)
        self.lethal = button("", lambda: desk.attempt(lambda: self._wound("lethal")), tip=_TIP)
        points = commands.button("spend-sp", "− SP"), commands.button("regain-sp", "+ SP")
        self.set_extras((self.non_lethal, self.lethal), points)

    def refresh(self) -> None:
        house = self.desk.state.own.house
        self.non_lethal.setText(f"Non-lethal {damage_dice(house, 'non-lethal')}")
        self.lethal.setText(f"Lethal {damage_dice(house, 'lethal')}")

    def ask_for(self, kind: DamageKind) -> None:
        self.ask_amount()
        self._kind = kind
        self.amount.setPlaceholderText(kind)

    def hurt(self) -> None:
        self._wound(self._kind)

    def reset(self) -> None:
        self._kind = "lethal"
        self.amount.setPlaceholderText("Amount")
        super().reset()

    def offer_harm(self) -> None:
        """A typed amount needs no size or ring."""
        if self.amounts():
            self._wound("explosive")
        else:
            super().offer_harm()

    def harms(self) -> Sequence[Offer]:
        def rings(size: BlastSize) -> list[Offer]:
            return [
                self.offer(
                    f"{RINGS[number]}, to {ring.feet} ft\t{ring.roll}", partial(self._wound, "explosive", size, number)
                )
                for number, ring in enumerate(TABLES.explosions[size])
            ]

        return [Offer(title_of(size), choices=partial(rings, size)) for size in BLAST_SIZES]

    def cures(self) -> Sequence[Offer]:
        def cure(text: str, remedy: Remedy | int | None) -> Offer:
            return self.offer(text, self.dealing(healing.heal, remedy))

        typed = [cure(f"{amount} HP, as typed", amount) for amount in self.amounts()[:1] if amount > 0]
        return [*typed, cure("To full", None), *(cure(f"{each.name}\t{each.roll}", each) for each in TABLES.healing)]

    def _wound(self, kind: DamageKind, blast: BlastSize = "small", ring: int = 0) -> None:
        desk = self.desk
        attacker = direct_damage.likely_attacker(desk.state, desk.need_selection())
        if self.deal(direct_damage.deal_damage, kind, self.amounts(), blast, ring, attacker) and waiting.top(
            desk.state
        ):
            desk.run("show-action")
