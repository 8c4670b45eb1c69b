"""The end of a game session: its body count, and who starred in it."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QRect

from gorefest_desktop.games.public.closing import Closing, Credit
from gorefest_desktop.wording import counted
from gorefest_ui.player_display.poster import CENTRE, GAP, MARGIN, Poster, blend, cut_left, cut_top, square

_HEADLINE = "That’s a wrap"
_MOST_CREDITS = 12


@dataclass(frozen=True)
class ClosingCard:
    closing: Closing
    fills_screen = True

    @property
    def toll(self) -> str:
        bodies = self.closing.bodies
        return f"Game session {self.closing.session}{f' · Body count {bodies:,}' if bodies else ''}"

    @property
    def spoken(self) -> str:
        people = (", ".join(filter(None, (each.who.name, _caption(each)))) for each in self.closing.credits)
        return ". ".join((_HEADLINE, self.toll, *people))

    def draw(self, poster: Poster) -> None:
        colour, area = poster.colour, poster.inside.adjusted(MARGIN, GAP, -MARGIN, -GAP)
        poster.sunburst(area.center(), colour.window, blend(colour.window, colour.harm_fill, 0.16))
        height = area.height()
        poster.text(cut_top(area, height * 0.24, GAP), _HEADLINE, 170, colour.text, CENTRE)
        toll = cut_top(area, height * 0.13, 2 * MARGIN)
        poster.slab(toll.adjusted(GAP, 0, -GAP, 0), colour.harm_fill, MARGIN)
        poster.text(toll.adjusted(2 * MARGIN, 4, -2 * MARGIN, -4), self.toll, 70, colour.field, CENTRE)
        people = self.closing.credits[:_MOST_CREDITS]
        rows = math.ceil(len(people) / (3 if poster.upright else 6))
        across, height = math.ceil(len(people) / max(1, rows)), area.height() // max(1, rows)
        for start in range(0, len(people), max(1, across)):
            line, width = cut_top(area, height), area.width() // across
            cut_left(line, (line.width() - width * len(people[start : start + across])) // 2)
            for each in people[start : start + across]:
                _draw_credit(poster, cut_left(line, width).adjusted(GAP, 0, -GAP, 0), each)


def _draw_credit(poster: Poster, area: QRect, credit: Credit) -> None:
    colour, height = poster.colour, area.height()
    ink = colour.muted if credit.dead else colour.now if credit.mvp else None
    poster.medallion(square(cut_top(area, min(height * 0.55, area.width()), GAP)), credit.who, ink)
    poster.text(cut_top(area, height * 0.2), credit.who.name, 44, ink or colour.text, CENTRE)
    poster.text(cut_top(area, height * 0.17), _caption(credit), 30, ink or colour.text, CENTRE, plain=True)


def _caption(credit: Credit) -> str:
    parts = ("MVP" * credit.mvp, counted(credit.kills, "kill") if credit.kills else "", "RIP" * credit.dead)
    return " · ".join(filter(None, parts))
