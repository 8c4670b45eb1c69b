"""Damage, Sanity, poison, drowning and healing for the selection."""

from collections.abc import Callable, Sequence
from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.dice.line import Formula, read_entries
from gorefest_desktop.games.d100_horror.rules import harm, sanity, symptoms
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, HorrorMove, Stats
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.widgets.offers import Offer

_TYPED = "By the amount typed."


class HorrorBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk, "Dice wait in the Action panel for their roll. 1/1d6 calls for a Sanity roll.")
        self.set_extras()

    def reset(self) -> None:
        super().reset()
        self.amount.setPlaceholderText("7, 2d6, 1/1d6")

    def hurt(self) -> Call[HorrorMove]:
        if "/" in self.amount.typed:
            return self._by_text(sanity.call_for_rolls)
        entries = read_entries(self.amount.typed)
        if len(entries) == 1 and isinstance(entries[0], Formula):
            return self._by_text(harm.threaten)
        return self.by_amount(harm.damage)

    def heal(self) -> Call[HorrorMove]:
        return self.by_amount(harm.heal)

    def harms(self) -> Sequence[Offer]:
        return (
            self.offer("Damage, as typed", self.hurt),
            self._tiers("Damage by tier", harm.threaten),
            self._tiers("Poison", partial(harm.threaten, poison=True)),
            Offer("Symptom of poison", choices=self._symptoms),
            self._tiers("No air", partial(harm.choke, exerting=False)),
            self._tiers("No air, and straining", partial(harm.choke, exerting=True)),
            self.offer("Damage to the vehicle", lambda: self.by_amount(harm.damage, on_vehicle=True), _TYPED),
            self.offer("Sanity roll, as typed", lambda: self._by_text(sanity.call_for_rolls)),
            self.offer("Lose Sanity with no roll", lambda: self.by_amount(sanity.lose), _TYPED),
        )

    def cures(self) -> Sequence[Offer]:
        return (
            self.offer("Regain HP", self.heal, _TYPED),
            self.offer("Regain Sanity", lambda: self.by_amount(sanity.regain), _TYPED),
            self.offer("Breathe again", lambda: self.by_dice(harm.breathe)),
            self.offer("End the bout of madness", lambda: self.by_dice(sanity.recover, bout_only=True)),
            self.offer("Recover from insanity", lambda: self.by_dice(sanity.recover)),
            self.offer("End the symptoms of poison", lambda: self.by_dice(symptoms.cure)),
            self.offer("Repair the vehicle", lambda: self.by_dice(harm.repair)),
        )

    def _symptoms(self) -> list[Offer]:
        people = self.desk.selected()
        return [
            self.offer(name, partial(self.by_dice, symptoms.toggle, name))._replace(
                on=all(name in each.stats.symptoms for each in people)
            )
            for name in TABLES.symptoms
        ]

    def _by_text(self, action: Callable[[HorrorMove, Sequence[str], str], object]) -> Call[HorrorMove]:
        return Call(action, self.desk.need_selection(), self.amount.typed)

    def _tiers(self, text: str, action: Callable[[HorrorMove, Sequence[str], str], object]) -> Offer:
        """With dice typed, the tiers would only drop them."""
        if typed := self.amount.typed:
            return self.offer(f"{text} ({typed[:20]})", lambda: self._by_text(action))
        offers = [
            self.offer(f"{tier.name} ({tier.dice})", partial(self.by_dice, action, tier.dice), tier.outlook)
            for tier in TABLES.tiers
        ]
        return Offer(text, choices=lambda: offers)
