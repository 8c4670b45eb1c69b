"""Tables of text, from files and the clipboard as spreadsheets really write them."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.encodings import decode_text
from gorefest_desktop.storage.csv_export import unguarded
from gorefest_desktop.storage.files import MAX_FILE_BYTES, read_whole

MAX_ROWS = 20_000
MAX_COLUMNS = 500
_MOST_LINES_A_ROW = 10
_SEPARATORS = "\t;,|"
_SNIFFED_LETTERS = 50_000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_FORCED_TEXT = re.compile(r'="([^"]*)"')
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    name: str  # empty unless from a workbook
    rows: list[list[str]]  # blank ones too, so that row numbers match the spreadsheet's
    remark: str = ""  # a guess that the GM should know of


def column_letters(index: int) -> str:
    """0 as "A", 26 as "AA"."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def read_file(path: Path, encoding: str = "") -> list[Sheet]:
    """The kind of file is told from its contents, whatever its name."""
    content = read_whole(path, limited=True)
    if content.startswith(b"PK\x03\x04"):
        return _read_workbook(content, path.name)
    if content.startswith(_OLD_OFFICE):
        raise Refusal(f"{path.name} is an old or password-protected workbook. Save it as plain .xlsx or CSV.")
    text, guess = decode_text(content, path.name, encoding)
    if not text.strip():
        raise Refusal(f"{path.name} is empty.")
    remark = f"The file does not name its encoding and was read as {guess}: check accented letters." if guess else ""
    return [read_text(text)._replace(remark=remark)]


def read_text(text: str) -> Sheet:
    _check_size(max(text.count("\n"), text.count("\r")) // _MOST_LINES_A_ROW)  # before any slow work on a huge file
    text = _INVISIBLE.sub("", re.sub(r"\r{0,3}\n|\r", "\n", text))
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _regularity(text[:_SNIFFED_LETTERS], each))
    rows: list[list[str]] = []
    ending = "\0"  # a last line of our own, which an unclosed quote would swallow
    try:
        for row in _split(f"{text}\n{ending}", separator):
            rows.append(_row_texts(row))
            _check_size(len(rows) - 2)
    except csv.Error:
        raise Refusal(f"Row {len(rows) + 1} has an overlong cell, or a quotation mark that is never closed.") from None
    if rows.pop() != [ending]:
        raise Refusal(f"Row {len(rows) + 1} has a quotation mark that is never closed.")
    return Sheet("", rows)


def _split(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _regularity(text: str, separator: str) -> int:
    """How many separators fall in rows of one same width. A single row full of commas is no table."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(row) for row in _split(text, separator))
    return max(((width - 1) * rows * min(rows, 3) for width, rows in widths.items()), default=0)


def _unescaped(cell: str) -> str:
    if forced := _FORCED_TEXT.fullmatch(cell):
        return forced[1]
    return unguarded(cell)


def _check_size(rows: int) -> None:
    if rows > MAX_ROWS:
        raise Refusal(f"A sheet can have at most {MAX_ROWS:,} rows.")


def _read_workbook(content: bytes, name: str) -> list[Sheet]:
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
                raise Refusal(f"{name} unpacks to over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
        sheets = []
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which hold no cells
            for page in openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
                if page.sheet_state == "visible":
                    page.reset_dimensions()  # some writers state them wrongly
                    rows: list[list[str]] = []
                    # Formatting can run on for a million empty rows.
                    for number, row in enumerate(islice(page.iter_rows(values_only=True), 5 * MAX_ROWS), 1):
                        rows.append(_row_texts(row))
                        _check_size(number if any(rows[-1]) else 0)
                    sheets.append(Sheet(page.title, rows))
    except Refusal:
        raise
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML parsers raise
        raise Refusal(f"{name} is not a readable .xlsx workbook. Save it as .xlsx or CSV.") from error
    return sheets


def _row_texts(row: Sequence[object]) -> list[str]:
    if any(row[MAX_COLUMNS:]):
        raise Refusal(f"A sheet can have at most {MAX_COLUMNS} columns.")
    return [_cell_text(cell) if cell != "" else "" for cell in row[:MAX_COLUMNS]]


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else _unescaped(_INVISIBLE.sub("", unicodedata.normalize("NFC", str(value))).strip())
