"""Doing Frantic Adventure's events again, when an earlier one is corrected. A wound's amount is its die."""

from collections.abc import Sequence

from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.undo.corrections import Corrector, lead_of
from gorefest_desktop.dice.table_dice import checked_face
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.frantic_adventure.rules import retakes, wounds
from gorefest_desktop.games.frantic_adventure.state import Blow, FranticMove, GameState, GameStep, Stats
from gorefest_desktop.structs import replace

_OUT = ("dead", "knocked-out")


class FranticCorrector(Corrector[Stats, GameState, GameStep]):
    def replay(self, move: FranticMove, event: Event) -> None:
        member, amount = event.member, event.amount
        if event.kind == "reset":
            raise Refusal(f"That put {move.member(member).name} back as they had been.")
        if event.kind == "heal":
            wounds.heal(move, [member], None if event.how else [amount])
        elif event.what == "HITS":
            wounds.lose_hits(move, [member], [amount])
        elif move.member(member).status == "dead":
            return
        elif event.how in _OUT:
            wounds.take_out(move, member, "dead" if event.how == "dead" else "knocked-out")
        else:
            wounds.suffer_wound(move, Blow("wound", member, shot=event.how == "shot"), amount)

    def maker(self, step: GameStep) -> str:
        return step.attacker

    def amount_means(self, lead: Event) -> str:
        return "" if lead.how in _OUT else "the wound’s die" if lead.what == "hero" else "the HITS"

    def resized(self, move: FranticMove, events: Sequence[Event], amount: int) -> Sequence[Event]:
        lead = lead_of(events)
        if lead.what == "hero":
            checked_face(amount, 6)
        return [replace(lead, amount=amount, how="" if lead.kind == "heal" else lead.how)]

    def redirected(self, move: FranticMove, events: Sequence[Event], member_id: str) -> Sequence[Event]:
        lead = lead_of(events)
        if lead.what in ("hero", "extra") and move.stats(member_id).hero != (lead.what == "hero"):
            raise Refusal("A hero and an extra take a hit differently. Take it back, and call another with Other harm.")
        return super().redirected(move, events, member_id)

    def corrected(self, move: FranticMove, old: Sequence[Event], new: Sequence[Event]) -> None:
        """A Cut or a re-roll would put back people as they were before the correction, so both start afresh."""
        move.own = replace(move.own, takes=(), latest=None)
        if move.state.scene.order.current:
            retakes.begin_take(move)
        wounds.drop_idle_blows(move)
        acting.put_cards_away(move)
