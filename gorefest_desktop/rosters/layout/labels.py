"""People written as labels and values: "HP: 31" in a chat message, or boxes about a character sheet."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gorefest_desktop.rosters.cells import is_figure
from gorefest_desktop.rosters.columns import ONE_SKILL, Columns
from gorefest_desktop.rosters.files.sheet import Sheet, check_size, column_letters, one_cell, row_texts
from gorefest_desktop.rosters.files.text import without_markdown
from gorefest_desktop.rosters.form import RosterForm
from gorefest_desktop.rosters.layout.table import Record, Table, section_of
from gorefest_desktop.wording import listed

_MOST_LINES = 2_000
_MOST_LETTERS = 200_000
_LONGEST_PHRASE = 300
_LONGEST_LABEL = 3  # words
_BULLET = re.compile(r"\s*(?:[-*•>+]|\d+[.)])\s+|\s+")
_STAMP = re.compile(r"\[[\d:.,/ apm-]{4,25}\]\s*|(?:[\d./-]{6,10},? )?\d\d?:\d\d[\d: apm]{0,6}?(?: [-–])? ", re.I)
_SENDER = re.compile(r"(?:<([^<>]{1,40})>|([^:]{1,40}):)\s+")
_STARTS_A_FIGURE = re.compile(r"\d*[dw]\d+[-+]|\d+d?[-+*?]", re.IGNORECASE)
_TOKEN = re.compile(r"[:=]|[^\s:=,;|]+")
_OWN_LABEL = re.compile(r"([^\W\d][^:]{0,29}):(?:\s+|$)(.*)")
_SPEAKER = re.compile(r"\d:\d\d")
_TITLE = re.compile(r"(.+?)\s*(?:\((.+)\)|(?:,| [-–—]| the) (.+))")
_BETWEEN = " \t,;|·•/"
_FIGURE_FIRST = re.compile(r"\b(d?\d[\d/]*[d%]?) ([^\W\d]+(?: [^\W\d]+\b)?)[\s/]*", re.IGNORECASE)


class _Pair(NamedTuple):
    label: str  # empty for words that stand alone
    value: str
    place: str


def find_labelled(sheet: Sheet, form: RosterForm[Any]) -> list[Table]:
    """The readings there are, of its cells and of its text."""
    if len(sheet.rows) > _MOST_LINES or len(sheet.text) > _MOST_LETTERS:
        return []
    readings = (_in_cells(sheet, form.columns), _in_text(sheet.text, form.columns))
    return [table for pairs in readings if (table := _table(list(pairs), sheet, form))]


def _in_cells(sheet: Sheet, columns: Columns) -> Iterator[_Pair]:
    for number, row in enumerate(sheet.rows, 1):
        cells = [(i, cell) for i, cell in enumerate(row) if cell and not (i and one_cell(cell, row[i - 1]))]
        if not cells:
            yield _Pair("", "", "")
        while cells:
            (index, cell), *cells = cells
            label = ""
            if cells and (is_figure(cells[0][1]) or columns.field_of(cell)) and not _is_label(cells, columns):
                label, ((index, cell), *cells) = cell.rstrip(": "), cells
            if label or not columns.field_of(cell):
                yield _Pair(label, cell, f"Row {number}, column {column_letters(index)}")


def _is_label(cells: list[tuple[int, str]], columns: Columns) -> bool:
    """Whether the next cell is one. A player called Kit has a label after them, and the label "Kit" a value."""
    return bool(columns.field_of(cells[0][1])) and len(cells) > 1 and not columns.field_of(cells[1][1])


def _in_text(text: str, columns: Columns) -> Iterator[_Pair]:
    last, runs_on = _Pair("", "", ""), False
    for number, line in enumerate(text.split("\n"), 1):
        line, place = without_markdown(line).replace("\n", " "), f"Line {number}"
        bullet = _BULLET.match(line)
        sender, line = _unstamped(re.sub(r"^#+\s+", "", line[bullet.end() if bullet else 0 :]), columns)
        pairs = [pair for part in line.split(" | ") for pair in _in_line(row_texts([part])[0], place, columns)]
        if sender and pairs[0].label and all(columns.field_of(each.label) != "name" for each in pairs):
            pairs.insert(0, _Pair("", sender, place))
        labelled = columns.field_of(pairs[0].label)
        carries_on = (bullet and not labelled) or (runs_on and labelled in ("", ONE_SKILL.field))
        runs_on = line.rstrip().endswith((",", ";"))
        if carries_on and line and _is_prose(last.label, columns):
            last = last._replace(value=f"{last.value}\n{line}".strip())
        else:
            yield from (last, *pairs[:-1])
            last = pairs[-1]
    yield last


def _unstamped(line: str, columns: Columns) -> tuple[str, str]:
    """Who sent a line that begins with a time, and what they wrote."""
    if not (stamp := _STAMP.match(line)):
        return "", line
    line = line[stamp.end() :]
    sender = _SENDER.match(line)
    if not sender or (sender[2] and columns.field_of(sender[2].rpartition(" ")[2])):
        return "", line
    return sender[1] or sender[2], line[sender.end() :]


def _is_prose(label: str, columns: Columns) -> bool:
    return columns.is_prose(columns.field_of(label))


def _in_line(line: str, place: str, columns: Columns) -> Iterator[_Pair]:
    """A label is a known heading before a colon or a figure."""
    if not any(map(columns.field_of, re.findall(r"\b(\w+) ?:", line))):
        line = "".join(_label_first(part, columns) for part in re.split("([,;] )", line))
    tokens = list(_TOKEN.finditer(line))
    label, start, index = "", 0, 0
    while index < len(tokens) and not _is_prose(label, columns):
        for size in range(min(_LONGEST_LABEL, len(tokens) - index - 1), 0, -1):
            found, after = line[tokens[index].start() : tokens[index + size - 1].end()], tokens[index + size]
            marked = after[0] in ":=" or (after[0] in "-–—" and not index)
            before = line[start : tokens[index].start()].strip(_BETWEEN)
            plain = not re.search(r"[\d,;:=]", found) and found[0].isalpha() and (before or not label)
            # After a figure, "MP 13" or "Luck: 4" is another label, known or not.
            follows = size == 1 and label and is_figure(before) and (marked or found.isupper())
            figure = is_figure(after[0].rstrip(".)")) or _STARTS_A_FIGURE.match(after[0])
            if plain and (marked or figure) and (follows or columns.field_of(found)):
                if label or before:
                    yield _pair(label, before, place)
                label, start, index = found, after.end() if marked else after.start(), index + size
                break
        index += 1
    rest = line[start:].strip(_BETWEEN)
    own = None if label or _SPEAKER.search(rest) else _OWN_LABEL.fullmatch(rest)
    yield _Pair(own[1], own[2], place) if own and own[2] else _pair(label, rest, place)


def _label_first(part: str, columns: Columns) -> str:
    """ "Rat 13 HP 4 SP" as "Rat HP 13 SP 4"."""
    for start in _FIGURE_FIRST.finditer(part if len(part) <= _LONGEST_PHRASE else ""):
        name, rest = part[: start.start()], part[start.start() :]
        if name.strip() and columns.field_of(name.split()[-1]) not in ("", "name"):
            break
        found = _FIGURE_FIRST.findall(rest)
        if not _FIGURE_FIRST.sub("", rest).strip(" .!") and all(columns.field_of(label) for _, label in found):
            return name + " ".join(f"{label} {figure}" for figure, label in found)
    return part


def _pair(label: str, value: str, place: str) -> _Pair:
    return _Pair(label, value if label else value.strip(":-–— "), place)


def _table(pairs: list[_Pair], sheet: Sheet, form: RosterForm[Any]) -> Table | None:
    columns = form.columns
    table = Table("The text" if sheet.text else "The sheet", [], [], [], [], sheet.name)
    indexes: dict[str, int] = {}
    skipped, section = [], section_of(sheet.name)
    for loose, person in _people(pairs, columns):
        for each in loose:
            section = section_of(each.value) or section
        loose = [each for each in loose if not section_of(each.value)]
        fields = {columns.field_of(each.label) for each in person} - {""}
        if not fields:
            loose, person = [*loose, *person], []
        elif loose and "name" not in fields:
            person = [*_titled(loose.pop(), form, with_role=form.role not in fields), *person]
            if ": " in (name := person[0]).value:
                table.notes.append(f"{name.place}: all of “{name.value[:40]}” is taken for the name.")
        skipped += [f"{each.place.lower()} (“{(each.label or each.value)[:30]}”)" for each in loose]
        cells, places = {}, {}
        for pair in person:
            index = indexes.setdefault(_identity(pair, columns), len(indexes))
            if index == len(table.headings):
                table.headings.append(pair.label)
                check_size(0, len(indexes))
            cells[index], places[index] = pair.value, f"{pair.place} ({pair.label})"
        if person:
            row = [cells.get(index, "") for index in range(len(indexes))]
            table.records.append(Record(person[0].place, row, section, places))
    table.spots, table.fields = [""] * len(indexes), [columns.field_of(each) for each in table.headings]
    table.notes += [f"Skipped as titles or remarks: {listed(skipped, 20)}."] if skipped else []
    return table if len(set(table.fields) - {""}) > 1 else None


def _identity(pair: _Pair, columns: Columns) -> str:
    """ "Character" beside "Name" is another column, though both can mean the name."""
    field = columns.field_of(pair.label)
    if field == ONE_SKILL.field:
        return pair.label.casefold()
    return "character" if field == "name" and pair.label.casefold() != "name" else field or pair.label.casefold()


def _titled(title: _Pair, form: RosterForm[Any], *, with_role: bool) -> list[_Pair]:
    match = _TITLE.fullmatch(title.value) if len(title.value) <= _LONGEST_PHRASE else None
    if with_role and match and form.is_role(role := match[2] or match[3]):
        return [_Pair("Name", match[1], title.place), _Pair(form.columns.heading(form.role), role, title.place)]
    return [title._replace(label="Name")]


def _people(pairs: list[_Pair], columns: Columns) -> list[tuple[list[_Pair], list[_Pair]]]:
    """Each one's pairs, with the loose words before them. A paragraph that repeats no label carries on the last."""
    paragraphs: list[tuple[list[_Pair], dict[str, _Pair]]] = [([], {})]
    for pair in pairs:
        if paragraphs[-1][1] and (not pair.label or _identity(pair, columns) in paragraphs[-1][1]):
            paragraphs.append(([], {}))
        if pair.label:
            paragraphs[-1][1][_identity(pair, columns)] = pair
        elif pair.value.strip("-=_`* "):
            paragraphs[-1][0].append(pair)
    people: list[tuple[list[_Pair], dict[str, _Pair]]] = []
    strays: list[_Pair] = []
    for loose, own in paragraphs:
        if people and own and people[-1][1].keys().isdisjoint(own):
            people[-1][1].update(own)
            strays += loose
        else:
            people.append((loose, own))
    return [*((loose, list(own.values())) for loose, own in people), (strays, [])]
