"""Doing Strike Rank's events again, when an earlier one is corrected."""

from collections.abc import Sequence

import msgspec

from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.undo.corrections import Corrector
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.strike_rank.rules import actions, harm, points
from gorefest_desktop.games.strike_rank.state import GameState, GameStep, Harm, RankMove, Stats
from gorefest_desktop.structs import replace, without_keys


class RankCorrector(Corrector[Stats, GameState, GameStep]):
    def replay(self, move: RankMove, event: Event) -> None:
        member, amount = event.member, event.amount
        sign = -1 if event.kind == "spend" else 1
        if event.kind == "hit" and event.how == harm.AS_ROLLED:
            harm.wound(move, member, amount, msgspec.convert(event.what, Harm))
        elif event.kind == "hit":
            harm.lose_life(move, member, amount, msgspec.convert(event.what, Harm), "")
        elif event.kind == "heal" and event.detail:
            harm.mend(move, member, msgspec.convert(event.detail, dict[Harm, int]), "")
        elif event.kind == "heal":
            harm.heal(move, [member], [amount], karmic=event.how == "karmic")
        elif event.what == "Mana":
            harm.change_mana(move, [member], [amount], sign)
        elif event.what == "Luck":
            points.adjust_luck(move, [member], sign * amount)
        elif event.kind == "spend":
            stats = move.stats(member)
            if stats.experience < amount:
                move.forbid(f"{move.member(member).name} would have had only {stats.experience} XP.")
            move.set_stats(member, replace(stats, experience=max(0, stats.experience - amount)))
        else:
            points.award(move, [member], [amount])

    def maker(self, step: GameStep) -> str:
        return step.attacker

    def amount_means(self, lead: Event) -> str:
        return "the damage as rolled" if lead.how == harm.AS_ROLLED else "the amount"

    def resized(self, move: RankMove, events: Sequence[Event], amount: int) -> Sequence[Event]:
        if len(events) > 1:
            raise Refusal("A Luck Point went into that. Take it back, and do it again.")
        return [replace(events[0], amount=amount, detail=None)]

    def corrected(self, move: RankMove, old: Sequence[Event], new: Sequence[Event]) -> None:
        move.own = replace(move.own, fresh=without_keys(move.own.fresh, [each.member for each in old]))
        actions.tell_aftermath(move, "")  # what the card says came of its roll may no longer be so
