"""A grid of text, and its limits."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.errors import Refusal
from gorefest_desktop.storage.disk.csv_export import unguarded

MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_CELLS = 1_000_000
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a\x1b]")
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_LINE_END = re.compile(r"\r{0,3}\n|\r")


class Merged(str):
    """A merged cell. The one object stands in every place that it covers."""


class Unsaved(Merged):
    """A formula that has no saved value."""


UNSAVED = Unsaved("=?")


class Sheet(NamedTuple):
    name: str  # empty unless from a workbook
    rows: list[list[str]]  # blank ones too, so that row numbers match the spreadsheet's
    text: str = ""  # what the rows were split from, which may turn out to be no table
    guessed_encoding: str = ""
    hidden_rows: Sequence[int] = ()  # from 0


def one_cell(cell: str, other: str) -> bool:
    return cell is other and isinstance(cell, Merged)


def joined(cells: Sequence[str], separator: str) -> str:
    """Several cells as one, in which a merged one counts once and an unsaved formula is not lost."""
    parts = [cell for index, cell in enumerate(cells) if cell and not one_cell(cell, cell_at(cells, index - 1))]
    return UNSAVED if any(isinstance(part, Unsaved) for part in parts) else separator.join(parts)


def cell_at(row: Sequence[str], index: int) -> str:
    return row[index] if 0 <= index < len(row) else ""


def column_letters(index: int) -> str:
    """0 as "A", 26 as "AA"."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def check_size(rows: int, columns: int = 0) -> None:
    if rows > MAX_ROWS:
        raise Refusal(f"A sheet can have at most {MAX_ROWS:,} rows.")
    if columns > MAX_COLUMNS:
        raise Refusal(f"A sheet can have at most {MAX_COLUMNS} columns.")


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise Refusal(
            f"A roster can have at most {MAX_CELLS:,} cells, counting empty ones. Copy the people to a new sheet."
        )


def plain_lines(text: str) -> str:
    return INVISIBLE.sub("", _LINE_END.sub("\n", text))


def row_texts(row: Sequence[object]) -> list[str]:
    check_size(0, len(row) if any(row[MAX_COLUMNS:]) else 0)
    return [_cell_text(cell) if cell != "" else "" for cell in row[:MAX_COLUMNS]]


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = plain_lines(unicodedata.normalize("NFC", str(value))).strip()
    return forced[1] if (forced := _FORCED_TEXT.fullmatch(text)) else unguarded(text)
