"""A task, or any stat and skill, that uses no action."""

from collections.abc import Sequence

from gorefest_desktop.games.checks import Asked, Checks, Dial, Verdict, skill_names
from gorefest_desktop.games.strike_rank.rules import reading, successes
from gorefest_desktop.games.strike_rank.state import (
    STATS,
    GameState,
    GameStep,
    Plan,
    RankMember,
    RankMove,
    State,
    Stats,
    set_now,
)
from gorefest_desktop.games.strike_rank.tables import SKILLS, TABLES, TASKS
from gorefest_desktop.structs import replace

_USUAL_STAT = -1


class RankChecks(Checks[Stats, GameState, GameStep]):
    usual = "Notice"

    def names(self, people: Sequence[RankMember]) -> Sequence[str]:
        """A task that changes something, such as bandaging, is an action instead."""
        tasks = (name for name, task in TASKS.items() if not task.effect)
        return skill_names([tasks, SKILLS, *((skill.name for skill in each.stats.skills) for each in people)])

    def dials(self, own: GameState) -> Sequence[Dial]:
        stats = [(_USUAL_STAT, "The usual one"), *((number, stat.title()) for number, stat in enumerate(STATS))]
        levels = [(number, f"{number}, {level.name}") for number, level in enumerate(TABLES.levels, 1)]
        return Dial("Stat", stats, _USUAL_STAT), Dial("Successes", levels, 1)

    def dice(self, state: State, person: RankMember, asked: Asked) -> str:
        return f"d10 + {reading.action_sum(person.stats, _plan(asked)).value}"

    def roll(self, move: RankMove, person: RankMember, asked: Asked) -> Verdict:
        plan = _plan(asked)
        test = successes.roll_test(move.dice, person.id, asked.name, reading.action_sum(person.stats, plan).value)
        now = person.stats.now
        set_now(
            move, person.id, replace(now, lucky_roll=False, insight=0 if reading.is_informed(plan) else now.insight)
        )
        return Verdict(
            successes.successes(test) >= asked.dials[1],
            f"{successes.account(test)}, {successes.grade(test)}",
            test.total,
        )


def _plan(asked: Asked) -> Plan:
    if (task := TASKS.get(asked.name)) and not task.effect:
        plan = reading.task_plan(task)
    else:
        usual = (each.stat for each in TASKS.values() if each.skill.casefold() == asked.name.casefold())
        plan = Plan(next(usual, "dexterity"), asked.name)
    return plan if asked.dials[0] == _USUAL_STAT else replace(plan, stat=STATS[asked.dials[0]])
