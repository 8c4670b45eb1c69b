"""Text split into cells: by a separator, as a Markdown table, or where it is lined up with spaces."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.files.sheet import Sheet, check_cells, check_size, plain_lines, row_texts

_MOST_LINES_A_ROW = 10
_SEPARATORS = "\t;,|"
_SNIFFED_LETTERS = 50_000
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t]))"(?:[^"]|"")*+"', re.MULTILINE)
_MARKDOWN_RULE = re.compile(r"^[ |]*+:?-++:? *+\|[-:| ]*$|^ *\| .* \| *\n *\| ", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<![\w\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^\n]{1,300}?)(?<=[^\s\\])\1(?!\w)")
_LINK = re.compile(r"\[\[([^\[\]]+)\]\]|\[([^\[\]]+)\]\([^()]*\)")
_SPACED_CELL = re.compile(r"\S+(?: \S+)*")


def read_text(text: str) -> Sheet:
    check_size(max(text.count("\n"), text.count("\r")) // _MOST_LINES_A_ROW)  # before any slow work on a huge file
    text = plain_lines(text)
    if declared := _SEPARATOR_LINE.match(text):
        return Sheet("", _separated(text[declared.end() :], declared[1]))
    start = text[:_SNIFFED_LETTERS]
    separator = max(_SEPARATORS, key=lambda each: _regularity(start, each))
    if _MARKDOWN_RULE.search(_QUOTED_CELL.sub("", start)):
        check_size(text.count("\n") - 2)
        check_cells(text.count("|") - text.count("\n"))
        return Sheet("", [_markdown_row(line) for line in text.split("\n")], text)
    return Sheet("", (start == text and _lined_up(text, separator)) or _separated(text, separator), text)


def without_markdown(text: str) -> str:
    text = _LINK.sub(lambda link: link[1] or link[2], text)
    text = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
    return re.sub(r"\\([\\|*_`#\[\]])", r"\1", re.sub(r"<br */?>", "\n", text))


def _markdown_row(line: str) -> list[str]:
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
    check_size(0, len(cells) - 1)
    return row_texts([without_markdown(cell) for cell in (cells[:-1] if not cells[-1] else cells)])


def _lined_up(text: str, separator: str) -> list[list[str]]:
    """Empty unless more lines have columns of spaces than have the separator."""
    lines = text.split("\n")
    found = [list(_SPACED_CELL.finditer(line)) for line in lines]
    if sum(len(cells) > 2 for cells in found) <= max(1, sum(separator in line for line in lines)):
        words = [line.split() for line in lines]
        alike = len({len(each) for each in words if each}) == 1 and separator not in text and ":" not in text
        return [row_texts(each) for each in words] if alike else []
    headings = max(found, key=len)
    check_size(len(lines), len(headings))
    rows = []
    for cells in found:
        row = [cell[0] for cell in cells]
        if 1 < len(cells) < len(headings):  # some are empty, so each goes under the nearest heading
            row = [""] * len(headings)
            for cell in cells:
                gaps = [max(each.start() - cell.end(), cell.start() - each.end()) for each in headings]
                row[gaps.index(min(gaps))] += f" {cell[0]}"
        rows.append(row_texts(row))
    return rows


def _separated(text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    ending = "\0"  # a last line of our own, which an unclosed quote would swallow
    cells = 0
    try:
        for row in _split(f"{text}\n{ending}", separator):
            row = row if any(row) else []
            while row and not row[-1]:
                row.pop()
            check_cells(cells := cells + len(row))
            rows.append(row_texts(row))
            check_size(len(rows) - 2)
    except csv.Error:
        raise Refusal(f"Row {len(rows) + 1} has an overlong cell, or a quotation mark that is never closed.") from None
    if rows.pop() != [ending]:
        raise Refusal(f"Row {len(rows) + 1} has a quotation mark that is never closed.")
    return rows


def _split(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _regularity(text: str, separator: str) -> int:
    """How many separators fall in rows of one same width. A single row full of commas is no table."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        widths.update(len(row) for row in _split(text, separator))
    return max(((width - 1) * rows * min(rows, 3) for width, rows in widths.items()), default=0)
