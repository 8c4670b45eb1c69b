"""A chase, drawn as a road from left to right with the runners under it."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPen

from gorefest_desktop.games.public.chase import PublicRunner, PublicStop
from gorefest_ui.player_display.poster import CENTRE, GAP, Poster, cut_left, cut_right, cut_top, square
from gorefest_ui.widgets.drawn.painting import draw_glyph

_NAMES, _ROAD, _RUNNER, _LEAST_RUNNER = 28, 40, 40, 24
_NARROWEST_STOP, _NARROWEST_SIGN = 120, 90
_MARKS = {"hazard": "alert", "barrier": "wall"}


def road_height(stops: Sequence[PublicStop]) -> int:
    return _NAMES + _ROAD + GAP + _RUNNER * max(2, *(len(stop.runners) for stop in stops))


def draw_road(poster: Poster, area: QRect, stops: Sequence[PublicStop]) -> None:
    colour, painter = poster.colour, poster.painter
    names, road = cut_top(area, _NAMES), cut_top(area, _ROAD, GAP // 2)
    painter.fillRect(0, road.y() + 2, poster.whole.width(), road.height() - 4, colour.raised)
    painter.setPen(QPen(colour.border, 3, Qt.PenStyle.DashLine))
    painter.drawLine(0, road.center().y(), poster.whole.width(), road.center().y())
    shown = _thinned(stops, area.width() // _NARROWEST_STOP)
    deepest = max(1, area.height() // _LEAST_RUNNER)
    lanes = [-(-len(stop.runners) // deepest) for stop in shown]
    shares = [0.5 + max(0.3, lane) + 0.3 * bool(stop.stretch.kind) for stop, lane in zip(shown, lanes, strict=True)]
    unit = area.width() / sum(shares)
    for stop, share, lane in zip(shown, shares, lanes, strict=True):
        name, way, under = (cut_left(each, unit * share) for each in (names, road, area))
        spot = square(cut_left(way, min(_ROAD, way.width()), 4))
        painter.setPen(QPen(colour.text if stop.runners else colour.muted, 2))
        painter.setBrush(colour.text if stop.runners else colour.field)
        painter.drawEllipse(spot)
        poster.text(square(spot, 0.8), str(stop.number), 26, colour.field if stop.runners else colour.muted, CENTRE)
        poster.text(name.adjusted(0, 0, -GAP, 0), stop.stretch.name, 24, colour.text)
        if stop.stretch.kind and way.width() > _ROAD:
            _draw_obstacle(poster, way.adjusted(4, 5, -GAP, -5), stop)
        if lane:
            _draw_runners(poster, under, stop.runners, lane)


def _thinned(stops: Sequence[PublicStop], room: int) -> list[PublicStop]:
    """A long gap loses places where nobody is, the plainest first. The numbers still show how long it is."""
    empty = sorted((stop for stop in stops[:-1] if not stop.runners), key=lambda stop: bool(stop.stretch.kind))
    dropped = {stop.number for stop in empty[: max(0, len(stops) - room)]}
    return [stop for stop in stops if stop.number not in dropped]


def _draw_obstacle(poster: Poster, area: QRect, stop: PublicStop) -> None:
    colour, stretch = poster.colour, stop.stretch
    sign = QRect(area)
    words = stretch.obstacle if area.width() >= _NARROWEST_SIGN else ""
    sign.setWidth(min(area.width(), poster.width_of(words, 20) + 42) if words else 34)
    sign.moveCenter(area.center())
    poster.box(sign, colour.warning if stretch.kind == "hazard" else colour.harm, radius=4)
    sign.adjust(4, 0, -6, 0)
    draw_glyph(poster.painter, cut_left(sign, 24, 4), _MARKS[stretch.kind], colour.field)
    poster.text(sign, words, 20, colour.field)


def _draw_runners(poster: Poster, area: QRect, runners: Sequence[PublicRunner], lanes: int) -> None:
    colour, rows = poster.colour, -(-len(runners) // lanes)
    width, height = area.width() // lanes, min(_RUNNER + GAP, area.height() // rows)
    for index, runner in enumerate(runners):
        across, down = divmod(index, rows)
        corner = area.topLeft() + QPoint(across * width, down * height)
        rect = QRect(corner.x(), corner.y(), width - min(GAP, width // 8), height - 3)
        ink = colour.on_now if runner.acting else colour.muted if runner.out else colour.text
        poster.box(rect, colour.now if runner.acting else colour.panel, None if runner.acting else colour.border, 6)
        rect.adjust(4, 1, -4, -1)
        spot = cut_left(rect, min(rect.height(), rect.width()), 4)
        poster.face(spot, runner.who, ink if runner.acting or runner.out else None)
        if runner.fleeing and rect.width() > _NARROWEST_STOP:
            draw_glyph(poster.painter, cut_right(rect, spot.width(), 4), "run-fast", ink)
        if rect.width() > _NARROWEST_STOP // 3:
            name = f"{runner.number} × {runner.who.name}" if runner.number > 1 else runner.who.name
            poster.text(rect, name, 26, ink)
