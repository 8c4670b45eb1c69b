"""CSV that any spreadsheet opens as it was written."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = re.compile(r"'*[=+\-@]")  # with any apostrophes already before it, so that the guard can be undone


def csv_bytes(rows: Iterable[Iterable[str | float]]) -> bytes:
    """With the mark that Excel needs to see UTF-8, and with no text that a spreadsheet would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def unguarded(cell: str) -> str:
    """A cell as it was before it was exported."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _guarded(cell: str) -> str:
    cell = cell.strip()
    return f"'{cell}" if _FORMULA.match(cell) else cell
