"""Doing Frantic Adventure's events again, when an earlier one is corrected. A wound's amount is its die."""

from collections.abc import Sequence

from gorefest_desktop.campaign.corrections import Corrector, lead_of
from gorefest_desktop.campaign.events import Event
from gorefest_desktop.dice.table_dice import checked_face
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.frantic_adventure import retakes, wounds
from gorefest_desktop.games.frantic_adventure.state import Blow, FranticMove, GameState, GameStep, Stats
from gorefest_desktop.structs import replace

_OUT = ("dead", "knocked-out")


class FranticCorrector(Corrector[Stats, GameState, GameStep]):
    def replay(self, move: FranticMove, event: Event) -> None:
        member, amount = event.member, event.amount
        if event.kind == "heal":
            wounds.heal(move, [member], None if event.how else [amount])
        elif event.what == "HITS":
            wounds.lose_hits(move, [member], [amount])
        elif event.how in _OUT:
            wounds.take_out(move, member, "dead" if event.how == "dead" else "knocked-out")
        else:
            wounds.suffer_wound(move, Blow("wound", member, shot=event.how == "shot"), amount)

    def resized(self, events: Sequence[Event], amount: int) -> Sequence[Event]:
        lead = lead_of(events)
        if lead.how in _OUT:
            raise Refusal("They were simply taken out, so there is no amount to change.")
        if lead.what == "hero":
            checked_face(amount, 6)
        return [replace(lead, amount=amount, how="" if lead.kind == "heal" else lead.how)]

    def redirected(self, move: FranticMove, events: Sequence[Event], member_id: str) -> Sequence[Event]:
        lead = lead_of(events)
        if lead.what in ("hero", "extra") and move.stats(member_id).hero != (lead.what == "hero"):
            raise Refusal("A hero and an extra take a hit differently. Take it back, and call another with Shift+D.")
        return super().redirected(move, events, member_id)

    def corrected(self, move: FranticMove, old: Sequence[Event], new: Sequence[Event]) -> None:
        retakes.forget(move, {each.member for each in (*old, *new)})
        wounds.drop_idle_blows(move)
