"""Hits, wounds, fear and first aid for the selection."""

from collections.abc import Sequence

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.frantic_adventure.rules import actions, people, wounds
from gorefest_desktop.games.frantic_adventure.state import Deed, FranticMove, GameState, GameStep, Stats
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.harm_bar import HarmBar
from gorefest_ui.widgets.offers import Offer


def _frighten(move: FranticMove, member_ids: Sequence[str], modifier: int) -> None:
    actions.act(move, Deed("fear", tuple(member_ids), modifier=modifier))


class WoundBar(HarmBar[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk, "HITS to lose. Any loss takes an extra out.")
        self.set_extras()

    def hurt(self) -> Call[FranticMove]:
        return self.by_amount(wounds.lose_hits)

    def heal(self) -> Call[FranticMove]:
        return self.by_amount(wounds.heal)

    def harms(self) -> Sequence[Offer]:
        def hit(text: str, *, shot: bool, wounded: bool = False) -> Offer:
            return self.offer(text, lambda: self.by_dice(wounds.hit, shot=shot, wounded=wounded))

        def fear(modifier: int) -> Offer:
            return self.offer(f"Fear: GUTS {modifier or ''}".strip(), lambda: self.by_dice(_frighten, modifier))

        return (
            hit("Shot: roll GUTS", shot=True),
            hit("Struck: roll GUTS", shot=False),
            hit("Wounded: roll on the table", shot=True, wounded=True),
            self.offer("Lose the HITS typed", self.hurt),
            *map(fear, (0, -1, -2, -3)),
        )

    def cures(self) -> Sequence[Offer]:
        return (
            self.offer("Give back the amount typed", self.heal, "Of each rating."),
            self.offer("Heal every wound", lambda: self.by_dice(wounds.heal)),
            self.offer(
                "Calm down", lambda: self.by_dice(people.calm), "Ends fear, ducking, a knock-down and hypnosis."
            ),
        )
