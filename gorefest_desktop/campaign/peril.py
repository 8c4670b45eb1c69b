"""Whether an action could kill a character, so that no key does it unannounced."""

from collections.abc import Callable
from contextlib import suppress

from gorefest_desktop.campaign.move import Move, Rules
from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.dice.table_dice import Hand, TableDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.wording import listed


class _OneWay(TableDice):
    """The app's dice all favour one side: its own show their highest face, and those against it their lowest."""

    def __init__(self, *, high: bool) -> None:
        super().__init__(LoadedDice(high=high))
        self._high = high

    def hand(self, what: str, *, against: bool = False, least: int = 0) -> Hand:
        thrown = super().hand(what, against=against, least=least)
        return Hand(LoadedDice(high=self._high != against)) if thrown.by_app else thrown


def mortal_danger(rules: Rules[S, X, W], state: Campaign[S, X, W], action: Callable[[Move[S, X, W]], object]) -> str:
    living = [each.id for group in state.party for each in state.members_of(group) if each.status != "dead"]
    dead = []
    for high in (True, False):
        dice = _OneWay(high=high)
        move = Move(rules, state, dice, override=True)
        with suppress(Refusal):
            action(move)
        members = move.state.members
        dead.append([members[each].name for each in living if each in members and members[each].status == "dead"])
        if not dead[0]:
            return ""
        if len(dice.app_rolled) > 2:  # past a blow and the roll against it, the extremes no longer bound the outcome
            return f"may kill {listed(dead[0])}"
    return f"{'kills' if dead[0] == dead[1] else 'may kill'} {listed(dead[0])}"
