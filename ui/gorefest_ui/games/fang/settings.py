"""The chips that make up a Fang plan."""

from collections.abc import Callable, Iterator
from functools import partial

from gorefest_desktop.games.fang.rules.reading import Setup, attack_plan, usual_weapon
from gorefest_desktop.games.fang.rules.tasks import task_menu
from gorefest_desktop.games.fang.state import (
    ATTRIBUTES,
    DIFFICULTIES,
    MAX_DICE,
    MAX_DIFFICULTY,
    FangMember,
    Mode,
    Plan,
)
from gorefest_desktop.games.fang.tables import (
    DEFENCES,
    SKILLS,
    WEAPON_SKILLS,
    academics_bonus,
    attribute_of,
    difficulty,
    opposing_skill,
    pool,
)
from gorefest_desktop.structs import replace
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.common.chips import Chip, Number, chip, entries, indexed, switch
from gorefest_ui.games.fang.offers import FangDesk
from gorefest_ui.widgets.offers import Offer, numbered

_EVERYTHING = (*sorted(SKILLS), *(each.title() for each in ATTRIBUTES))
_SPELLING = {name.casefold(): name for name in _EVERYTHING}
_MODES: tuple[Mode, ...] = ("check", "opposed", "attack")


class Settings:
    def __init__(self, desk: FangDesk, actor: FangMember, plan: Plan, choose: Callable[[Plan], object]) -> None:
        self._desk, self._actor, self._plan, self._choose = desk, actor, plan, choose

    def chips(self, rolling: Setup) -> Iterator[Chip]:
        desk, stats, plan, choose = self._desk, self._actor.stats, self._plan, self._choose
        attack = plan.mode == "attack"
        shown = (attack and plan.weapon.name) or plan.mode.title()
        yield chip(
            "Action",
            shown,
            self._actions,
            f"{key_of('next-attack')} goes through the weapons, and {key_of('tasks')} lists the tasks.",
        )
        yield chip("Skill", f"{plan.skill} {pool(stats, plan.skill)}d", self._skills)
        if plan.mode != "check":
            yield chip("Against", f"Against {plan.against}" if plan.against else "No defence", self._defences)
        if plan.mode != "opposed" and not (rolling.evasion or rolling.from_hiding):
            yield chip("Difficulty", f"Difficulty {plan.difficulty}", self._difficulties)
        if attack:
            yield Number(desk, "Damage", plan.weapon.damage, 0, MAX_DICE, self._set_damage, "d").chip()
        yield Number(
            desk, "Bonus", plan.bonus, -MAX_DICE, MAX_DICE, lambda n: choose(replace(plan, bonus=n)), "d"
        ).chip()
        if studied := academics_bonus(stats, plan.skill):
            tip = "Where their studies would help."
            yield switch(f"Academics +{studied}d", plan.academics, lambda on: choose(replace(plan, academics=on)), tip)

    def tasks(self) -> list[Offer]:
        tasks = task_menu(self._desk.state, self._actor)
        return numbered([Offer(title, partial(self._choose, plan)) for title, plan in tasks])

    def _actions(self) -> list[Offer]:
        plan = self._plan
        weapons = [
            Offer(
                f"{weapon.name[:24]} {weapon.damage}d",
                partial(self._choose, attack_plan(self._desk.state, weapon)),
                on=plan.mode == "attack" and plan.weapon.name == weapon.name,
            )
            for weapon in self._actor.stats.weapons
        ]
        modes = entries(((each, each.title()) for each in _MODES), plan.mode, self._set_mode)
        return [*numbered([*modes, *weapons]), Offer("Task", choices=self.tasks, key="Y")]

    def _skills(self) -> list[Offer]:
        stats, plan = self._actor.stats, self._plan
        trained = [_SPELLING.get(each.name.casefold(), each.name) for each in stats.skills]
        own = [name for name in trained if attribute_of(name) is None]
        usual, others = ([*WEAPON_SKILLS, *own], ()) if plan.mode == "attack" else (trained, _EVERYTHING)
        skills = ((name, f"{name} {pool(stats, name)}d") for name in dict.fromkeys((*usual, *others)))
        return indexed(entries(skills, plan.skill, partial(self._roll_with, plan.mode)), len(usual))

    def _defences(self) -> list[Offer]:
        plan = self._plan
        names = ((name, name or "No defence") for name in ((*DEFENCES, "") if plan.mode == "attack" else _EVERYTHING))
        return indexed(entries(names, plan.against, lambda name: self._choose(replace(plan, against=name))))

    def _difficulties(self) -> list[Offer]:
        plan, house = self._plan, self._desk.state.own.house
        needed = Number(
            self._desk,
            "Difficulty",
            plan.difficulty,
            1,
            MAX_DIFFICULTY,
            lambda n: self._choose(replace(plan, difficulty=n)),
        )
        ratings = ((difficulty(house, each), f"{each.title()} {difficulty(house, each)}") for each in DIFFICULTIES)
        return [*numbered(entries(ratings, plan.difficulty, needed.choose)), needed.typing()]

    def _set_damage(self, dice: int) -> None:
        self._choose(replace(self._plan, weapon=replace(self._plan.weapon, damage=dice)))

    def _set_mode(self, mode: Mode) -> None:
        plan = self._plan
        if mode == "attack" and plan.mode != mode:
            weapon = usual_weapon(self._actor.stats)
            self._choose(replace(plan, mode=mode, skill=weapon.skill, against=DEFENCES[0], weapon=weapon, purpose=""))
        else:
            self._roll_with(mode, plan.skill)

    def _roll_with(self, mode: Mode, skill: str) -> None:
        """Changing either leaves the task, and an opposed roll takes the skill that usually opposes it."""
        plan = self._plan
        if (mode, skill) != (plan.mode, plan.skill):
            against = opposing_skill(skill) if mode == "opposed" else plan.against
            plan = replace(plan, mode=mode, skill=skill, against=against, purpose="")
        self._choose(plan)
