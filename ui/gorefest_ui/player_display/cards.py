"""A character's card and an NPC's, at whatever size they are given."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor

from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.public.persona import Persona
from gorefest_desktop.games.public.view import PublicCharacter, PublicNpc
from gorefest_ui.player_display.poster import CENTRE, Poster, cut_bottom, cut_left, cut_right
from gorefest_ui.widgets.drawn.painting import draw_bar, draw_glyph, meter_colour, meter_text

_MOST_NOTCHES = 30
_LONG_CARD = 5  # times as wide as it is high: its meters go beside the name
_BADGE_PADDING = 0.9  # of the type's size
_BADGE_GAP = 5


def draw_character(poster: Poster, rect: QRect, character: PublicCharacter) -> None:
    colour, who = poster.colour, character.who
    inner = _frame(poster, rect, who, faded=character.dead, dead=character.dead)
    unit = min(inner.height(), inner.width() * 0.42)
    inner.adjust(0, int(inner.height() - unit) // 4, 0, -int(inner.height() - unit) // 4)
    meters = [(meter, meter_colour(meter, index)) for index, meter in enumerate(character.meters)]
    if far := character.other_half:
        meters.append((far, meter_colour(far, 0) if who.astral else colour.astral))
    badges = [(character.status, colour.harm if character.dead else colour.warning)] * bool(character.status)
    badges += [(text, colour.text) for text in character.badges]
    beside = inner.width() > _LONG_CARD * inner.height()
    if beside:
        unit *= 1.3
        room = cut_right(inner, inner.width() * (0.5 if len(meters) < 3 else 0.62), 16)
        room.adjust(0, room.height() // 8, 0, -room.height() // 8)
    else:
        room = cut_bottom(inner, inner.height() * 0.42, 1)
    _draw_meters(poster, room, meters, unit * 0.36)
    if badges:
        pixels = max(15, unit * 0.2)
        wanted = _badges_width(poster, badges, pixels)
        if not beside and wanted + poster.width_of(who.name, unit * 0.33) < inner.width() - 8:
            room = cut_right(inner, wanted, 8)
        else:
            room = cut_bottom(inner, inner.height() * 0.42)
        _draw_badges(poster, room, badges, pixels)
    poster.text(inner, who.name, unit * 0.42, colour.muted if character.dead else colour.text)


def draw_npc(poster: Poster, rect: QRect, npc: PublicNpc) -> None:
    colour, who = poster.colour, npc.who
    inner = _frame(poster, rect, who, faded=not npc.standing, dead=npc.state == "dead")
    unit = min(inner.height(), inner.width() * 0.5)
    inner.adjust(0, int(inner.height() - unit) // 3, 0, -int(inner.height() - unit) // 3)
    if npc.size > 1:
        _draw_ranks(poster, cut_bottom(inner, max(4, unit * 0.1), 2), npc)
    state = f"ally, {npc.state}" if who.side == "ally" else npc.state
    room = cut_bottom(inner, min(max(16, unit * 0.32), inner.height() * 0.45))
    poster.text(room, state, max(16, unit * 0.24), colour.muted, plain=True)
    poster.text(inner, who.name, max(24, unit * 0.46), colour.text if npc.standing else colour.muted)


def _frame(poster: Poster, rect: QRect, who: Persona, *, faded: bool, dead: bool) -> QRect:
    """The card and its face. Gives the room beside them."""
    colour, pad = poster.colour, max(3, rect.height() // 14)
    poster.box(rect, colour.window if faded else colour.panel, colour.border)
    inner = rect.adjusted(pad + 2, pad, -pad - 4, -pad - 1)
    spot = cut_left(inner, min(inner.height(), inner.width() * 0.22), pad + 3)
    if dead:
        draw_glyph(poster.painter, spot, "skull", colour.muted)
    elif spot.width() >= 64:
        poster.medallion(spot, who, colour.muted if faded else None)
    else:
        poster.face(spot, who, colour.muted if faded else None)
    return inner


def _draw_meters(poster: Poster, area: QRect, meters: list[tuple[Meter, QColor]], pixels: float) -> None:
    """Each has room for two digits at least, so that they line up from card to card and are lettered alike."""
    colour, gap = poster.colour, max(6, int(pixels * 0.4))
    needs = [
        (
            poster.width_of(meter.label, pixels * 0.6) + pixels * 0.3,
            max(poster.width_of(each, pixels) for each in (meter_text(meter), "44/44" if meter.maximum else "44")),
        )
        for meter, _ in meters
    ]
    stretch = (area.width() - gap * (len(meters) - 1)) / sum(map(sum, needs))
    pixels *= min(1, stretch)
    for (meter, fill), (label, figure) in zip(meters, needs, strict=True):
        cell = cut_left(area, (label + figure) * stretch, gap)
        bar = cut_bottom(cell, max(4, cell.height() * 0.18))
        if meter.maximum:
            draw_bar(poster.painter, bar, meter, fill, colour.border)
        poster.text(cut_left(cell, label * min(1, stretch)), meter.label, pixels * 0.6, colour.muted)
        poster.text(cell, meter_text(meter), pixels, colour.text)


def _badges_width(poster: Poster, badges: list[tuple[str, QColor]], pixels: float) -> int:
    widths = (poster.width_of(text, pixels, plain=True) + int(pixels * _BADGE_PADDING) for text, _ in badges)
    return sum(widths) + _BADGE_GAP * (len(badges) - 1)


def _draw_badges(poster: Poster, area: QRect, badges: list[tuple[str, QColor]], pixels: float) -> None:
    """Each in an outline of its own."""
    pixels = int(min(pixels, area.height() * 0.8))
    while pixels > 6 and _badges_width(poster, badges, pixels) > area.width():
        pixels -= 1
    spare = max(0, area.height() - int(pixels * 1.4)) // 2
    for text, ink in badges:
        pill = cut_left(area, min(area.width(), _badges_width(poster, [(text, ink)], pixels)), _BADGE_GAP)
        pill.adjust(0, spare, 0, -spare)
        poster.box(pill, None, poster.colour.border if ink == poster.colour.text else ink, pill.height() / 2)
        poster.text(pill, text, pixels, ink, CENTRE, plain=True)


def _draw_ranks(poster: Poster, area: QRect, npc: PublicNpc) -> None:
    """A notch for each of a group, or a bar for a crowd."""
    ink, empty = poster.ink_of(npc.who), poster.colour.border
    if npc.size > _MOST_NOTCHES:
        draw_bar(poster.painter, area, Meter("", npc.standing, npc.size), ink, empty)
        return
    step = area.width() / npc.size
    for index in range(npc.size):
        notch = QRect(area.x() + int(index * step), area.y(), max(1, int(step) - 3), area.height())
        poster.slab(notch, ink if index < npc.standing else empty, area.height() // 5)
