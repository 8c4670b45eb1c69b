"""Encounters as plain text or Markdown, for the clipboard."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.content import Table
from gorefest_desktop.games.game import Game
from gorefest_ui.sheets.digest import Digest, digest, joined, rule_heading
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


def as_text(
    game: Game[Any, Any, Any], own: object, encounters: Sequence[Encounter[Any]], *, markdown: bool = False
) -> str:
    writer = Markdown() if markdown else PlainText()
    blocks: list[str] = []
    for encounter in encounters:
        troops = [digest(game, own, troop) for troop in encounter.troops]
        if [troop.name for troop in troops] != [encounter.name] or encounter.notes:
            blocks += writer.heading(encounter.name, 1), writer.text(encounter.notes.strip())
        for troop in troops:
            blocks += _troop_blocks(troop, writer)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _troop_blocks(troop: Digest, writer: PlainText) -> Iterator[str]:
    first, lone = troop.rows[0], len(troop.rows) == 1
    yield writer.heading(troop.name, 2)
    yield writer.text(joined(troop.subtitle, first.particulars if lone else ""))
    facts = (f"{fact.label} {fact.value}" for fact in troop.facts)
    yield writer.text(joined(*(map(meter_label, first.meters) if lone else ()), *facts))
    yield "\n".join(f"- {writer.led(rule_heading(rule), rule.text)}" for rule in troop.rules)
    if not lone:
        header = ("Name", *(meter.label for meter in first.meters), "Also")
        rows = [(row.name, *map(amount, row.meters), joined(row.particulars, row.notes)) for row in troop.rows]
        columns = len(header) if any(row[-1] for row in rows) else -1
        yield writer.table(Table("", header[:columns], tuple(row[:columns] for row in rows)))
        yield "\n".join(f"- {writer.led(rule_heading(rule), rule.text)}" for rule in troop.some_rules)
    yield from map(writer.table, (*troop.tables, *troop.some_tables))
    yield writer.text(troop.notes)
