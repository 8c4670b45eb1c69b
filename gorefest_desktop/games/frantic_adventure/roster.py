"""A hero, villain or extra as one row of a roster."""

from collections.abc import Collection
from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.frantic_adventure.state import (
    ATTRIBUTES,
    MAX_HITS,
    MAX_RATING,
    ROLLED,
    Knack,
    Stats,
    Weapon,
)
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, weapons_for
from gorefest_desktop.games.rated_cells import ratings_text
from gorefest_desktop.rosters import cells
from gorefest_desktop.rosters.columns import HP, PLAYER, Column, Columns
from gorefest_desktop.rosters.row import Row
from gorefest_desktop.rosters.sides import SIDE, SidedForm, is_character, side_cell
from gorefest_desktop.rosters.write import number_cells, pool_cells
from gorefest_desktop.structs import replace

_SKILL_IDS = {cells.key(text): skill_id for skill_id, skill in SKILLS.items() for text in (skill_id, skill.name)}
_TITLES = {str(each): each.upper() for each in ROLLED}
_KNACK = {"bonus": rf"([-+]?\d\d?\s*(?:{'|'.join(ROLLED)}))"}
_GADGET = {
    "range": r"(\d{1,4}\s*/\s*\d{1,4})",
    "dice": r"(\d\d?)\s*(?:d6?|dice|die)",
    "modifier": r"([-+]\d\d?)(?:\s*gats)?",
    "automatic": "(automatic)",
    "actions": r"(\d\d?) actions?",
}


class FranticRoster(SidedForm[Stats]):
    columns = Columns(
        (
            SIDE,
            PLAYER,
            *(Column(each, title) for each, title in _TITLES.items()),
            Column("hits", "HITS", f"hp, {HP.others}", pool=True),
            Column("rating", "Rating", "extra rating, grade"),
            Column("skills", "Special Skills", "skills, skill, special skill", prose=True),
            Column("weapon", "Weapon", "usual attack, usual weapon, attack", prose=True),
            Column("gadgets", "Own Weapons", "gadgets", prose=True),
            Column("lost", "Lost to Wounds", prose=True),
        ),
        skills=None,
    )
    vitals = ("hits", "rating")
    scores = ROLLED
    usual = (*ATTRIBUTES, "skills", "weapon")
    usual_score = 3
    who_is_who = "People join the party, unless their Side is NPC. An extra needs only a Rating and a Count."

    def read(self, row: Row) -> tuple[Stats, bool]:
        extra = row.filled("rating") or not row.has("hits")
        character = is_character(row, likely=not extra)
        if extra:
            stats = Stats.extra(row.score("rating", 1, MAX_RATING, self.usual_score))
        else:
            fists, gats, guts, stunts, smarts = (row.score(each, 1, MAX_RATING, self.usual_score) for each in ROLLED)
            left, hits = row.pool("hits", 1, MAX_HITS)
            lost: dict[str, int] = row.optional("lost", _losses, {})
            lost |= {"hits": hits - left} if left < hits else {}
            stats = Stats(fists, gats, guts, stunts, smarts, hits, hero=True, lost=lost)
        skills, knacks = row.optional("skills", _skills, _skills(""))
        stats = replace(stats, skills=skills, knacks=knacks, gadgets=row.optional("gadgets", _gadgets, ()))
        return replace(stats, weapon=row.optional("weapon", lambda text: _weapon(text, stats), "")), character

    def write(self, stats: Stats, *, character: bool) -> dict[str, str]:
        skills: list[tuple[str, list[str]]] = [(SKILLS[each].name, []) for each in stats.skills]
        skills += [(each.name, [f"{each.bonus:+} {each.attribute.upper()}"]) for each in stats.knacks]
        written = {
            **side_cell(character=character),
            "skills": cells.items_text(skills),
            "weapon": stats.weapon,
            "gadgets": cells.items_text((each.name, _details(each)) for each in stats.gadgets),
        }
        if not stats.hero:
            return written | {"rating": str(stats.fists)}
        lost = (Rating(title, stats.lost[each]) for each, title in _TITLES.items() if stats.lost.get(each))
        written["lost"] = ratings_text(lost)
        return written | number_cells(stats, ROLLED) | pool_cells("hits", stats.left("hits"), stats.hits)

    def data(self, stats: Stats) -> dict[str, Any]:
        return {
            "extra": not stats.hero,
            **{each: getattr(stats, each) for each in ATTRIBUTES},
            "skills": [*(SKILLS[each].name for each in stats.skills), *(each.name for each in stats.knacks)],
        }

    def assumptions(self, fields: Collection[str], section: str) -> list[str]:
        return super().assumptions(fields, section) if "hits" in fields else []


def _losses(text: str) -> dict[str, int]:
    return {cells.one_of(name, _TITLES): amount for name, amount in cells.ratings(text, 0, cells.MOST)}


def _skills(text: str) -> tuple[tuple[str, ...], tuple[Knack, ...]]:
    """The game's by name, and the table's own with their bonus."""
    skills, knacks = [], []
    for item in cells.items(text):
        if not item.details and cells.key(item.name) in _SKILL_IDS:
            skills.append(_SKILL_IDS[cells.key(item.name)])
        elif not item.details:
            raise Refusal(f"names “{item.name}”, which is no special skill. Write your own like “Pilot (+2 STUNTS)”")
        else:
            bonus = cells.details(item, _KNACK, "Pilot (+2 STUNTS)")["bonus"].lower()
            attribute = next(each for each in ROLLED if bonus.endswith(each))
            knacks.append(Knack(item.name, attribute, int(bonus.removesuffix(attribute))))
    return tuple(dict.fromkeys(skills)), tuple(knacks)


def _gadgets(text: str) -> tuple[Weapon, ...]:
    found = []
    for item in cells.items(text):
        said = cells.details(item, _GADGET, "Magnet ray (10/30, 2 dice, -1 GATS)", needed=("range",))
        short, long = map(int, said["range"].split("/"))
        dice, modifier, actions = int(said.get("dice", 1)), int(said.get("modifier", 0)), int(said.get("actions", 1))
        found.append(Weapon(item.name, short, long, dice, modifier, "automatic" in said, actions))
    return tuple(found)


def _details(weapon: Weapon) -> list[str]:
    return [
        f"{weapon.short}/{weapon.long}",
        f"{weapon.dice} dice" * (weapon.dice != 1),
        f"{weapon.modifier:+} GATS" * bool(weapon.modifier),
        "automatic" * weapon.automatic,
        f"{weapon.actions} actions" * (weapon.actions != 1),
    ]


def _weapon(text: str, stats: Stats) -> str:
    names = [each.name for each in weapons_for(stats)]
    if text in names:
        return text
    begun = [name for name in names if cells.words(name)[:1] == cells.words(text)]
    if begun and cells.key(text) not in map(cells.key, names):
        raise cells.Partly(begun[0], f"is read as “{begun[0]}”")
    return cells.one_of(text, {"": "Fists"} | {name: name for name in names})
