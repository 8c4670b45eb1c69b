"""Damage, Sanity, poison, drowning and healing for the selection."""

from collections.abc import Callable, Sequence
from functools import partial

from gorefest_desktop.games.d100_horror import harm, sanity
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, HorrorMove, Stats
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.widgets.offers import Offer


class HorrorBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk, "")
        self.amount.setToolTip("Damage as a number or dice (7, 2d6), or a Sanity roll (1/1d6). Then Enter.")
        self.amount.setPlaceholderText("7, 2d6, 1/1d6")
        self.amount.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 15))
        self.set_extras()

    def real_dice(self) -> list[int]:
        """Here a slash marks a Sanity loss. Real dice go in the Action panel, where the rolls wait."""
        return []

    def hurt(self) -> None:
        text = self.amount.text()
        if "/" in text:
            self.deal(sanity.call_for_rolls, text)
        elif "d" in text.lower():
            self.deal(harm.threaten, text)
        else:
            self.deal(harm.damage, self.amounts())

    def harms(self) -> Sequence[Offer]:
        return (
            self.offer("Damage, as typed", self.hurt),
            self._tiers("Damage by tier", harm.threaten),
            self._tiers("Poison", partial(harm.threaten, poison=True)),
            self._tiers("No air", partial(harm.choke, exerting=False)),
            self._tiers("No air, and straining", partial(harm.choke, exerting=True)),
            self._typed("Damage to the vehicle", partial(harm.damage, on_vehicle=True)),
            self.offer("Sanity roll, as typed", lambda: self.deal(sanity.call_for_rolls, self.amount.text())),
            self._typed("Lose Sanity with no roll", sanity.lose),
        )

    def cures(self) -> Sequence[Offer]:
        return (
            self._typed("Regain HP", harm.heal),
            self._typed("Regain Sanity", sanity.regain),
            self.offer("Breathe again", self.dealing(harm.breathe)),
            self.offer("End the bout of madness", self.dealing(sanity.recover, bout_only=True)),
            self.offer("Recover from insanity", self.dealing(sanity.recover)),
            self.offer("Repair the vehicle", self.dealing(harm.repair)),
        )

    def _typed(self, text: str, action: Callable[[HorrorMove, Sequence[str], Sequence[int]], object]) -> Offer:
        return self.offer(text, lambda: self.deal(action, self.amounts()), "By the amount typed.")

    def _tiers(self, text: str, action: Callable[[HorrorMove, Sequence[str], str], object]) -> Offer:
        choices = [(f"{tier.name} ({tier.dice})", tier.dice, tier.outlook) for tier in TABLES.tiers]
        if typed := self.amount.text().strip():
            choices.insert(0, (f"As typed ({typed[:20]})", typed, ""))
        offers = [self.offer(name, self.dealing(action, dice), tip) for name, dice, tip in choices]
        return Offer(text, choices=lambda: offers)
