"""The public view as a film poster, large enough to read across a room, on a screen of any shape."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QPoint, QRect, QSize

from gorefest_desktop.games.public.view import PublicRoll, PublicTurn, PublicView
from gorefest_ui.player_display.cards import draw_character, draw_npc
from gorefest_ui.player_display.poster import (
    CENTRE,
    GAP,
    MARGIN,
    RIGHT,
    Poster,
    blend,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from gorefest_ui.player_display.road import draw_road, road_height
from gorefest_ui.widgets.drawn.painting import draw_glyph

T = TypeVar("T")

BANNER = 124
_LEAN = 14
_CAPTION, _ROLLS = 28, 84
_LEAST_TURN, _TURN = 34, 56
_LEAST_CHARACTER, _LEAST_NPC = QSize(180, 56), QSize(140, 42)  # these also give each card's shape
_TALLEST_CARD = 200
_LONGEST_ROLL = 120


@dataclass(frozen=True)
class Board:
    view: PublicView
    clock: str = ""  # what is left of a montage
    fills_screen = True

    @property
    def spoken(self) -> str:
        view = self.view
        parts = (
            ("Montage", self.clock),
            ("Round", view.round),
            ("Now", view.now and view.now.name),
            ("Next", view.next and view.next.name),
        )
        return ". ".join(f"{label} {value}" for label, value in parts if value)

    def draw(self, poster: Poster) -> None:
        view, colour, area = self.view, poster.colour, poster.inside
        astral = view.scene_kind == "astral"
        rays = blend(colour.window, colour.astral if astral else colour.harm_fill, 0.11)
        poster.sunburst(QPoint(area.center().x(), BANNER // 2), colour.window, rays, rings=astral)
        if not (view.turns or view.party or view.npcs or view.rolls):
            poster.text(area, "Coming soon", 160, colour.text, CENTRE)
            return
        if view.round or self.clock:
            _draw_banner(poster, area, view, self.clock, astral=astral)
        elif astral:
            poster.text(cut_top(area, BANNER - MARGIN, GAP), "The Astral Plane", 100, colour.astral, CENTRE)
        if view.rolls:
            _draw_rolls(
                poster,
                cut_bottom(area, _ROLLS * (1.9 if poster.upright and view.rolls[1:] else 1), GAP + 4),
                view.rolls,
            )
        if view.chase:  # which shows whose turn it is, and needs the room of the turn order
            draw_road(poster, cut_top(area, min(road_height(view.chase), area.height() * 0.48), GAP), view.chase)
        _draw_lists(poster, area, view, () if view.chase else view.turns)


def _draw_banner(poster: Poster, area: QRect, view: PublicView, clock: str, *, astral: bool) -> None:
    """Takes its room off the top of `area`."""
    colour, bleed = poster.colour, MARGIN + _LEAN
    area.setTop(0)
    now = cut_top(area, BANNER, GAP)
    rest = cut_top(area, BANNER * 0.75, GAP) if poster.upright else now
    count = cut_left(rest, 200 if clock else 130, GAP)
    coming = rest if poster.upright else cut_right(now, now.width() * 0.32, GAP)
    poster.slab(count.adjusted(-bleed, 0, 0, 0), colour.astral if astral else colour.harm_fill, _LEAN)
    poster.slab(now.adjusted(-bleed * poster.upright, 0, bleed * poster.upright, 0), colour.now, _LEAN)
    poster.slab(coming.adjusted(0, 0, bleed, 0), colour.raised, _LEAN)
    count.adjust(0, 10, -MARGIN, -4)
    poster.text(cut_top(count, 26), "Montage" if clock else "Round", 26, colour.field, CENTRE)
    poster.text(count, clock or str(view.round), 88, colour.field, CENTRE)
    for rect, who, caption, ink, pixels in (
        (now, view.now, "Interrupt" if view.interrupting else "Now", colour.on_now, 86),
        (coming, view.next, "Then back to" if view.interrupting else "Next", colour.text, 46),
    ):
        rect.adjust(MARGIN, 10, -_LEAN, -6)
        if who:
            poster.medallion(cut_left(rect, pixels * 1.2 if rect is now else 68, 14), who)
        if view.now:
            poster.text(cut_top(rect, 26), caption, 26, ink)
            poster.text(rect, who.name if who else "A new round", pixels, ink)


def _draw_lists(poster: Poster, area: QRect, view: PublicView, turns: Sequence[PublicTurn]) -> None:
    """The party and the NPCs share the room by their numbers."""
    heroes, others = 1.7 * max(4, len(view.party)) * bool(view.party), max(5, len(view.npcs)) * bool(view.npcs)
    share = min(0.62, max(0.45, heroes / (heroes + others))) if heroes and others else 1
    if poster.upright:
        rows = -(-len(view.party) // 2)
        height = min(area.height() * (0.46 if others or turns else 1), _CAPTION + rows * _TALLEST_CARD * 0.7)
        party = cut_top(area, height if others or turns else area.height(), GAP) if heroes else QRect()
        order = cut_left(area, area.width() * (0.38 if others else 1), MARGIN) if turns else QRect()
    else:
        order = cut_left(area, area.width() * 0.2, MARGIN) if turns else QRect()
        party = cut_left(area, area.width() * share, MARGIN) if heroes else QRect()
    if turns:
        _draw_turns(poster, order, turns)
    travellers = [each for each in view.party if each.who.astral]
    rest = [each for each in view.party if not each.who.astral]
    if travellers:
        part = (len(travellers) + 2) / (len(view.party) + 3)
        above = cut_top(party, party.height() * part, GAP) if rest else party
        _draw_cards(poster, above, "Starring", travellers, _LEAST_CHARACTER, draw_character)
    if rest:
        _draw_cards(poster, party, "Meanwhile" if travellers else "Starring", rest, _LEAST_CHARACTER, draw_character)
    if view.npcs:
        standing_first = sorted(view.npcs, key=lambda npc: not npc.standing)
        foes = sum(npc.who.side == "foe" for npc in view.npcs)
        title = "Versus" if foes == len(view.npcs) else "Friends and foes" if foes else "With"
        _draw_cards(poster, area, title, standing_first, _LEAST_NPC, draw_npc)


def _draw_caption(poster: Poster, area: QRect, text: str, unseen: int) -> None:
    """Takes its room off the top of `area`."""
    colour, rect = poster.colour, cut_top(area, _CAPTION - 4, 4)
    poster.text(cut_left(rect, poster.width_of(text, 22), GAP), text, 22, colour.text)
    if unseen > 0:
        more = f"and {unseen:,} more"
        poster.text(cut_right(rect, min(rect.width(), poster.width_of(more, 20)), GAP), more, 20, colour.muted, RIGHT)
    for down in (-5, 0, 5) if rect.width() > 0 else ():
        poster.painter.fillRect(rect.x(), rect.center().y() + down, rect.width(), 2, colour.border)


def _draw_cards(
    poster: Poster, area: QRect, title: str, items: Sequence[T], least: QSize, draw: Callable[[Poster, QRect, T], None]
) -> None:
    """In as many columns as makes them largest."""
    width, height = area.width() + GAP, area.height() - _CAPTION + GAP
    most_across = max(1, width // least.width())
    shown = items[: most_across * max(1, height // least.height())]
    _draw_caption(poster, area, title, len(items) - len(shown))

    def cell(columns: int) -> QSize:
        return QSize(width // columns, min(_TALLEST_CARD, height // -(-len(shown) // columns)))

    def size(columns: int) -> float:
        return min(cell(columns).width() / least.width(), cell(columns).height() / least.height())

    columns = max(range(1, most_across + 1), key=size)
    step = cell(columns).boundedTo(QSize(width, cell(columns).width() * 6 // 10))
    for index, item in enumerate(shown):
        down, across = divmod(index, columns)
        corner = area.topLeft() + QPoint(across * step.width(), down * step.height())
        draw(poster, QRect(corner, step - QSize(GAP, GAP)), item)


def _draw_turns(poster: Poster, area: QRect, turns: Sequence[PublicTurn]) -> None:
    colour, height = poster.colour, area.height() - _CAPTION + 4
    room = max(2, height // _LEAST_TURN)
    current = next((index for index, turn in enumerate(turns) if turn.current), 0)
    first = max(0, min(current - 1, len(turns) - room))
    _draw_caption(poster, area, "Turn order", len(turns) - first - room)
    step = min(_TURN, height // min(room, len(turns)))
    for turn in turns[first : first + room]:
        rect, pixels = cut_top(area, step - 4, 4), min(30, step * 0.68)
        ink = colour.on_now if turn.current else colour.muted if turn.done else colour.text
        if not turn.done:
            poster.box(rect, colour.now if turn.current else colour.raised, radius=6)
        rect.adjust(4, 0, -6, 0)
        if turn.initiative:
            poster.text(cut_left(rect, pixels * 1.15, 6), turn.initiative, pixels, ink, RIGHT)
        poster.face(cut_left(rect, pixels, 6), turn.who, ink if turn.current or turn.done else None)
        poster.text(rect, turn.who.name, pixels, ink)


def _draw_rolls(poster: Poster, area: QRect, rolls: Sequence[PublicRoll]) -> None:
    """The newest is large, and has its room before the others get any."""
    colour, (newest, *older) = poster.colour, rolls[:4]
    if not older:
        rect = area
    else:
        rect = cut_top(area, _ROLLS, GAP) if poster.upright else cut_left(area, area.width() * 0.6, MARGIN)
    poster.box(rect, colour.text)
    rect.adjust(12, 6, -14, -6)
    spot = cut_left(rect, 68, 12)
    if newest.who:
        poster.medallion(spot, newest.who)
        poster.text(cut_top(rect, 22), newest.who.name, 22, colour.window)
    else:
        draw_glyph(poster.painter, spot, "dice-multiple", colour.window)
    poster.text(rect, _roll_text(newest), 46, colour.window, plain=True)
    step = area.height() // 3
    for roll in older:
        line = cut_top(area, step)
        if roll.who:
            poster.face(cut_left(line, 22, 6), roll.who)
            room = min(line.width() * 0.4, poster.width_of(roll.who.name, 20))
            poster.text(cut_left(line, room, GAP), roll.who.name, 20, colour.text)
        poster.text(line, _roll_text(roll), 19, colour.muted, plain=True)


def _roll_text(roll: PublicRoll) -> str:
    """An endless expression loses its middle, and keeps its total."""
    text, half = roll.text, _LONGEST_ROLL // 2
    return text if len(text) <= _LONGEST_ROLL else f"{text[:half]} … {text[-half:]}"
