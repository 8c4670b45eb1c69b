"""The chips that make up a Strike Rank plan."""

from collections.abc import Callable, Iterator
from functools import partial

from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.strike_rank.rules.actions import check_weapon
from gorefest_desktop.games.strike_rank.rules.reading import UNARMED, attack_plan, task_plan
from gorefest_desktop.games.strike_rank.state import HARMS, STATS, Defence, Plan, Stat, Stats, Weapon
from gorefest_desktop.games.strike_rank.tables import SKILLS, TASKS, short
from gorefest_desktop.structs import replace
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.games.common.chips import Chip, Number, chip, choice, entries, indexed, signed, switch
from gorefest_ui.games.strike_rank.offers import RankDesk
from gorefest_ui.widgets.offers import Offer, numbered

_MOST_MODIFIER = 20
_DEFENCES: dict[Defence, str] = {"dodge": "Dodge", "parry": "Parry", "none": "No defence"}


class Settings:
    def __init__(self, desk: RankDesk, stats: Stats, plan: Plan, choose: Callable[[Plan], object]) -> None:
        self._desk, self._stats, self._plan, self._choose = desk, stats, plan, choose

    def chips(self) -> Iterator[Chip]:
        stats, plan, choose = self._stats, self._plan, self._choose
        shown = plan.weapon.name if plan.weapon else plan.task or "Any stat and skill"
        yield chip("Action", shown, self._actions, f"{key_of('next-attack')} goes through the weapons.")
        ratings = ((stat, f"{short(stat)} {getattr(stats, stat)}") for stat in STATS)
        yield choice("Stat", ratings, plan.stat, lambda stat: self._roll_with(stat, plan.skill))
        yield chip("Skill", f"{plan.skill} {rating_of(stats.skills, plan.skill)}", self._skills)
        yield self._modifier("Modifier", plan.modifier, lambda n: choose(replace(plan, modifier=n))).chip()
        yield switch("Specialised", plan.specialised, lambda on: choose(replace(plan, specialised=on)))
        if weapon := plan.weapon:
            yield chip("Damage", f"{weapon.damage} {weapon.harm}", partial(self._damages, weapon))
            modifier = f" {signed(plan.defence_modifier)}" * bool(plan.defence_modifier)
            yield chip("Defence", _DEFENCES[plan.defence] + modifier, self._defences)
            tip = "Or from behind. The penalty to the defence is a house rule."
            yield switch("Ambush", plan.ambush, lambda on: choose(replace(plan, ambush=on)), tip)

    def _modifier(self, name: str, value: int, choose: Callable[[int], object]) -> Number:
        return Number(self._desk, name, value, -_MOST_MODIFIER, _MOST_MODIFIER, choose)

    def _actions(self) -> list[Offer]:
        plan, choose = self._plan, self._choose
        in_hand = plan.weapon.name if plan.weapon else None
        weapons = [
            Offer(each.name[:24], partial(choose, attack_plan(each)), on=each.name == in_hand)
            for each in (*self._stats.weapons, UNARMED)
        ]
        tasks = entries(((name, name) for name in TASKS), plan.task, lambda name: choose(task_plan(TASKS[name])))
        tip = "Give up this round’s attacks for one at the end, with a bonus."
        free = partial(choose, replace(plan, task="", weapon=None))
        return [
            *numbered(weapons),
            Offer("Aim", partial(choose, task_plan(TASKS["Aim"])), tip, on=plan.task == "Aim", key="A"),
            Offer("Task", choices=partial(indexed, tasks), key="T"),
            Offer("Any stat and skill", free, on=not (plan.weapon or plan.task), key="S"),
        ]

    def _skills(self) -> list[Offer]:
        trained, plan = self._stats.skills, self._plan
        names = {name.casefold(): name for name in (*(each.name for each in trained), *SKILLS, plan.skill)}
        skills = ((name, f"{name} {rating_of(trained, name)}") for name in names.values())
        return indexed(entries(skills, plan.skill, partial(self._roll_with, plan.stat)), len(trained))

    def _defences(self) -> list[Offer]:
        plan, choose = self._plan, self._choose
        ways = entries(_DEFENCES.items(), plan.defence, lambda way: choose(replace(plan, defence=way)))
        modifier = self._modifier(
            "Defence modifier", plan.defence_modifier, lambda n: choose(replace(plan, defence_modifier=n))
        )
        return [*numbered(ways), Offer("Modifier", choices=modifier.menu, key="M")]

    def _damages(self, weapon: Weapon) -> list[Offer]:
        def ask() -> None:
            TextDialog(
                self._desk,
                "Damage",
                "Dice",
                lambda text: self._arm(replace(weapon, damage=text.strip())),
                weapon.damage,
            ).open()

        harms = ((each, each.title()) for each in HARMS)
        kinds = entries(harms, weapon.harm, lambda harm: self._arm(replace(weapon, harm=harm)))
        return [*numbered(kinds), Offer("Type the dice…", ask, key="T")]

    def _arm(self, weapon: Weapon) -> None:
        check_weapon(weapon)
        self._choose(replace(self._plan, weapon=weapon))

    def _roll_with(self, stat: Stat, skill: str) -> None:
        """A task sets the stat and skill, so changing either leaves the task."""
        plan = self._plan
        self._choose(
            plan if (stat, skill) == (plan.stat, plan.skill) else replace(plan, stat=stat, skill=skill, task="")
        )
