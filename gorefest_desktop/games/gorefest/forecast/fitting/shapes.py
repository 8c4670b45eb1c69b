"""How far a troop can be turned up or down and still be what it is, and how it then differs from the book."""

from collections.abc import Iterator
from statistics import mean
from typing import NamedTuple

from gorefest_desktop.campaign.encounters.troops import resized
from gorefest_desktop.campaign.state import MAX_GROUP, Encounter, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS
from gorefest_desktop.games.gorefest.encounters.dressing import dressed
from gorefest_desktop.games.gorefest.encounters.preparing import recipe_of
from gorefest_desktop.games.gorefest.encounters.stock import Stock
from gorefest_desktop.games.gorefest.encounters.table import Cell, row_for
from gorefest_desktop.games.gorefest.encounters.themes import theme_of
from gorefest_desktop.games.gorefest.model.recipe import Recipe, TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Plan, Stats
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text

_DICE = (4, 6, 8, 10, 12)  # a d20 is a power, and stays
_LARGEST_TEAM = 12


class Shape(NamedTuple):
    heads: float
    hp: float  # on average
    sp: float
    die: float  # the skill die's place in `_DICE`


class _Nature(NamedTuple):
    """The ends of a type's range. Those of HP and SP are multiples of the book's."""

    least_hp: float
    most_hp: float
    least_sp: float
    most_sp: float


_NATURES: dict[TroopKind, _Nature] = {
    "mob": _Nature(0.3, 1.6, 0, 1.5),
    "squad": _Nature(0.2, 3, 0, 2),
    "boss": _Nature(0.25, 12, 0.1, 5),
}


class Dial:
    """One troop, from its weakest at -1, through itself at 0, to its strongest at 1."""

    def __init__(self, state: State, troop: Troop[Stats], party_size: int, *, keep_heads: bool) -> None:
        self._state, self._troop = state, troop
        recipe = recipe_of(state, troop)
        self._locks = recipe or Recipe("mob", 1, 0)
        self._now = now = _shape(troop)
        kind = recipe.kind if recipe else "boss" if now.heads == 1 else "mob" if now.heads > _LARGEST_TEAM else "squad"
        cell = row_for(recipe.party_sp).cell(kind) if recipe else None
        hp, sp = (_mean_hp(cell), cell.sp) if cell else (now.hp, now.sp)
        nature = _NATURES[kind]
        fewest, most = {
            "mob": (max(6, 2 * party_size), min(MAX_GROUP, 30 * party_size)),
            "squad": (3, max(_LARGEST_TEAM, 2 * party_size)),
            "boss": (now.heads, now.heads),
        }["boss" if keep_heads else kind]
        self._weakest = Shape(*map(min, now, (fewest, hp * nature.least_hp, sp * nature.least_sp, 1)))
        self._strongest = Shape(*map(max, now, (most, hp * nature.most_hp, sp * nature.most_sp, len(_DICE) - 1)))

    def at(self, setting: float, more_hp: float = 1) -> Troop[Stats]:
        """`more_hp` multiplies HP alone, to fill the gaps between one head count or die and the next."""
        if self._troop.cast:
            return self._troop
        now, end, share = self._now, self._strongest if setting > 0 else self._weakest, abs(setting)
        hp = min(self._strongest.hp, max(self._weakest.hp, now.hp * (end.hp / now.hp) ** share * more_hp))
        sp = now.sp + (end.sp - now.sp) * share
        steps = round((end.die - now.die) * share)
        troop = self._with_heads(round(now.heads * (end.heads / now.heads) ** share))
        members = (
            each if each.id in self._locks.locked_members else self._turned(each, hp / now.hp, sp, steps)
            for each in troop.members
        )
        return replace(troop, members=tuple(members))

    def _with_heads(self, heads: int) -> Troop[Stats]:
        troop = self._troop
        if heads > len(troop.members):
            return self._with_call_signs(resized(troop, heads))
        free = [index for index, each in enumerate(troop.members) if each.id not in self._locks.locked_members]
        leaving = set(free[::-1][: len(troop.members) - heads])
        return replace(troop, members=tuple(each for index, each in enumerate(troop.members) if index not in leaving))

    def _with_call_signs(self, troop: Troop[Stats]) -> Troop[Stats]:
        """A squad's new members are copies, but not in name, nor in a weapon that is only a name."""
        if self._locks.kind != "squad":
            return troop
        veterans, stock = self._troop.members, Stock.of(self._state, (self._troop,))
        only_names = all(plan == Plan(plan.name) for each in veterans for plan in each.stats.attacks[:1])
        recipe = replace(
            self._locks,
            theme=self._locks.theme or theme_of(veterans[0].stats, stock.themes),
            locked_parts=() if only_names else ("weapons",),
            locked_members=tuple(each.id for each in veterans),
        )
        return replace(dressed(RandomDice(0), troop, recipe, stock), name=troop.name)

    def _turned(self, person: GoreMember, hp_factor: float, mean_sp: float, steps: int) -> GoreMember:
        stats = person.stats
        if "hp" not in self._locks.locked_parts:
            hp, most = (min(MAX_POINTS, max(1, round(each * hp_factor))) for each in (stats.hp, stats.max_hp))
            stats = replace(stats, hp=hp if stats.hp else 0, max_hp=most)
        sp = min(MAX_POINTS, round(stats.max_sp * mean_sp / self._now.sp if self._now.sp else mean_sp))
        skills = tuple(replace(each, dice=tuple(_stepped(die, steps) for die in each.dice)) for each in stats.skills)
        stats = replace(stats, sp=max(0, stats.sp + sp - stats.max_sp), max_sp=sp, skills=skills)
        dice = {
            which: _stepped(getattr(stats, which), steps, least=min(6, getattr(stats, which))) for which in ABILITY_DICE
        }
        return replace(person, stats=stats.with_dice(dice))


def _stepped(die: int, steps: int, least: int = _DICE[0]) -> int:
    return max(least, _DICE[max(0, min(len(_DICE) - 1, _DICE.index(die) + steps))]) if die in _DICE else die


def _shape(troop: Troop[Stats]) -> Shape:
    everyone = [each.stats for each in troop.members]
    die = max((die for skill in everyone[0].skills for die in skill.dice if die in _DICE), default=everyone[0].agility)
    place = _DICE.index(die) if die in _DICE else len(_DICE) - 1
    return Shape(len(everyone), mean(each.max_hp for each in everyone), mean(each.max_sp for each in everyone), place)


def _mean_hp(cell: Cell) -> float:
    return cell.hp.number * (cell.hp.sides + 1) / 2


def differences(state: State, encounter: Encounter[Stats]) -> list[str]:
    """A line for each fitted troop that is not as the encounter table has it."""
    lines = []
    for troop in encounter.troops:
        recipe = state.own.recipes.get(troop.id)
        if recipe and recipe.fitted and (found := ", ".join(map(_unbroken, from_the_book(troop, recipe)))):
            lines.append(f"{troop.name}: {found}" if len(encounter.troops) > 1 else found)
    return lines


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def from_the_book(troop: Troop[Stats], recipe: Recipe) -> Iterator[str]:
    cell, shape, stats = row_for(recipe.party_sp).cell(recipe.kind), _shape(troop), troop.members[0].stats
    sp = [each.stats.max_sp for each in troop.members]
    figures = (
        ("head count", str(cell.head_count(recipe.party_size)), str(len(troop.members))),
        (
            "HP",
            str(cell.hp),
            str(cell.hp) if abs(shape.hp - _mean_hp(cell)) < 1 else f"{'about ' * (shape.heads > 1)}{shape.hp:.0f}",
        ),
        ("SP", str(cell.sp), " to ".join(map(str, sorted({min(sp), max(sp)})))),
        ("skill", dice_text(cell.skill), dice_text(stats.skills[0].dice) if stats.skills else "none"),
        ("ability dice", f"d{cell.ability_die}", f"d{stats.agility}"),
    )
    return (f"{name} {book} → {now}" for name, book, now in figures if book != now)
