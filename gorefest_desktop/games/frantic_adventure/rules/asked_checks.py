"""An attribute test that uses no action."""

from collections.abc import Sequence

from gorefest_desktop.games.checks import Asked, Checks, Dial, Verdict
from gorefest_desktop.games.frantic_adventure.rules.check import throw
from gorefest_desktop.games.frantic_adventure.rules.ratings import rating
from gorefest_desktop.games.frantic_adventure.state import (
    ROLLED,
    FranticMember,
    FranticMove,
    GameState,
    GameStep,
    State,
    Stats,
)


class FranticChecks(Checks[Stats, GameState, GameStep]):
    usual = "SMARTS"

    def names(self, people: Sequence[FranticMember]) -> Sequence[str]:
        return [each.upper() for each in ROLLED]

    def dials(self, own: GameState) -> Sequence[Dial]:
        return (Dial("Modifier", [(n, f"{n:+}" if n else "None") for n in range(3, -4, -1)], 0),)

    def dice(self, state: State, person: FranticMember, asked: Asked) -> str:
        return f"d6 ≤ {_needed(person, asked)}"

    def roll(self, move: FranticMove, person: FranticMember, asked: Asked) -> Verdict:
        (thrown,) = throw(move.dice, [_needed(person, asked)])
        return Verdict(thrown.passed, f"{thrown} against {thrown.rating}", thrown.merit)


def _needed(person: FranticMember, asked: Asked) -> int:
    return rating(person.stats, asked.name.lower()) + asked.dials[0]
