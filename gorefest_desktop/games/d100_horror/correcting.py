"""Doing d100 Horror's events again, when an earlier one is corrected."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.undo.corrections import Corrector
from gorefest_desktop.games import acting
from gorefest_desktop.games.d100_horror.rules import chase_ending, harm, sanity
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, HorrorMove, Stats
from gorefest_desktop.structs import replace


class HorrorCorrector(Corrector[Stats, GameState, GameStep]):
    def replay(self, move: HorrorMove, event: Event) -> None:
        member, amount = event.member, event.amount
        match event.kind, event.what:
            case "hit", "Sanity":
                sanity.lose(move, [member], [amount])
            case "hit", "vehicle":
                harm.dent(move, member, amount)
            case "hit", _:
                harm.lose_hp(move, member, amount, deadly=event.how == "deadly")
            case "heal", what:
                (sanity.regain if what == "Sanity" else harm.heal)(move, [member], [amount])

    def maker(self, step: GameStep) -> str:
        return step.blow.attacker if step.blow else ""

    def reconcile(self, move: HorrorMove, member_id: str) -> None:
        person = move.member(member_id)
        move.set_stats(member_id, replace(person.stats, hp=min(person.stats.hp, person.stats.max_hp)))
        if not person.stats.hp and person.status not in ("dead", "knocked-out"):
            harm.lose_hp(move, member_id, 0)

    def corrected(self, move: HorrorMove, old: Sequence[Event], new: Sequence[Event]) -> None:
        """Rolls that still wait on a Sanity loss go with it."""
        spared = {each.member for each in old if (each.kind, each.what) == ("hit", "Sanity")}
        spared -= {each.member for each in new if each.amount >= sanity.TRAUMA}
        after_a_loss = ("trauma", "hours", "madness")
        waiting.revise(move, lambda step: None if step.member in spared and step.kind in after_a_loss else step)
        acting.put_cards_away(move)
        chase_ending.resume(move, [each.member for each in old if (each.kind, each.what) == ("hit", "HP")])
        chase_ending.end_if_decided(move)
