"""What a plan would roll, and how the latest roll reads. Nothing here changes the campaign."""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.games import acting
from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.rating_check import Attempt
from gorefest_desktop.games.strike_rank.rules import successes
from gorefest_desktop.games.strike_rank.rules.harm import is_tired
from gorefest_desktop.games.strike_rank.rules.ranks import is_finished
from gorefest_desktop.games.strike_rank.state import (
    Exchange,
    HouseRules,
    Plan,
    RankMember,
    Stat,
    State,
    Stats,
    Test,
    Weapon,
)
from gorefest_desktop.games.strike_rank.tables import TABLES, TASKS, Task, short

UNARMED = Weapon("Unarmed")


class Sum(NamedTuple):
    """A rating and what it is made of."""

    title: str
    parts: tuple[tuple[str, int], ...]

    @property
    def value(self) -> int:
        return sum(amount for _, amount in self.parts)

    def __str__(self) -> str:
        (name, amount), *rest = self.parts
        terms = (f"{'−' if amount < 0 else '+'} {name} {abs(amount)}" for name, amount in rest)
        return " ".join((f"{name} {amount}", *terms))


def usual_plan(state: State, person: RankMember) -> Plan:
    if not state.scene.order.round:
        return task_plan(TASKS["Notice"])
    guns = (each for each in person.stats.weapons if each.skill.casefold() == "firearms")
    if person.stats.now.round.aim is not None and (gun := next(guns, None)):
        return attack_plan(gun)
    habit = state.own.habits.get(person.group)
    if habit and habit.weapon and (habit.weapon.name == UNARMED.name or habit.weapon in person.stats.weapons):
        return habit
    return attack_plan(next(iter(person.stats.weapons), UNARMED))


def task_plan(task: Task) -> Plan:
    return Plan(task.stat, task.skill, task.modifier, task=task.name)


def attack_plan(weapon: Weapon) -> Plan:
    spell = weapon.delivery == "spell"
    stat: Stat = "will" if spell else "dexterity"
    return Plan(stat, weapon.skill, 0, weapon.specialised, "", weapon, "none" if spell else "dodge")


def is_informed(plan: Plan) -> bool:
    """Whether what Academics turned up helps."""
    return plan.skill.casefold() == "research" or (plan.task in TASKS and TASKS[plan.task].identifies)


def _sum(stats: Stats, stat: Stat, skill: str, title: str, *modifiers: tuple[str, int]) -> Sum:
    tiredness = (2 * (skill.casefold() == "occultism") + (stat == "intelligence")) * is_tired(stats)
    modifiers += (("low Mana", -tiredness), ("Luck", TABLES.luck_bonus * stats.now.lucky_roll))
    base = ((short(stat), getattr(stats, stat)), (skill, rating_of(stats.skills, skill)))
    return Sum(title, base + tuple(each for each in modifiers if each[1]))


def action_sum(stats: Stats, plan: Plan) -> Sum:
    modifiers = [("modifier", plan.modifier), ("knowledge", stats.now.insight * is_informed(plan))]
    if plan.task in TASKS and TASKS[plan.task].looks:
        modifiers.append(("Attractiveness", stats.attractiveness))
    if weapon := plan.weapon:
        tally = stats.now.round
        modifiers += [
            ("thrown", -TABLES.throw_penalty * (weapon.delivery == "thrown")),
            ("earlier attacks", -TABLES.repeat_penalty * tally.attacks),
            ("aim", tally.aim or 0),
        ]
    title = plan.weapon.name if plan.weapon else plan.task or f"{short(plan.stat)} + {plan.skill}"
    return _sum(stats, plan.stat, plan.skill, title, *modifiers)


def defence_sum(house: HouseRules, target: RankMember, plan: Plan) -> Sum | None:
    """None if the target does not defend: by choice, helpless, or with no defences left this round."""
    stats = target.stats
    used = stats.now.round.defences
    if plan.weapon is None or plan.defence == "none" or target.status != "standing" or used >= stats.actions:
        return None
    parry = max(("Melee", "Brawl"), key=lambda skill: rating_of(stats.skills, skill))
    bullet = plan.weapon.delivery == "bullet" and stats.nature != "vampire"
    return _sum(
        stats,
        "dexterity",
        "Dodge" if plan.defence == "dodge" else parry,
        plan.defence.title(),
        ("modifier", plan.defence_modifier),
        ("ambush", -house.ambush_penalty * plan.ambush),
        ("bullet", -TABLES.bullet_penalty * bullet),
        ("earlier defences", -TABLES.repeat_penalty * used),
    )


def attempt(state: State, actor: RankMember, plan: Plan, defence: Sum | None) -> Attempt:
    rating = action_sum(actor.stats, plan)
    options = {"specialised": int(plan.specialised)}
    if defence:
        options |= {"opposed": 1 + state.own.house.ties_hit, "defence": defence.value}
    return Attempt(rating.value, 1, options, f"{actor.name}: {rating.title}")


def opponent(state: State, actor: RankMember, selection: Sequence[str]) -> RankMember | None:
    return acting.likely_target(state, actor, selection, [state.own.aims.get(actor.group, "")])


def threatened(state: State, selection: Sequence[str]) -> list[str]:
    if hit := waiting.top(state):
        return [hit.target]
    return acting.next_target(state, selection, is_finished, opponent)


def summary(exchange: Exchange) -> str:
    """The outcome in words that name nobody."""
    return successes.grade(exchange.test) + ((": a hit" if exchange.hit else ": a miss") if exchange.weapon else "")


def results(state: State) -> list[Result]:
    latest = state.own.latest.get(state.focus)
    if latest is None:
        return []
    words = "\n".join(filter(None, (successes.grade(latest.test), latest.aftermath)))
    cards = [_card(state, latest.test, words, (" · Hit" if latest.hit else " · Miss") if latest.weapon else "")]
    return [*cards, _card(state, latest.defence, successes.grade(latest.defence))] if latest.defence else cards


def _card(state: State, test: Test, words: str, outcome: str = "") -> Result:
    dice = [
        Face(10, test.first, mark="bad" if test.first == 1 else "best" if test.first == 10 else "", by_app=test.by_app)
    ]
    if test.second:
        bad = test.first == 1
        dice.append(
            Face(test.second_sides, test.second, "Subtracted" if bad else "Added", "bad" if bad else "", test.by_app)
        )
    title = f"{state.members[test.member].name}: {test.title}, {successes.arithmetic(test)}"
    return Result(title, tuple(dice), f"{test.total}{outcome}", words, test.botch)
