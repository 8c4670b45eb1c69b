"""What each person did, and what they could have done and did not."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from gorefest_desktop.campaign.records.changes import Change
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.damage.bounties import damage_after, pays_by_default
from gorefest_desktop.games.gorefest.forecast.fighters.defence import bargains
from gorefest_desktop.games.gorefest.forecast.fighters.habits import Choice, Declaration, Role
from gorefest_desktop.games.gorefest.forecast.fighters.swaying import award_choice, spare_awards
from gorefest_desktop.games.gorefest.forecast.learning.moments import Moment
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, DAMAGE_KINDS, DICE, AbilityId, Column, Plan, Powers
from gorefest_desktop.games.gorefest.model.steps import Hit, OpenRoll
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.stunts.dodging import DODGE
from gorefest_desktop.games.gorefest.stunts.stunt_shark import THE_LOAN

_AWARD = "’s"  # ends the label of an award die in a pool
_MOST_TARGETS = 1000
_IMMEDIATE = "An immediate action"
# By what its spend is called. Fighters judge for themselves when to use these, if the table uses them at all.
_ABILITIES: dict[str, tuple[AbilityId, Choice]] = {
    "Henshin!": ("henshin", "henshin"),
    "Command Underlings": ("command-underlings", "command-underlings"),
    "Bounty Hunter": ("bounty-hunter", "bounty-hunter"),
    "Expert Striking": ("expert-striking", "expert-striking"),
    "Stunt Cancellation": ("stunt-cancellation", "stunt-cancellation"),
    THE_LOAN: ("stunt-shark", "stunt-shark"),
}
_BY_CHOICE = (*list(_ABILITIES)[:4], _IMMEDIATE, "Punk’s Luck", "That psionic action")


class Chance(NamedTuple):
    choice: Choice
    taken: bool
    sp_share: float | None = None  # of their maximum, where the choice needs SP to spare


@dataclass
class Evidence:
    declared: list[Declaration] = field(default_factory=list)
    chances: list[Chance] = field(default_factory=list)
    bounties: list[tuple[float, bool]] = field(default_factory=list)  # HP per SP on offer, and whether they paid
    lows: list[float] = field(default_factory=list)  # the share of their SP left after each spend by choice
    used: Counter[Choice] = field(default_factory=Counter)
    passed: Counter[Choice] = field(default_factory=Counter)  # occasions on which they might have
    forms: list[Powers] = field(default_factory=list)
    bands: list[int] = field(default_factory=list)  # SP for underlings
    again: int = 0  # attacks and reloads made as immediate actions

    @staticmethod
    def pooled(parts: Iterable["Evidence"]) -> "Evidence":
        whole = Evidence()
        for part in parts:
            for name, value in vars(part).items():
                setattr(whole, name, getattr(whole, name) + value)
        return whole


class Witness:
    """Goes through the moments once, and files what it sees under a character's id or an NPC's role."""

    def __init__(self, state: State, moments: Sequence[Moment]) -> None:
        self._house = state.own.house
        fighting = state.in_scene() if state.scene.order.round else ()
        self._foes = _foe_groups(moments) | {each.id for each in fighting if each.side == "foe"}
        self.characters: dict[str, Evidence] = {}
        self.npcs: dict[Role, Evidence] = {"allies": Evidence(), "groups": Evidence(), "loners": Evidence()}
        self._sizes: dict[str, int] = {}
        self._yet_to_attack = set(self._foes)
        self._cutting_in = ""  # who has just paid for an immediate action
        self._just_acted: tuple[Evidence, Chance, set[str]] | None = None  # and the groups of foes then standing
        for moment in moments:
            if not moment.person.stats.astral:
                self._see(moment)

    def _see(self, moment: Moment) -> None:
        event, person, _ = moment
        found = self._evidence(moment, person)
        match event.kind:
            case "roll":
                self._roll(moment, found)
            case "change" if any(map(_is_a_reload, event.changes)):
                self._acts(moment, found)
            case "hit":
                self._hit(moment, found)
            case "heal" if event.what.startswith("nanobots"):
                found.used["nanobots"] += 1
            case "spend" if event.what == "Ghosting":
                found.used["ghosting"] += 1
            case "spend":
                if event.what == _IMMEDIATE:
                    self._cutting_in = person.id
                if event.what in _ABILITIES:
                    found.used[_ABILITIES[event.what][1]] += 1
                if event.what in _BY_CHOICE and person.stats.max_sp:
                    found.lows.append(max(0, person.stats.sp - event.amount) / person.stats.max_sp)
                if event.what == "Command Underlings":
                    found.bands.append(event.amount)
                if event.what == "Henshin!" and person.stats.form:
                    found.forms.append(person.stats.form)

    def _evidence(self, moment: Moment, person: GoreMember) -> Evidence:
        if person.stats.character:
            return self.characters.setdefault(person.id, Evidence())
        if person.group not in self._foes:
            return self.npcs["allies"]
        return self.npcs["groups" if self._size(moment, person) > 1 else "loners"]

    def _size(self, moment: Moment, person: GoreMember) -> int:
        if person.group not in self._sizes:
            self._sizes[person.group] = sum(each.group == person.group for each in moment.members.values())
        return self._sizes[person.group]

    def _roll(self, moment: Moment, found: Evidence) -> None:
        event, person, members = moment
        try:
            roll = msgspec.convert(event.detail, OpenRoll)
        except msgspec.ValidationError:
            return
        found.used["dodge"] += roll.plan.purpose == DODGE
        if roll.plan.kind != "attack" or not _is_sound(roll):
            self._cutting_in = ""
            return
        stats = person.stats
        found.declared.append(self._declaration(moment, roll.plan))
        self._acts(moment, found)
        if person.group in self._yet_to_attack:
            self._yet_to_attack.remove(person.group)
            if not roll.resistance:  # which names its resister, whoever picked them
                found.chances.append(Chance("first-in-line", not roll.aimed))
        found.passed.update(
            choice for ability, choice in _ABILITIES.values() if stats.sp and traits.ability(stats, ability)
        )
        if stats.character and stats.hp * 2 <= stats.max_hp:
            parts = stats.character.cybernetics
            found.passed["nanobots"] += any(part.kind == "medical-nanobots" and not part.spent for part in parts)
        percent = self._award_dice(moment, roll, found)
        missed = percent < self._house.hit_threshold
        if missed and stats.sp and traits.ability(stats, "punks-luck"):
            found.chances.append(
                Chance("luck-up", any(shift > 0 for shift in roll.luck), _share(person, bool(roll.luck)))
            )
        target = members.get(roll.aimed[0]) if roll.aimed else None
        if target and not missed and target.stats.sp and traits.ability(target.stats, "punks-luck"):
            theirs = self._evidence(moment, target)
            theirs.passed["luck-down"] += 1
            theirs.used["luck-down"] += any(shift < 0 for shift in roll.luck)

    def _acts(self, moment: Moment, found: Evidence) -> None:
        """An action is a chance to take another at once, if the fight goes on after it."""
        _, person, members = moment
        foes = {each.group for each in members.values() if each.status == "standing"} & self._foes
        if self._just_acted and foes & self._just_acted[2]:
            self._just_acted[0].chances.append(self._just_acted[1])
        self._just_acted = None
        if self._cutting_in == person.id:
            found.again += 1
        elif person.stats.sp:
            self._just_acted = found, Chance("immediate-action", False, _share(person)), foes
        self._cutting_in = ""

    def _declaration(self, moment: Moment, plan: Plan) -> Declaration:
        _, person, members = moment
        foe = person.group in self._foes
        standing = (each for each in members.values() if each.status == "standing")
        enemies = sum(bool(each.stats.character) if foe else each.group in self._foes for each in standing)
        usual = next((each for each in person.stats.attacks if each.name == plan.name), Plan())
        hindrances = [(each.difficulty, each.range, each.cover, each.resistance) for each in (plan, usual)]
        return Declaration(plan, enemies, plan.targets == usual.targets, hindrances[0] == hindrances[1])

    def _award_dice(self, moment: Moment, roll: OpenRoll, found: Evidence) -> int:
        """Each die that joined was a chance taken, and stopping was one passed up. Returns the final percentage."""
        event, person, members = moment
        column: Column = next((each for each in COLUMNS if each == event.how), "challenging")
        joined = [die for die in roll.dice[1:] if die.label.endswith(_AWARD)]
        result = max(die.face for die in roll.dice if die is roll.dice[0] or not die.label.endswith(_AWARD))
        for die in (*joined, None) if person.stats.character else ():
            choice = award_choice(self._house, action_table.cell(column, result).percent)
            own = die is not None and die.label == person.name + _AWARD
            if own or spare_awards(person):
                found.chances.append(Chance(choice, die is not None))
            elif choice == "award-on-miss" and (die or any(map(spare_awards, members.values()))):
                found.chances.append(Chance("award-for-another", die is not None))
            result = max(result, die.face) if die else result
        return action_table.cell(column, result).percent

    def _hit(self, moment: Moment, found: Evidence) -> None:
        event, person, _ = moment
        kind = next((each for each in DAMAGE_KINDS if each == event.what), None)
        stats = person.stats
        if kind is None or event.how not in ("take", "reduce", "negate") or stats.pays is False or not stats.hp:
            return
        hit, paid = Hit(person.id, kind, event.amount), event.how != "take"
        offers = bargains(person, hit, event.detail if isinstance(event.detail, int) else 0, stats.sp)
        payer = stats.pays or pays_by_default(stats, self._size(moment, person))
        if damage_after(person, hit, "take") < stats.hp:
            if offers and payer:
                found.bounties.append((offers[0].hp_per_sp, paid))
        elif offers:
            found.chances.append(Chance("survive" if payer else "survive-anyway", paid))
        elif stats.sp:
            found.passed["dodge"] += 1
            found.passed["ghosting"] += bool(traits.ability(stats, "ghosting")) and stats.sp >= traits.ghosting_price(
                stats
            )
        if paid and len(offers) == 2 and offers[0].answer == "reduce":
            found.chances.append(Chance("negate", event.how == "negate"))


def _is_a_reload(change: Change) -> bool:
    def is_empty(conditions: object) -> bool:
        tags = (
            [each.get("tag") for each in conditions if isinstance(each, dict)] if isinstance(conditions, list) else []
        )
        return traits.RELOAD in tags

    return change.path == "conditions" and is_empty(change.before) and not is_empty(change.after)


def _share(person: GoreMember, just_spent: int = 0) -> float:
    return (person.stats.sp + just_spent) / max(1, person.stats.max_sp)


def _is_sound(roll: OpenRoll) -> bool:
    """The log is not checked as the campaign is."""
    plan = roll.plan
    sane = 1 <= plan.targets <= _MOST_TARGETS and all(each in DICE for each in plan.extra)
    return sane and bool(roll.dice) and all(die.face > 0 for die in roll.dice)


def _foe_groups(moments: Sequence[Moment]) -> set[str]:
    """The log does not say who was on which side, but foes trade hits with characters."""
    foes = set()
    for event, person, members in moments:
        if event.kind == "hit" and (attacker := members.get(event.by)):
            npcs = [each for each in (person, attacker) if not each.stats.character]
            if len(npcs) == 1:
                foes.add(npcs[0].group)
    return foes
