"""An action's settings, as a line of chips. Each opens a menu, and each entry there has a key."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gorefest_desktop.games.gorefest.actions.kept_attacks import as_last_made, forget_attack, keep_attack, plan_of_kind
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.ability_text import attack_text
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import (
    ABILITY_DICE,
    BLAST_SIZES,
    COLUMNS,
    DICE,
    RESISTANCES,
    AbilityDie,
    ActionKind,
    BlastSize,
    Column,
    DamageKind,
    Force,
    Plan,
)
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.resolution.action_pool import POOL_CYBERNETICS, PoolDie, action_pool, skill_choices
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple, simple_target
from gorefest_desktop.games.gorefest.resolution.plans import hindered, in_effect, is_explosion, with_ability, with_skill
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, dice_text, title_of
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.games.gorefest.action.draft import Draft
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.offers import Offer, numbered


class Chip(NamedTuple):
    id: str  # its command's too
    title: str
    key: str


KIND = Chip("set-kind", "Type of action", "Shift+T")
POOL = Chip("set-pool", "Skill and ability", "Shift+P")
DIFFICULTY = Chip("set-difficulty", "Difficulty", "Shift+F")
DAMAGE = Chip("set-damage", "Damage type", "Shift+K")
TARGETS = Chip("set-targets", "Number of targets", "Shift+N")
HINDRANCES = Chip("set-hindrances", "Range, cover, resistance", "Shift+C")
MEMBER = Chip("set-member", "Acting member", "Shift+G")
CHIPS = (KIND, POOL, DIFFICULTY, DAMAGE, TARGETS, HINDRANCES, MEMBER)

_KINDS: tuple[ActionKind, ...] = ("attack", "complex", "dangerous", "simple")
_TARGET_COUNTS = (*range(1, 11), 12, 15, 20)


class Settings:
    def __init__(self, desk: GoreDesk, draft: Draft, person: GoreMember, plan: Plan) -> None:
        self._desk, self._draft, self._person, self._plan = desk, draft, person, plan

    def offers(self, targets: int) -> dict[Chip, Offer]:
        """Only those that apply. `targets` is the number declared, which the line may have changed."""
        person, plan, state = self._person, self._plan, self._desk.state
        effective = in_effect(person.stats, plan)
        chips = {
            KIND: (plan.kind.title(), self._kinds),
            POOL: (_pool_text(action_pool(state, person, plan)), self._pools),
            DIFFICULTY: (self._difficulty_text(plan.difficulty), self._difficulties),
        }
        if plan.kind == "attack":
            chips[DAMAGE] = (_damage_text(effective.damage, effective.blast), self._damages)
            if not is_explosion(effective):
                chips[TARGETS] = (counted(targets, "target"), self._target_counts)
        if not is_simple(plan):
            chips[HINDRANCES] = (_hindrance_text(plan), self._hindrances)
        if len(state.combatants[person.group].members) > 1:
            chips[MEMBER] = (person.name[:24], self._members)
        tip = self._desk.stage.commands.tip
        return {each: Offer(text, tip=tip(each.id), choices=menu) for each, (text, menu) in chips.items()}

    def _entry(self, text: str, plan: Plan, on: bool, key: str = "") -> Offer:
        return Offer(text, partial(self._draft.set_plan, plan), on=on, key=key)

    def _kinds(self) -> list[Offer]:
        desk, person, plan = self._desk, self._person, self._plan
        kinds = [
            self._entry(
                kind.title(), plan if kind == plan.kind else plan_of_kind(desk.state, person, kind), kind == plan.kind
            )
            for kind in _KINDS
        ]
        kept = [as_last_made(desk.state, person, each) for each in person.stats.attacks]
        named = [self._entry(f"{each.name[:24]}: {attack_text(each)}", each, each.name == plan.name) for each in kept]
        more = [
            Offer(
                "Keep as…",
                self._ask_name,
                f"Keep this action under a name. {key_of('next-attack')} goes through them.",
                key="K",
            )
        ]
        if as_kept := next((each for each in person.stats.attacks if each.name == plan.name), None):
            if as_kept != plan:
                more.append(self._entry(f"{plan.name[:24]} as it was kept", as_kept, False, "R"))
            more.append(
                Offer(f"Forget {plan.name[:24]}", desk.deferred(forget_attack, person.group, plan.name), key="F")
            )
        return [*numbered([*kinds, *named]), *more, Offer("A check for anyone…", partial(desk.run, "check"), key="Z")]

    def _pools(self) -> list[Offer]:
        person, plan = self._person, self._plan
        by_skill = not (is_simple(plan) and plan.abilities and plan.force == "body")
        skills = [
            self._entry(text, with_skill(plan, force, skill), by_skill and _uses(plan, force, skill))
            for force, skill, text in skill_choices(self._desk.state, person)
            if skill is not None or not is_simple(plan)
        ]
        abilities = [
            self._entry(self._ability_text(which), with_ability(plan, which), which in plan.abilities, which[0].upper())
            for which in (() if person.stats.astral else ABILITY_DICE)
        ]
        if abilities and not is_simple(plan):
            abilities.append(self._entry("No ability die", with_ability(plan, None), not plan.abilities, "N"))
        offers = [*numbered(skills), *abilities, Offer("Add a die", choices=self._extras, key="+")]
        if plan.extra:
            offers.append(self._entry(f"Remove {dice_text(plan.extra)}", replace(plan, extra=()), False, "-"))
        return offers

    def _extras(self) -> list[Offer]:
        person, plan = self._person, self._plan
        parts = person.stats.character.cybernetics if person.stats.character else ()
        dice = [(f"d{die}", die) for die in DICE]
        dice += [(f"Cybernetic {title_of(p.kind)} d{p.die}", p.die) for p in parts if p.kind in POOL_CYBERNETICS]
        offers = numbered([self._entry(text, replace(plan, extra=(*plan.extra, die)), False) for text, die in dice])
        others = () if is_simple(plan) else (which for which in ABILITY_DICE if which not in plan.abilities)
        return offers + [
            self._entry(
                f"{self._ability_text(which)} too",
                replace(plan, abilities=(*plan.abilities, which)),
                False,
                which[0].upper(),
            )
            for which in others
        ]

    def _ability_text(self, which: AbilityDie) -> str:
        return f"{which.title()} {dice_text(traits.ability_dice(self._person.stats, which))}"

    def _difficulty_text(self, column: Column | None) -> str:
        if column is None:
            return "No set difficulty"
        return f"{title_of(column)} ({simple_target(column)}+)" if is_simple(self._plan) else title_of(column)

    def _difficulties(self) -> list[Offer]:
        plan = self._plan
        columns: list[Column | None] = [*TABLES.simple_targets] if is_simple(plan) else [*COLUMNS, None]
        return numbered(
            [
                self._entry(self._difficulty_text(each), replace(plan, difficulty=each), each == plan.difficulty)
                for each in columns
            ]
        )

    def _damages(self) -> list[Offer]:
        plan = self._plan
        if plan.force == "energy":
            return [Offer("The level of Energy Projection sets its damage")]
        harms: list[tuple[DamageKind, BlastSize]] = [("non-lethal", "small"), ("lethal", "small")]
        harms += [("explosive", size) for size in BLAST_SIZES]
        now = _damage_text(plan.damage, plan.blast)
        return numbered(
            [
                self._entry(text := _damage_text(kind, blast), replace(plan, damage=kind, blast=blast), text == now)
                for kind, blast in harms
            ]
        )

    def _target_counts(self) -> list[Offer]:
        plan = self._plan
        counts = [
            self._entry(counted(n, "target"), replace(plan, targets=n), n == plan.targets) for n in _TARGET_COUNTS
        ]
        return [*numbered(counts), Offer("Or with the roll: 9x5 is five")]

    def _hindrances(self) -> list[Offer]:
        plan = self._plan

        def entry(text: str, changed: Plan) -> Offer:
            return self._entry(text, hindered(plan, changed), changed == plan)

        ranges = [entry(text, replace(plan, range=each)) for each, text in ((None, "Any"), *TABLES.ranges.items())]
        covers = [entry(text, replace(plan, cover=each)) for each, text in ((None, "None"), *TABLES.covers.items())]
        resisting = [
            entry((each or "nothing").title(), replace(plan, resistance=each)) for each in (None, *RESISTANCES)
        ]
        menus = {"Range": ranges, "Cover": covers, "Resisted with": resisting}
        return numbered([Offer(title, choices=partial(numbered, entries)) for title, entries in menus.items()])

    def _members(self) -> list[Offer]:
        able = self._desk.state.able(self._person.group)
        tip = "They pay the SP and suffer any fumble."
        pick = self._draft.pick_member
        return numbered([Offer(each.name, partial(pick, each.id), tip, on=each.id == self._person.id) for each in able])

    def _ask_name(self) -> None:
        def keep(name: str) -> None:
            self._desk.apply(lambda move: keep_attack(move, self._person.group, replace(self._plan, name=name)))

        TextDialog(self._desk, "Keep this attack", "Name", keep, self._plan.name).open()


def _uses(plan: Plan, force: Force, skill: str | None) -> bool:
    return plan.force == force and (force != "body" or plan.skill == skill)


def _pool_text(pool: Sequence[PoolDie]) -> str:
    by_source = groupby(pool, lambda die: die.label)
    return " + ".join(f"{name[:16]} {dice_text(die.sides for die in dice)}" for name, dice in by_source) or "No dice"


def _damage_text(kind: DamageKind, blast: BlastSize) -> str:
    return f"{title_of(blast)} explosion" if kind == "explosive" else kind.capitalize()


def _hindrance_text(plan: Plan) -> str:
    parts = (
        plan.range and TABLES.ranges[plan.range],
        plan.cover and f"{TABLES.covers[plan.cover]} cover",
        plan.resistance and f"vs {plan.resistance.title()}",
    )
    return ", ".join(filter(None, parts)) or HINDRANCES.title
