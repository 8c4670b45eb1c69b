"""A skill or attribute check that uses no action."""

from collections.abc import Sequence

from gorefest_desktop.games.checks import Asked, Checks, Dial, Verdict, skill_names
from gorefest_desktop.games.fang.rules import wild
from gorefest_desktop.games.fang.state import (
    ATTRIBUTES,
    DIFFICULTIES,
    FangMember,
    FangMove,
    GameState,
    GameStep,
    State,
    Stats,
)
from gorefest_desktop.games.fang.tables import SKILLS, difficulty, pool


class FangChecks(Checks[Stats, GameState, GameStep]):
    usual = "Search"

    def names(self, people: Sequence[FangMember]) -> Sequence[str]:
        own = ((skill.name for skill in each.stats.skills) for each in people)
        return [*(each.title() for each in ATTRIBUTES), *skill_names([*own, SKILLS])]

    def dials(self, own: GameState) -> Sequence[Dial]:
        numbers = {each: difficulty(own.house, each) for each in DIFFICULTIES}
        return (Dial("Difficulty", [(n, f"{each.title()} ({n})") for each, n in numbers.items()], numbers["moderate"]),)

    def dice(self, state: State, person: FangMember, asked: Asked) -> str:
        size = pool(person.stats, asked.name)
        return f"{size}d total" if size > 0 else ""

    def roll(self, move: FangMove, person: FangMember, asked: Asked) -> Verdict:
        thrown = wild.throw(move.dice, person.id, asked.name, pool(person.stats, asked.name))
        account = f"{thrown.total} against {asked.dials[0]}{', critical fumble' * thrown.fumble}"
        return Verdict(thrown.total >= asked.dials[0], account, thrown.total)
