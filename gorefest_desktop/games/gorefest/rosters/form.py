"""A Gore Fest character or NPC as one row of a roster."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import asdict

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, ROLE_PARTS, Ability, Powers, Skill, Stats
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.rosters import cells
from gorefest_desktop.rosters.cells import Partly, quoted
from gorefest_desktop.rosters.columns import HP, PLAYER, SKILLS, Column, Columns
from gorefest_desktop.rosters.form import RosterForm
from gorefest_desktop.rosters.row import Row
from gorefest_desktop.rosters.sides import has_player
from gorefest_desktop.rosters.write import pool_cells
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text, title_of

_USUAL_DIE = 6
_USUAL_SKILLS = (Skill(cells.UNNAMED_SKILL, (8,)),)


class GoreRoster(RosterForm[Stats]):
    columns = Columns(
        (
            PLAYER,
            Column("class", "Class", "character class, char class, class name, archetype"),
            HP,
            Column("sp", "SP", "stunts, stunt, stunt points, stunt point, stunt pts, sps", pool=True),
            Column("agility", "Agility", "agi, agl, agil"),
            Column("speed", "Speed", "spd, spe"),
            Column("perception", "Perception", "per, perc, percep, pcp"),
            Column("cool", "Cool", "coolness, coo, col, cl"),
            Column("power_level", "Power Level", "pl"),
            Column("masked_name", "Masked Name", "mask name"),
            SKILLS,
            Column("abilities", "Special Abilities", "abilities, special ability", prose=True),
            Column("powers", "Powers", "extra-normal powers", prose=True),
            Column("psionic", "Psionic Die", "psionics, psionic"),
            Column("want", "Want", "wants", prose=True),
            Column("tactic", "Tactic", "tactics", prose=True),
            Column("read_aloud", "Read Aloud", prose=True),
            Column("weak_spot", "Weak Spot Place", prose=True),
        )
    )
    vitals = ("hp",)
    role = "class"
    scores = ABILITY_DICE
    usual = ("player", "class", "hp", "sp", *ABILITY_DICE, "notes")
    who_is_who = "People with a class join the party. The rest become NPCs in a prepared encounter."

    def read(self, row: Row) -> tuple[Stats, bool]:
        role = row.optional("class", cells.role, cells.Role())
        titled = row.section == "npcs" and not has_player(row)
        npc = row.npc or role.npc or (titled and row.apart)
        if titled and role.class_id and not npc:
            row.warn("class", f"makes {row.text('name')} a character, despite the title. Put NPC before it for an NPC")
        if not (npc or row.filled("class")) and has_player(row):
            row.problems.append(f"{row.place('class')} gives no class, though there is a player. Give a class, or NPC.")
        sheet = Character(role.class_id, versatile=role.versatile) if role.class_id else None
        character = None
        if sheet and not npc:
            level = row.number("power_level", 1, 99, 1)
            character = replace(
                sheet, player=row.text("player"), power_level=level, masked_name=row.text("masked_name")
            )
        elif row.has("sp") and not row.filled("sp"):
            row.warnings.append(f"{row.place('sp')} has no value, and is taken as 0.")
        psionic = row.optional("psionic", cells.die, 0)
        stats = Stats(
            *row.pool("hp", 1, over=True),
            *row.pool("sp", 0, over=True, needed=bool(character)),
            character=character,
            npc_class=None if character else role.class_id,
            psyche=Psyche(psionic) if psionic else None,
        ).with_dice({which: row.needed(which, cells.die, _USUAL_DIE) for which in ABILITY_DICE})
        # Players describe their class's gifts in their own words, which need not stop an import.
        stats = replace(
            stats,
            skills=_skills(row, class_skills(sheet) if sheet else _USUAL_SKILLS, character=bool(character)),
            abilities=row.optional("abilities", cells.abilities, (), lenient=bool(character)),
            powers=row.optional("powers", cells.powers, Powers(), lenient=bool(character)),
        )
        return (stats, True) if character else (stats.with_role({part: row.text(part) for part in ROLE_PARTS}), False)

    def write(self, stats: Stats, *, character: bool) -> dict[str, str]:
        # Super Durability is applied again when they enter play.
        hp, max_hp = (-(-points // stats.hp_factor) for points in (stats.hp, stats.max_hp))
        written: dict[str, str] = {
            "class": f"NPC {title_of(stats.class_id or '')}".strip(),
            **pool_cells("hp", hp, max_hp),
            **pool_cells("sp", stats.sp, stats.max_sp),
            **{str(which): f"d{getattr(stats, which)}" for which in ABILITY_DICE},
            "skills": "; ".join(map(_skill_text, stats.skills)) or "none",
            "abilities": "; ".join(map(_ability_text, stats.abilities)),
            "powers": "; ".join(f"{name.title()} {level}" for name, level in asdict(stats.powers).items() if level),
            "psionic": f"d{stats.psyche.die}" if stats.psyche else "",
        }
        if not (character and (sheet := stats.character)):
            return written | {str(part): stats.role(part) for part in ROLE_PARTS}
        versatile = sheet.versatile and sheet.class_id == "martial-artist"
        return written | {
            "class": ("Versatile " if versatile else "") + title_of(sheet.class_id),
            "player": sheet.player,
            "masked_name": sheet.masked_name,
            "power_level": str(sheet.power_level) if sheet.power_level != 1 else "",
            "skills": "" if stats.skills == class_skills(sheet) else written["skills"],
        }

    def data(self, stats: Stats) -> dict[str, Any]:
        character = stats.character
        return {
            **({"class": character.class_id, "player": character.player} if character else {}),
            "hp": stats.max_hp,
            "stunts": stats.max_sp,
            **{which: getattr(stats, which) for which in ABILITY_DICE},
        }

    def needed(self, fields: Collection[str]) -> list[str]:
        dice = ABILITY_DICE if set(fields) & set(ABILITY_DICE) else ()
        return ["name", "hp", *(["sp"] if "class" in fields else []), *dice]

    def assumptions(self, fields: Collection[str], section: str) -> list[str]:
        told = {
            f"There are no ability dice, so all are d{_USUAL_DIE}.": "agility" not in fields,
            "There is no Class column, so everyone is an NPC.": "class" not in fields and section != "npcs",
            "There is no SP column, so nobody has any.": "sp" not in fields,
        }
        return [text for text, holds in told.items() if holds]

    def infers_role(self, fields: Collection[str]) -> bool:
        """Names with no class and no player are NPCs, whose “Type” may well be Punk."""
        return "player" in fields or "name" not in fields

    def is_role(self, text: str) -> bool:
        try:
            cells.role(text)
        except (Refusal, Partly) as doubt:
            return isinstance(doubt, Partly)
        return True


def _skills(row: Row, usual: tuple[Skill, ...], *, character: bool) -> tuple[Skill, ...]:
    """A character has the class's skills whatever else is listed."""
    given: tuple[Skill, ...] = row.optional("skills", cells.skills, (), lenient=character)
    given += tuple(Skill(name, dice) for name, dice in row.skill_columns(cells.skill_dice))
    if not character:
        return given or (() if row.text("skills") else usual)
    named: dict[str, Skill] = {}
    for skill in given:
        if skill.name != cells.UNNAMED_SKILL:
            if skill.name.casefold() in named:
                row.warnings.append(f"{row.place('skills')}: {skill.name} is listed twice, and the last is kept.")
            named[skill.name.casefold()] = skill
        elif all(skill.dice != each.dice for each in usual):
            row.warn(
                "skills", f"leaves the class’s skills as they are. To add one, name it: “Guns {dice_text(skill.dice)}”"
            )
    own = [replace(each, dice=named.pop(each.name.casefold(), each).dice) for each in usual]
    return (*own, *named.values())


def _skill_text(skill: Skill) -> str:
    remark = "learned" if skill.learned else "" if skill.when == "always" else skill.when
    return f"{quoted(skill.name)} {dice_text(skill.dice)}" + (f" ({remark})" if remark else "")


def _ability_text(ability: Ability) -> str:
    level = f" {ability.level}" if ability.level > 1 else ""
    return TABLES.abilities[ability.id].title + level + (f" (not {ability.vulnerable})" if ability.vulnerable else "")
