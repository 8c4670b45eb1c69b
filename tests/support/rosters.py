"""Rosters to read, as text and as each kind of workbook."""

import zipfile
from datetime import date
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.rosters.files.reading import read_file, read_pasted
from gorefest_desktop.rosters.layout.finding import Choices
from gorefest_desktop.rosters.read import read_sheets
from gorefest_desktop.rosters.write import roster_rows
from gorefest_desktop.storage.disk.csv_export import csv_bytes

WORKBOOKS = ("xlsx", "ods", "xls")


class Span(NamedTuple):
    """A merged cell. Put None in the places that it covers."""

    value: object
    down: int = 1
    across: int = 1


def pasted(text, game="gorefest", **choices):
    return read_sheets(read_pasted(text), find_game(game).roster(), Choices(**choices))


def opened(path, game="gorefest", encoding="", **choices):
    return read_sheets(read_file(path, encoding), find_game(game).roster(), Choices(**choices))


def exported(path, characters, npcs=(), game="gorefest"):
    path.write_bytes(csv_bytes(roster_rows(find_game(game).roster(), characters, npcs)))
    return path


def workbook(folder, kind, **sheets):
    """Text that begins with = is a formula that has never been worked out."""
    path = folder / f"roster.{kind}"
    {"xlsx": _xlsx, "ods": _ods, "xls": _xls}[kind](path, sheets)
    return path


def _cells(rows):
    for top, row in enumerate(rows):
        for left, cell in enumerate(row):
            if cell is not None:
                yield top, left, *(cell if isinstance(cell, Span) else Span(cell))


def _xlsx(path, sheets):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for top, left, value, down, across in _cells(rows):
            sheet.cell(top + 1, left + 1, value)
            if down * across > 1:
                sheet.merge_cells(None, top + 1, left + 1, top + down, left + across)
    book.save(path)


def _xls(path, sheets):
    import xlwt

    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for top, left, value, down, across in _cells(rows):
            style = xlwt.easyxf(num_format_str="YYYY-MM-DD" if isinstance(value, date) else "General")
            value = xlwt.Formula(value[1:]) if str(value).startswith("=") else value
            sheet.write_merge(top, top + down - 1, left, left + across - 1, value, style)
    book.save(path)


def _ods(path, sheets):
    def cell(given):
        value, down, across = given if isinstance(given, Span) else Span(given)
        spans = f'table:number-rows-spanned="{down}" table:number-columns-spanned="{across}"'
        if value is None:
            return "<table:table-cell/>"
        if str(value).startswith("="):
            return f"<table:table-cell table:formula={quoteattr('of:' + value)}/>"
        kinds = {int: f'"float" office:value="{value}"', float: f'"float" office:value="{value}"'}
        kind = (kinds | {date: f'"date" office:date-value="{value}"'}).get(type(value), '"string"')
        text = f"<text:p>{escape(str(value))}</text:p>"
        return f"<table:table-cell {spans} office:value-type={kind}>{text}</table:table-cell>"

    tables = "".join(
        f"<table:table table:name={quoteattr(name)}>"
        + "".join(f"<table:table-row>{''.join(map(cell, row or [None]))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    names = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"' for each in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {names}>{body}</office:document-content>")
