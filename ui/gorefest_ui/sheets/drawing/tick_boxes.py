"""A meter as boxes to cross out."""

from functools import lru_cache

from gorefest_desktop.games.content import Meter
from gorefest_ui.sheets.drawing.marks import Boxes, Style, text_width
from gorefest_ui.sheets.drawing.strips import Strip, line

_RUN = 5
_MOST_BOXES = 400  # past this a box stands for several points
_WORTHS = (1, 5, 10, 25, 50, 100)
_SMALL = Style(6.5)


def capacity(meter: Meter) -> int:
    return max(meter.value, meter.maximum, 0)


def amount(meter: Meter) -> str:
    return f"{meter.value}/{meter.maximum}" if meter.maximum not in (0, meter.value) else str(meter.value)


def boxes_width(count: int, side: float) -> float:
    """Of one unbroken line."""
    return count * side + max(0, (count - 1) // _RUN) * side * 0.4


@lru_cache(maxsize=1024)  # most of a mob have the same few
def tick_boxes(meter: Meter, width: float, side: float, *, circles: bool = False) -> tuple[Strip, ...]:
    """In runs of five, what is spent crossed out from the end. Each of several lines ends with the count so far."""
    points = capacity(meter)
    worth = next((each for each in _WORTHS if points <= each * _MOST_BOXES), -(-points // _MOST_BOXES))
    total, empty = -(-points // worth), -(-max(meter.value, 0) // worth)
    several = boxes_width(total, side) > width + 0.01
    pitch = side * (_RUN + 0.4)
    runs = max(1, int((width - text_width(str(points), _SMALL)) // pitch))
    per_line = _RUN * runs if several else max(total, 1)
    lines = []
    for first in range(0, total, per_line):
        last = min(total, first + per_line)
        parts = tuple(
            (index * pitch, 1, Boxes(min(_RUN, last - start), max(0, empty - start), side, circles))
            for index, start in enumerate(range(first, last, _RUN))
        )
        strip = Strip(side + 2.5, parts)
        if several:
            count = line(str(min(points, last * worth)), _SMALL)
            at = (boxes_width(last - first, side) + side * 0.4, (side - _SMALL.leading) / 2 + 1, count)
            strip = strip._replace(parts=(*parts, at))
        lines.append(strip)
    if worth > 1:
        lines.append(line(f"Each box is {worth} {meter.label}.", _SMALL))
    return tuple(lines)


def meter_label(meter: Meter) -> str:
    return f"{meter.label} {amount(meter)}"
