"""What a game supplies for its rosters."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import Any, Generic

from gorefest_desktop.campaign.state import Member, S
from gorefest_desktop.rosters.columns import Columns
from gorefest_desktop.rosters.row import Row


class RosterForm(ABC, Generic[S]):
    columns: Columns
    vitals: tuple[str, ...]  # a table with none of these columns is no roster
    role: str  # the column that tells a character from an NPC
    scores: tuple[str, ...]  # the columns that every sheet of the game has
    usual: tuple[str, ...]  # those to suggest, after the name
    who_is_who: str  # a sentence for the GM on how characters are told from NPCs

    def __init__(self, check: Callable[[Member[S]], None]) -> None:
        self.check = check

    @abstractmethod
    def read(self, row: Row) -> tuple[S, bool]:
        """The stats, and whether they are a character's."""

    @abstractmethod
    def write(self, stats: S, *, character: bool) -> dict[str, str]:
        """By field, the cells that `read` makes the same stats of."""

    @abstractmethod
    def data(self, stats: S) -> dict[str, Any]:
        """For the command line's JSON."""

    @abstractmethod
    def assumptions(self, fields: Collection[str], section: str) -> list[str]:
        """What is taken for granted of a table with only these columns."""

    def vital_in(self, fields: Collection[str]) -> str:
        return next((field for field in self.vitals if field in fields), "")

    def needed(self, fields: Collection[str]) -> list[str]:
        """The columns that a table must have, given those that it has."""
        return ["name", self.vital_in(fields) or self.vitals[0]]

    def infers_role(self, fields: Collection[str]) -> bool:
        """Whether, beside these headings, a column that holds only roles is the `role` column."""
        return True

    def is_role(self, text: str) -> bool:
        """Whether a word beside a name, as in "Vex (Veteran)", belongs in the `role` column."""
        return False

    def usual_headings(self) -> str:
        return ", ".join(map(self.columns.heading, ("name", *self.usual)))
