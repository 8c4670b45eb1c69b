"""Strike Rank's damage, healing, Mana and experience for the selection."""

from collections.abc import Sequence
from functools import partial

from gorefest_desktop.games.common import MAX_AMOUNT
from gorefest_desktop.games.strike_rank import harm, points
from gorefest_desktop.games.strike_rank.state import HARMS, GameState, Harm, Stats
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.wording import counted
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.games.strike_rank.offers import RankDesk
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.offers import Offer


class RankHarmBar(HarmBar[Stats, GameState]):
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
            self.offer(each.title() + "\t× 1.5" * (each == "lethal"), partial(self.deal, harm.deal, amounts, each))
            for each in HARMS
        ]
        return [*offers, self.offer(f"Bleed for {counted(hours, 'hour')}", partial(self.deal, harm.bleed, hours))]

    def cures(self) -> Sequence[Offer]:
        amounts, days = self.amounts(), self._how_many()
        tip = "Type the number of days as the amount."
        return [
            self.offer("The amount, by potion or magic", partial(self.deal, harm.heal, amounts), "Not Karmic damage."),
            self.offer("The amount, by regeneration", partial(self.deal, harm.regenerate, amounts)),
            self.offer(f"Rest for {counted(days, 'day')}", partial(self.deal, harm.rest, days), tip),
            self.offer(f"Hospital for {counted(days, 'day')}", partial(self.deal, harm.rest, days, True), tip),
            self.offer("Stop the bleeding", partial(self.deal, harm.bandage), "To roll for it, pick the task."),
            self.offer("To full", partial(self.deal, harm.restore)),
        ]

    def offer_mana(self) -> None:
        amounts = self.amounts() or [1]
        change = partial(self.deal, harm.change_mana)
        shown = ", ".join(map(str, amounts[:5]))
        offers = [
            self.offer(f"Spend {shown}", partial(change, amounts, -1), "Type another amount first, if you like."),
            self.offer(f"Regain {shown}", partial(change, amounts, 1)),
            self.offer("To full", partial(change, [MAX_AMOUNT], 1)),
        ]
        self.pop_up(self.mana, lambda: offers)

    def offer_awards(self) -> None:
        give = partial(self.deal, points.award)
        offers = [
            self.offer(f"{each.name}\t{each.points} XP", partial(give, [each.points], each.name.lower()))
            for each in TABLES.awards
        ]
        self.pop_up(self.awards, lambda: [*offers, self.offer("The amount", partial(give, self.amounts()))])

    def _how_many(self) -> int:
        return next(iter(self.amounts()), 1)
