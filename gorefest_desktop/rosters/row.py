"""One person's cells, as a game's form reads them."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters import cells
from gorefest_desktop.rosters.columns import ONE_SKILL
from gorefest_desktop.rosters.files.sheet import Unsaved

T = TypeVar("T")

_ERROR = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]+!)")
_DITTO = {"ditto", '"', "''", "”", "〃", "same as above"}


class Cell(NamedTuple):
    text: str
    place: str  # "Row 3, column D (HP)"


def skill_key(name: str) -> str:
    return f"{ONE_SKILL.field}:{name}"


class Row:
    """Gathers problems in place of raising them, so that all are named at once, and knows which cells went unread."""

    def __init__(
        self, row: Mapping[str, Cell], place: str, *, section: str = "", apart: bool = False, npc: bool = False
    ) -> None:
        self._row, self._place = row, place
        self._read: set[str] = set()
        self.section = section  # "party" or "npcs", where a title or the sheet's name says so
        self.apart = apart  # on another sheet than the first table, or under other headings
        self.npc = npc  # by the GM's word, whatever the cells say
        self.problems: list[str] = []
        self.warnings: list[str] = []

    def has(self, field: str) -> bool:
        return field in self._row

    def place(self, field: str) -> str:
        return self._row[field].place if field in self._row else self._place

    def filled(self, field: str) -> bool:
        return field in self._row and not cells.is_blank(self._row[field].text)

    def unread(self) -> list[str]:
        return [field for field in self._row if field not in self._read and self.filled(field)]

    def peek(self, field: str) -> str:
        """Without counting the cell as read."""
        return self._row[field].text if field in self._row else ""

    def text(self, field: str) -> str:
        text = self.peek(field)
        if isinstance(text, Unsaved) and field not in self._read:
            self.problems.append(
                f"{self.place(field)} is a formula with no saved value. Open the file in a spreadsheet and save it."
            )
        elif _ERROR.fullmatch(text) and field not in self._read:
            self.warn(field, "is a spreadsheet’s error")
        elif text.casefold() in _DITTO and field not in self._read:
            self.warn(field, "is taken as written, and not as the cell above")
        self._read.add(field)
        return "" if isinstance(text, Unsaved) else str(text)

    def needed(self, field: str, parse: Callable[[str], T], default: T) -> T:
        """`default` serves only where the whole column is missing."""
        if self.has(field) and not self.filled(field):
            self.problems.append(f"{self.place(field)} has no value.")
        return self.optional(field, parse, default)

    def optional(self, field: str, parse: Callable[[str], T], default: T, *, lenient: bool = False) -> T:
        """With `lenient`, a cell that is not understood is left out with a warning."""
        text = self.text(field)
        if cells.is_blank(text):
            return default
        try:
            return parse(text)
        except cells.Partly as partly:
            self.warn(field, str(partly))
            value: T = partly.value
            return value
        except Refusal as refusal:
            reason = str(refusal).rstrip(".")
            if cells.is_date(text):
                reason = "is a date: the spreadsheet made one of what was typed. Format the cell as text and retype it"
            if lenient:
                self.warn(field, f"{reason}. It is left out")
            else:
                self.problems.append(self._about(field, reason))
            return default

    def number(self, field: str, least: int, most: int, default: int, unit: str = "") -> int:
        return self.optional(field, lambda text: cells.whole(text, least, most, unit), default)

    def score(self, field: str, least: int, most: int, default: int, unit: str = "") -> int:
        """A number that everyone has, so that an empty cell is worth a word."""
        if self.has(field) and not self.filled(field):
            self.warnings.append(f"{self.place(field)} has no value, and is taken as {default}.")
        return self.number(field, least, most, default, unit)

    def skill_columns(self, parse: Callable[[str], T]) -> list[tuple[str, T]]:
        """The skills that have a column each, by name."""
        prefix = skill_key("")
        found = ((field, self.optional(field, parse, None)) for field in self._row if field.startswith(prefix))
        return [(field.removeprefix(prefix), value) for field, value in found if value is not None]

    def pool(
        self,
        field: str,
        least: int,
        most: int = cells.MOST,
        lowest: int = 0,
        *,
        needed: bool = True,
        over: bool = False,
    ) -> tuple[int, int]:
        """Current and maximum. With `over`, the game lets the one exceed the other."""
        read = self.needed if needed else self.optional
        stated, maximum = read(field, lambda text: cells.pool(text, least, most, lowest), (least, least))
        current = self.optional(f"current_{field}", lambda text: cells.whole(text, lowest, most), stated)
        if current > maximum:
            self.warn(f"current_{field}", f"is over the maximum{'' if over else f', and is taken as {maximum}'}")
        elif stated not in (maximum, current):
            self.warn(f"current_{field}", f"is used, though it does not agree with “{self.text(field)}”")
        return current if over else min(current, maximum), maximum

    def warn(self, field: str, remark: str) -> None:
        self.warnings.append(self._about(field, remark))

    def _about(self, field: str, remark: str) -> str:
        return f"{self.place(field)}: “{' '.join(self._row[field].text[:40].split())}” {remark}."
