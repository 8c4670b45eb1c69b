"""A skill or characteristic roll that uses no turn, and leaves the rolls that wait alone."""

from collections.abc import Sequence

from gorefest_desktop.games.checks import Asked, Checks, Dial, Verdict, skill_names
from gorefest_desktop.games.d100_horror.rules.check import DIFFICULTIES, FAILURE, GRADES, MAX_BONUS, Check, roll_check
from gorefest_desktop.games.d100_horror.rules.people import score
from gorefest_desktop.games.d100_horror.state import (
    CHARACTERISTICS,
    GameState,
    GameStep,
    HorrorMember,
    HorrorMove,
    State,
    Stats,
)
from gorefest_desktop.wording import counted


class HorrorChecks(Checks[Stats, GameState, GameStep]):
    usual = "Spot Hidden"

    def names(self, people: Sequence[HorrorMember]) -> Sequence[str]:
        skills = skill_names((skill.name for skill in each.stats.skills) for each in people)
        return list(dict.fromkeys([*skills, *CHARACTERISTICS]))

    def dials(self, own: GameState) -> Sequence[Dial]:
        dice = range(-MAX_BONUS, MAX_BONUS + 1)
        bonuses = [
            (
                n,
                counted(abs(n), "bonus die" if n > 0 else "penalty die", "bonus dice" if n > 0 else "penalty dice")
                if n
                else "None",
            )
            for n in dice
        ]
        return Dial("Difficulty", list(enumerate(DIFFICULTIES)), 0), Dial("Extra dice", bonuses, 0)

    def dice(self, state: State, person: HorrorMember, asked: Asked) -> str:
        check = _check(person, asked)
        return f"d100{', tens' * bool(check.bonus)} ≤ {check.needed}" if check.rating else ""

    def roll(self, move: HorrorMove, person: HorrorMember, asked: Asked) -> Verdict:
        check = _check(person, asked)
        rolled = roll_check(move.dice, check)
        grade = "" if rolled.grade == FAILURE else f", {GRADES[rolled.grade]}"
        return Verdict(rolled.passed, f"{rolled.number} against {check.needed}{grade}", rolled.merit)


def _check(person: HorrorMember, asked: Asked) -> Check:
    return Check(asked.name, score(person.stats, asked.name), *asked.dials)
