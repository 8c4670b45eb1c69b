"""Layout. A strip is a slice of a page that never splits; a sheet is a run of strips that breaks between them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gorefest_ui.sheets.drawing.marks import BLACK, Mark, Shade, Style, Text, text_width, wrapped


class Strip(NamedTuple):
    height: float
    parts: tuple[tuple[float, float, "Mark | Strip"], ...] = ()  # each at its x and y
    keep: bool = False  # stays on the same page as the next
    resume: "Strip | None" = None  # set above it when it starts a page: a table's header, say

    def marks(self, x: float = 0, y: float = 0) -> Iterator[tuple[float, float, Mark]]:
        for left, top, part in self.parts:
            if isinstance(part, Strip):
                yield from part.marks(x + left, y + top)
            else:
                yield x + left, y + top, part


def gap(height: float) -> Strip:
    return Strip(height)


def ruled(width: float, weight: float = 0.4, grey: int = BLACK, above: float = 0, below: float = 0) -> Strip:
    return Strip(above + weight + below, ((0, above, Shade(width, weight, grey)),))


def kept(strips: Iterable[Strip]) -> list[Strip]:
    return [strip._replace(keep=True) for strip in strips]


def together(strips: Sequence[Strip]) -> list[Strip]:
    """On one page, if one page can hold them."""
    return [*kept(strips[:-1]), *strips[-1:]]


def resuming(strips: Iterable[Strip], header: Strip) -> Iterator[Strip]:
    return (strip._replace(resume=stack([header, strip.resume]) if strip.resume else header) for strip in strips)


def stack(strips: Iterable[Strip]) -> Strip:
    parts: list[tuple[float, float, Strip]] = []
    top = 0.0
    for strip in strips:
        parts.append((0, top, strip))
        top += strip.height
    return Strip(top, tuple(parts))


def beside(placed: Iterable[tuple[float, Strip]], padding: float = 0) -> Strip:
    """Strips side by side, each at its x."""
    parts = tuple((x, padding, strip) for x, strip in placed)
    return Strip(max((strip.height for *_, strip in parts), default=0) + 2 * padding, parts)


def line(text: str, style: Style, x: float = 0) -> Strip:
    return Strip(style.leading, ((x, 0, Text(text, style)),) if text else ())


def paragraph(text: str, style: Style, width: float, align: float = 0) -> list[Strip]:
    """`align` runs from 0 for the left to 1 for the right."""
    lines = wrapped(text, style, width)
    return [line(each, style, (width - text_width(each, style)) * align if align else 0) for each in lines]


def led_paragraph(lead: str, text: str, style: Style, width: float) -> list[Strip]:
    """A paragraph that opens in bold."""
    indent = text_width(lead, style.strong) + style.size * 0.6
    if indent > width * 0.65 or "\n" in lead:
        return [*kept(paragraph(lead, style.strong, width)), *(paragraph(text, style, width) if text else ())]
    first, *rest = wrapped(text, style, width, indent)
    return [beside([(0, line(lead, style.strong)), (indent, line(first, style))]), *(line(t, style) for t in rest)]


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def flowed(strips: Iterable[Strip], room: float) -> Iterator[Strip]:
    """Break a run of strips into pieces no higher than `room`."""
    page: list[Strip] = []
    used = 0.0
    for run in _kept_runs(strips, room / 2):
        if page and used + height_of(run) > room:
            if not any(strip.parts for strip in run):
                used = room  # a gap at the foot of a page must not start another
                continue
            yield stack(page)
            page = [run[0].resume] if run[0].resume else []
            used = height_of(page)
        page += run
        used += height_of(run)
    if page:
        yield stack(page)


def _kept_runs(strips: Iterable[Strip], most: float) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    height = 0.0
    for strip in strips:
        if run and (not run[-1].keep or height + strip.height > most):
            yield run
            run, height = [], 0
        run.append(strip)
        height += strip.height
    if run:
        yield run
