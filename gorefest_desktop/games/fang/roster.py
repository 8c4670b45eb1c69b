"""A Fang character or NPC as one row of a roster."""

from collections.abc import Collection
from typing import Any

from gorefest_desktop.games.common import MAX_POINTS
from gorefest_desktop.games.fang.state import ATTRIBUTES, MAX_DICE, USUAL_MULTIPLIER, Court, Kind, Stats, Weapon
from gorefest_desktop.games.fang.tables import SKILLS as KNOWN_SKILLS
from gorefest_desktop.games.fang.tables import TABLES, WEAPON_SKILLS
from gorefest_desktop.games.rated_cells import rated_skills, ratings_text
from gorefest_desktop.rosters import cells
from gorefest_desktop.rosters.columns import HP, PLAYER, SKILLS, Column, Columns
from gorefest_desktop.rosters.row import Row
from gorefest_desktop.rosters.sides import SIDE, SidedForm, is_character, side_cell
from gorefest_desktop.rosters.write import number_cells, pool_cells
from gorefest_desktop.wording import listed

_DICE = "d6?|dice"
_USUAL_MOVE = 6
_BONUS_DICE = ("armour", "initiative", "maneuverability", "fire_control")
_COUNTS = ("cinema_points", "first_aid_kits", "emergency_kits")
_SCALES = {scale: each.title for scale, each in TABLES.scales.items()}
_WEAPON = {
    "skill": f"({'|'.join(WEAPON_SKILLS)})",
    "damage": rf"(\d+)\s*(?:{_DICE})?",
    "multiplier": r"(?:sneak\s*)?[x×]\s*(\d{1,4})",
    "silent": "(silent)",
}
_EXAMPLE = "Pistol (Firearms, 4d, silent); Knife (Melee, 2d, ×3)"


class FangRoster(SidedForm[Stats]):
    columns = Columns(
        (
            SIDE,
            PLAYER,
            Column("kind", "Kind", "species, race"),
            Column("court", "Court"),
            HP,
            Column("dexterity", "Dexterity", "dex"),
            Column("strength", "Strength", "str"),
            Column("persona", "Persona", "per, pers"),
            Column("intellect", "Intellect", "int"),
            Column("aptitude", "Aptitude", "apt"),
            Column("move", "Move", "movement, mov"),
            Column("armour", "Armour", "armor"),
            Column("initiative", "Initiative Bonus", "init bonus"),
            Column("cinema_points", "Cinema Points", "cp, cinema"),
            SKILLS,
            Column("weapons", "Weapons", "weapon, attacks, attack", prose=True),
            Column("scale", "Scale"),
            Column("first_aid_kits", "First Aid Kits"),
            Column("emergency_kits", "Emergency Kits"),
            Column("maneuverability", "Maneuverability", "manoeuvrability"),
            Column("fire_control", "Fire Control"),
        ),
        KNOWN_SKILLS,
    )
    vitals = ("hp",)
    scores = ATTRIBUTES
    usual = ("player", "kind", "hp", *ATTRIBUTES, "skills", "weapons")
    usual_score = 2

    def read(self, row: Row) -> tuple[Stats, bool]:
        character = is_character(row)
        numbers: dict[str, Any] = {each: row.score(each, 1, MAX_DICE, self.usual_score, _DICE) for each in ATTRIBUTES}
        numbers |= {each: row.number(each, 0, MAX_DICE, 0, _DICE) for each in _BONUS_DICE}
        numbers |= {each: row.number(each, 0, MAX_POINTS, 0) for each in _COUNTS}
        usual_kind: Kind = "vampire" if row.filled("court") else "mortal"
        kind: Kind = row.optional("kind", lambda text: cells.one_of(text, TABLES.kinds), usual_kind)
        court: Court = row.optional("court", lambda text: cells.one_of(text, TABLES.courts), "shadow")
        if kind != "vampire" and row.filled("court"):
            row.warn("court", "counts only for a vampire")
        hp, max_hp = row.pool("hp", 1)
        stats = Stats(
            hp,
            max_hp,
            skills=rated_skills(row, MAX_DICE, _DICE, KNOWN_SKILLS),
            weapons=row.optional("weapons", _weapons, ()),
            kind=kind,
            court=court,
            scale=row.optional("scale", lambda text: cells.one_of(text, _SCALES), "character"),
            move=row.number("move", 0, 999, _USUAL_MOVE),
            player=row.optional("player", str, ""),
            **numbers,
        )
        return stats, character

    def write(self, stats: Stats, *, character: bool) -> dict[str, str]:
        return {
            **side_cell(character=character),
            "player": stats.player,
            "kind": TABLES.kinds[stats.kind],
            "court": TABLES.courts[stats.court] if stats.kind == "vampire" else "",
            **pool_cells("hp", stats.hp, stats.max_hp),
            **number_cells(stats, (*ATTRIBUTES, "move"), (*_BONUS_DICE, *_COUNTS)),
            "skills": ratings_text(stats.skills),
            "weapons": cells.items_text((each.name, _details(each)) for each in stats.weapons),
            "scale": _SCALES[stats.scale] if stats.scale != "character" else "",
        }

    def assumptions(self, fields: Collection[str], section: str) -> list[str]:
        told = {
            f"There is no Move column, so everyone has {_USUAL_MOVE}.": "move" not in fields,
            "There is no Kind column, so everyone is mortal.": not {"kind", "court"} & set(fields),
        }
        return super().assumptions(fields, section) + [text for text, holds in told.items() if holds]

    def data(self, stats: Stats) -> dict[str, Any]:
        return {
            "player": stats.player,
            "kind": stats.kind,
            "hp": stats.max_hp,
            **{each: getattr(stats, each) for each in ATTRIBUTES},
            "skills": {each.name: each.value for each in stats.skills},
        }


def _weapons(text: str) -> tuple[Weapon, ...]:
    found, guesses = [], []
    for item in cells.items(text):
        said = cells.details(item, _WEAPON, _EXAMPLE, needed=("damage",))
        skill = said.get("skill", cells.usual_skill(item.name)).title()
        guesses += [] if "skill" in said else [f"{skill} for {item.name}"]
        multiplier = int(said.get("multiplier", USUAL_MULTIPLIER if skill == "Melee" else 1))
        found.append(Weapon(item.name, skill, int(said["damage"]), multiplier, "silent" in said))
    if guesses:
        raise cells.Partly(tuple(found), f"is read with {listed(guesses, 9)}")
    return tuple(found)


def _details(weapon: Weapon) -> list[str]:
    multiplier = f"×{weapon.multiplier}" if weapon.skill == "Melee" or weapon.multiplier != 1 else ""
    return [weapon.skill, f"{weapon.damage}d", multiplier, "silent" * weapon.silent]
