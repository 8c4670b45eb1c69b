"""A picture or a read-aloud box from the notebook, over the whole screen."""

from dataclasses import dataclass

from PySide6.QtCore import QRect

from gorefest_desktop.campaign.state import Handout
from gorefest_ui.player_display.poster import MARGIN, Poster, blend, cut_left
from gorefest_ui.widgets.drawn.painting import pixel_scale
from gorefest_ui.widgets.drawn.pictures import fitted

_TYPE = 52


@dataclass(frozen=True)
class HandoutSheet:
    handout: Handout
    fills_screen = True

    @property
    def spoken(self) -> str:
        return self.handout.text or "A picture"

    def draw(self, poster: Poster) -> None:
        colour, painter = poster.colour, poster.painter
        if self.handout.picture:
            painter.fillRect(poster.whole, colour.window)
            scale = pixel_scale(painter)
            if picture := fitted(self.handout.picture, poster.whole.size() * scale, enlarge=True):
                place = QRect(poster.whole.topLeft(), picture.size() / scale)
                place.moveCenter(poster.whole.center())
                painter.drawPixmap(place, picture)
            return
        poster.sunburst(poster.whole.center(), colour.window, blend(colour.window, colour.harm_fill, 0.11))
        box = poster.inside.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        painter.fillRect(box, colour.panel)
        painter.fillRect(cut_left(box, 10), colour.now)
        box.adjust(2 * MARGIN, MARGIN, -2 * MARGIN, -MARGIN)
        poster.text(box, self.handout.text, _TYPE, colour.text, plain=True)
