"""A table, however it lay on the sheet: a heading for each column, and a record for each person."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from gorefest_desktop.rosters.cells import key
from gorefest_desktop.rosters.files.sheet import cell_at, one_cell

_PARTY = ("party", "theparty", "pc", "pcs", "characters", "playercharacters", "players", "heroes", "investigators")
_NPCS = ("npc", "npcs", "nonplayercharacters", "foes", "enemies", "monsters", "villains", "extras", "mooks", "bestiary")
_SECTIONS = dict.fromkeys(_PARTY, "party") | dict.fromkeys(_NPCS, "npcs")


class Record(NamedTuple):
    line: str  # "Row 3"
    cells: Sequence[str]
    section: str = ""
    places: Mapping[int, str] = {}  # of cells that do not lie under their heading

    def filled(self) -> list[str]:
        """A merged cell counts once, and a ruled line not at all."""
        cells = self.cells
        return [c for i, c in enumerate(cells) if c.strip("-=:_`+ ") and not one_cell(c, cell_at(cells, i - 1))]


class Line(NamedTuple):
    """A row as the GM is asked about it."""

    whereabouts: str
    text: str


class Source(NamedTuple):
    """A column as the GM is asked about it."""

    label: str
    field: str
    samples: list[str]


@dataclass
class Table:
    line: str  # where the headings are
    headings: list[str]
    spots: list[str]  # "column D" for each heading; empty where it has no one place
    fields: list[str]  # empty for a column that is left out
    records: list[Record]
    sheet: str = ""
    notes: list[str] = field(default_factory=list)
    guesses: dict[int, str] = field(default_factory=dict)  # by column, what the GM should be told was assumed
    own_labels: dict[int, str] = field(default_factory=dict)  # where the title means something else in another table

    def place(self, index: int) -> str:
        spot, heading = self.spots[index], " ".join(self.headings[index][:40].split())
        return f"{spot} ({heading})" if spot and heading else spot or heading

    def label(self, index: int) -> str:
        """What a column goes by when the GM says what it is. Tables with the same label share the answer."""
        return self.own_labels.get(index) or self.title(index)

    def title(self, index: int) -> str:
        heading = self.headings[index]
        return heading if heading and self.headings.count(heading) == 1 else self.place(index)

    def whereabouts(self, record: Record) -> str:
        """What a record goes by when the GM leaves it out."""
        return "\n".join((self.sheet, record.line, *self.spots[:1]))

    def people(self) -> list[Record]:
        return [record for record in self.records if len(record.filled()) > 1]

    def values(self, index: int) -> list[str]:
        """What a column holds of its own, beside titles and the overhang of merged cells."""
        rows = (record.cells for record in self.records)
        held = (row for row in rows if cell_at(row, index).strip("-=:_`+ ") and any(islice(filter(None, row), 1, 2)))
        return [row[index] for row in held if not one_cell(row[index], cell_at(row, index - 1))]


def section_of(title: str) -> str:
    """ "party" or "npcs", if the title says which follow."""
    return _SECTIONS.get(key(title[:40]), "")
