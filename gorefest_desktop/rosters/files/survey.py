"""A look through a workbook before calamine reads it, for what that cannot tell us.

It sets aside memory for the whole rectangle between a sheet's furthest cells, so sizes are checked here first. It
also reads an error or an unsaved formula as blank, and knows no hidden rows, nor merged cells in .ods.
"""

import io
import re
import struct
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.parsers import expat

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.files.sheet import UNSAVED, check_cells, check_size
from gorefest_desktop.storage.disk.files import MAX_FILE_BYTES

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"

Spot = tuple[int, int]  # row and column, from 0

_ERROR = "#ERROR!"
_REFERENCE = re.compile(r"([A-Za-z]+)(\d+)")
# The records of an .xls file that matter here.
_SHEET, _END, _PASSWORD, _FORMULA, _TRUTH_OR_ERROR, _NUMBERS = 0x85, 0x0A, 0x2F, 0x06, 0x205, 0xBD
_ROW, _HIDDEN = 0x208, 0x20
_VALUES = {_FORMULA, _TRUTH_OR_ERROR, _NUMBERS, 0xD6, 0xFD, 0x203, 0x204, 0x27E}


@dataclass
class Survey:
    rows: int = 0
    columns: int = 0
    unread: dict[Spot, str] = field(default_factory=dict)
    merges: list[tuple[Spot, Spot]] = field(default_factory=list)
    hidden: list[range] = field(default_factory=list)  # rows

    def holds(self, row: int, column: int) -> None:
        if row >= self.rows or column >= self.columns:
            self.rows, self.columns = max(self.rows, row + 1), max(self.columns, column + 1)
            check_size(self.rows, self.columns)


def survey_workbook(content: bytes, name: str) -> list[Survey]:
    """One for each sheet, in order."""
    if content.startswith(OLD_OFFICE):
        surveys = _xls(content)
    else:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_FILE_BYTES:
                raise Refusal(f"{name} unpacks to over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
            surveys = _ods(archive.read("content.xml")) if "content.xml" in archive.namelist() else _xlsx(archive)
    check_cells(sum(each.rows * each.columns for each in surveys))
    return surveys


def _walk(xml: bytes, start: Callable[[str, dict[str, str]], None], text: Callable[[str], None] | None = None) -> None:
    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.CharacterDataHandler = start, text
    parser.Parse(xml, True)


def _xlsx(archive: zipfile.ZipFile) -> list[Survey]:
    parts = {name.casefold().replace("\\", "/"): name for name in archive.namelist()}
    links = ElementTree.fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
    targets = {link.get("Id"): link.get("Target", "").casefold().lstrip("/").removeprefix("xl/") for link in links}
    surveys, cells = [], 0
    for sheet in ElementTree.fromstring(archive.read(parts["xl/workbook.xml"])).iterfind(".//{*}sheet"):
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        if sheet.get("state", "visible") != "visible":  # never loaded
            surveys.append(Survey())
            continue
        xml = archive.read(parts[f"xl/{targets[link]}"])
        prefix = found[1] if (found := re.search(rb"<(\w+:|)worksheet", xml[:2000])) else b""
        cells += sum(xml.count(b"<" + prefix + tag) for tag in (b"c ", b"c>", b"c/", b"row"))
        check_cells(cells)
        surveys.append(_xlsx_sheet(xml))
    return surveys


def _xlsx_sheet(xml: bytes) -> Survey:
    survey = Survey()
    row = column = -1
    kind = inside = ""

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal row, column, kind, inside
        inside = tag.rpartition(":")[2]
        if inside == "row":
            row, column = int(attributes.get("r", row + 2)) - 1, -1
            if attributes.get("hidden") in ("1", "true"):
                survey.hidden.append(range(row, row + 1))
        elif inside == "c":
            row, column = _spot(attributes["r"]) if "r" in attributes else (row, column + 1)
            kind = attributes.get("t", "")
        elif inside in ("f", "v", "is") and column >= 0:
            survey.holds(row, column)
            if inside == "f":
                survey.unread[row, column] = UNSAVED
            elif inside == "is" or kind == "str":  # a formula can come to empty text
                survey.unread.pop((row, column), None)
        elif inside == "extLst":  # its formulas belong to no cell
            column = -1

    def text(value: str) -> None:
        if inside == "v" and value.strip():
            survey.unread.pop((row, column), None)
            if kind == "e":
                survey.unread[row, column] = value

    _walk(xml, start, text)
    return survey


def _spot(reference: str) -> Spot:
    letters, number = _REFERENCE.findall(reference)[0]
    column = 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(number) - 1, column - 1


def _ods(xml: bytes) -> list[Survey]:
    check_cells(xml.count(b"table-cell") - xml.count(b"</table:table-cell") + xml.count(b"<table:table-row"))
    surveys: list[Survey] = []
    rows, next_column = range(0), 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal rows, next_column

        def number(of: str) -> int:
            return int(attributes.get(f"table:number-{of}", 1))

        if tag == "table:table":
            surveys.append(Survey())
            rows = range(0)
        elif tag == "table:table-row":
            rows, next_column = range(rows.stop, rows.stop + number("rows-repeated")), 0
            if attributes.get("table:visibility", "visible") != "visible":
                surveys[-1].hidden.append(rows)
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            columns = range(next_column, next_column + number("columns-repeated"))
            next_column, survey = columns.stop, surveys[-1]
            saved = any(name.startswith("office:") for name in attributes)
            if not (saved or "table:formula" in attributes):
                return
            survey.holds(rows[-1], columns[-1])
            check_cells(survey.rows * survey.columns)
            if not saved or attributes.get("calcext:value-type") == "error":
                text = _ERROR if saved else UNSAVED
                survey.unread.update(((row, column), text) for row in rows for column in columns)
            down, across = number("rows-spanned") - 1, number("columns-spanned") - 1
            if down or across:
                survey.merges += [((row, columns[0]), (row + down, columns[0] + across)) for row in rows]

    _walk(xml, start)
    return surveys


def _xls(content: bytes) -> list[Survey]:
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(content)) as file:
        stream: bytes = file.openstream("Workbook" if file.exists("Workbook") else "Book").read()
    records = list(_records(stream, 0))
    if any(kind == _PASSWORD for kind, _ in records):
        raise ValueError("encrypted")
    surveys = []
    for start in (struct.unpack_from("<I", data)[0] for kind, data in records if kind == _SHEET):
        surveys.append(survey := Survey())
        for kind, data in _records(stream, start):
            if kind == _ROW and data[12] & _HIDDEN:
                row = struct.unpack_from("<H", data)[0]
                survey.hidden.append(range(row, row + 1))
            elif kind in _VALUES:
                row, column = struct.unpack_from("<HH", data)
                survey.holds(row, struct.unpack("<H", data[-2:])[0] if kind == _NUMBERS else column)
                failed = kind == _FORMULA and data[6] == 2 and data[12:14] == b"\xff\xff"
                if failed or (kind == _TRUTH_OR_ERROR and data[7]):
                    survey.unread[row, column] = _ERROR
    return surveys


def _records(stream: bytes, offset: int) -> Iterator[tuple[int, bytes]]:
    """Those of the workbook or sheet that begins here."""
    kind = 0
    while kind != _END and offset + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, offset)
        yield kind, stream[offset + 4 : offset + 4 + size]
        offset += 4 + size
