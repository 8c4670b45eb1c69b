"""Doing Fang's events again, when an earlier one is corrected. A hit's amount is what got past the absorbing roll."""

from collections.abc import Sequence

from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.undo.corrections import Corrector
from gorefest_desktop.games.fang.rules import actions, harm
from gorefest_desktop.games.fang.state import FangMove, GameState, GameStep, Outcome, Stats
from gorefest_desktop.structs import replace


class FangCorrector(Corrector[Stats, GameState, GameStep]):
    def replay(self, move: FangMove, event: Event) -> None:
        if event.kind == "hit":
            harm.lose_hp(move, event.member, event.amount)
        elif event.kind == "heal":
            harm.gain_hp(move, event.member, event.amount)
        else:
            harm.adjust_points(move, [event.member], event.amount if event.kind == "award" else -event.amount)

    def maker(self, step: GameStep) -> str:
        return step.challenge.throw.member if isinstance(step, Outcome) else ""

    def reconcile(self, move: FangMove, member_id: str) -> None:
        person = move.member(member_id)
        move.set_stats(member_id, replace(person.stats, hp=min(person.stats.hp, person.stats.max_hp)))
        if not person.stats.hp and person.status not in ("dead", "knocked-out"):
            harm.lose_hp(move, member_id, 0)

    def corrected(self, move: FangMove, old: Sequence[Event], new: Sequence[Event]) -> None:
        """What the card says came of its roll may no longer be so."""
        if (latest := move.own.latest.get(move.state.focus)) and latest.aftermath:
            actions.set_latest(move, replace(latest, aftermath=""))

    def amount_means(self, lead: Event) -> str:
        return "the HP lost, after absorbing" if lead.kind == "hit" else "the amount"
