"""People as the rows of a roster, which reads back the same."""

from collections.abc import Sequence

from msgspec.structs import asdict

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Ability, Skill, Stats
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.rosters.columns import HEADINGS
from gorefest_desktop.wording import dice_text, title_of


def roster_rows(characters: Sequence[GoreMember], npcs: Sequence[Troop[Stats]] = ()) -> list[list[str]]:
    """Headings first. A column in which nobody has anything is left out."""
    rows = [_cells(person) for person in characters]
    names: list[str] = []
    for troop in npcs:
        group = troop.name if len(troop.members) > 1 else ""
        names.append(group)
        if group and names.count(group) > 1:  # or the two would read back as one
            group = f"{group} {names.count(group)}"
        rows += [_cells(member) | {"group": group} for member in troop.members]
    fields = [field for field in HEADINGS if any(row.get(field) for row in rows)]
    return [[HEADINGS[field][0] for field in fields], *([row.get(field, "") for field in fields] for row in rows)]


def _cells(person: GoreMember) -> dict[str, str]:
    stats = person.stats
    # Super Durability is applied again when they enter play.
    hp, max_hp = (-(-points // stats.hp_factor) for points in (stats.hp, stats.max_hp))
    cells: dict[str, str] = {
        "name": person.name,
        "class": "NPC",
        "hp": str(max_hp),
        "sp": str(stats.max_sp),
        "gear": person.gear,
        "notes": person.notes,
        "current_hp": str(hp) if hp != max_hp else "",
        "current_sp": str(stats.sp) if stats.sp != stats.max_sp else "",
        "skills": "; ".join(map(_skill_text, stats.skills)) or "none",
        "abilities": "; ".join(map(_ability_text, stats.abilities)),
        "powers": "; ".join(f"{name.title()} {level}" for name, level in asdict(stats.powers).items() if level),
        "psionic": f"d{stats.psyche.die}" if stats.psyche else "",
    }
    cells.update((which, f"d{getattr(stats, which)}") for which in ABILITY_DICE)
    if character := stats.character:
        versatile = character.versatile and character.class_id == "martial-artist"
        cells["class"] = ("Versatile " if versatile else "") + title_of(character.class_id)
        cells["player"] = character.player
        cells["masked_name"] = character.masked_name
        cells["power_level"] = str(character.power_level) if character.power_level != 1 else ""
        if stats.skills == class_skills(character):
            cells["skills"] = ""
    return cells


def _skill_text(skill: Skill) -> str:
    remark = "learned" if skill.learned else "" if skill.when == "always" else skill.when
    return f"{skill.name.replace(';', ',')} {dice_text(skill.dice)}" + (f" ({remark})" if remark else "")


def _ability_text(ability: Ability) -> str:
    level = f" {ability.level}" if ability.level > 1 else ""
    return TABLES.abilities[ability.id].title + level + (f" (not {ability.vulnerable})" if ability.vulnerable else "")
