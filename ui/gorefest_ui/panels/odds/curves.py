"""A distribution cut down to what a plot can show. Needs no Qt, so a big one can be prepared in the background."""

from bisect import bisect_left
from collections.abc import Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from gorefest_desktop.dice.comparison import Span
from gorefest_desktop.dice.figures import Series, mean_text

Mode = Literal["exactly", "at_least", "at_most"]

MODES: Mapping[Mode, str] = {"exactly": "Exactly", "at_least": "At least", "at_most": "At most"}
MOST_POINTS = 400
_TRIM_FROM = 41  # outcomes; with fewer, even the rarest is shown
_TAIL = 0.0001


class Curve(NamedTuple):
    series: Series
    points: list[int]  # the outcomes that are drawn
    heights: Mapping[Mode, list[float]]
    mean: str
    slot: int  # picks the marker
    thinned: bool
    hits: Span | None = None  # the outcomes that count as a hit, or as a yes

    def line(self, mode: Mode) -> dict[int, float]:
        """Heights by outcome, true also across impossible outcomes, such as the 6 of an exploding d6."""
        line = dict(zip(self.points, self.heights[mode], strict=True))
        for before, after in pairwise(self.points):
            if after - before > 1 and not self.thinned:
                between = {"exactly": 0, "at_least": line[after], "at_most": line[before]}[mode]
                line[before + 1] = line[after - 1] = between
        return dict(sorted(line.items()))


def curve_of(series: Series, slot: int = 0, hits: Span | None = None) -> Curve:
    outcomes = list(series.outcomes)
    heights = {mode: series.outcomes.floats(mode) for mode in MODES}
    first, last = 0, len(outcomes) - 1
    if len(outcomes) >= _TRIM_FROM:
        first = bisect_left(heights["at_most"], _TAIL)
        last = bisect_left(heights["at_most"], 1 - _TAIL)
    step = (last - first) // MOST_POINTS + 1
    # The likeliest of each run stands for it, so that no peak is lost.
    runs = (range(start, min(start + step, last + 1)) for start in range(first, last + 1, step))
    kept = sorted({first, last, *(max(run, key=heights["exactly"].__getitem__) for run in runs)})
    return Curve(
        series,
        [outcomes[index] for index in kept],
        {mode: [values[index] for index in kept] for mode, values in heights.items()},
        mean_text(series.outcomes),
        slot,
        thinned=step > 1,
        hits=hits,
    )
