"""One row of a roster as a character or an NPC."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from gorefest_desktop.campaign.state import MAX_GROUP, Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.core.validation import check_person
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Skill, Stats
from gorefest_desktop.games.gorefest.rosters import cells
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace

T = TypeVar("T")

USUAL_DIE = 6
_USUAL_SKILLS = (Skill("Skill", (8,)),)


class Cell(NamedTuple):
    text: str
    place: str  # "Row 3, column D (HP)"


class Entry(NamedTuple):
    person: GoreMember
    group: str = ""
    copies: int = 1


class RowReader:
    """Reads every cell, so that all of a row's problems are named at once."""

    def __init__(self, row: dict[str, Cell], place: str) -> None:
        self._row, self._place = row, place
        self.problems: list[str] = []
        self.warnings: list[str] = []

    def entry(self) -> Entry | None:
        """None if there are `problems`."""
        name = self._text("name")
        if not name:
            self.problems.append(f"{self._row['name'].place} has no value.")
        character = self._character()
        hp, max_hp = self._pool("hp", 1)
        sp, max_sp = self._pool("sp", 0)
        dice = {which: self._needed(which, cells.die, USUAL_DIE) for which in ABILITY_DICE}
        psionic = self._optional("psionic", cells.die, 0)
        usual_skills = class_skills(character) if character else ()
        stats = replace(
            Stats(hp, max_hp, sp, max_sp, character=character, psyche=Psyche(psionic) if psionic else None),
            skills=self._skills(usual_skills),
            abilities=self._listed("abilities", cells.abilities, lenient=bool(character)),
            powers=self._listed("powers", cells.powers, lenient=bool(character)),
        ).with_dice(dice)
        copies = 1 if character else self._optional("count", lambda text: cells.whole(text, 1, MAX_GROUP), 1)
        if self.problems:
            return None
        try:
            person = Member("", checked_name(name), stats, notes=self._text("notes"), gear=self._text("gear"))
            check_person(person)
        except Refusal as refusal:
            self.problems.append(f"{self._place}: {refusal}")
            return None
        return Entry(person, self._text("group"), copies)

    def _character(self) -> Character | None:
        player = self._text("player")
        if cells.is_blank(self._text("class")) and not cells.is_blank(player):
            place = self._row["class"].place if "class" in self._row else self._place
            self.problems.append(f"{place} gives no class, though there is a player. Give a class, or NPC.")
        found = self._optional("class", cells.character_class, None)
        if found is None:
            return None
        power_level = self._optional("power_level", lambda text: cells.whole(text, 1, 99), 1)
        return Character(found[0], player, found[1], power_level, self._text("masked_name"))

    def _pool(self, field: str, least: int) -> tuple[int, int]:
        current, maximum = self._needed(field, lambda text: cells.pool(text, least), (least, least))
        return self._optional(f"current_{field}", cells.whole, current), maximum

    def _skills(self, of_class: tuple[Skill, ...]) -> tuple[Skill, ...]:
        """A character has the class's skills whatever else is listed. A bare die says nothing new about one."""
        given = self._listed("skills", cells.skills, lenient=bool(of_class))
        if not of_class:
            return given or (() if self._text("skills") else _USUAL_SKILLS)
        named = {skill.name.casefold(): skill for skill in given if skill.name != "Skill"}
        own = [replace(each, dice=named.pop(each.name.casefold(), each).dice) for each in of_class]
        return (*own, *named.values())

    def _listed(self, field: str, parse: Callable[[str], T], *, lenient: bool) -> T:
        """Players describe their class's gifts in their own words, which need not stop an import."""
        known = len(self.problems)
        value = self._optional(field, parse, parse(""))
        if lenient and self.problems[known:]:
            self.warnings.append(f"{self.problems.pop()} It is left out.")
        return value

    def _text(self, field: str) -> str:
        return self._row[field].text if field in self._row else ""

    def _needed(self, field: str, parse: Callable[[str], T], default: T) -> T:
        """`default` serves only where the whole column is missing."""
        if field in self._row and cells.is_blank(self._text(field)):
            self.problems.append(f"{self._row[field].place} has no value.")
        return self._optional(field, parse, default)

    def _optional(self, field: str, parse: Callable[[str], T], default: T) -> T:
        text = self._text(field)
        if cells.is_blank(text):
            return default
        try:
            return parse(text)
        except Refusal as refusal:
            self.problems.append(f"{self._row[field].place}: “{text[:40]}” {refusal}.")
            return default
