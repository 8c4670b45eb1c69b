"""An investigator, NPC or monster as one row of a roster."""

import re
from collections.abc import Collection
from typing import Any

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.d100_horror.rules.people import characteristics, checked_backstory, sanity_losses, score
from gorefest_desktop.games.d100_horror.state import (
    CHARACTERISTICS,
    MAX_MOV,
    MAX_RATING,
    MAX_SANITY,
    Attack,
    Stats,
    Vehicle,
)
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.games.rated_cells import rated_skills, ratings_text
from gorefest_desktop.rosters import cells
from gorefest_desktop.rosters.columns import HP, NAME, PLAYER, SKILLS, Column, Columns
from gorefest_desktop.rosters.row import Row
from gorefest_desktop.rosters.sides import SIDE, SidedForm, is_character, side_cell
from gorefest_desktop.rosters.write import pool_cells

_USUAL_MOV = 8
_FULL_NAMES = ("strength", "constitution", "size", "dexterity", "appearance", "intelligence", "power", "education")
_MORE_SKILLS = ("Spot Hidden", "Library Use", "Stealth", "Psychology", "Persuade", "Occult", "Medicine")
_ATTACK = {"chance": r"(\d{1,3})\s*%", "damage": cells.DICE_DETAIL}
_VEHICLE = {"mov": r"mov\s*(\d{1,4})", "build": r"build\s*(\d{1,4})", "hp": r"hp\s*(\d{1,4}(?:/\d{1,4})?)"}


class HorrorRoster(SidedForm[Stats]):
    columns = Columns(
        (
            NAME._replace(others=f"{NAME.others}, investigator"),
            SIDE,
            PLAYER,
            Column("occupation", "Occupation", "job, profession, kind"),
            HP,
            Column("san", "SAN", "sanity, sanity points"),
            Column("san_limit", "Max SAN", "max sanity, maximum sanity, maximum san, san max, sanity max"),
            *(Column(short.lower(), short, full) for short, full in zip(CHARACTERISTICS, _FULL_NAMES, strict=True)),
            Column("mov", "MOV", "move, movement, move rate"),
            SKILLS,
            Column("attacks", "Attacks", "attack, weapons, weapon", prose=True),
            Column("sanity_loss", "Sanity Loss", "san loss"),
            Column("vehicle", "Vehicle", prose=True),
            Column("backstory", "Backstory", "background", prose=True),
        ),
        (*TABLES.skills, *_MORE_SKILLS),
    )
    vitals = ("hp",)
    scores = tuple(each.lower() for each in CHARACTERISTICS)
    usual = ("occupation", "hp", "san", *scores, "mov", "skills", "attacks")
    usual_score = 50

    def read(self, row: Row) -> tuple[Stats, bool]:
        character = is_character(row, likely=not row.filled("sanity_loss"))
        # A monster's sheet has a dash for what it lacks.
        scores = [
            0 if row.text(each) and not row.filled(each) else row.score(each, 0, MAX_RATING, self.usual_score, "%")
            for each in self.scores
        ]
        read = row.needed if character else row.optional
        san, max_san = read("san", _sanity, (self.usual_score, MAX_SANITY) if character else (0, 0))
        stats = Stats(
            *row.pool("hp", 1),
            san,
            row.number("san_limit", 0, MAX_SANITY, max_san),
            row.number("mov", 0, MAX_MOV, _USUAL_MOV),
            characteristics(*scores),
            rated_skills(row, MAX_RATING, "%", TABLES.skills),
            row.optional("attacks", _attacks, ()),
            row.text("occupation"),
            row.optional("sanity_loss", _sanity_loss, ""),
            row.optional("vehicle", _vehicle, None),
            backstory=row.optional("backstory", lambda text: checked_backstory(text.splitlines()), ()),
        )
        return stats, character

    def write(self, stats: Stats, *, character: bool) -> dict[str, str]:
        sane = bool(stats.max_san) or character
        attacks = ((each.name, (f"{each.chance}%", cells.quoted_dice(each.damage))) for each in stats.attacks)
        return {
            **side_cell(character=character),
            "occupation": stats.occupation,
            **pool_cells("hp", stats.hp, stats.max_hp),
            "san": str(stats.san) * sane,
            "san_limit": str(stats.max_san) * (sane and stats.max_san != MAX_SANITY),
            **{each: str(score(stats, each)) for each in self.scores},
            "mov": str(stats.mov),
            "skills": ratings_text(stats.skills),
            "attacks": cells.items_text(attacks),
            "sanity_loss": stats.sanity_loss,
            "vehicle": _vehicle_text(stats.vehicle) if stats.vehicle else "",
            "backstory": "\n".join(stats.backstory),
        }

    def data(self, stats: Stats) -> dict[str, Any]:
        return {
            "occupation": stats.occupation,
            "hp": stats.max_hp,
            "san": stats.san,
            **{each: score(stats, each) for each in self.scores},
            "skills": {each.name: each.value for each in stats.skills},
        }

    def assumptions(self, fields: Collection[str], section: str) -> list[str]:
        lacking = "san" not in fields and "sanity_loss" not in fields and section != "npcs"
        told = [f"There is no SAN column, so each investigator has {self.usual_score}."] * lacking
        return super().assumptions(fields, section) + told


def _sanity(text: str) -> tuple[int, int]:
    """A lone figure is what they have now, under the usual limit."""
    current, maximum = cells.pool(text, 0, MAX_SANITY)
    if not re.search("/| of ", text) or maximum == MAX_SANITY:
        return current, MAX_SANITY
    raise cells.Partly((current, maximum), f"makes {maximum} the most SAN that they can ever have")


def _sanity_loss(text: str) -> str:
    try:
        sanity_losses(text)
    except Refusal:
        raise Refusal("is not what a success and a failure cost, such as 1/1d6") from None
    return text


def _attacks(text: str) -> tuple[Attack, ...]:
    found = []
    text, bonuses = re.subn(r"(?<=\d) ?\+ ?db\b", "", cells.without_fractions(text), flags=re.IGNORECASE)
    for item in cells.items(text):
        said = cells.details(item, _ATTACK, "Revolver (45%, 1d10)", needed=_ATTACK)
        found.append(Attack(item.name, int(said["chance"]), said["damage"]))
    if bonuses:
        raise cells.Partly(tuple(found), "is read without the damage bonus. Write its dice to have it rolled")
    return tuple(found)


def _vehicle(text: str) -> Vehicle:
    found = cells.items(text)
    if len(found) != 1:
        raise Refusal("is not one vehicle")
    said = cells.details(found[0], _VEHICLE, "Van (MOV 12, Build 5, HP 50)", needed=_VEHICLE)
    return Vehicle(found[0].name, int(said["mov"]), int(said["build"]), *cells.pool(said["hp"], 0))


def _vehicle_text(vehicle: Vehicle) -> str:
    details = (f"MOV {vehicle.mov}", f"Build {vehicle.build}", f"HP {vehicle.hp}/{vehicle.max_hp}")
    return cells.items_text([(vehicle.name, details)])
