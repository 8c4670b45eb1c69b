"""Encounters as plain text or Markdown, for the clipboard."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from gorefest_desktop.games.content import RuleNote, Table
from gorefest_ui.sheets.digest import (
    Digest,
    Entry,
    Row,
    Subject,
    attack_text,
    digest,
    joined,
    lone_entry,
    rule_heading,
    shown_name,
)
from gorefest_ui.sheets.drawing.tick_boxes import amount, meter_label

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$]")
_BLOCK_START = re.compile(r"^(\d+(?=[.)])|(?=[-+=]))")


class PlainText:
    def text(self, text: str) -> str:
        return text

    def heading(self, text: str, level: int) -> str:
        return f"{text}\n{'=-'[level - 1] * min(len(text), 72)}"

    def led(self, lead: str, text: str) -> str:
        return joined(lead, text, by=": ")

    def table(self, table: Table) -> str:
        rows = [[" ".join(cell.split()) for cell in row] for row in (table.header, *table.rows) if any(row)]
        widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
        return "\n".join(filter(None, (table.title, *lines, table.note)))


class Markdown(PlainText):
    def text(self, text: str) -> str:
        lines = (_MARKUP.sub(r"\\\g<0>", line.strip()) for line in text.splitlines())
        return "  \n".join(_BLOCK_START.sub(r"\1\\", line) for line in lines)

    def heading(self, text: str, level: int) -> str:
        return f"{'#' * level} {self.text(text)}"

    def led(self, lead: str, text: str) -> str:
        return f"**{self.text(lead.strip())}** {self.text(text)}".rstrip()

    def table(self, table: Table) -> str:
        def row(cells: Sequence[str]) -> str:
            return "| " + " | ".join(self.text(" ".join(cell.split())) for cell in cells) + " |"

        grid = "\n".join((row(table.header), "|" + " --- |" * len(table.header), *map(row, table.rows)))
        return "\n\n".join(filter(None, (table.title and self.led(table.title, ""), grid, self.text(table.note))))


def as_text(subject: Subject, *, markdown: bool = False) -> str:
    writer = Markdown() if markdown else PlainText()
    blocks: list[str] = []
    for encounter in subject.encounters:
        names = list(map(shown_name, encounter.troops))
        if names != [encounter.name] or encounter.notes:
            blocks += writer.heading(encounter.name, 1), encounter.notes.strip()  # Markdown already
        for troop in encounter.troops:
            group = digest(subject, troop) if troop.members[1:] else None
            blocks += _blocks(group.shared if group else lone_entry(subject, troop), group, writer)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _blocks(entry: Entry, group: Digest | None, writer: PlainText) -> Iterator[str]:
    def bullets(rules: Iterable[RuleNote]) -> str:
        return "\n".join(f"- {writer.led(rule_heading(rule), rule.text)}" for rule in rules)

    sheet = entry.sheet
    yield writer.heading(entry.name, 2)
    yield writer.text(joined(sheet.subtitle, entry.state))
    facts = (f"{fact.label} {fact.value}" for fact in sheet.facts)
    initiative = f"Initiative {', '.join(sheet.turns)}" * bool(sheet.turns)
    yield writer.text(joined(*map(meter_label, entry.meters), *facts, initiative))
    yield bullets((*(RuleNote(each.name, "", attack_text(each.details)) for each in sheet.attacks), *sheet.rules))
    if group:
        header = ("Name", *(meter.label for meter in group.rows[0].meters), "Also")
        rows = [(row.name, *map(amount, row.meters), _also(row)) for row in group.rows]
        columns = len(header) if any(row[-1] for row in rows) else -1
        yield writer.table(Table("", header[:columns], tuple(row[:columns] for row in rows), group.key))
        yield bullets(group.some_rules)
    yield from map(writer.table, filter(None, (sheet.when_hit, *sheet.tables, group and group.shrinking)))
    for part in sheet.parts:
        figures = (*map(meter_label, part.meters), *(f"{each.label} {each.value}".strip() for each in part.facts))
        yield writer.led(part.title, " · ".join(filter(None, (part.text, *figures))))
        yield from map(writer.table, (*part.tables, *part.reference))
    yield writer.text(joined(sheet.read_aloud, entry.gear and f"Gear: {entry.gear}", entry.notes, by="\n"))


def _also(row: Row) -> str:
    turns = f"Own turns: {', '.join(row.turns.dice)}" * bool(row.turns.dice)
    return joined(
        row.weapons, *(f"{fact.label} {fact.value}" for fact in row.prices), turns, row.particulars, row.notes
    )
