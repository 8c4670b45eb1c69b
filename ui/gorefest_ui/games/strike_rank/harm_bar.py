"""Strike Rank's damage, healing, Mana and experience for the selection."""

from collections.abc import Sequence

from gorefest_desktop.games.common import MAX_AMOUNT
from gorefest_desktop.games.strike_rank import harm, points
from gorefest_desktop.games.strike_rank.state import HARMS, GameState, GameStep, Harm, Stats
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.wording import counted
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.games.strike_rank.offers import RankDesk
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.offers import Offer


class RankHarmBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: RankDesk) -> None:
        super().__init__(desk, "Damage as rolled, dealt with Enter: one number for everyone, or one each. Key: D")
        commands = desk.stage.commands
        self.kind: Choice[Harm] = Choice((each, each.title()) for each in HARMS)
        self.kind.setMinimumContentsLength(7)
        self.kind.setAccessibleName("Damage type")
        self.kind.setToolTip("The type that Enter deals.")
        self.mana, self.awards = commands.button("mana", "Mana ▾"), commands.button("experience", "XP ▾")
        self.set_extras([self.kind], [self.mana, self.awards, commands.button("gain-luck", "+ Luck")])

    def hurt(self) -> None:
        self.deal(harm.deal, self.amounts(), self.kind.value())

    def harms(self) -> Sequence[Offer]:
        amounts, hours = self.amounts(), self._how_many()
        offers = [
            self.offer(each.title() + "\t× 1.5" * (each == "lethal"), self.dealing(harm.deal, amounts, each))
            for each in HARMS
        ]
        return [*offers, self.offer(f"Bleed for {counted(hours, 'hour')}", self.dealing(harm.bleed, hours))]

    def cures(self) -> Sequence[Offer]:
        amounts, days = self.amounts(), self._how_many()
        tip = "Type the number of days as the amount."
        return [
            self.offer("The amount, by potion or magic", self.dealing(harm.heal, amounts), "Not Karmic damage."),
            self.offer("The amount, by regeneration", self.dealing(harm.regenerate, amounts)),
            self.offer(f"Rest for {counted(days, 'day')}", self.dealing(harm.rest, days), tip),
            self.offer(f"Hospital for {counted(days, 'day')}", self.dealing(harm.rest, days, True), tip),
            self.offer("Stop the bleeding", self.dealing(harm.bandage), "To roll for it, pick the task."),
            self.offer("To full", self.dealing(harm.restore)),
        ]

    def offer_mana(self) -> None:
        amounts = self.amounts() or [1]
        shown = ", ".join(map(str, amounts[:5]))
        offers = [
            self.offer(
                f"Spend {shown}", self.dealing(harm.change_mana, amounts, -1), "Type another amount first, if you like."
            ),
            self.offer(f"Regain {shown}", self.dealing(harm.change_mana, amounts, 1)),
            self.offer("To full", self.dealing(harm.change_mana, [MAX_AMOUNT], 1)),
        ]
        self.pop_up(self.mana, lambda: offers)

    def offer_awards(self) -> None:
        offers = [
            self.offer(f"{each.name}\t{each.points} XP", self.dealing(points.award, [each.points], each.name.lower()))
            for each in TABLES.awards
        ]
        self.pop_up(
            self.awards, lambda: [*offers, self.offer("The amount", self.dealing(points.award, self.amounts()))]
        )

    def _how_many(self) -> int:
        return next(iter(self.amounts()), 1)
