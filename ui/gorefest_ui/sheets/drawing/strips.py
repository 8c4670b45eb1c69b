"""Layout. A strip is a slice of a page that never splits; a sheet is a run of strips that breaks between them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gorefest_ui.sheets.drawing.marks import BLACK, Mark, Shade, Style, Text, text_width, words_in, wrapped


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


def ruled(width: float, weight: float = 0.4, ink: int = BLACK, above: float = 0, below: float = 0) -> Strip:
    return Strip(above + weight + below, ((0, above, Shade(width, weight, ink)),))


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


def spanned(spans: Iterable[tuple[str, Style]], width: float) -> list[Strip]:
    """A paragraph whose style changes along the way."""
    lines: list[list[tuple[float, Text]]] = [[]]
    x = leading = 0.0
    for text, style in spans:
        for number, piece in enumerate(text.split("\n")):
            first_word = piece[: len(piece) - len(piece.lstrip())] + next(iter(words_in(piece)), "")
            if number or (x and x + text_width(first_word, style) > width - 0.5):
                lines.append([])
                x = 0
            if not (piece := piece if x else piece.lstrip()):
                continue
            for index, each in enumerate(wrapped(piece, style, width, x)):
                if index:
                    lines.append([])
                    x = 0
                lines[-1].append((x, Text(each.rstrip(), style)))
                x += text_width(each.rstrip(), style)
            if piece.endswith(" ") and x + text_width(" ", style) <= width:
                # Set, so that a search of the PDF finds the words on both sides as one phrase.
                at, last = lines[-1].pop()
                lines[-1].append((at, Text(f"{last.text} ", style)))
            x += text_width(" ", style) * piece.endswith(" ")
        leading = style.leading
    return [
        Strip(max((text.style.leading for _, text in each), default=leading), tuple((at, 0, text) for at, text in each))
        for each in lines
        if each or len(lines) > 1
    ]


def led_paragraph(lead: str, text: str, style: Style, width: float) -> list[Strip]:
    """A paragraph that opens in bold."""
    return spanned(((f"{lead} ", style.strong), (text, style)), width)


def indented(strips: Iterable[Strip], by: float) -> list[Strip]:
    return [strip._replace(parts=((by, 0, strip),)) for strip in strips]


def in_rows(items: Iterable[tuple[float, Strip]], width: float, space: float, below: float) -> list[Strip]:
    """Strips of these widths from left to right, in as many rows as it takes."""
    rows: list[list[tuple[float, Strip]]] = []
    x = 0.0
    for across, strip in items:
        if not rows or x + across > width:
            rows.append([])
            x = 0
        rows[-1].append((x, strip))
        x += across + space
    return [stack([beside(row), gap(below)]) for row in rows]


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
