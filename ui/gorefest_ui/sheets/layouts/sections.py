"""The parts that every layout builds its sheets from."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from gorefest_desktop.games.content import Fact, Meter, RuleNote, Table
from gorefest_ui.sheets.digest import rule_heading
from gorefest_ui.sheets.drawing.marks import Frame, Style, elided, text_width
from gorefest_ui.sheets.drawing.strips import (
    Strip,
    beside,
    gap,
    kept,
    led_paragraph,
    line,
    paragraph,
    ruled,
    stack,
    together,
)
from gorefest_ui.sheets.drawing.tables import tables_across
from gorefest_ui.sheets.drawing.tick_boxes import meter_label, meter_strips


def heading(title: str, subtitle: str, size: float, style: Style, width: float) -> list[Strip]:
    """A name over a heavy rule, with the subtitle at its right where there is room."""
    large = Style(size, bold=True)
    if text_width(title, large) + text_width(subtitle, style) + 12 <= width:
        aside = (width - text_width(subtitle, style), size - style.size, line(subtitle, style))
        lines = [Strip(large.leading, ((0, 0, line(title, large)), aside))]
    else:
        lines = [*paragraph(title, large, width), *(paragraph(subtitle, style, width) if subtitle else ())]
    return kept([*lines, ruled(width, size / 12, below=style.size * 0.5)])


def continued(title: str, style: Style, width: float) -> Strip:
    short = elided(title, style.strong, width - text_width(", continued", style.strong))
    return stack([line(f"{short}, continued", style.strong), ruled(width, 0.8, above=1, below=4)])


def caption(text: str, style: Style) -> list[Strip]:
    return kept([gap(style.size * 0.7), line(text, Style(style.size + 1, bold=True)), gap(1)])


@lru_cache(maxsize=64)
def fact_tiles(facts: tuple[Fact, ...], style: Style, width: float) -> tuple[Strip, ...]:
    """Each fact in a box, its value large under its label."""
    small, large, padding = Style(style.size * 0.85), Style(style.size * 1.25, bold=True), style.size * 0.45
    rows: list[list[tuple[Fact, float]]] = []
    for fact in facts:
        needed = min(width, max(text_width(fact.label, small), text_width(fact.value, large)) + 2 * padding + 1)
        if not rows or sum(taken for _, taken in rows[-1]) + needed > width:
            rows.append([])
        rows[-1].append((fact, needed))
    strips = []
    for row in rows:
        spare = (width - sum(needed for _, needed in row)) / len(row)
        left, cells = 0.0, []
        for fact, needed in row:
            inner = needed + spare - 2 * padding
            text = stack([*paragraph(fact.label, small, inner, 0.5), *paragraph(fact.value, large, inner, 0.5)])
            cells.append((left, needed + spare, text))
            left += needed + spare
        texts = beside(((left + padding, text) for left, _, text in cells), padding=style.size * 0.25)
        frames = tuple((left, 0, Frame(across, texts.height)) for left, across, _ in cells)
        strips.append(Strip(texts.height, frames + texts.parts))
    return (*kept(strips), gap(style.size * 0.6)) if strips else ()


def meter_section(meters: Sequence[Meter], style: Style, width: float, side: float) -> Iterator[Strip]:
    indent = max((text_width(meter_label(meter), style.strong) for meter in meters), default=0) + style.size
    for meter in meters:
        yield from together(meter_strips(meter_label(meter), meter, style, width, side, indent))
        yield gap(side * 0.25)


@lru_cache(maxsize=64)
def rule_section(rules: tuple[RuleNote, ...], style: Style, width: float) -> tuple[Strip, ...]:
    strips: list[Strip] = []
    for rule in rules:
        strips += *together(led_paragraph(rule_heading(rule), rule.text, style, width)), gap(style.size * 0.25)
    return tuple(strips)


@lru_cache(maxsize=64)
def table_section(tables: tuple[Table, ...], style: Style, width: float) -> tuple[Strip, ...]:
    return tuple(tables_across(tables, style, width))


def notes_section(title: str, notes: str, style: Style, width: float) -> list[Strip]:
    return [*caption(title, style), *paragraph(notes.strip(), style, width)] if notes.strip() else []
