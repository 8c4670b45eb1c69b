"""Damage and healing for the selection, with no action roll."""

from collections.abc import Callable, Sequence
from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.dice.line import read_entries
from gorefest_desktop.games.gorefest.damage import direct_damage, healing
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_dice
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import BLAST_SIZES, BlastSize, DamageKind, Stats
from gorefest_desktop.games.gorefest.model.steps import GameStep
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES, Remedy
from gorefest_desktop.games.gorefest.stunts import spends
from gorefest_desktop.wording import title_of
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.kit import button
from gorefest_ui.widgets.offers import Offer

_TIP = "Leave the amount blank to roll."


class GoreHarmBar(HarmBar[Stats, GameState, GameStep]):
    _by_nobody = False  # until the line is used or left blank, for its buttons too

    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(
            desk,
            f"{_TIP} {key_of('lethal')} types lethal damage, {key_of('non-lethal')} non-lethal.",
            "explosion",
            "Explosive",
        )
        commands = desk.stage.commands
        self.non_lethal = button("", lambda: self.amount.spend(lambda: self._wound("non-lethal")), tip=_TIP)
        self.lethal = button("", lambda: self.amount.spend(self.hurt), tip=_TIP)
        points = commands.button("spend-sp", "− SP"), commands.button("regain-sp", "+ SP")
        self.set_extras((self.non_lethal, self.lethal), points)

    def refresh(self) -> None:
        super().refresh()
        house = self.desk.state.own.house
        self.non_lethal.setText(f"Non-lethal {damage_dice(house, 'non-lethal')}")
        by_fiat = not self._attacker()
        self.lethal.setText(f"Lethal {f'd{direct_damage.FIAT_LIMIT}' if by_fiat else damage_dice(house, 'lethal')}")

    def ask_for(self, kind: DamageKind) -> None:
        self.ask(partial(self._wound, kind), kind.capitalize())

    def ask_for_hazard(self) -> None:
        self.ask(self.hurt, "Hazard")
        self._by_nobody = True
        self.refresh()

    def ask(self, use: Callable[[], Call[GoreMove]], prompt: str) -> None:
        self.reset()
        super().ask(use, prompt)

    def reset(self) -> None:
        was_hazard, self._by_nobody = self._by_nobody, False
        super().reset()
        if was_hazard:
            self.refresh()

    def ask_sp(self, sign: int) -> None:
        self.ask(partial(self.adjust_sp, sign), "SP gained" if sign > 0 else "SP spent")

    def hurt(self) -> Call[GoreMove]:
        return self._wound("lethal")

    def heal(self) -> Call[GoreMove]:
        return self.by_amount(healing.heal_by)

    def adjust_sp(self, sign: int) -> Call[GoreMove]:
        return self.by_amount(spends.adjust_sp_by, sign) if self.amount.typed else self.by_dice(spends.adjust_sp, sign)

    def dealt(self, before: State) -> None:
        super().dealt(before)
        if len(self.desk.state.scene.waiting) > len(before.scene.waiting):
            self.desk.run("show-action")

    def offer_harm(self) -> None:
        """A typed amount needs no size or ring."""
        if self.amount.typed:
            self.amount.spend(lambda: self._wound("explosive"))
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
        def cure(text: str, remedy: Remedy | None) -> Offer:
            return self.offer(text, lambda: self.by_dice(healing.heal, remedy))

        typed = [self.offer(f"{self.amount.typed[:20]} HP, as typed", self.heal)] if self.amount.typed else []
        return [*typed, cure("To full", None), *(cure(f"{each.name}\t{each.roll}", each) for each in TABLES.healing)]

    def _attacker(self) -> str:
        return "" if self._by_nobody else direct_damage.likely_attacker(self.desk.state, self.desk.selection)

    def _wound(self, kind: DamageKind, blast: BlastSize = "small", ring: int = 0) -> Call[GoreMove]:
        targets, amounts = self.desk.need_selection(), read_entries(self.amount.typed)
        return Call(direct_damage.deal_damage, targets, kind, amounts, blast, ring, self._attacker())
