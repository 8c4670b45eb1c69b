"""Names, weapons, emblems and parts to play, by theme. Nothing here changes a number."""

from collections.abc import Callable

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.encounters.stock import Stock
from gorefest_desktop.games.gorefest.encounters.themes import GENERAL, words_of
from gorefest_desktop.games.gorefest.model.recipe import Part, Recipe, TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ROLE_PARTS, Plan, RolePart, Stats
from gorefest_desktop.games.gorefest.model.theme import Theme, WordList
from gorefest_desktop.names import NamesInUse
from gorefest_desktop.structs import replace

_ROLE_LISTS: dict[RolePart, WordList] = {
    "want": "wants",
    "tactic": "tactics",
    "read_aloud": "read_aloud",
    "weak_spot": "weak_spots",
}
_EMBLEM_LISTS: dict[TroopKind, WordList] = {"mob": "mob_emblems", "squad": "emblems", "boss": "boss_emblems"}


def dressed(dice: DiceSource, troop: Troop[Stats], recipe: Recipe, stock: Stock) -> Troop[Stats]:
    """With every part drawn afresh that the recipe does not lock."""
    theme, kind = stock.themes.get(recipe.theme, GENERAL), recipe.kind
    members, kept = list(troop.members), set(recipe.locked_members)
    free = [index for index, member in enumerate(members) if member.id not in kept]
    stock.set_aside(member for member in members if member.id in kept)

    def deal(part: Part, which: WordList, give: Callable[[GoreMember, str], GoreMember]) -> None:
        """What all share stays while one of them is locked."""
        shared = kind == "mob" or part == "skill"
        if part not in recipe.locked_parts and not (shared and len(free) < len(members)):
            word = stock.draw(dice, theme, which) if shared else ""
            for index in free:
                members[index] = give(members[index], word or stock.draw(dice, theme, which))

    if "names" not in recipe.locked_parts and free:
        staying = NamesInUse(member.name for member in members if member.id in kept)
        name, names = _names(dice, theme, kind, len(members), stock)
        for index in free:
            members[index] = replace(
                members[index], name=names[index] if kind == "mob" else staying.admit([names[index]])[0]
            )
        troop = replace(troop, name=members[0].name if len(members) == 1 else name)
        if kind == "boss":
            stock_lines = {"", *(line for each in (*stock.themes.values(), GENERAL) for line in each.colour)}
            # What the GM wrote is never rolled away.
            deal("names", "colour", lambda who, line: replace(who, notes=line) if who.notes in stock_lines else who)
    deal("skill", "skills", _with_skill)
    deal("weapons", "boss_weapons" if kind == "boss" else "weapons", _with_weapon)
    deal("emblems", _EMBLEM_LISTS[kind], lambda who, emblem: replace(who, emblem=emblem))
    if kind == "boss":
        for part in ROLE_PARTS:
            deal(part, _ROLE_LISTS[part], _with_role(part))
    else:
        _place_weak_spots(members, recipe, lambda: stock.draw(dice, theme, "weak_spots"))
    return replace(troop, members=tuple(members))


def another_line(dice: DiceSource, theme: Theme, part: RolePart, present: str) -> str:
    """For the editor, where one part is rolled until the GM likes it."""
    lines = (*words_of(theme, _ROLE_LISTS[part]), *GENERAL.words(_ROLE_LISTS[part]))
    return pick(dice, [each for each in lines if each != present])


def another_weapon(dice: DiceSource, theme: Theme, held: list[str]) -> Plan:
    lists = (words_of(theme, "weapons"), GENERAL.weapons)
    unheld = ([name for name in names if name not in held] for names in lists)
    return Plan(pick(dice, next(filter(None, unheld), lists[0])))


def _names(dice: DiceSource, theme: Theme, kind: TroopKind, count: int, stock: Stock) -> tuple[str, list[str]]:
    """The troop's, and its members'."""
    outfits = words_of(theme, "outfits")
    if kind == "boss":
        pairs = stock.draw_pairs(dice, words_of(theme, "titles"), words_of(theme, "surnames"), count)
        return f"{pick(dice, outfits)} Bosses", [" ".join(each) for each in pairs]
    ranks = {several: one for one, several in map(_rank, words_of(theme, kind))}
    outfit, several = stock.draw_pairs(dice, outfits, list(ranks))[0]
    if kind == "squad":
        names = [stock.draw(dice, theme, "call_signs") for _ in range(count)]
    else:
        names = [f"{ranks[several]} {n}" for n in range(1, count + 1)] if count > 1 else [f"{outfit} {ranks[several]}"]
    return f"{outfit} {several}", names


def _rank(text: str) -> tuple[str, str]:
    one, _, several = (each.strip() for each in text.partition("/"))
    return one or several or text, several or f"{one}s"


def _with_skill(member: GoreMember, name: str) -> GoreMember:
    stats = member.stats
    if not stats.skills or stats.npc_class:
        return member
    return replace(member, stats=replace(stats, skills=(replace(stats.skills[0], name=name), *stats.skills[1:])))


def _with_weapon(member: GoreMember, name: str) -> GoreMember:
    """The first attack is the weapon: a name for the attack that anyone can make. The others are the GM's."""
    others = member.stats.attacks[1:]
    if any(each.name == name for each in others):
        return member
    return replace(member, stats=replace(member.stats, attacks=(Plan(name), *others)))


def _with_role(part: RolePart) -> Callable[[GoreMember, str], GoreMember]:
    return lambda member, text: replace(member, stats=member.stats.with_role({part: text}))


def _place_weak_spots(members: list[GoreMember], recipe: Recipe, draw: Callable[[], str]) -> None:
    """Below a boss, only those with the ability have a place for it, and it stays while they keep the ability."""
    shared = ""
    for index, member in enumerate(members):
        if not traits.ability(member.stats, "weak-spot"):
            place = ""
        else:
            place = member.stats.weak_spot or shared or draw()
            shared = place if recipe.kind == "mob" else ""
        if place != member.stats.weak_spot and (recipe.kind == "mob" or member.id not in recipe.locked_members):
            members[index] = replace(member, stats=replace(member.stats, weak_spot=place))
