"""A roster's columns, and the many ways in which people head them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from unicodedata import combining, normalize

from gorefest_desktop.rosters.cells import key, words

MAXIMUM = {"max", "maximum", "total", "full", "starting"}
CURRENT = {"current", "cur", "curr", "now", "left", "remaining"}
_FILLER = {"die", "dice", "score", "rating", "d"}
_BRACKETED = re.compile(r"\(.*?\)|\[.*?\]")
_LONGEST_HEADING = 60


class Column(NamedTuple):
    field: str
    heading: str  # as an export writes it
    others: str = ""  # the other headings that are understood, with commas between
    pool: bool = False  # a maximum, whose current figure can have a column too
    prose: bool = False  # free text or a list, which runs to the end of a line

    @property
    def current(self) -> "Column":
        return Column(f"current_{self.field}", f"Current {self.heading}")


NAME = Column(
    "name",
    "Name",
    "character, character name, characters name, char, char name, full name, pc, pc name, npc, npc name, hero",
)
PLAYER = Column("player", "Player", "player name, players name, played by")
HP = Column("hp", "HP", "hit points, hit point, hit pts, hits, health, health points, hps", pool=True)
SKILLS = Column("skills", "Skills", "skill, skill dice", prose=True)
ONE_SKILL = Column("one_skill", "One skill")  # named by its heading, so that a table can have many
SHARED = (
    Column("gear", "Gear", "equipment, inventory, kit, possessions", prose=True),
    Column("notes", "Notes", "note, comments, comment, remarks, description, gm notes", prose=True),
    Column("group", "Group", "troop"),
    Column("count", "Count", "how many, head count, quantity, qty"),
    Column("group_notes", "Group Notes", "troop notes", prose=True),
    Column("emblem", "Emblem"),
)


class Columns:
    """Those of one game, in the order of an export."""

    def __init__(self, own: Iterable[Column], skills: Iterable[str] | None = ()) -> None:
        """`skills` are known as headings. With None, the game's skills have no figure, and so no column each."""
        self.by_field: dict[str, Column] = {}
        for column in (NAME, *own, *SHARED):
            self.by_field[column.field] = column
            if column.pool:
                self.by_field[column.current.field] = column.current
        self._fields = {key(name): ONE_SKILL.field for name in skills or ()} | {
            key(heading): column.field
            for column in self.by_field.values()
            for heading in (column.heading, *column.others.split(","))
            if heading
        }
        if skills is not None:
            self.by_field[ONE_SKILL.field] = ONE_SKILL
        self.field_of = lru_cache(maxsize=4096)(self._field_of)

    def heading(self, field: str) -> str:
        return self.by_field[field].heading

    def is_pool(self, field: str) -> bool:
        return field in self.by_field and self.by_field[field].pool

    def is_prose(self, field: str) -> bool:
        return field in self.by_field and self.by_field[field].prose

    def aside(self, heading: str) -> str:
        """Words in a known heading's brackets that had no say in what it is taken for, as in "SP (spent)"."""
        if key(heading) in self._fields:
            return ""
        asides = (each[1:-1] for each in _BRACKETED.findall(heading[:_LONGEST_HEADING]))
        return next((each for each in asides if key(each) and not (is_qualifier(each) or self.field_of(each))), "")

    def _field_of(self, heading: str) -> str:
        """Empty for a column that is not ours. "Max HP" gives `max_hp`, since a plain "HP" may stand beside it."""
        if not 0 < len(heading) <= _LONGEST_HEADING:
            return ""
        heading = "".join(each for each in normalize("NFD", heading) if not combining(each))
        said = set(words(heading))
        for text in (heading, _BRACKETED.sub(" ", heading)):
            bare = "".join(word for word in words(text) if word not in MAXIMUM | CURRENT | _FILLER)
            field = self._fields.get(key(text)) or self._fields.get(bare, "")
            if self.is_pool(field) and bool(said & MAXIMUM) != bool(said & CURRENT):
                return f"max_{field}" if said & MAXIMUM else f"current_{field}"
            if field:
                return field
        return ""


def is_qualifier(heading: str) -> bool:
    """ "Max", "(now)" or "Die", which mean something only beside another heading."""
    return bool(said := set(words(heading))) and said <= MAXIMUM | CURRENT | _FILLER
