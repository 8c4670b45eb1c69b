"""Strike Rank's damage, healing, Mana and experience for the selection."""

from collections.abc import Callable, Sequence
from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.dice.line import Called
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import MAX_AMOUNT, amount_of
from gorefest_desktop.games.strike_rank.rules import harm, points
from gorefest_desktop.games.strike_rank.state import HARMS, GameState, GameStep, Harm, RankMove, Stats
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.games.strike_rank.offers import RankDesk
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.offers import Offer


class RankHarmBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: RankDesk) -> None:
        super().__init__(desk, f"Damage as rolled, dealt with Enter. Key: {key_of('damage')}")
        commands = desk.stage.commands
        self.kind: Choice[Harm] = Choice((each, each.title()) for each in HARMS)
        self.kind.setMinimumContentsLength(7)
        self.kind.setAccessibleName("Damage type")
        self.kind.setToolTip("The type that Enter deals.")
        self.mana, self.awards = commands.button("mana", "Mana ▾"), commands.button("experience", "XP ▾")
        self.set_extras([self.kind], [self.mana, self.awards, commands.button("gain-luck", "+ Luck")])

    def hurt(self) -> Call[RankMove]:
        return self.by_amount(harm.deal, self.kind.value())

    def heal(self) -> Call[RankMove]:
        return self.by_amount(harm.heal)

    def harms(self) -> Sequence[Offer]:
        offers = [
            self.offer(each.title() + "\t× 1.5" * (each == "lethal"), partial(self.by_amount, harm.deal, each))
            for each in HARMS
        ]
        return [*offers, self._for_a_time("Bleed", "hour", harm.bleed)]

    def cures(self) -> Sequence[Offer]:
        return [
            self.offer("The amount, by potion or magic", self.heal, "Not Karmic damage."),
            self.offer("The amount, by regeneration", lambda: self.by_amount(harm.regenerate)),
            self._for_a_time("Rest", "day", harm.rest),
            self._for_a_time("Hospital", "day", lambda move, patients, days: harm.rest(move, patients, days, True)),
            self.offer("Stop the bleeding", lambda: self.by_dice(harm.bandage), "To roll for it, pick the task."),
            self.offer("To full", lambda: self.by_dice(harm.restore)),
        ]

    def ask_mana(self) -> None:
        self.ask(partial(self._change_mana, -1), "Mana spent")

    def offer_mana(self) -> None:
        shown = self.amount.typed[:20] or "1"
        offers = [
            self.offer(f"Spend {shown}", partial(self._change_mana, -1), "Type another amount first, if you like."),
            self.offer(f"Regain {shown}", partial(self._change_mana, 1)),
            self.offer("To full", lambda: self.by_dice(harm.change_mana, [MAX_AMOUNT], 1)),
        ]
        self.pop_up(self.mana, lambda: offers)

    def offer_awards(self) -> None:
        offers = [
            self.offer(
                f"{each.name}\t{each.points} XP", partial(self.by_dice, points.award, [each.points], each.name.lower())
            )
            for each in TABLES.awards
        ]
        self.pop_up(self.awards, lambda: [*offers, self.offer("The amount", lambda: self.by_amount(points.award))])

    def _change_mana(self, sign: int) -> Call[RankMove]:
        if self.amount.typed:
            return self.by_amount(harm.change_mana, sign)
        return self.by_dice(harm.change_mana, [1], sign)

    def _for_a_time(self, verb: str, unit: str, action: Callable[[RankMove, Sequence[str], int], object]) -> Offer:
        def lasting(move: RankMove, member_ids: Sequence[str], amounts: Sequence[Called]) -> None:
            if len(amounts) > 1:
                raise Refusal(f"Type one number of {unit}s, for all of them.")
            action(move, member_ids, amount_of(move.dice, amounts[0]) if amounts else 1)

        typed = self.amount.typed.partition(" ")[0][:8] or "1"
        text = f"{verb} for {typed} {unit}{'s' * (typed != '1')}"
        return self.offer(text, lambda: self.by_amount(lasting), f"Type the number of {unit}s as the amount.")
