"""Damage and healing for the selection, with no action roll."""

from functools import partial

from gorefest_desktop.games.gorefest.core import pending
from gorefest_desktop.games.gorefest.damage import damage_rolls, direct_damage, healing
from gorefest_desktop.games.gorefest.model.stats import BLAST_SIZES, BlastSize, DamageKind
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES, Remedy
from gorefest_desktop.wording import title_of
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.fields import text_field, whole_numbers
from gorefest_ui.widgets.kit import button, row, tooltip
from gorefest_ui.widgets.offers import Offer, below, pop_up


class HarmBar(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self._kind: DamageKind = "lethal"
        self.amount = text_field("Amount", lambda: desk.attempt(partial(self.deal, self._kind)), letters=7)
        tip = "One number for everyone selected, or one each. Leave it blank to roll."
        self.amount.setToolTip(tooltip(f"{tip}\nD types lethal damage, Shift+D non-lethal."))
        self.non_lethal = button("", lambda: desk.attempt(partial(self.deal, "non-lethal")), tip=tip)
        self.lethal = button("", lambda: desk.attempt(partial(self.deal, "lethal")), tip=tip)
        self.explosive = commands.button("explosion", "Explosive ▾")
        self.heal = commands.button("heal", "Heal ▾")
        spend, regain = commands.button("spend-sp", "− SP"), commands.button("regain-sp", "+ SP")
        row(self.amount, self.non_lethal, self.lethal, self.explosive, None, self.heal, spend, regain, on=self, gap=4)

    def refresh(self) -> None:
        house = self.desk.state.own.house
        self.non_lethal.setText(f"Non-lethal {damage_rolls.damage_dice(house, 'non-lethal')}")
        self.lethal.setText(f"Lethal {damage_rolls.damage_dice(house, 'lethal')}")

    def ask_amount(self, kind: DamageKind) -> None:
        self.desk.need_selection()
        self._kind = kind
        self.amount.setPlaceholderText(kind)
        self.amount.setFocus()
        self.amount.selectAll()

    def deal(self, kind: DamageKind, blast: BlastSize = "small", ring: int = 0) -> None:
        desk = self.desk
        targets = desk.need_selection()
        attacker = direct_damage.likely_attacker(desk.state, targets)
        if desk.do(direct_damage.deal_damage, targets, kind, self._amounts(), blast, ring, attacker):
            self._done()
            if pending.top(desk.state):
                desk.run("show-action")

    def offer_explosions(self) -> None:
        def rings(size: BlastSize) -> list[Offer]:
            return [
                Offer(f"{RINGS[number]}, to {ring.feet} ft\t{ring.roll}", partial(explode, size, number))
                for number, ring in enumerate(TABLES.explosions[size])
            ]

        def explode(size: BlastSize, ring: int) -> None:
            self.desk.attempt(partial(self.deal, "explosive", size, ring))

        self.desk.need_selection()
        if self._amounts():
            self.deal("explosive")
        else:
            sizes = [Offer(title_of(size), choices=partial(rings, size)) for size in BLAST_SIZES]
            pop_up(self, sizes, below(self.explosive))

    def offer_healing(self) -> None:
        def heal(remedy: Remedy | int | None) -> None:
            if self.desk.do(healing.heal, targets, remedy):
                self._done()

        targets = self.desk.need_selection()
        offers = [
            Offer(f"{amount} HP, as typed", partial(heal, amount)) for amount in self._amounts()[:1] if amount > 0
        ]
        offers.append(Offer("To full", partial(heal, None)))
        offers += [Offer(f"{remedy.name}\t{remedy.roll}", partial(heal, remedy)) for remedy in TABLES.healing]
        pop_up(self, offers, below(self.heal))

    def _amounts(self) -> list[int]:
        return whole_numbers(self.amount.text(), "The amount")

    def _done(self) -> None:
        self._kind = "lethal"
        self.amount.setText("")
        self.amount.setPlaceholderText("Amount")
        self.desk.stage.stop_typing()
