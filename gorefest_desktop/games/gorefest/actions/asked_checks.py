"""A check of one ability or skill: a simple action that uses no turn."""

from collections.abc import Sequence

from gorefest_desktop.campaign import waiting
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.games.checks import Asked, Checks, Dial, Verdict, skill_names
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, COLUMNS, Plan, Stats
from gorefest_desktop.games.gorefest.model.steps import GameStep, OpenRoll
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_pool import PoolDie, action_pool
from gorefest_desktop.games.gorefest.resolution.action_table import simple_target
from gorefest_desktop.games.gorefest.resolution.called_faces import matched
from gorefest_desktop.games.gorefest.resolution.open_rolls import roll_pool
from gorefest_desktop.wording import dice_text, title_of

OWN_SKILL = "Their own skill"


class GoreChecks(Checks[Stats, GameState, GameStep]):
    usual = "Perception"
    keeping_open = "award dice and luck"

    def names(self, people: Sequence[GoreMember]) -> Sequence[str]:
        skills = skill_names((skill.name for skill in traits.usable_skills(each.stats)) for each in people)
        return list(dict.fromkeys([*(which.title() for which in ABILITY_DICE), OWN_SKILL, *skills]))

    def dials(self, own: GameState) -> Sequence[Dial]:
        targets = TABLES.simple_targets.items()
        choices = [(COLUMNS.index(column), f"{title_of(column)} ({needed}+)") for column, needed in targets]
        return (Dial("Difficulty", choices, COLUMNS.index("routine")),)

    def dice(self, state: State, person: GoreMember, asked: Asked) -> str:
        return dice_text(die.sides for die in _pool(state, person, asked.name))

    def roll(self, move: GoreMove, person: GoreMember, asked: Asked) -> Verdict:
        pool, faces = _pool(move.state, person, asked.name), hand(move.dice, asked.name).called_faces()
        dice, unrolled = matched(pool, faces) if faces else (roll_pool(move, pool, asked.name), ())
        plan = Plan(f"{asked.name} check", "simple", difficulty=COLUMNS[asked.dials[0]])
        roll = OpenRoll(person.id, plan, dice, real=bool(faces), unrolled=unrolled, is_check=True)
        if asked.keep_open:
            waiting.push(move, roll)
        reading = outcome.read(move.state, roll)
        account = f"{reading.result} against {simple_target(reading.column)}"
        return Verdict(reading.success, account + " so far" * asked.keep_open, reading.merit)


def _pool(state: State, person: GoreMember, name: str) -> list[PoolDie]:
    """Their own dice, whatever their group would roll."""
    if person.stats.astral:
        return action_pool(state, person, Plan())[:1]
    for which in ABILITY_DICE:
        if which == name.lower():
            return [PoolDie(die, name) for die in traits.ability_dice(person.stats, which)]
    skills = traits.usable_skills(person.stats)
    skill = next((each for each in skills if name == OWN_SKILL or each.name.casefold() == name.casefold()), None)
    return [PoolDie(die, skill.name) for die in skill.dice] if skill else []
