"""Draws a public view large enough to read across a room, on a screen of any size."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from gorefest_desktop.games.public_view import PublicCharacter, PublicNpc, PublicRoll, PublicTurn, PublicView
from gorefest_ui.theme import Colours
from gorefest_ui.widgets.painting import CENTRE, LEFT, RIGHT, draw_bar, draw_text, meter_colour, meter_text

T = TypeVar("T")

_CANVAS = QSize(1280, 720)  # everything is placed on at least this much, then scaled to the window
_MARGIN, _GAP, _PADDING = 24, 6, 14
_BANNER, _CAPTION = 120, 34
_LEAST_ROW, _ROW, _ROLL = 40, 56, 46
_LEAST_CHARACTER, _CHARACTER = 58, 100


def spoken(view: PublicView) -> str:
    """For screen readers."""
    parts = (("Round", view.round), ("Now", view.now), ("Next", view.next))
    return ". ".join(f"{label} {value}" for label, value in parts if value)


def _slots(area: QRect, items: Sequence[T], tallest: int, columns: int = 1) -> Iterator[tuple[QRect, T]]:
    rows = max(1, -(-len(items) // columns))
    height, width = min(tallest, (area.height() + _GAP) // rows), (area.width() + _GAP) // columns
    for index, item in enumerate(items):
        column, row = divmod(index, rows)
        yield QRect(area.x() + column * width, area.y() + row * height, width - _GAP, height - _GAP), item


def _cut_top(area: QRect, height: int) -> QRect:
    """Take a slice off `area`."""
    taken = QRect(area.x(), area.y(), area.width(), height)
    area.setTop(area.y() + height)
    return taken


def _cut_left(area: QRect, width: int, gap: int = 0) -> QRect:
    taken = QRect(area.x(), area.y(), width, area.height())
    area.setLeft(area.x() + width + gap)
    return taken


class Board:
    def __init__(self, painter: QPainter, colour: Colours) -> None:
        self._painter, self._colour = painter, colour
        self._font = QFont(painter.font())

    def draw(self, view: PublicView, size: QSize) -> None:
        self._painter.fillRect(0, 0, size.width(), size.height(), self._colour.window)
        scale = min(size.width() / _CANVAS.width(), size.height() / _CANVAS.height())
        self._painter.scale(scale, scale)
        area = QRect(
            _MARGIN, _MARGIN, int(size.width() / scale) - 2 * _MARGIN, int(size.height() / scale) - 2 * _MARGIN
        )
        if not (view.turns or view.party or view.npcs or view.rolls):
            self._text(area, "Waiting for the story to begin", 44, self._colour.muted, CENTRE)
            return
        whole = area.width()
        if view.round:
            self._banner(_cut_top(area, _BANNER), view)
            _cut_top(area, 2 * _GAP)
        if view.turns:
            self._turns(_cut_left(area, whole * 27 // 100, _MARGIN), view.turns)
        if view.party:
            share = area.width() * 54 // 100 if view.npcs or view.rolls or view.round else area.width()
            self._party(_cut_left(area, share, _MARGIN), view.party)
        if view.npcs:
            for_rolls = _CAPTION + _ROLL * min(3, len(view.rolls)) if view.rolls else 0
            wanted = _CAPTION + len(view.npcs) * _CHARACTER * 4 // 5
            self._npcs(_cut_top(area, min(wanted, area.height() - for_rolls)), view.npcs)
        if view.rolls:
            self._rolls(area, view.rolls)

    def _text(self, rect: QRect, text: str, pixels: int, colour: QColor, align: int = LEFT, bold: bool = False) -> int:
        """Shrinks by up to a third before it shortens. Returns the width taken."""
        self._font.setBold(bold)
        self._font.setPixelSize(max(1, pixels))
        width = QFontMetrics(self._font).horizontalAdvance(text)
        if width > rect.width() > 0:
            self._font.setPixelSize(max(1, pixels * 2 // 3, pixels * rect.width() // width - 1))
        self._painter.setFont(self._font)
        draw_text(self._painter, rect, text, colour, align)
        return min(self._painter.fontMetrics().horizontalAdvance(text), rect.width())

    def _tile(self, rect: QRect, fill: QColor, edge: QColor | None = None) -> QRect:
        """Returns the room inside it."""
        self._painter.fillRect(rect, fill)
        if edge:
            self._painter.fillRect(rect.x(), rect.y(), 5, rect.height(), edge)
        return rect.adjusted(_PADDING, 0, -_PADDING, 0)

    def _caption(self, area: QRect, text: str, unseen: int = 0) -> None:
        rect = _cut_top(area, _CAPTION)
        self._text(rect, text.upper(), 19, self._colour.muted, bold=True)
        if unseen > 0:
            self._text(rect, f"and {unseen} more", 19, self._colour.muted, RIGHT)

    def _side_colour(self, side: str) -> QColor:
        return self._colour.now if side == "foe" else self._colour.party

    def _banner(self, area: QRect, view: PublicView) -> None:
        colour = self._colour
        parts = (
            (170, "Round", str(view.round), colour.panel, colour.text, 64),
            (
                area.width() * 50 // 100,
                "Interrupt" if view.interrupting else "Now",
                view.now,
                colour.now,
                colour.on_now,
                64,
            ),
            (0, "Then back to" if view.interrupting else "Next", view.next, colour.panel, colour.text, 46),
        )
        for width, caption, text, fill, ink, pixels in parts:
            inner = self._tile(_cut_left(area, width or area.width(), _GAP), fill).adjusted(6, 8, -6, -6)
            self._text(_cut_top(inner, 28), caption.upper(), 21, ink, bold=True)
            self._text(inner, text, pixels, ink, bold=True)

    def _turns(self, area: QRect, turns: Sequence[PublicTurn]) -> None:
        colour = self._colour
        room = (area.height() - _CAPTION + _GAP) // _LEAST_ROW
        current = next((index for index, turn in enumerate(turns) if turn.current), 0)
        first = max(0, min(current - 1, len(turns) - room))
        self._caption(area, "Turn order", len(turns) - first - room)
        for rect, turn in _slots(area, turns[first : first + room], _ROW):
            fill = colour.now if turn.current else colour.window if turn.done else colour.panel
            ink = colour.on_now if turn.current else colour.muted if turn.done else colour.text
            inner, pixels = self._tile(rect, fill, self._side_colour(turn.side)), min(28, rect.height() * 7 // 10)
            if turn.initiative:
                self._text(_cut_left(inner, 42, 12), turn.initiative, pixels, ink, RIGHT, bold=True)
            self._text(inner, turn.name, pixels, ink, bold=turn.current)

    def _party(self, area: QRect, party: Sequence[PublicCharacter]) -> None:
        colour = self._colour
        rows = (area.height() - _CAPTION + _GAP) // _LEAST_CHARACTER
        columns = min(-(-len(party) // rows), max(1, area.width() // 220))
        self._caption(area, "Party", len(party) - rows * columns)
        for rect, character in _slots(area, party[: rows * columns], _CHARACTER * 5 // 4, columns):
            inner = self._tile(rect, colour.panel).adjusted(0, 2, 0, -rect.height() // 9)
            top = _cut_top(inner, inner.height() * 56 // 100)
            pixels = top.height() * 66 // 100
            remark = " ".join(filter(None, (character.status, *character.badges)))
            taken = self._text(top.adjusted(top.width() // 2, 0, 0, 0), remark, pixels * 3 // 4, colour.warning, RIGHT)
            ink = colour.muted if character.status else colour.text
            self._text(top.adjusted(0, 0, -taken - _GAP, 0), character.name, pixels, ink, bold=True)
            width = (inner.width() + _GAP) // len(character.meters) - _GAP
            for index, meter in enumerate(character.meters):
                bar = _cut_left(inner, width, _GAP)
                draw_bar(self._painter, bar, meter, meter_colour(meter, index), colour.raised)
                self._text(
                    bar.adjusted(6, 0, -4, 0),
                    f"{meter.label} {meter_text(meter)}",
                    bar.height() * 7 // 10,
                    colour.text,
                    bold=True,
                )

    def _npcs(self, area: QRect, npcs: Sequence[PublicNpc]) -> None:
        colour = self._colour
        room = max(1, (area.height() - _CAPTION + _GAP) // _LEAST_ROW)
        shown = npcs if len(npcs) <= room else sorted(npcs, key=lambda npc: not npc.standing)[:room]
        self._caption(area, "In the scene", len(npcs) - room)
        for rect, npc in _slots(area, shown, _CHARACTER * 4 // 5):
            inner = self._tile(rect, colour.panel, self._side_colour(npc.side))
            ink = colour.text if npc.standing else colour.muted
            state = f"ally, {npc.state}" if npc.side == "ally" else npc.state
            if rect.height() >= _ROW:
                inner.adjust(0, 3, 0, -5)
                name = _cut_top(inner, inner.height() * 56 // 100)
                self._text(name, npc.name, name.height() * 4 // 5, ink, bold=True)
                self._text(inner, state, inner.height() * 5 // 6, ink)
            else:
                taken = self._text(inner.adjusted(inner.width() * 55 // 100, 0, 0, 0), state, 20, ink, RIGHT)
                self._text(inner.adjusted(0, 0, -taken - _GAP, 0), npc.name, 23, ink, bold=True)

    def _rolls(self, area: QRect, rolls: Sequence[PublicRoll]) -> None:
        colour = self._colour
        self._caption(area, "Rolls")
        for index, roll in enumerate(rolls):
            height = _ROLL * (1 if index else 2)
            if height > area.height() + _GAP:
                return
            inner = self._tile(
                _cut_top(area, height).adjusted(0, 0, 0, -_GAP), colour.panel if index else colour.raised
            )
            if index:
                self._text(inner, ": ".join(filter(None, roll)), 22, colour.muted)
            else:
                inner.adjust(0, 6, 0, -6)
                if roll.name:
                    self._text(_cut_top(inner, 28), roll.name, 23, colour.text)
                self._text(inner, roll.text, 34, colour.text, bold=True)
