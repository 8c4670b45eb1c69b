"""A moment: the whole screen for a few seconds, or only the banner where some of a group have died."""

from dataclasses import dataclass

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from gorefest_desktop.games.public.moments import Moment
from gorefest_ui.player_display.board import BANNER
from gorefest_ui.player_display.poster import (
    CENTRE,
    GAP,
    MARGIN,
    Poster,
    blend,
    cut_left,
    cut_right,
    cut_top,
    square,
)
from gorefest_ui.widgets.drawn.painting import draw_glyph

_MILLISECONDS = {"kill": 2000, "transformation": 3000, "death": 4500}
_MOST_FACES, _MOST_SKULLS = 4, 12


@dataclass(frozen=True)
class FreezeFrame:
    moment: Moment

    @property
    def fills_screen(self) -> bool:
        return self.moment.major

    @property
    def milliseconds(self) -> int:
        return _MILLISECONDS[self.moment.kind]

    @property
    def spoken(self) -> str:
        return ". ".join(filter(None, (f"{self.moment.headline}: {self.moment.name}", self.moment.credit)))

    def draw(self, poster: Poster) -> None:
        if self.moment.major:
            self._draw_frame(poster)
        else:
            self._draw_strip(poster)

    def _draw_strip(self, poster: Poster) -> None:
        colour, moment = poster.colour, self.moment
        strip = cut_top(poster.whole, BANNER)
        poster.painter.fillRect(strip, colour.harm_fill)
        strip.adjust(MARGIN, 10, -MARGIN, -10)
        poster.medallion(cut_left(strip, strip.height(), MARGIN), moment.cast[0])
        room = min(strip.width() * 0.45, poster.width_of(moment.headline, 104))
        poster.text(cut_left(strip, room, MARGIN), moment.headline, 104, colour.field)
        if not poster.upright:
            skulls = cut_right(strip, strip.width() * 0.3, MARGIN)
            dead = min(len(moment.cast), _MOST_SKULLS)
            side = min(72, skulls.width() // dead)
            for _ in range(dead):
                draw_glyph(poster.painter, cut_right(skulls, side), "skull", colour.field)
        poster.text(cut_top(strip, strip.height() * (0.62 if moment.credit else 1)), moment.name, 58, colour.field)
        poster.text(strip, moment.credit, 30, colour.field, plain=True)

    def _draw_frame(self, poster: Poster) -> None:
        colour, moment, area = poster.colour, self.moment, poster.inside.adjusted(MARGIN, GAP, -MARGIN, -GAP)
        ground, ink = {
            "kill": (colour.harm_fill, colour.field),
            "transformation": (colour.now, colour.on_now),
            "death": (colour.window, colour.text),
        }[moment.kind]
        height = min(area.height(), area.width() * 1.3)
        area.adjust(0, int(area.height() - height) // 2, 0, -int(area.height() - height) // 2)
        headline, faces = cut_top(area, height * 0.28, GAP), cut_top(area, height * 0.4, MARGIN)
        rays = blend(ground, colour.field if moment.kind == "kill" else colour.harm_fill, 0.16)
        poster.sunburst(faces.center(), ground, rays)
        poster.text(headline, moment.headline, 200, colour.harm if moment.kind == "death" else ink, CENTRE)
        self._draw_faces(poster, faces, ink)
        name = cut_top(area, area.height() * 0.66, GAP)
        poster.slab(name.adjusted(GAP, 0, -GAP, 0), ink, MARGIN)
        poster.text(name.adjusted(2 * MARGIN, 4, -2 * MARGIN, -4), moment.name, 110, ground, CENTRE)
        poster.text(area, moment.credit, 40, ink, CENTRE, plain=True)

    def _draw_faces(self, poster: Poster, area: QRect, ink: QColor) -> None:
        cast, colour = self.moment.cast[:_MOST_FACES], poster.colour
        side = min(area.height(), area.width() // len(cast))
        cut_left(area, (area.width() - side * len(cast)) // 2)
        for who in cast:
            spot = square(cut_left(area, side), 0.96)
            poster.medallion(spot, who, colour.muted if self.moment.kind == "death" else None)
            if self.moment.kind != "transformation":
                mark = QRect(spot.right() - side // 3, spot.bottom() - side // 3, side // 3, side // 3)
                poster.box(mark, ink, radius=side / 6)
                draw_glyph(poster.painter, square(mark, 0.72), "skull", colour.harm_fill)
