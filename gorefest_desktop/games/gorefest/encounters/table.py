"""The encounter table, and the party totals that pick its row."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from gorefest_desktop.assets import load_table
from gorefest_desktop.campaign.state import MAX_PARTY
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.model.recipe import TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.tables import DiceSum


class Cell(Struct, frozen=True, forbid_unknown_fields=True):
    hp: DiceSum
    sp: int
    skill: tuple[int, ...]
    ability_die: int
    slots: int
    each: int = 0
    more: int = 0

    def head_count(self, party_size: int) -> int:
        return max(1, self.each * party_size + self.more)


class Row(Struct, frozen=True):
    least: int
    mob: Cell
    squad: Cell
    boss: Cell

    def cell(self, kind: TroopKind) -> Cell:
        return {"mob": self.mob, "squad": self.squad, "boss": self.boss}[kind]


class Party(NamedTuple):
    size: int
    sp: int


ROWS = load_table("gorefest/encounters.toml", dict[str, tuple[Row, ...]])["rows"]


def row_for(party_sp: int) -> Row:
    if party_sp < 0:
        raise Refusal(f"A party’s SP cannot be below 0, as {party_sp:,} is.")
    return next(row for row in reversed(ROWS) if party_sp >= row.least)


def band(row: Row) -> str:
    """ "19–29" or "50+"."""
    above = [each.least for each in ROWS if each.least > row.least]
    return f"{row.least}–{above[0] - 1}" if above else f"{row.least}+"


def twin(row: Row) -> Row | None:
    """Another row that the book prints with the same cells."""
    cells = (row.mob, row.squad, row.boss)
    return next((each for each in ROWS if each is not row and (each.mob, each.squad, each.boss) == cells), None)


def check_party_size(size: int) -> None:
    if not 1 <= size <= MAX_PARTY:
        raise Refusal(f"A party has from 1 to {MAX_PARTY} characters, not {size:,}.")


def usual_party(state: State) -> list[GoreMember]:
    """Who counts unless the GM says otherwise: the living characters at the table."""
    return [person for person in state.characters(present_only=True) if person.status != "dead"]


def party_of(characters: Sequence[GoreMember], *, climax: bool = False) -> Party:
    return Party(len(characters), sum(each.stats.max_sp if climax else each.stats.sp for each in characters))
